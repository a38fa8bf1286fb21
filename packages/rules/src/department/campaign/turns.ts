import { refuse, type Refusal } from '../../core/index.ts';
import { NO_EVIDENCE, type Evidence } from '../board.ts';
import type { Briefing } from '../missions/briefing.ts';
import { MISSIONS, missionOf } from '../missions/index.ts';
import {
  changeBudget,
  changeCareer,
  changeEvidence,
  describeEvidence,
  editCase,
  finaleOf,
  NO_AFTERMATH,
  note,
  shortfall,
  totalOf,
  type Case,
  type CasePlay,
} from './case.ts';

export const DESK_TURN = 2;

export function missionsOf(file: Case): Briefing[] {
  return [...MISSIONS, finaleOf(file)];
}

/** Why a mission is locked. Only a finale's own cost may take the Budget to 0. */
export function lockOn(file: Case, { id, cost }: Briefing): Refusal | undefined {
  if (!missionsOf(file).some((mission) => mission.id === id))
    return refuse('That is the finale of another case.');
  const lacking = shortfall(file.evidence, cost);
  if (totalOf(lacking) > 0) return refuse(`Short of evidence: ${describeEvidence(lacking)}.`);
  return id === finaleOf(file).id || cost.budget < file.budget
    ? undefined
    : refuse(`Costs ${cost.budget} of ${file.budget} Budget, and at least 1 must be left.`);
}

/** Why the team is off the case as a turn ends, if it is. */
export function whyThrownOff(file: Case): string | undefined {
  if (file.budget <= 0) return 'The Budget has run out.';
  return missionsOf(file).every((mission) => lockOn(file, mission))
    ? 'There is no mission left that the case can pay for.'
    : undefined;
}

export function isSolved(file: Case): boolean {
  return file.history.some(({ mission, won }) => won && mission === finaleOf(file).id);
}

function openTurn(play: CasePlay, mission: string | null): void {
  const { budget, history } = play.world.file;
  play.emit('everyone', { type: 'heading', text: `Campaign turn ${history.length + 1}` });
  editCase(play, (file) => {
    file.history.push({ mission, ending: null, won: false, evidence: NO_EVIDENCE, budget, notes: [] });
    Object.assign(file.aftermath, NO_AFTERMATH);
  });
}

/** It is spent, win or lose. */
export function payForMission(play: CasePlay, mission: string, budget: number, evidence: Evidence): void {
  openTurn(play, mission);
  changeBudget(play, -budget);
  changeEvidence(play, evidence, -1);
  const price = [`${budget} Budget`, describeEvidence(evidence)].filter(Boolean).join(', ');
  note(play, `${missionOf({ mission }).title} and its outfitting cost ${price}.`);
}

/** for when nobody is fit to go out. */
export function spendTurnAtDesk(play: CasePlay): void {
  openTurn(play, null);
  changeBudget(play, -DESK_TURN);
  for (const officer of Object.keys(play.world.file.careers)) changeCareer(play, officer, { absence: null });
  note(play, `A turn at the desk costs ${DESK_TURN} Budget, and everyone is back on duty.`);
}
