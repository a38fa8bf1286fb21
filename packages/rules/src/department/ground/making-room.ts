import { changedKeys, memoize, must } from '../../core/index.ts';
import {
  between,
  CM,
  distance,
  gap,
  nearestRoom,
  TOLERANCE,
  type Disc,
  type Point,
} from '../../geometry/index.ts';
import { allModels, modelOf, type Board } from '../board.ts';
import { isReachable } from '../maps/open-ground.ts';
import { inContact, isSecret, type Model, type ModelId } from '../cast/models.ts';
import { change, type BoardPlay } from '../play.ts';
import { audienceFor } from '../telling.ts';
import { doorStops, fieldFor } from './movement.ts';
import { who } from '../events.ts';

const lastTouching = new WeakMap<Board['terrain'], { models: Board['models']; found: readonly Model[] }>();

/** Those whose base touches another, in their order. Only who has changed, or was touching one who has, is tested. */
export function touching(board: Board): readonly Model[] {
  const { models, terrain } = board;
  const last = lastTouching.get(terrain);
  if (last?.models === models) return last.found;
  const changed = last && changedKeys(last.models, models);
  const all = allModels(board);
  const touched = new Set<ModelId>();
  const unsure = new Set(changed ?? Object.keys(models));
  if (changed)
    for (const model of last.found)
      if (changed.some((id) => id === model.id || inContact(model, must(last.models[id]))))
        unsure.add(model.id);
      else touched.add(model.id);
  for (const id of unsure) {
    const one = must(models[id]);
    for (const other of all) if (other !== one && inContact(one, other)) touched.add(id).add(other.id);
  }
  const found = touched.size > 0 ? all.filter(({ id }) => touched.has(id)) : [];
  lastTouching.set(terrain, { models, found });
  return found;
}

/** A disc round each door that holds whatever shuts it. */
const doorwaysOf = memoize(({ doors }: Board['terrain']): Disc[] =>
  doors.map(({ a, b }) => ({ at: between(a, b, 0.5), radius: distance(a, b) / 2 + CM })),
);

/** Others move as if a hidden suspect or rival were not there, so it is the hidden one who gives way (H-1). */
export function makeRoom(play: BoardPlay): void {
  const doorways = doorwaysOf(play.world.terrain);
  for (const hider of allModels(play.world).filter(isSecret)) {
    if (!touching(play.world).includes(hider) && doorways.every((doorway) => gap(doorway, hider) > 0))
      continue;
    const isOther = (model: Model): boolean => model.id !== hider.id && model.condition !== 'escaped';
    const overlaps = (other: Disc): boolean => gap(other, hider) < -TOLERANCE;
    if (
      !touching(play.world).some((model) => overlaps(model) && isOther(model)) &&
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
