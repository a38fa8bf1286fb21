import { memoize, must } from '../../core/index.ts';
import { gap, nearestRoom, TOLERANCE, type Disc, type Point } from '../../geometry/index.ts';
import { allModels, modelOf } from '../board.ts';
import { isReachable } from '../maps/open-ground.ts';
import { inContact, isSecret, type Model, type ModelId } from '../cast/models.ts';
import { change, type BoardPlay } from '../play.ts';
import { audienceFor } from '../telling.ts';
import { doorStops, fieldFor } from './movement.ts';
import { who } from '../events.ts';

/** Those whose base touches another, in their order. */
export const touching = memoize((models: readonly Model[]): Model[] => {
  const xs = models.map(({ at }) => at.x);
  const reach = 2 * (models.reduce((most, { radius }) => Math.max(most, radius), 0) + TOLERANCE);
  const found = new Set<Model>();
  for (let place = 1; place < xs.length; place += 1) {
    const x = xs[place] as number;
    for (let earlier = 0; earlier < place; earlier += 1) {
      if (Math.abs(x - (xs[earlier] as number)) > reach) continue;
      const [one, other] = [must(models[place]), must(models[earlier])];
      if (inContact(one, other)) found.add(one).add(other);
    }
  }
  return found.size === 0 ? [] : models.filter((model) => found.has(model));
});

/** Others move as if a hidden suspect or rival were not there, so it is the hidden one who gives way (H-1). */
export function makeRoom(play: BoardPlay): void {
  for (const hider of allModels(play.world).filter(isSecret)) {
    const isOther = (model: Model): boolean => model.id !== hider.id && model.condition !== 'escaped';
    const overlaps = (other: Disc): boolean => gap(other, hider) < -TOLERANCE;
    if (
      !touching(allModels(play.world)).some((model) => overlaps(model) && isOther(model)) &&
      !doorStops(play.world, hider).some(overlaps)
    )
      continue;
    const others = allModels(play.world).filter(isOther);
    const field = fieldFor(play.world, hider);
    const { terrain } = play.world;
    // Giving way must not take them through a thin wall, to where nobody can follow.
    const staysInPlay = (at: Point): boolean => isReachable(terrain, at) || !isReachable(terrain, hider.at);
    const at = nearestRoom({ ...field, bases: [...field.bases, ...others] }, hider.at, staysInPlay);
    change(play, hider.id, { at: must(at, 'room on the board') });
  }
}

/** Puts a model somewhere without its walking there. */
export function displace(play: BoardPlay, id: ModelId, to: Point): void {
  const model = modelOf(play.world, id);
  change(play, id, { at: to });
  play.emit(audienceFor(play, id), { type: 'moved', who: who(model), path: [model.at, to], offGround: true });
  makeRoom(play);
}
