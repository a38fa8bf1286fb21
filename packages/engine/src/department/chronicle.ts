import {
  describeTarget,
  EVIDENCE,
  findModel,
  missionOf,
  type DepartmentEvent,
} from '@stakeout/rules/department';
import type { Chronicle, Landmark } from '../table/index.ts';
import type { DepartmentCommand } from './commands.ts';
import { isMapCommand } from './maps/commands.ts';
import type { DepartmentState } from './state.ts';
import { nameStep } from './step-names.ts';
import { view } from './view.ts';

const STEPS: Readonly<Record<DepartmentState['campaign']['value'], string>> = {
  unopened: 'Picking officers',
  chooseMission: 'Choosing a mission',
  outfit: 'Outfitting',
  mission: 'The mission',
  postBattle: 'Post-battle',
  station: 'The station',
  internalAffairs: 'Internal Affairs',
  won: 'Case closed',
  lost: 'Off the case',
};

function momentOf({ board, briefing, campaign, stage }: DepartmentState): Landmark[] {
  if (!board)
    return briefing.file
      ? [{ label: 'The case board' }, { label: STEPS[campaign.value] }]
      : [{ label: 'The lobby' }];
  const chapter = { label: missionOf(board).title };
  if (stage.value !== 'playing')
    return [chapter, { label: stage.value === 'debrief' ? 'Debrief' : 'Deployment' }];
  const active = board.turn && findModel(board, board.turn.officer);
  return [chapter, { label: `Round ${board.round}` }, ...(active ? [{ label: active.name }] : [])];
}

function tell(event: DepartmentEvent): string {
  switch (event.type) {
    case 'heading':
    case 'outcome':
      return event.text;
    case 'action':
      return `${event.who.name} ${event.text}`;
    case 'activation':
      return `${event.who.name} rolls ${event.face}: ${event.text}`;
    case 'table-roll':
      return `Rolled ${event.face}: ${event.text}`;
    case 'roll': {
      const { who, label, faces, goals, target, result } = event;
      return `${who.name}, ${label}: ${faces.join(' ')} for ${goals}${target ? ` against ${describeTarget(target)}` : ''}${result && `, ${result}`}.`;
    }
    case 'damage':
      return `${event.who.name} loses ${event.vitalityLost} Vitality, and has ${event.vitality}.`;
    case 'evidence':
      return `+${event.points} ${EVIDENCE[event.kind]} evidence.`;
    case 'iap':
      return `${event.who.name} takes ${event.points} IAP. ${event.reason}`;
    case 'moved':
      return '';
  }
}

export const chronicle: Chronicle<DepartmentState, DepartmentCommand, DepartmentEvent> = {
  momentOf,
  tell,
  isStep: (command) => !['answer', 'halt', 'hold-secrets'].includes(command.type) && !isMapCommand(command),
  nameStep,
  isMidAction: ({ paused }) => paused !== null,
  discloses: ({ type }) => type !== 'action' && type !== 'moved' && type !== 'heading',
  isDeed: ({ type }) => type === 'action',
  isNews: ({ type }) => type !== 'roll' && type !== 'activation',
  heading: (text) => ({ type: 'heading', text }),
  rewound: ({ holdsSecrets, briefing: { atlas } }, past) => ({
    ...past,
    holdsSecrets,
    briefing: { ...past.briefing, atlas },
  }),
  // A pen-and-paper story goes on after its board, and so may its secrets.
  isDeclassified: ({ board, briefing }) => board?.declassified === true && briefing.mode !== 'rpg',
  declassified: ({ board, ...state }) =>
    view(
      { ...state, board: board && { ...board, declassified: true } },
      { seat: '', role: 'spectator', characters: [] },
    ),
};
