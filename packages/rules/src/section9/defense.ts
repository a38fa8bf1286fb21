import { minBy, must, range, type Procedure } from '../core/index.ts';
import { chanceOfInjury } from './armor.ts';
import { WEAPONS, type WeaponId } from './armory.ts';
import { concealmentPart, coverConcealment, damageDieOf, isImmobile, type Shot } from './attack-plan.ts';
import { finalDice, finalDifficulty, firstFace, nameOf, withStep, type Labelled } from './dice.ts';
import { tell } from './narration.ts';
import { chanceOfSuccess } from './odds.ts';
import { perceives } from './perception.ts';
import { poolFor } from './pools.ts';
import { choose, MOST_UPGRADES, upgradesIn, upgradeToggles, type Choice } from './prompts.ts';
import { forceReroll, outcomeOf, passed, takeTest, type Attempt, type Test } from './tests.ts';
import { mostToSpend, priced, purseOf } from './whispers.ts';
import {
  change,
  coverBeside,
  deciderFor,
  figureOf,
  GM,
  inCloseCombat,
  type Figure,
  type FigureId,
  type World,
  type WorldPlay,
} from './world.ts';
import { gaitOf, usableArms, type Location } from './wounds.ts';

/** An attack roll, and what has become of it. */
export interface Landed {
  readonly shot: Shot;
  readonly attempt: Attempt;
  readonly avoided?: 'dodged' | 'parried';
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
    ({ shot, attempt }) => attempt.result * (WEAPONS[shot.weapon].range === 'cc' ? 1 : 2),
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
  return !isImmobile(world, figure) && !figure.reeling && gaitOf(figure) !== 'crawling';
}

/** Action scenes: Defense. One a round, against the roll, or double it at range (R33). */
function dodgeTest(world: World, figure: Figure, { shot, attempt: { result } }: Landed): Test | undefined {
  if (figure.dodged || !isNimbleEnough(world, figure)) return undefined;
  const isRanged = WEAPONS[shot.weapon].range !== 'cc';
  const difficulty = [
    { label: isRanged ? 'Double the attack' : 'The attack', by: result * (isRanged ? 2 : 1) },
    { label: 'Nimble', by: -(figure.sheet.specialties.nimble ?? 0) },
  ];
  return defenseTest(
    figure,
    'dodge',
    'Dodge',
    poolFor(world, figure, 'reflexes', ['athletics']),
    difficulty.filter(({ by }) => by !== 0),
  );
}

function parryingWeapon(figure: Figure): WeaponId {
  const blades = figure.weapons.filter((id) => WEAPONS[id].range === 'cc');
  return must(minBy([...blades, 'unarmed' as const], (id) => -damageDieOf(figure, id)));
}

