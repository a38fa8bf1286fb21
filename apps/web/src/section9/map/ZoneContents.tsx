import {
  isInside,
  isParked,
  type Cover,
  type Figure,
  type FigureId,
  type Zone,
} from '@stakeout/rules/section9';
import { Cable, Shield } from 'lucide-react';
import type { MouseEvent, PointerEvent, ReactNode } from 'react';
import { toScreen, type Camera } from '../../board/camera.ts';
import { classes } from '../../shell/ui/words.ts';
import type { Condition } from '../arms/conditions.ts';
import { conditionsOf } from '../looks.ts';
import { useScene } from '../scene.ts';
import { Badge } from './Badge.tsx';
import { featuresOf } from './features.ts';
import { Fitted } from './Fitted.tsx';
import { usePlacedFigures } from './placed.ts';

interface ContentsProps {
  readonly zone: Zone;
  readonly number: number;
  readonly camera: Camera;
  readonly selected: FigureId | undefined;
  readonly onFigure: (figure: Figure) => void;
  readonly onZone: (zone: string, cover?: string) => void;
  readonly onDrag: ((resizes: boolean, event: PointerEvent<HTMLElement>) => void) | undefined;
}

/** A click on a piece is not also a click on the zone under it. */
function only(action: () => void): (event: MouseEvent) => void {
  return (event) => {
    event.stopPropagation();
    action();
  };
}

/** A zone's name, features and clusters, in pixels so that they stay readable at any zoom. */
export function ZoneContents({
  zone,
  number,
  camera,
  selected,
  onFigure,
  onZone,
  onDrag,
}: ContentsProps): ReactNode {
  const { world, isGm, runs, active } = useScene();
  const { x, y } = toScreen(camera, zone);
  const here = usePlacedFigures().filter((figure) => figure.zone === zone.id);
  const groups = Map.groupBy(
    here,
    (figure) => figure.cluster ?? (isInside(figure) ? figure.arms.piloting?.vehicle : undefined) ?? figure.id,
  );
  const coverIds = zone.covers.map(({ id }) => id);
  const isCrowded =
    camera.scale < 0.6 ||
    (here.length + zone.covers.length) * 84 * 96 > zone.width * (zone.height - 40) * camera.scale ** 2;
  const label = ({ text, bad, secret }: Condition): ReactNode => (
    <span key={text} className={classes('chit', secret && isGm ? 'secret' : bad && 'danger')}>
      <span className="sr-only">, </span>
      {text}
    </span>
  );

  const piece = (figure: Figure): ReactNode => (
    <button
      key={figure.id}
      className={classes('piece', figure.id === selected && 'selected')}
      data-figure={figure.id}
      onClick={only(() => onFigure(figure))}
    >
      <Badge figure={figure} />
      <span
        className={classes(
          'chit name',
          figure.arms.side === 'agents' || isParked(figure) ? 'agent' : figure.kind,
          figure.id === active && 'now',
          !isGm && runs(figure) && 'mine',
        )}
      >
        {world.cables.some((ends) => ends.includes(figure.id)) && <Cable size={11} />}
        {figure.name}
      </span>
      {conditionsOf(world, figure)
        .slice(0, isCrowded ? 1 : 2)
        .map(label)}
    </button>
  );
  const shelter = (cover: Cover): ReactNode => (
    <button className="piece" onClick={only(() => onZone(zone.id, cover.id))}>
      <span className="barrier">
        <span className="sr-only">{`${cover.name} in ${zone.name}, Armor ${cover.armor}`}</span>
      </span>
      <span className="chit" aria-hidden>
        <Shield size={11} />
        {isCrowded ? cover.armor : `${cover.name} ${cover.armor}`}
      </span>
    </button>
  );

  return (
    <section
      className={classes('zone-box', isCrowded && 'crowded', zone.hazard && 'hazardous')}
      aria-label={zone.name}
      style={{ left: x, top: y, width: zone.width * camera.scale, height: zone.height * camera.scale }}
    >
      <button
        className="zone-name"
        data-draggable={onDrag && ''}
        onPointerDown={(event) => onDrag?.(false, event)}
        onClick={only(() => onZone(zone.id))}
      >
        <b>{number}</b>
        <span className="wraps">{zone.name}</span>
      </button>
      <Fitted>
        {zone.covers.map((cover) => (
          <div key={cover.id} className={classes('cluster', groups.has(cover.id) && 'held')}>
            {groups.get(cover.id)?.map(piece)}
            {shelter(cover)}
          </div>
        ))}
        {[...groups]
          .filter(([id]) => !coverIds.includes(id))
          .map(([id, members]) => (
            <div key={id} className={classes('cluster', members.length > 1 && 'held')}>
              {members.map(piece)}
            </div>
          ))}
      </Fitted>
      <div className="row wrap g4 features">{featuresOf(world, zone).map(label)}</div>
      {onDrag && <span className="grip" data-draggable="" onPointerDown={(event) => onDrag(true, event)} />}
    </section>
  );
}
