import { newId, type Procedure } from '../../core/index.ts';
import { weaponOf } from '../combat/armory.ts';
import type { FigureId } from '../ids.ts';
import { D8 } from '../rolling/dice.ts';
import { perceives } from '../ground/perception.ts';
import { sheet } from '../sheets.ts';
import { newFigure, type Figure, type WorldPlay } from '../world.ts';
import { FRESH_ARMS, type Arms, type Placed } from './state.ts';

/** Numbers its name if that is taken. Only names in view count, or a number would give away someone hidden. */
export function putOnMap(play: WorldPlay, figure: Figure): void {
  const taken = Object.values(play.world.figures)
    .filter((other) => perceives(play.world, undefined, other))
    .map(({ name }) => name);
  let name = figure.name;
  for (let number = 2; taken.includes(name); number += 1) name = `${figure.name} ${number}`;
  play.edit(({ figures }) => void Object.assign(figures, { [figure.id]: { ...figure, name } }));
}

/** R60: a turret rolls a lone D8, and has Barrier 6. A charge's receiver has Barrier 13. */
export function* placeDevice(
  play: WorldPlay,
  placed: Placed,
  side: Arms['side'],
  where: Pick<Figure, 'zone' | 'hidden'> & Partial<Figure>,
): Procedure<FigureId> {
  const id = yield* newId(where.hidden ? 'hidden-figure' : 'figure');
  const isTurret = placed.item === 'auto-turret';
  putOnMap(
    play,
    newFigure({
      id,
      kind: 'device',
      name: weaponOf(play.world.house, placed.item).name,
      sheet: sheet(isTurret ? { traits: { reflexes: D8 }, barrier: 6 } : { barrier: 13 }),
      weapons: isTurret ? [placed.item] : [],
      arms: {
        ...FRESH_ARMS,
        chassis: isTurret ? 'turret' : null,
        side,
        placed,
        tickedRound: play.world.round,
      },
      ...where,
    }),
  );
  return id;
}
