import { minBy, must, type Procedure } from '../../core/index.ts';
import type { FigureId } from '../ids.ts';
import type { Shot } from '../plans.ts';
import type { Test } from '../rolling/test-terms.ts';
import { chanceOfInjury } from './armor.ts';
import { useUp } from '../arms/supplies.ts';
import { attacksOf, rankOf, wielded, type Wielded } from '../arms/wielding.ts';
import { concealmentPart, coverConcealment, isImmobile } from './attack-plan.ts';
import { D4, finalDifficulty, firstFace, nameOf, type Labelled } from '../rolling/dice.ts';
import { tell } from '../narration.ts';
import { perceives } from '../ground/perception.ts';
import { poolFor } from '../rolling/pools.ts';
import { choose, upgradesIn, upgradeToggles, type Choice } from '../rolling/prompts.ts';
import { invokedTest, invokeToggles, oddsOfTest } from '../psyche/invoke.ts';
import { forceReroll, outcomeOf, passed, takeTest, type Attempt } from '../rolling/tests.ts';
import { mostToSpend, priced, purseOf } from '../rolling/whispers.ts';
import {
  change,
  coverBeside,
  deciderFor,
  figureOf,
  GM,
  inCloseCombat,
  type Figure,
  type World,
  type WorldPlay,
} from '../world.ts';
import type { Location } from './body.ts';
import { gaitOf, usableArms } from './wounds.ts';

/** An attack roll, and what has become of it. */
export interface Landed {
  readonly shot: Shot;
  readonly attempt: Attempt;
  readonly avoided?: 'dodged' | 'parried' | 'jammed';
  /** A bare-handed parry that went wrong. */
  readonly onArm?: Location;
}

export function stillHits({ attempt, avoided }: Landed): boolean {
  return passed(attempt) && !avoided;
}

/** Only an attack that was seen coming can be defended against. */
function isSeen({ shot }: Landed): boolean {
  return !shot.unaware;
}

function easiestToDodge(hits: readonly Landed[]): Landed | undefined {
  return minBy(
    hits.filter(isSeen),
    ({ shot, attempt }) => attempt.result * (shot.weapon.range === 'cc' ? 1 : 2),
  );
}

function defenseTest(
  figure: Figure,
  key: string,
  label: string,
  pool: Test['pool'],
  difficulty: readonly Labelled[],
): Test {
  // Nimble is on the sheet, so an NPC's Difficulty would show it.
  return {
    by: figure.id,
    key,
    label,
    pool,
    difficulty,
    opposed: true,
    topic: 'whisper-defense',
    secretDifficulty: figure.kind !== 'agent',
  };
}

function isNimbleEnough(world: World, figure: Figure): boolean {
  return (
    figure.kind !== 'device' && !isImmobile(world, figure) && !figure.reeling && gaitOf(figure) !== 'crawling'
  );
}

function evasion(world: World, figure: Figure): Test['pool'] {
  return poolFor(world, figure, 'reflexes', [figure.arms.vehicle ? 'pilot' : 'athletics'], [], {
    on: ['dodging'],
  });
}

/** Action scenes: Defense. One a round, against the roll, or double it at range (R33). */
function dodgeTest(world: World, figure: Figure, { shot, attempt: { result } }: Landed): Test | undefined {
  if (figure.dodged || !isNimbleEnough(world, figure)) return undefined;
  const isRanged = shot.weapon.range !== 'cc';
  const difficulty = [
    { label: isRanged ? 'Double the attack' : 'The attack', by: result * (isRanged ? 2 : 1) },
    { label: 'Nimble', by: -rankOf(world, figure, 'nimble') },
    { label: 'Lock-on', by: shot.lockOn },
  ];
  return defenseTest(
    figure,
    'dodge',
    'Dodge',
    evasion(world, figure),
    difficulty.filter(({ by }) => by !== 0),
  );
}

function parryingWeapon(world: World, figure: Figure): Wielded {
  const blades = attacksOf(world, figure)
    .map((id) => wielded(world, figure, id))
    .filter(({ id, range: reach }) => reach === 'cc' && id !== 'knife-bayonet');
  return must(minBy(blades, ({ damage = D4 }) => -damage));
}

/** R34: a better weapon Upgrades it, one a step worse Downgrades it, and one two steps worse cannot. */
function parryTest(world: World, figure: Figure, { shot, attempt: { result } }: Landed): Test | undefined {
  const weapon = parryingWeapon(world, figure);
  const edge = (weapon.damage ?? D4) - shot.blow.die;
  if (
    shot.weapon.range !== 'cc' ||
    shot.unaware ||
    edge < -1 ||
    figure.reeling ||
    isImmobile(world, figure) ||
    usableArms(figure).length === 0
  )
    return undefined;
  const pool = poolFor(
    world,
    figure,
    'reflexes',
    [weapon.skill],
    [{ label: edge > 0 ? 'Better weapon' : 'Worse weapon', by: Math.sign(edge) }],
  );
  return defenseTest(figure, 'parry', 'Parry', pool, [{ label: 'The attack', by: result }]);
}

