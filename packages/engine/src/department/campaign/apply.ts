import { atOnce, must, refuse, type Refusal } from '@stakeout/rules/core';
import {
  bumpProblem,
  EMPTY_BASKET,
  fileReport,
  findingOf,
  injuryProblem,
  lockOn,
  missionOf,
  openCase,
  planStationAction,
  PRIMES,
  rollInjury,
  spendTurnAtDesk,
  stationDiceProblem,
  takeBump,
  takeStationAction,
  whyThrownOff,
  type Casework,
} from '@stakeout/rules/department';
import type { EventFromLogic } from 'xstate';
import { revive } from '../../table/index.ts';
import { chooseMission } from '../briefing.ts';
import { caseworkOf, outfittingOf, type BriefingState } from '../briefing/state.ts';
import { clearBoard } from '../flow.ts';
import type { DepartmentState, Progress } from '../state.ts';
import { LEADERS_ONLY, PLAYERS_ONLY, wrongStage, type Outcome, type Request } from '../request.ts';
import type { CampaignCommand } from './commands.ts';
import { advanceCase, announcing, throwOff, toCampaign, work } from './flow.ts';
import { campaignMachine } from './machine.ts';

type CommandOf<Type> = Extract<CampaignCommand, { type: Type }>;

const STEPS: Readonly<Record<DepartmentState['campaign']['value'], string>> = {
  unopened: 'No case is open.',
  chooseMission: 'The team is choosing its next mission.',
  outfit: 'The team is being outfitted.',
  mission: 'The team is out on a mission.',
  postBattle: 'Injuries and experience are being settled.',
  station: 'The team is at the station.',
  internalAffairs: 'Internal Affairs has the floor.',
  won: 'The case is closed.',
  lost: 'The team is off the case.',
};

export function wrongStep(
  { campaign }: DepartmentState,
  event: EventFromLogic<typeof campaignMachine>,
): Refusal | undefined {
  return revive(campaignMachine, campaign).can(event) ? undefined : refuse(STEPS[campaign.value], 'not-now');
}

export function applyCampaign(request: Request, command: CampaignCommand): Outcome {
  const outcome = request.actor.role === 'spectator' ? PLAYERS_ONLY : dispatch(request, command);
  return 'ok' in outcome ? outcome : advanceCase(request.state, outcome, request.context);
}

function dispatch(request: Request, command: CampaignCommand): Outcome {
  const { state, actor, context } = request;
  const start: Progress = { state, events: [] };
  switch (command.type) {
    case 'open-case':
      return actor.leads
        ? (wrongStage(state, { type: 'outfit' }) ?? wrongStep(state, command) ?? open(request))
        : LEADERS_ONLY;
    case 'take-mission':
      return (
        wrongStep(state, { type: 'choose-mission' }) ??
        lockOn(must(state.briefing.file), missionOf(command)) ??
        toCampaign(withBriefing(state, chooseMission(state.briefing, command.mission)), {
          type: 'choose-mission',
        })
      );
    case 'change-mission':
      return (
        wrongStep(state, command) ??
        (findingOf(outfittingOf(state.briefing, context.control))
          ? refuse('A Humanity warrant has been served for this mission, so it has to go ahead.')
          : toCampaign(start, command))
      );
    case 'desk-turn':
      return wrongStep(state, command) ?? deskTurn(request);
    case 'file-report':
      return actor.leads
        ? (wrongStep(state, { type: 'filed' }) ?? wrongStage(state, { type: 'new-mission' }) ?? file(request))
        : LEADERS_ONLY;
    case 'roll-injury':
      return (
        forOfficer(request, 'recover', command.officer, (casework) =>
          injuryProblem(casework, command.officer, command.burn),
        ) ?? work(start, context, (play) => rollInjury(play, command.officer, command.burn))
      );
    case 'take-bump':
      return (
        forOfficer(request, 'recover', command.officer, (casework) => bumpProblem(casework, command)) ??
        work(start, context, (play) => takeBump(play, command))
      );
    case 'station-action':
      return forOfficer(request, 'act', command.officer) ?? actAtStation(request, command);
    case 'station-done':
      return (
        command.officers
          .map((officer) =>
            forOfficer(request, 'act', officer, ({ file: { aftermath } }) =>
              aftermath.atStation.includes(officer)
                ? undefined
                : refuse('That officer is not at the station this turn.'),
            ),
          )
          .find(Boolean) ?? toCampaign(start, command)
      );
    case 'next-turn':
      return wrongStep(state, command) ?? orThrownOff(start) ?? toCampaign(start, command);
    case 'drop-case':
      return actor.leads
        ? (wrongStep(state, { type: 'choose-mission' }) ?? throwOff(start, 'The team gave up the case.'))
        : LEADERS_ONLY;
    case 'close-case':
      return actor.leads
        ? (wrongStep(state, command) ??
            toCampaign(withBriefing(state, { ...state.briefing, file: null }), command))
        : LEADERS_ONLY;
  }
}

