import { stepNamer } from '../table/index.ts';
import type { DepartmentCommand } from './commands.ts';

export const nameStep = stepNamer<DepartmentCommand['type']>({
  move: ['move', 'travel', 'climb', 'jump', 'run', 'gm-move'],
  'change of facing': ['face'],
  'change of weapon setting': ['set-stun'],
  'end of the turn': ['end-turn', 'end-npc-phase'],
  'call to withdraw': ['withdraw'],
  placement: ['deploy', 'place-piece', 'clear-pieces', 'bring-on', 'take-off'],
  'end of deployment': ['ready'],
  'start of the mission': ['start-mission'],
  'return to the lobby': ['new-mission'],
  'choice of mission': ['choose-mission', 'choose-mode', 'choose-prime', 'take-mission', 'change-mission'],
  'new board': ['reroll-board', 'lay-board'],
  'change to the team': ['join-team', 'save-officer', 'remove-officer', 'hire-backup', 'dismiss-backup'],
  'change of rules': ['set-terms', 'set-options', 'set-stat', 'reset-stat-block', 'set-thresholds'],
  purchase: ['buy-item', 'buy-warrant'],
  refund: ['return-item', 'return-warrant'],
  'filing of the report': ['file-report'],
  'work at the station': ['station-action', 'station-done', 'desk-turn'],
  'change of scene': ['open-story', 'close-story', 'new-scene', 'start-fight', 'end-scene'],
  roll: ['roll-injury', 'roll-npc-tables', 'roll-test'],
  'call for a test': ['call-test'],
  'change to an NPC': ['add-npc', 'edit-npc', 'remove-npc', 'gm-hide'],
  ruling: ['gm-override', 'award-iap', 'judge-referral', 'name-range', 'name-cover'],
});