export function canDive(world: World, figure: Figure): boolean {
  return (
    !figure.dived &&
    !figure.inCover &&
    coverBeside(world, figure) !== undefined &&
    isNimbleEnough(world, figure)
  );
}

export function diveTest(world: World, figure: Figure, { shot, attempt }: Landed): Test {
  const difficulty = [
    { label: 'The attack', by: attempt.result },
    { label: 'Lock-on', by: figure.id === shot.target ? shot.lockOn : 0 },
  ];
  return defenseTest(
    figure,
    'dive',
    'Dive for cover',
    evasion(world, figure),
    difficulty.filter(({ by }) => by !== 0),
  );
}

/** R35: the next turn is lost, pass or fail. */
export function* dive(play: WorldPlay, test: Test, upgrades = 0): Procedure<boolean> {
  change(play, test.by, { dived: true, losesTurn: 'dive', aim: null, readied: null });
  const inCover = passed(yield* takeTest(play, test, { upgrades }));
  change(play, test.by, { inCover });
  return inCover;
}

/** The same roll, judged again as if the target had been in cover all along. */
export function behindCover(world: World, figure: Figure, landed: Landed): Landed {
  const {
    shot,
    attempt: { test },
  } = landed;
  if (!isSeen(landed)) return { ...landed, shot: { ...shot, blow: { ...shot.blow, throughCover: false } } };
  const parts = test.difficulty ?? [];
  const cover = concealmentPart(
    coverConcealment(world, figure),
    parts.some(({ label }) => label === 'Aiming'),
  );
  const already = parts.find(({ label }) => label.endsWith('concealment'));
  const difficulty =
    (already?.by ?? 0) >= cover.by ? parts : [...parts.filter((part) => part !== already), cover];
  return { ...landed, attempt: { ...landed.attempt, test: { ...test, difficulty } } };
}

interface Defenses {
  readonly dodge?: Test;
  readonly parry?: Test;
  readonly dive?: Test;
}

function defensesOf(world: World, figure: Figure, attacker: Figure, hits: readonly Landed[]): Defenses {
  const [first, easiest] = [hits.find(isSeen), easiestToDodge(hits)];
  if (!first || !easiest) return {};
  // Against a blast, the dive was declared before the roll.
  const { range: reach, grenade } = first.shot.weapon;
  const dives = reach !== 'cc' && !grenade && canDive(world, figure) && !inCloseCombat(figure, attacker);
  return {
    dodge: dodgeTest(world, figure, easiest),
    parry: hits.map((hit) => parryTest(world, figure, hit)).find((test) => test !== undefined),
    dive: dives ? diveTest(world, figure, first) : undefined,
  };
}

function describe(
  world: World,
  figure: Figure,
  hits: readonly Landed[],
  { dodge, parry, dive: diving }: Defenses,
): Record<string, Choice> {
  const { shot, attempt } = must(minBy(hits, (hit) => -hit.attempt.result));
  const need = ({ difficulty = [] }: Test): string => {
    const nimble = difficulty.find(({ label }) => label === 'Nimble');
    return `Need ${finalDifficulty(difficulty)}${nimble ? ` (Nimble takes off ${-nimble.by})` : ''}`;
  };
  const leftAfterDive = hits.filter((hit) => stillHits(behindCover(world, figure, hit))).length;
  const injury = chanceOfInjury(world, figure, {
    ...shot.blow,
    critical: outcomeOf(attempt) === 'critical-success',
  });
  const held = parryingWeapon(world, figure);
  const hurts = !shot.weapon.grenade;
  return {
    ...(dodge && {
      dodge: {
        label: 'Dodge',
        detail: `${need(dodge)}${hits.length > 1 ? ', for one of the hits' : ''}`,
        warning: 'Costs this round’s only dodge',
        odds: oddsOfTest(world, dodge, 'to dodge'),
      },
    }),
    ...(parry && {
      parry: {
        label: 'Parry',
        detail: need(parry),
        warning: held.id === 'unarmed' ? 'Any 1 takes the hit on your arm' : `Any 1 breaks your ${held.name}`,
        odds: oddsOfTest(world, parry, 'to parry'),
      },
    }),
    ...(diving && {
      dive: {
        label: 'Dive for cover',
        detail: `${need(diving)}. ${leftAfterDive === 0 ? 'Cover makes it a miss' : 'It still hits, but through cover'}`,
        warning: 'Costs your next turn, pass or fail',
        odds: oddsOfTest(world, diving, leftAfterDive === 0 ? 'unharmed' : 'in cover'),
      },
    }),
    'take-hit': {
      label: hits.length > 1 ? 'Take the hits' : 'Take the hit',
      ...(hurts && {
        detail: `${nameOf(shot.blow.die)} damage`,
        odds: {
          of: `${figure.arms.chassis ? 'Damaged' : 'Injured'} or worse`,
          byUpgrades: [injury],
          bad: true,
        },
      }),
    },
  };
}

