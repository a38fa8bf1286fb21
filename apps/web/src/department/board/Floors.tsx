import { allModels, isStanding, roomsOf, type Board, type Room } from '@stakeout/rules/department';
import { CM, isInside, type Rect } from '@stakeout/rules/geometry';
import { Flame, Shield } from 'lucide-react';
import type { ReactNode } from 'react';

const MARGIN = 1.5 * CM;

/** With room above for the floor's name. */
export function frameOf({ x, y, width, height }: Rect): Rect {
  return { x: x - MARGIN, y: y - 2 * MARGIN, width: width + 2 * MARGIN, height: height + 3 * MARGIN };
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
            aria-label={floor.name}
            aria-pressed={floor === shown}
            onClick={() => onShow(floor.id)}
          >
            {floor.id.at(-1)}
            <span className={chip === 'lab' ? 'accent' : 'muted'}>
              {chip ? { blank: 'Empty', guards: 'Guards', lab: 'Lab' }[chip] : '?'}
            </span>
            {police > 0 && (
              <span className="row g0">
                <Shield size={11} aria-label="Police" />
                {police}
              </span>
            )}
            {here.length > police && (
              <span className="row g0 danger">
                <Flame size={11} aria-label="Suspects" />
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