function withBriefing(state: DepartmentState, briefing: BriefingState): Progress {
  return { state: { ...state, briefing }, events: [] };
}

function forOfficer(
  { state, actor }: Request,
  type: 'recover' | 'act',
  officer: string,
  problem?: (casework: Casework) => Refusal | undefined,
): Refusal | undefined {
  const early = wrongStep(state, { type });
  if (early) return early;
  const casework = must(caseworkOf(state.briefing));
  const record = casework.records.find(({ id }) => id === officer);
  if (!record) return refuse('No such officer is on the case.');
  return actor.mayActFor(officer)
    ? problem?.(casework)
    : refuse(`${record.name} is not your officer.`, 'not-allowed');
}

function orThrownOff(progress: Progress): Progress | undefined {
  const reason = whyThrownOff(must(progress.state.briefing.file));
  return reason === undefined ? undefined : throwOff(progress, reason);
}

function open({ state, context }: Request): Outcome {
  const { briefing } = state;
  const { team } = outfittingOf(briefing, context.control);
  if (briefing.mode !== 'campaign') return refuse('Choose the campaign first.');
  if (team.length === 0) return refuse('Somebody has to pick an officer first.');
  const opened = openCase(briefing.prime, briefing.rules, team);
  if (whyThrownOff(opened)) return refuse(`A starting Budget of ${opened.budget} pays for no mission.`);
  const basket = { ...EMPTY_BASKET, partners: briefing.basket.partners };
  return announcing(
    toCampaign(withBriefing(state, { ...briefing, basket, file: opened }), { type: 'open-case' }),
    `The case against ${PRIMES[opened.prime].name} is open, with ${opened.budget} Budget`,
  );
}

function deskTurn({ state, context }: Request): Outcome {
  const { team, absent } = outfittingOf(state.briefing, context.control);
  if (team.length > 0 || absent.length === 0)
    return refuse('A desk turn is for when the whole team is off duty.');
  const spent = work({ state, events: [] }, context, (play) => atOnce(() => spendTurnAtDesk(play)));
  return orThrownOff(spent) ?? spent;
}

function file({ state, context }: Request): Outcome {
  const filed = work({ state: clearBoard(state), events: [] }, context, (play) =>
    fileReport(play, must(state.board)),
  );
  return toCampaign(filed, { type: 'filed' });
}

function actAtStation(
  { state, context }: Request,
  { officer, action, dice, price }: CommandOf<'station-action'>,
): Outcome {
  const plan = planStationAction(must(caseworkOf(state.briefing)), officer, action);
  if (!plan.ok) return plan;
  if (plan.price !== price) return refuse(`That now costs ${plan.price} Budget.`, 'not-now');
  return (
    stationDiceProblem(plan, dice) ??
    work({ state, events: [] }, context, (play) => takeStationAction(play, plan, dice))
  );
}
