import { minBy, must, range, rollDie, type Procedure } from '../../core/index.ts';
import type { FigureId } from '../ids.ts';
import { note, whoSees } from '../narration.ts';
import { choose, type Choice } from '../rolling/prompts.ts';
import { mostToSpend, pay, priced } from '../rolling/whispers.ts';
import { deciderFor, figureOf, GM, type Figure, type WorldPlay } from '../world.ts';
import { partsOf, trackOf, type Body, type HitLocation } from './body.ts';
import { bodyOf, isLost } from './wounds.ts';

const CALLED_SHOT_SHIFT = 5;

function partAt(body: Body, face: number): HitLocation {
  return must(partsOf(body).find((part) => face <= trackOf(body, part).to));
}

function partsLeft(figure: Figure): HitLocation[] {
  return partsOf(bodyOf(figure)).filter((part) => !isLost(figure.wounds, part, bodyOf(figure)));
}

/** A part that is already Destroyed is rolled again. */
function* rollFace(play: WorldPlay, target: FigureId): Procedure<number> {
  for (;;) {
    const face = yield* rollDie(`location:${target}`, 20);
    const figure = figureOf(play.world, target);
    const [part, left] = [partAt(bodyOf(figure), face), partsLeft(figure)];
    if (!left.includes(part) && left.length > 0) continue;
    note(play, `Location ${face}: ${trackOf(bodyOf(figure), part).name}.`, whoSees(target));
    return face;
  }
}

/** R31: any shift of up to 5, kept within 1 to 20, and never onto a Destroyed part. */
export function reachableFrom(figure: Figure, face: number): HitLocation[] {
  const faces = range(Math.max(1, face - CALLED_SHOT_SHIFT), Math.min(20, face + CALLED_SHOT_SHIFT));
  return partsLeft(figure).filter((part) => faces.some((each) => partAt(bodyOf(figure), each) === part));
}

function* pickPart(
  play: WorldPlay,
  by: FigureId,
  title: string,
  body: Body,
  parts: readonly HitLocation[],
  fallback: HitLocation,
): Procedure<HitLocation> {
  const of = deciderFor(play.world, figureOf(play.world, by));
  if (of === GM) return fallback;
  const choices = Object.fromEntries(
    parts.map((part): [string, Choice] => [part, { label: `The ${trackOf(body, part).name}` }]),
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
  const body = bodyOf(figureOf(play.world, target));
  for (const id of buyers) {
    const buyer = figureOf(play.world, id);
    if (mostToSpend(play.world, buyer) < 1) continue;
    const { option } = yield* choose({
      id: 'reroll-location',
      of: deciderFor(play.world, buyer),
      about: buyer.id,
      title: `The hit lands on the ${trackOf(body, partAt(body, face)).name}`,
      choices: {
        keep: { label: 'Let it stand' },
        reroll: priced(play.world, buyer, 1, { label: 'Re-roll the location' }),
      },
      fallback: 'keep',
      standing: { topic: 'whisper-location', picks: { never: 'keep' } },
    });
    if (option === 'keep' || !(yield* pay(play, id, 1, 'to re-roll the location'))) continue;
    const again = yield* rollFace(play, target);
    const [before, after] = [partAt(body, face), partAt(body, again)];
    return (yield* pickPart(play, id, 'Which stands?', body, [...new Set([before, after])], after)) === after
      ? again
      : face;
  }
  return face;
}

export interface Aiming {
  readonly attacker?: FigureId;
  readonly called?: HitLocation;
  readonly helpless?: boolean;
}

/** Action scenes: Hit location, Called Shot, helpless targets. */
export function* locateHit(
  play: WorldPlay,
  id: FigureId,
  { attacker, called, helpless }: Aiming,
): Procedure<HitLocation> {
  const target = figureOf(play.world, id);
  const body = bodyOf(target);
  if (partsOf(body).length === 1) return 'torso';
  if (helpless && attacker) {
    const parts = partsLeft(target);
    return called && parts.includes(called)
      ? called
      : yield* pickPart(
          play,
          attacker,
          `Where on ${target.name}?`,
          body,
          parts,
          parts.includes('torso') ? 'torso' : 'head',
        );
  }
  const face = yield* offerReroll(play, attacker ? [attacker, id] : [id], id, yield* rollFace(play, id));
  if (!called || !attacker) return partAt(body, face);
  const parts = reachableFrom(target, face);
  const nearest = must(
    minBy(parts, (part) => Math.abs(trackOf(body, part).from - trackOf(body, called).from)),
  );
  const part =
    nearest === called
      ? called
      : yield* pickPart(
          play,
          attacker,
          `The ${trackOf(body, called).name} is out of reach`,
          body,
          parts,
          nearest,
        );
  if (part !== partAt(body, face))
    note(play, `The Called Shot shifts it to the ${trackOf(body, part).name}.`, whoSees(id));
  return part;
}
