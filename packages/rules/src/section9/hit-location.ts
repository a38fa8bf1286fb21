import { minBy, must, range, rollDie, type Procedure } from '../core/index.ts';
import { note, whoSees } from './narration.ts';
import { choose, type Choice } from './prompts.ts';
import { mostToSpend, pay, priced } from './whispers.ts';
import { deciderFor, figureOf, GM, type Figure, type FigureId, type WorldPlay } from './world.ts';
import { ALL_LOCATIONS, isLost, locationFor, LOCATIONS, type Location } from './wounds.ts';

const CALLED_SHOT_SHIFT = 5;

/** A part that is already Destroyed is rolled again. */
function* rollFace(play: WorldPlay, target: FigureId): Procedure<number> {
  for (;;) {
    const face = yield* rollDie(`location:${target}`, 20);
    const { wounds } = figureOf(play.world, target);
    if (isLost(wounds, locationFor(face)) && !ALL_LOCATIONS.every((part) => isLost(wounds, part))) continue;
    note(play, `Location ${face}: ${LOCATIONS[locationFor(face)].name}.`, whoSees(target));
    return face;
  }
}

/** R31: any shift of up to 5, kept within 1 to 20, and never onto a Destroyed part. */
export function reachableFrom({ wounds }: Figure, face: number): Location[] {
  const faces = range(Math.max(1, face - CALLED_SHOT_SHIFT), Math.min(20, face + CALLED_SHOT_SHIFT));
  return [...new Set(faces.map(locationFor))].filter((location) => !isLost(wounds, location));
}

function* pickPart(
  play: WorldPlay,
  by: FigureId,
  title: string,
  parts: readonly Location[],
  fallback: Location,
): Procedure<Location> {
  const of = deciderFor(play.world, figureOf(play.world, by));
  if (of === GM) return fallback;
  const choices = Object.fromEntries(
    parts.map((part): [string, Choice] => [part, { label: `The ${LOCATIONS[part].name}` }]),
  );
  const { option } = yield* choose({ id: 'pick-part', of, about: by, title, choices, fallback });
  return must(parts.find((part) => part === option));
}

/** R10: the attacker, and then the target, may buy the one re-roll, and keep whichever part they like. */
function* offerReroll(
  play: WorldPlay,
  buyers: readonly FigureId[],
  target: FigureId,
  face: number,
): Procedure<number> {
  for (const id of buyers) {
    const buyer = figureOf(play.world, id);
    if (mostToSpend(play.world, buyer) < 1) continue;
    const { option } = yield* choose({
      id: 'reroll-location',
      of: deciderFor(play.world, buyer),
      about: buyer.id,
      title: `The hit lands on the ${LOCATIONS[locationFor(face)].name}`,
      choices: {
        keep: { label: 'Let it stand' },
        reroll: priced(play.world, buyer, 1, { label: 'Re-roll the location' }),
      },
      fallback: 'keep',
      standing: { topic: 'whisper-location', picks: { never: 'keep' } },
    });
    if (option === 'keep' || !(yield* pay(play, id, 1, 'to re-roll the location'))) continue;
    const again = yield* rollFace(play, target);
    const [before, after] = [locationFor(face), locationFor(again)];
    return (yield* pickPart(play, id, 'Which stands?', [...new Set([before, after])], after)) === after
      ? again
      : face;
  }
  return face;
}

export interface Aiming {
  readonly attacker?: FigureId;
  readonly called?: Location;
  readonly helpless?: boolean;
}

/** Action scenes: Hit location, Called Shot, helpless targets. */
export function* locateHit(
  play: WorldPlay,
  id: FigureId,
  { attacker, called, helpless }: Aiming,
): Procedure<Location> {
  const target = figureOf(play.world, id);
  if (helpless && attacker) {
    const parts = ALL_LOCATIONS.filter((part) => !isLost(target.wounds, part));
    return called && parts.includes(called)
      ? called
      : yield* pickPart(
          play,
          attacker,
          `Where on ${target.name}?`,
          parts,
          parts.includes('torso') ? 'torso' : 'head',
        );
  }
  const face = yield* offerReroll(play, attacker ? [attacker, id] : [id], id, yield* rollFace(play, id));
  if (!called || !attacker) return locationFor(face);
  const parts = reachableFrom(target, face);
  const nearest = must(minBy(parts, (part) => Math.abs(LOCATIONS[part].from - LOCATIONS[called].from)));
  const part =
    nearest === called
      ? called
      : yield* pickPart(play, attacker, `The ${LOCATIONS[called].name} is out of reach`, parts, nearest);
  if (part !== locationFor(face))
    note(play, `The Called Shot shifts it to the ${LOCATIONS[part].name}.`, whoSees(id));
  return part;
}