/** One card answers a whole burst (H1). Only a bought re-roll brings it back. */
export function* defend(
  play: WorldPlay,
  id: FigureId,
  attackerId: FigureId,
  rolls: readonly Landed[],
): Procedure<readonly Landed[]> {
  const { world } = play;
  const [figure, attacker, hits] = [
    figureOf(world, id),
    figureOf(world, attackerId),
    rolls.filter((roll) => stillHits(roll) && !roll.shot.helpless),
  ];
  const worst = minBy(hits, ({ attempt }) => -attempt.result);
  if (!worst) return rolls;
  const defenses = defensesOf(world, figure, attacker, hits);
  const mayForce = mostToSpend(world, figure) > 0 && !worst.attempt.rerolled;
  const of = deciderFor(world, figure);
  // A parry always risks something, so it is the policy only when there is no dodge.
  const byPolicy = defenses.dodge ? 'dodge' : defenses.parry ? 'parry' : 'take-hit';
  const source = of === GM || perceives(world, of, attacker) ? attacker.name : 'Someone';
  const { option, ticked } = yield* choose({
    id: `defense-${id}`,
    about: id,
    of,
    title: `${of === id ? 'You’re' : `${figure.name} is`} hit${hits.length > 1 ? ` ${hits.length} times` : ''}. React?`,
    detail: `${source} rolled ${hits.map(({ attempt }) => attempt.result).join(' and ')} against Difficulty ${finalDifficulty(worst.attempt.test.difficulty ?? [])}: ${worst.shot.weapon.name}.`,
    choices: {
      ...describe(world, figure, hits, defenses),
      ...(mayForce && { reroll: priced(world, figure, 1, { label: 'Re-roll their attack' }) }),
    },
    fallback: byPolicy,
    toggles:
      byPolicy === 'take-hit' && !defenses.dive
        ? undefined
        : [...upgradeToggles(purseOf(world, figure)?.whispers ?? 0), ...invokeToggles(world, figure)],
    standing: { topic: of === GM ? 'npc-defense' : 'defense', picks: { auto: byPolicy } },
  });
  const upgrades = upgradesIn(ticked);
  const replacing = (old: Landed, next: Landed): Landed[] =>
    rolls.map((roll) => (roll === old ? next : roll));
  if (option === 'reroll')
    return yield* defend(
      play,
      id,
      attackerId,
      replacing(worst, { ...worst, attempt: yield* forceReroll(play, id, worst.attempt) }),
    );
  if (option === 'take-hit') return rolls;
  change(play, id, { aim: null });
  if (option === 'parry') return yield* parryAll(play, id, rolls, ticked);
  if (option === 'dodge') {
    const easiest = must(easiestToDodge(hits));
    change(play, id, { dodged: true });
    return passed(yield* takeTest(play, invokedTest(world, must(defenses.dodge), ticked), { upgrades }))
      ? replacing(easiest, { ...easiest, avoided: 'dodged' })
      : rolls;
  }
  if (!(yield* dive(play, invokedTest(world, must(defenses.dive), ticked), upgrades))) return rolls;
  const covered = rolls.map((roll) => behindCover(world, figure, roll));
  tell(
    play,
    id,
    covered.some(stillHits)
      ? 'makes it to cover, but is still hit.'
      : 'makes it to cover, and the shot misses.',
    'good',
  );
  return covered;
}

/** R34: a 1 on any starting die breaks the weapon even on a success; bare-handed, it takes the hit on the arm. */
function* parryAll(
  play: WorldPlay,
  id: FigureId,
  rolls: readonly Landed[],
  ticked: readonly string[],
): Procedure<Landed[]> {
  const result: Landed[] = [];
  // What was bought or Invoked goes to the first parry.
  let extras = ticked;
  for (const roll of rolls) {
    const figure = figureOf(play.world, id);
    const test = stillHits(roll) ? parryTest(play.world, figure, roll) : undefined;
    const attempt =
      test &&
      (yield* takeTest(play, invokedTest(play.world, test, extras), { upgrades: upgradesIn(extras) }));
    if (attempt) extras = [];
    const [weapon, fumbled] = [
      parryingWeapon(play.world, figure),
      attempt?.dice.some((die) => firstFace(die) === 1),
    ];
    if (fumbled && weapon.id !== 'unarmed') {
      useUp(play, id, weapon.id);
      tell(play, id, `breaks the ${weapon.name}.`, 'bad');
    }
    if (fumbled && weapon.id === 'unarmed') result.push({ ...roll, onArm: usableArms(figure)[0] });
    else result.push(attempt && passed(attempt) ? { ...roll, avoided: 'parried' } : roll);
  }
  return result;
}
