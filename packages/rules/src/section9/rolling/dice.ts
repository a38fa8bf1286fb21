import { must, range, roll, rollDie, sum, type Procedure } from '../../core/index.ts';

const SIDES = [4, 6, 8, 10, 12, 20];

/**
 * A step on the ladder from D4 (0) to D20 (5). Below it are several D4s showing their lowest face (R3), and
 * above it several D20s showing their highest (R4).
 */
export type Die = number;

export const [D4, D6, D8, D10, D12, D20] = [0, 1, 2, 3, 4, 5] as const;
export const LADDER: readonly Die[] = range(D4, D20);

function onLadder(die: Die): Die {
  return Math.min(D20, Math.max(D4, die));
}

export function sidesOf(die: Die): number {
  return must(SIDES[onLadder(die)]);
}

export function copiesOf(die: Die): number {
  return 1 + Math.abs(die - onLadder(die));
}

export function nameOf(die: Die): string {
  const extra = die - onLadder(die);
  return `D${sidesOf(die)}${extra === 0 ? '' : extra > 0 ? `+${extra}` : extra}`;
}

/** The die that this one explodes into. */
export function nextUp(die: Die): Die | undefined {
  return die < D20 ? onLadder(die) + 1 : undefined;
}

export interface Labelled {
  readonly label: string;
  readonly by: number;
  /** Only its owner and the GM are told its name. */
  readonly isPrivate?: boolean;
}

export interface Pool {
  readonly dice: readonly { readonly label: string; readonly die: Die; readonly isPrivate?: boolean }[];
  /** Upgrades above zero, Downgrades below. */
  readonly steps: readonly Labelled[];
  /** The source of an Upgrade to every die. */
  readonly allUpgraded?: string;
  /** What a puppet would roll if it were itself. */
  readonly ownDice?: Pool['dice'];
  /** What the roller's edges do to the Difficulty, and to the other side of a Challenge. */
  readonly difficulty?: readonly Labelled[];
  readonly opponentSteps?: readonly Labelled[];
  /** The source of a free re-roll. */
  readonly freeReroll?: string;
  /** The Aspect that lends a die. */
  readonly invoked?: 0 | 1;
  /** Those whose accepted Compel this roll uses up. */
  readonly compelled?: readonly string[];
}

/** A Test's Difficulty with the roller's edges counted in. */
export function difficultyFor(pool: Pool, parts: readonly Labelled[]): Labelled[] {
  return [...parts, ...(pool.difficulty ?? [])];
}

export function withStep(pool: Pool, label: string, by: number): Pool {
  return by === 0 ? pool : { ...pool, steps: [...pool.steps, { label, by }] };
}

/** Tests: Upgrades, Downgrades, and re-rolls (R2). Steps cancel, then each goes to whichever die is largest. */
export function finalDice({ dice, steps, allUpgraded }: Pool): Die[] {
  const result = dice.map(({ die }) => die + (allUpgraded ? 1 : 0));
  const net = sum(steps.map(({ by }) => by));
  for (let left = Math.abs(net); left > 0; left -= 1) {
    const largest = Math.max(...result);
    result[result.lastIndexOf(largest)] = largest + Math.sign(net);
  }
  return result;
}

export interface RolledDie {
  readonly die: Die;
  /** One face, or several for a die off either end of the ladder. */
  readonly faces: readonly number[];
  /** The face of each larger die that it exploded into. */
  readonly explosions: readonly number[];
  readonly value: number;
}

export interface Rolled {
  readonly dice: readonly RolledDie[];
  readonly result: number;
}

export function firstFace({ die, faces }: Pick<RolledDie, 'die' | 'faces'>): number {
  return die < D4 ? Math.min(...faces) : Math.max(...faces);
}

/** Tests: Exploding dice (R1). A die is worth the best face in its chain, never a sum. */
function* explode(key: string, die: Die, faces: readonly number[]): Procedure<RolledDie> {
  const explosions: number[] = [];
  let [last, face] = [die, firstFace({ die, faces })];
  for (let next = nextUp(last); next !== undefined && face === sidesOf(last); next = nextUp(last)) {
    [last, face] = [next, yield* rollDie(key, sidesOf(next))];
    explosions.push(face);
  }
  return { die, faces, explosions, value: Math.max(firstFace({ die, faces }), ...explosions) };
}

export function* rollOne(key: string, die: Die): Procedure<RolledDie> {
  return yield* explode(key, die, yield* roll(key, copiesOf(die), sidesOf(die)));
}

/** As if the die had shown its highest face: critical damage, and 4 Ghost-Whispers. */
export function rollFromMaximum(key: string, die: Die): Procedure<RolledDie> {
  return explode(
    key,
    die,
    Array.from({ length: copiesOf(die) }, () => sidesOf(die)),
  );
}

/** The last and largest die of a chain. */
export function lastDieOf({ die, explosions }: RolledDie): Die {
  return explosions.length === 0 ? die : onLadder(die) + explosions.length;
}

/** Sets the last die of a chain to its highest face, and explodes on from there (R9). */
export function* maximize(key: string, rolled: RolledDie): Procedure<RolledDie> {
  const last = yield* rollFromMaximum(key, lastDieOf(rolled));
  if (rolled.explosions.length === 0) return last;
  const explosions = [...rolled.explosions.slice(0, -1), ...last.faces, ...last.explosions];
  return { ...rolled, explosions, value: last.value };
}

export function highest(dice: readonly RolledDie[]): Rolled {
  return { dice, result: Math.max(...dice.map(({ value }) => value)) };
}

export function* rollPool(key: string, dice: readonly Die[]): Procedure<Rolled> {
  const rolled = [];
  for (const die of dice) rolled.push(yield* rollOne(key, die));
  return highest(rolled);
}

export type Outcome = 'critical-failure' | 'failure' | 'success' | 'critical-success';

export const OUTCOME_NAMES: Readonly<Record<Outcome, string>> = {
  'critical-failure': 'Critical Failure',
  failure: 'failure',
  success: 'success',
  'critical-success': 'Critical Success',
};

/** R5: never below 2, and with no cap. */
export function finalDifficulty(parts: readonly Labelled[]): number {
  return Math.max(2, sum(parts.map(({ by }) => by)));
}

/** Tests: Automatic, Critical Success, Critical Failure (R5, R6). */
export function judge(result: number, difficulty: number): Outcome {
  if (result === 1) return 'critical-failure';
  if (result >= 2 * difficulty) return 'critical-success';
  return result >= Math.min(20, difficulty) ? 'success' : 'failure';
}

export function isSuccess(outcome: Outcome): boolean {
  return outcome === 'success' || outcome === 'critical-success';
}

/** Tests: Challenges (R12), for the side that rolled `result`. */
export function judgeChallenge(result: number, opposing: number): Outcome | 'draw' {
  if (result === 1) return 'critical-failure';
  if (result === opposing) return 'draw';
  return judge(result, opposing);
}

/** Tests: Test Difficulty. Each band starts at its figure. */
export const DIFFICULTY_BANDS = [
  { name: 'Easy', from: 2 },
  { name: 'Average', from: 4 },
  { name: 'Hard', from: 5 },
  { name: 'Very Hard', from: 7 },
  { name: 'Extreme', from: 9 },
  { name: 'Almost Impossible', from: 11 },
  { name: 'Beyond Ordinary Limits', from: 13 },
] as const;

export function bandOf(difficulty: number): string {
  return (DIFFICULTY_BANDS.findLast(({ from }) => difficulty >= from) ?? DIFFICULTY_BANDS[0]).name;
}
