import { must, range, rollDie, type Procedure } from '../../core/index.ts';
import type { FigureId } from '../ids.ts';
import { armorAt, damageThrough, type Blow } from './armor.ts';
import { damageMachine } from '../arms/machine-damage.ts';
import { D6, highest, nextUp, rollFromMaximum, rollOne, sidesOf } from '../rolling/dice.ts';
import { dropCamouflage } from '../gadgets/camouflage.ts';
import { ALL_LOCATIONS, LOCATIONS, trackOf, type HitLocation, type Location } from './body.ts';
import { locateHit, type Aiming } from './hit-location.ts';
import { interruptHacking } from '../net/intrusions.ts';
import { announce, narrate, tell, whoSees } from '../narration.ts';
import { poolFor } from '../rolling/pools.ts';
import { agrees } from '../rolling/prompts.ts';
import {
  difficultyOf,
  offerForcedReroll,
  passed,
  reconsider,
  show,
  takeTest,
  type Attempt,
} from '../rolling/tests.ts';
import { change, figureOf, GM, people, type WorldPlay } from '../world.ts';
import { bodyOf, gaitOf, harmAt, isConscious, isDead, isLost, marked, strokesOn } from './wounds.ts';

export interface Hit extends Blow, Aiming {
  readonly label: string;
  readonly location?: HitLocation;
  /** Held back to be non-lethal, which can go wrong. */
  readonly pulled?: boolean;
  readonly doubled?: boolean;
  /** A tranquilizer. */
  readonly spreads?: boolean;
}

const COCKPIT_HIT: Hit = {
  label: 'Cockpit',
  die: D6,
  ap: 0,
  lethal: true,
  critical: false,
  throughCover: false,
};

/** Action scenes: Damage & armor. A critical hit starts from the die's maximum (R37). */
export function* strike(play: WorldPlay, id: FigureId, hit: Hit): Procedure {
  if (isDead(figureOf(play.world, id))) return;
  if (hit.attacker ?? hit.explosive) dropCamouflage(play, id);
  const location = hit.location ?? (yield* locateHit(play, id, hit));
  const by = hit.attacker ?? id;
  const rolled = highest([yield* (hit.critical ? rollFromMaximum : rollOne)(`damage:${by}`, hit.die)]);
  const pool = { dice: [{ label: hit.label, die: hit.die }], steps: [] };
  let attempt: Attempt = {
    ...rolled,
    rerolled: false,
    bought: false,
    test: {
      by,
      key: 'damage',
      label: hit.critical ? 'critical damage' : 'damage',
      pool,
      opposed: true,
      topic: 'whisper-damage',
      witness: whoSees(id),
    },
  };
  show(play, attempt);
  if (hit.attacker) attempt = yield* reconsider(play, attempt);

  const armor = armorAt(play.world, figureOf(play.world, id), location, hit);
  const through = (roll: number): number => damageThrough(roll, armor, hit.ap) * (hit.doubled ? 2 : 1);
  const isLethal = ({ dice: [die] }: Attempt): boolean => {
    const followUp = nextUp(hit.die);
    // R38: a pulled critical turns real when the first follow-up die shows its own maximum.
    const slipped = hit.critical && followUp !== undefined && die?.explosions[0] === sidesOf(followUp);
    return hit.lethal && (!hit.pulled || slipped);
  };
  const { wounds, arms } = figureOf(play.world, id);
  const body = bodyOf(figureOf(play.world, id));
  const isFatal =
    !arms.chassis && isLost(marked(wounds, location, through(attempt.result), isLethal(attempt)), 'head');
  if (through(attempt.result) > 0 && !(hit.critical && attempt.result === sidesOf(hit.die))) {
    const title = `${through(attempt.result)} damage to your ${trackOf(body, location).name}${isFatal ? ' would kill you' : ''}`;
    const again = yield* offerForcedReroll(play, id, attempt, title, isFatal ? undefined : 'whisper-damage');
    attempt = hit.critical ? { ...again, result: Math.max(sidesOf(hit.die), again.result) } : again;
  }
  const working =
    armor.length > 0
      ? ` (Armor ${armor.map((part) => `${part.by} ${part.label}`).join(' + ')}${hit.ap > 0 ? `, AP ${hit.ap}` : ''})`
      : '';
  if (hit.pulled && isLethal(attempt)) tell(play, by, 'fails to hold back: the damage is real.', 'bad');
  const dealt = through(attempt.result);
  const landing = hit.spreads && dealt > 0 && !arms.chassis ? yield* spread(play, id, location) : location;
  yield* wound(play, id, landing, dealt, isLethal(attempt), working);
}

/** Tranquilizer Darts: from a location with every dot marked, the toxin moves to a random one that has some left. */
function* spread(play: WorldPlay, id: FigureId, location: HitLocation): Procedure<HitLocation> {
  const { wounds } = figureOf(play.world, id);
  const open = ALL_LOCATIONS.filter(
    (part) => strokesOn(wounds, part).lethal + strokesOn(wounds, part).nonLethal < LOCATIONS[part].dots,
  );
  if (open.length === 0 || open.some((part) => part === location)) return location;
  const part = must(open[open.length === 1 ? 0 : (yield* rollDie(`spread:${id}`, open.length)) - 1]);
  tell(play, id, `feels the toxin spread to the ${LOCATIONS[part].name}.`, 'bad', (eye) => eye.knows(id));
  return part;
}

