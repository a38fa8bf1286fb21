import { stepNamer } from '../table/index.ts';
import type { Section9Command } from './commands.ts';

export const nameStep = stepNamer<Section9Command['type']>({
  move: ['move', 'place'],
  hack: ['hack', 'exploit'],
  'end of the turn': ['end-turn', 'next-round'],
  'start of the mission': ['begin', 'start-mission', 'improvise-mission'],
  'end of the mission': ['abandon-mission', 'file-mission'],
  'change of scene': ['start-scene', 'end-scene', 'open-scene', 'set-phase', 'regroup'],
  'change to the map': ['add-zone', 'edit-zone', 'remove-zone', 'set-link', 'load-map'],
  'new figure': ['add-figure', 'add-machine'],
  'change to a figure': ['edit-figure', 'remove-figure', 'set-access', 'set-gauge', 'set-setback'],
  'change to the team': ['enlist-agent', 'rebuild-agent', 'dismiss-agent', 'field-agent', 'bench-agent'],
  'change of gear': ['requisition', 'issue-gear', 'withdraw-gear', 'take-issued', 'return-issued', 'implant'],
  'change of rules': ['set-options', 'set-starting-whispers', 'save-entry', 'remove-entry', 'reprice-entry'],
  'change to the clock': ['set-clock', 'pass-time'],
  'change to the clue board': [
    'pin',
    'pin-note',
    'move-pin',
    'annotate-pin',
    'unpin',
    'link-pins',
    'unlink-pins',
  ],
  'giving of a clue': ['give-clue', 'improvise-clue', 'pass-clue', 'share-clue'],
  'new lead': ['reveal-lead', 'improvise-lead'],
  visit: ['visit'],
  award: ['award', 'reward-team', 'reward-setback'],
  advancement: ['advance', 'rule-on-advancement'],
  'call for a Test': ['call-test'],
  roll: ['roll-test'],
});
