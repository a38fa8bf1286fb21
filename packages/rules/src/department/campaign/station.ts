import { range, refuse, type Procedure, type Refusal, type Result } from '../../core/index.ts';
import type { Verdict } from '../dice/goals.ts';
import { targetOdds } from '../dice/odds.ts';
import type { OfficerRecord } from '../cast/officers.ts';
import { diceIn, shifted, withExtraDice } from '../dice/pools.ts';
import { hasTrait } from '../cast/traits.ts';
import { addToHistory, changeBudget, editCase, recordIn, type CasePlay, type Casework } from './case.ts';
import { rollAtDesk } from './desk-rolls.ts';
import {
  askForBudget,
  byTheBook,
  combine,
  heal,
  interrogate,
  type Errand,
  type StationAction,
} from './station-actions.ts';

export const EXTRA_ACTION = 3;
const SPECIALIST_ACTION = 1;

export interface StationPlan extends Errand {
  readonly officer: string;
  readonly action: StationAction['type'];
  /** All the Budget that it takes. */
  readonly price: number;
}

/** The Investigation Campaign: Station Actions (R-57). */
export function actionPrice({ file }: Casework, officer: OfficerRecord, type: StationAction['type']): number {
  if (!file.aftermath.entries.some((entry) => entry.officer === officer.id)) return 0;
  const isSpecialist =
    (type === 'interrogate' && hasTrait(officer, 'mccarthy-unit')) ||
    (type === 'combine' && hasTrait(officer, 'lab'));
  return isSpecialist ? SPECIALIST_ACTION : EXTRA_ACTION;
}

function errandFor(work: Casework, officer: OfficerRecord, action: StationAction): Errand | Refusal {
  switch (action.type) {
    case 'interrogate':
      return interrogate(work, officer, action);
    case 'combine':
      return combine(work, officer, action.recipe);
    case 'ask-for-budget':
      return askForBudget(work, officer, action.skill);
    case 'heal':
      return heal(work, officer, action.points);
    case 'by-the-book':
      return byTheBook(work, officer, action.colleague);
  }
}

/** The server, the station's cards and the bots all ask here. */
export function planStationAction(work: Casework, id: string, action: StationAction): Result<StationPlan> {
  const { budget, aftermath } = work.file;
  const officer = recordIn(work, id);
  if (!aftermath.atStation.includes(id)) return refuse(`${officer.name} is not at the station this turn.`);
  const errand = errandFor(work, officer, action);
  if ('ok' in errand) return errand;
  const price = actionPrice(work, officer, action.type) + (errand.budget ?? 0);
  if (price >= budget) return refuse(`That takes ${price} of ${budget} Budget, and at least 1 must be left.`);
  const { roll, target } = errand;
  return {
    ok: true,
    ...errand,
    ...(roll && target && { target: shifted(roll, target) }),
    officer: id,
    action: action.type,
    price,
  };
}

/** The exact odds for each number of dice that could be rolled. */
export function oddsByDice({
  roll,
  target,
}: Pick<Errand, 'roll' | 'target'>): (Record<Verdict, number> & { dice: number })[] {
  if (!roll || !target) return [];
  const { dice: most, rerolls } = diceIn(roll);
  return range(1, most).map((dice) => ({ dice, ...targetOdds({ dice, rerolls }, target) }));
}

export function stationDiceProblem(
  { roll, target }: StationPlan,
  dice: number | undefined,
): Refusal | undefined {
  const most = roll ? diceIn(roll).dice : 0;
  if (dice === undefined || dice === most) return undefined;
  if (target?.threshold === undefined) return refuse('Dice can be held back only on a threshold roll.');
  return dice >= 1 && dice < most ? undefined : refuse(`Roll from 1 to ${most} dice.`);
}

export function* takeStationAction(play: CasePlay, plan: StationPlan, dice?: number): Procedure {
  const { officer, action, title, deed, price, roll, target } = plan;
  const { id, name } = recordIn(play.world, officer);
  const text = `${deed}${price > 0 ? `, at a cost of ${price} Budget` : ''}.`;
  play.emit('everyone', { type: 'action', who: { id, name }, text });
  changeBudget(play, -price);
  const pool = roll && withExtraDice(roll, dice === undefined ? 0 : dice - diceIn(roll).dice);
  const { faces, ...thrown } = pool
    ? yield* rollAtDesk(play, pool, target)
    : { faces: [], goals: 0, verdict: 'passed' as const };
  const resolved = plan.resolve(play, thrown);
  const working = { ...(pool && { parts: pool.parts }), ...(target && { target }) };
  const outcome = { faces, ...working, ...('text' in resolved ? resolved : yield* resolved) };
  editCase(play, ({ aftermath }) =>
    Object.assign(aftermath, {
      entries: [...aftermath.entries, { officer, action, title, price, ...outcome }],
    }),
  );
  play.emit('everyone', { type: 'outcome', text: outcome.text, tone: outcome.tone });
  addToHistory(play, `${name} ${text} ${outcome.text}`, outcome.tone);
}
