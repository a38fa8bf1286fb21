import {
  allModels,
  floorAt,
  isStanding,
  roomsOf,
  type Board,
  type Model,
  type ModelId,
  type Room,
} from '@stakeout/rules/department';
import { CM, isInside, type Rect } from '@stakeout/rules/geometry';
import { Flame, Shield } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCrew } from '../mission.ts';

const MARGIN = 1.5 * CM;

/** With room above for the floor's name. */
export function frameOf({ x, y, width, height }: Rect): Rect {
  return { x: x - MARGIN, y: y - 2 * MARGIN, width: width + 2 * MARGIN, height: height + 3 * MARGIN };
}

/** The view follows whoever is acting on a floor with police on it, unless the player has looked elsewhere since. */
export function useFloor(
  board: Board,
  models: readonly Model[],
  active: ModelId | undefined,
): { floors: Room[]; floor: Room | undefined; show: (floor: string) => void } {
  const { isMine } = useCrew();
  const [visit, setVisit] = useState<{ floor: string; during: string }>();
  const floors = roomsOf(board.terrain, 'floor');
  const floorsOf = (wanted: (model: Model) => boolean): (Room | undefined)[] =>
    models.filter(wanted).map(({ at }) => floorAt(board, at));
  const manned = floorsOf(({ side }) => side === 'police');
  const followed = [
    ...floorsOf(({ id }) => id === active),
    ...floorsOf(({ id }) => isMine(id)),
    ...manned,
  ].find((floor) => manned.includes(floor));
  const during = `${active} ${followed?.id}`;
  return {
    floors,
    floor: visit?.during === during ? floors.find(({ id }) => id === visit.floor) : followed,
    show: (floor) => setVisit({ floor, during }),
  };
}

/** One floor fills the screen at a time, and these say what is on the others. */
export function FloorTabs({
  board,
  shown,
  onShow,
}: {
  board: Board;
  shown: Room | undefined;
  onShow: (floor: string) => void;
}): ReactNode {
  return (
    <div className="floor-tabs" role="group" aria-label="Floors">
      {roomsOf(board.terrain, 'floor').map((floor) => {
        const here = allModels(board).filter((model) => isStanding(model) && isInside(floor, model.at));
        const police = here.filter(({ side }) => side === 'police').length;
        const chip = board.chips[floor.id];
        return (
          <button
            key={floor.id}
            className="btn chip"

            aria-pressed={floor === shown}
            onClick={() => onShow(floor.id)}
          >
            {board.mission === 'bust-the-lab' ? (
              <>
                <span className="sr-only">Floor</span> {floor.id.at(-1)}{' '}
                <span className={chip === 'lab' ? 'accent' : 'muted'}>
                  {chip ? { blank: 'Empty', guards: 'Guards', lab: 'Lab' }[chip] : '?'}
                </span>
              </>
            ) : (
              floor.name
            )}
            {police > 0 && (
              <span className="row g0">
                <Shield size={11} role="img" aria-label="Police" />
                {police}
              </span>
            )}
            {here.length > police && (
              <span className="row g0 danger">
                <Flame size={11} role="img" aria-label="Suspects" />
                {here.length - police}
              </span>
            )}
          </button>
        );
      })}
      <button className="btn chip" aria-pressed={!shown} onClick={() => onShow('all')}>
        All
      </button>
    </div>
  );
}