/** Marks the strokes and what follows from them. Non-lethal damage does nothing to a machine. */
export function wound(
  play: WorldPlay,
  id: FigureId,
  location: HitLocation,
  dealt: number,
  lethal: boolean,
  working = '',
): Procedure {
  return figureOf(play.world, id).arms.chassis
    ? damageMachine(play, id, location, lethal ? dealt : 0, working, (pilot) =>
        strike(play, pilot, COCKPIT_HIT),
      )
    : woundPerson(play, id, must(ALL_LOCATIONS.find((part) => part === location)), dealt, lethal, working);
}

/** Only those who know the sheet are told the numbers. */
function* woundPerson(
  play: WorldPlay,
  id: FigureId,
  location: Location,
  dealt: number,
  lethal: boolean,
  working: string,
): Procedure {
  const kills = isLost(marked(figureOf(play.world, id).wounds, location, dealt, lethal), 'head');
  const spared = kills && !(yield* confirmDeath(play, id));
  const before = figureOf(play.world, id);
  const damage = spared ? 2 * LOCATIONS.head.dots - 1 - strokesOn(before.wounds, 'head').lethal : dealt;
  const wounds = damage > 0 ? marked(before.wounds, location, damage, lethal) : before.wounds;
  const [harm, { name }] = [harmAt(wounds, location), LOCATIONS[location]];
  const opened = isLost(wounds, location) && !isLost(before.wounds, location);
  const state =
    (harm !== harmAt(before.wounds, location) || opened) && harm !== 'flesh'
      ? `: ${harm === 'injured' ? 'Injured' : isLost(wounds, location) ? 'Destroyed' : 'Stunned'}`
      : '';
  narrate(play, (eye) => {
    const amount = eye.knows(id)
      ? `takes ${damage > 0 ? damage : 'no'} ${lethal ? '' : 'non-lethal '}damage to`
      : 'is hit in';
    const text = `${eye.name(id)} ${amount} the ${name}${eye.knows(id) ? working : ''}${state}.`;
    return eye.sees(id)
      ? { type: 'outcome', text, tone: eye.knows(id) && damage === 0 ? 'plain' : 'bad', struck: id }
      : undefined;
  });
  if (damage === 0) return;
  change(play, id, {
    wounds,
    aim: null,
    ...(opened && { bleeding: { ...before.bleeding, stopped: false } }),
  });
  interruptHacking(play, id);
  const after = figureOf(play.world, id);
  if (isDead(after)) return tell(play, id, 'is dead.', 'bad');
  if (isConscious(before) && !isConscious(after)) tell(play, id, 'is knocked out.', 'bad');
  else if (gaitOf(after) !== gaitOf(before))
    tell(play, id, gaitOf(after) === 'limping' ? 'is limping.' : 'can only crawl.', 'bad');
  return opened ? tell(play, id, 'is bleeding.', 'bad') : undefined;
}

/** No default ever confirms an agent's death. */
export function* confirmDeath(play: WorldPlay, id: FigureId): Procedure<boolean> {
  const { kind, name } = figureOf(play.world, id);
  return (
    kind !== 'agent' ||
    (yield* agrees(
      'death',
      GM,
      `${name} dies`,
      'An agent’s death waits for you.',
      'So be it',
      'Spare them, barely',
    ))
  );
}

/** Action scenes: Non-lethal damage. Each ten minutes, a Test for each stroke, head first (R47). */
export function* recoverFromStun(play: WorldPlay): Procedure {
  for (const { id } of people(play.world).filter((person) => !isDead(person))) {
    const strokes = ALL_LOCATIONS.toReversed().flatMap((location) =>
      range(1, strokesOn(figureOf(play.world, id).wounds, location).nonLethal).map(() => location),
    );
    if (strokes.length === 0) continue;
    announce(play, id, 'has ten minutes to recover.', (eye) => eye.knows(id));
    const wasConscious = isConscious(figureOf(play.world, id));
    for (let tests = strokes.length; tests > 0; tests -= 1) {
      const figure = figureOf(play.world, id);
      const test = {
        by: id,
        key: 'recover',
        label: 'Recovery',
        pool: poolFor(play.world, figure, 'muscle', ['resilient']),
        difficulty: difficultyOf(4),
      };
      if (!passed(yield* takeTest(play, test, { settled: true }))) continue;
      const location = must(strokes.shift());
      const { lethal, nonLethal } = strokesOn(figure.wounds, location);
      change(play, id, { wounds: { ...figure.wounds, [location]: { lethal, nonLethal: nonLethal - 1 } } });
    }
    if (!wasConscious && isConscious(figureOf(play.world, id))) tell(play, id, 'comes to.', 'good');
  }
}