/** R34: a better weapon Upgrades it, one a step worse Downgrades it, and one two steps worse cannot. */
function parryTest(world: World, figure: Figure, { shot, attempt: { result } }: Landed): Test | undefined {
  const weapon = parryingWeapon(figure);
  const edge = damageDieOf(figure, weapon) - shot.blow.die;
  if (
    WEAPONS[shot.weapon].range !== 'cc' ||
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
    [WEAPONS[weapon].skill],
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

export function diveTest(world: World, figure: Figure, result: number): Test {
  return defenseTest(figure, 'dive', 'Dive for cover', poolFor(world, figure, 'reflexes', ['athletics']), [
    { label: 'The attack', by: result },
  ]);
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

function oddsOf(test: Test, of: string): Choice['odds'] {
  const difficulty = finalDifficulty(test.difficulty ?? []);
  return {
    of,
    byUpgrades: range(0, MOST_UPGRADES).map((bought) =>
      chanceOfSuccess(finalDice(withStep(test.pool, '', bought)), difficulty),
    ),
  };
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
  const { range: reach, grenade } = WEAPONS[first.shot.weapon];
  const dives = reach !== 'cc' && !grenade && canDive(world, figure) && !inCloseCombat(figure, attacker);
  return {
    dodge: dodgeTest(world, figure, easiest),
    parry: hits.map((hit) => parryTest(world, figure, hit)).find((test) => test !== undefined),
    dive: dives ? diveTest(world, figure, first.attempt.result) : undefined,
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
  const held = WEAPONS[parryingWeapon(figure)];
  const hurts = WEAPONS[shot.weapon].damage !== undefined && !WEAPONS[shot.weapon].grenade;
  return {
    ...(dodge && {
      dodge: {
        label: 'Dodge',
        detail: `${need(dodge)}${hits.length > 1 ? ', for one of the hits' : ''}`,
        warning: 'Costs this round’s only dodge',
        odds: oddsOf(dodge, 'to dodge'),
      },
    }),
    ...(parry && {
      parry: {
        label: 'Parry',
        detail: need(parry),
        warning:
          held === WEAPONS.unarmed ? 'Any 1 takes the hit on your arm' : `Any 1 breaks your ${held.name}`,
        odds: oddsOf(parry, 'to parry'),
      },
    }),
    ...(diving && {
      dive: {
        label: 'Dive for cover',
        detail: `${need(diving)}. ${leftAfterDive === 0 ? 'Cover makes it a miss' : 'It still hits, but through cover'}`,
        warning: 'Costs your next turn, pass or fail',
        odds: oddsOf(diving, leftAfterDive === 0 ? 'unharmed' : 'in cover'),
      },
    }),
    'take-hit': {
      label: hits.length > 1 ? 'Take the hits' : 'Take the hit',
      ...(hurts && {
        detail: `${nameOf(shot.blow.die)} damage`,
        odds: { of: 'Injured or worse', byUpgrades: [injury], bad: true },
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
    detail: `${source} rolled ${hits.map(({ attempt }) => attempt.result).join(' and ')} against Difficulty ${finalDifficulty(worst.attempt.test.difficulty ?? [])}: ${WEAPONS[worst.shot.weapon].name}.`,
    choices: {
      ...describe(world, figure, hits, defenses),
      ...(mayForce && { reroll: priced(world, figure, 1, { label: 'Re-roll their attack' }) }),
    },
    fallback: byPolicy,
    toggles:
      byPolicy === 'take-hit' && !defenses.dive
        ? undefined
        : upgradeToggles(purseOf(world, figure)?.whispers ?? 0),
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
  if (option === 'parry') return yield* parryAll(play, id, rolls, upgrades);
  if (option === 'dodge') {
    const easiest = must(easiestToDodge(hits));
    change(play, id, { dodged: true });
    return passed(yield* takeTest(play, must(defenses.dodge), { upgrades }))
      ? replacing(easiest, { ...easiest, avoided: 'dodged' })
      : rolls;
  }
  if (!(yield* dive(play, must(defenses.dive), upgrades))) return rolls;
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

export function discard(play: WorldPlay, id: FigureId, weapon: WeaponId): void {
  const { weapons } = figureOf(play.world, id);
  change(play, id, { weapons: weapons.filter((_, index) => index !== weapons.indexOf(weapon)) });
}

/** R34: a 1 on any starting die breaks the weapon even on a success; bare-handed, it takes the hit on the arm. */
function* parryAll(
  play: WorldPlay,
  id: FigureId,
  rolls: readonly Landed[],
  bought: number,
): Procedure<Landed[]> {
  const result: Landed[] = [];
  let upgrades = bought;
  for (const roll of rolls) {
    const figure = figureOf(play.world, id);
    const test = stillHits(roll) ? parryTest(play.world, figure, roll) : undefined;
    const attempt = test && (yield* takeTest(play, test, { upgrades }));
    if (attempt) upgrades = 0;
    const [weapon, fumbled] = [parryingWeapon(figure), attempt?.dice.some((die) => firstFace(die) === 1)];
    if (fumbled && weapon !== 'unarmed') {
      discard(play, id, weapon);
      tell(play, id, `breaks the ${WEAPONS[weapon].name}.`, 'bad');
    }
    if (fumbled && weapon === 'unarmed') result.push({ ...roll, onArm: usableArms(figure)[0] });
    else result.push(attempt && passed(attempt) ? { ...roll, avoided: 'parried' } : roll);
  }
  return result;
}
