import { pickAtRandom, rollDie, sum, type Procedure } from '../../core/index.ts';
import { EVIDENCE } from '../board.ts';
import { lookUp, type D6Table } from '../dice/goals.ts';
import { goalDistribution } from '../dice/odds.ts';
import { pointsOf } from '../primes/effects.ts';
import type { Career } from './careers.ts';
import {
  careerOf,
  changeBudget,
  changeCareer,
  changeEvidence,
  editCase,
  note,
  recordIn,
  type CasePlay,
} from './case.ts';
import { rollAtDesk } from './desk-rolls.ts';

interface Sanction {
  readonly name: string;
  readonly effect: string;
  readonly changes?: Partial<Career>;
  readonly keepsPoints?: boolean;
  /** Says what it came to. */
  readonly resolve?: (play: CasePlay) => Procedure<string>;
}

/** The Investigation Campaign: Internal Affairs. It is read by goals. */
const SANCTIONS: D6Table<Sanction> = [
  {
    upTo: 0,
    name: 'Verbal Warning',
    effect: 'Any IAP on the next mission counts 1 more.',
    changes: { warned: true },
  },
  { upTo: 2, name: 'Ongoing Investigation', effect: 'The IAP carries over.', keepsPoints: true },
  { upTo: 3, name: 'Budget Cut', effect: 'The case loses D6 Budget.', resolve: cutBudget },
  { upTo: 4, name: 'Case Review', effect: 'The case loses 1 evidence at random.', resolve: reviewCase },
  { upTo: 6, name: 'Probation', effect: 'Off the next mission.', changes: { absence: 'probation' } },
  { upTo: Infinity, name: 'Fired', effect: 'Off the case for good.', changes: { gone: 'fired' } },
];

function* cutBudget(play: CasePlay): Procedure<string> {
  const face = yield* rollDie('budget-cut');
  changeBudget(play, -face);
  return `The case loses ${face} Budget.`;
}

function* reviewCase(play: CasePlay): Procedure<string> {
  const points = pointsOf(play.world.file.evidence);
  if (points.length === 0) return 'There is no evidence to lose.';
  const kind = yield* pickAtRandom('case-review', points);
  changeEvidence(play, { [kind]: 1 }, -1);
  return `The case loses 1 ${EVIDENCE[kind]} evidence.`;
}

export function sanctionOdds(iap: number): { name: string; effect: string; chance: number }[] {
  const chances = goalDistribution({ dice: iap, rerolls: 0 });
  return SANCTIONS.map(({ name, effect, upTo }, row) => ({
    name,
    effect,
    chance: sum(chances.slice((SANCTIONS[row - 1]?.upTo ?? -1) + 1, upTo + 1)),
  }));
}

/** No IAP, no roll. */
export function* holdHearings(play: CasePlay): Procedure {
  play.emit('everyone', { type: 'heading', text: 'Internal Affairs' });
  for (const officer of play.world.file.aftermath.team) {
    const { iap } = careerOf(play.world.file, officer);
    if (iap === 0) continue;
    const roll = {
      by: officer,
      purpose: 'hearing',
      label: 'Internal Affairs',
      parts: [{ label: 'IAP', dice: iap }],
      rerolls: 0,
    } as const;
    const { faces, goals } = yield* rollAtDesk(play, roll);
    const { name, effect, changes, keepsPoints, resolve } = lookUp(SANCTIONS, goals).row;
    changeCareer(play, officer, { iap: keepsPoints ? iap : 0, ...changes });
    const text = resolve ? yield* resolve(play) : effect;
    const hearing = { officer, verdict: name, faces, text, tone: goals <= 2 ? 'plain' : 'bad' } as const;
    editCase(play, ({ aftermath }) =>
      Object.assign(aftermath, { hearings: [...aftermath.hearings, hearing] }),
    );
    note(play, `${recordIn(play.world, officer).name}: ${name}. ${text}`, hearing.tone);
  }
  if (play.world.file.aftermath.hearings.length === 0)
    play.emit('everyone', { type: 'outcome', text: 'Nobody has a case to answer.', tone: 'plain' });
}
