import { must } from '@stakeout/rules/core';
import { ACTIONS } from '@stakeout/rules/department';
import type { Mode } from './intent.ts';

export interface ModeLook {
  readonly mode: Mode;
  readonly name: string;
  readonly key: string;
  /** What it costs, or what it is for. */
  readonly note: string;
  /** Fits under the name when it is unavailable. The card gives the full reason. */
  readonly lacking?: string;
}

const MAIN_MODES: readonly ModeLook[] = [
  { mode: 'move', name: 'Move', key: 'm', note: '', lacking: 'None left' },
  { mode: 'run', name: 'Run', key: 'r', note: 'Whole turn', lacking: 'Too late' },
  { mode: 'shoot', name: ACTIONS.shoot.name, key: 's', note: 'Combat', lacking: 'No shot' },
  { mode: 'grapple', name: ACTIONS.grapple.name, key: 'g', note: 'Combat', lacking: 'No contact' },
  { mode: 'negotiate', name: ACTIONS.negotiate.name, key: 't', note: 'Surrender', lacking: 'No one to ask' },
  { mode: 'notice', name: ACTIONS.notice.name, key: 'n', note: 'Free', lacking: 'No one hiding' },
];

const MORE_MODES: readonly ModeLook[] = [
  { mode: 'charge', name: 'Charge', key: 'a', note: 'Run into contact and attack at +2D' },
  { mode: 'strike', name: ACTIONS.strike.name, key: 'k', note: 'A lethal blow in contact' },
  { mode: 'trip', name: ACTIONS.trip.name, key: 'o', note: 'Knock someone down' },
  { mode: 'disarm', name: ACTIONS.disarm.name, key: 'd', note: 'Knock a weapon away' },
  { mode: 'climb', name: 'Climb', key: 'l', note: 'Onto a low roof, or down from one' },
  { mode: 'jump', name: 'Jump', key: 'j', note: 'Over a fence, a car, water or an alley' },
  { mode: 'question', name: ACTIONS.question.name, key: 'q', note: 'Ask for evidence' },
  { mode: 'intimidate', name: ACTIONS.intimidate.name, key: 'i', note: 'Lean on someone for evidence' },
  {
    mode: 'verbal-test',
    name: ACTIONS['verbal-test'].name,
    key: 'v',
    note: 'Human or fabricant, in contact',
  },
  { mode: 'scan', name: ACTIONS.scan.name, key: 'b', note: 'Human or fabricant, from a distance' },
  { mode: 'arrest', name: ACTIONS.arrest.name, key: 'p', note: 'Take in a wanted suspect who cooperates' },
  { mode: 'associates', name: ACTIONS.associates.name, key: 'y', note: '1 People evidence, for 1 IAP' },
  {
    mode: 'coup-de-grace',
    name: ACTIONS['coup-de-grace'].name,
    key: 'u',
    note: 'Kill someone who is knocked out',
  },
  { mode: 'hide', name: 'Hide', key: 'h', note: 'In cover; ends the turn' },
  { mode: 'face', name: 'Face', key: 'f', note: 'Turn on the spot, for free' },
  { mode: 'withdraw', name: 'Withdraw', key: 'w', note: 'End the mission unfinished' },
];

export const ALL_MODES = [...MAIN_MODES, ...MORE_MODES];

const IN_A_MATCH: Readonly<Partial<Record<Mode, Partial<ModeLook>>>> = {
  charge: { note: 'Attack at +2D', lacking: 'No charge' },
  hide: { note: 'Ends the turn', lacking: 'Not here' },
  withdraw: { name: 'Concede', note: 'Take the whole team out of the match' },
};

function forMatch(...modes: readonly Mode[]): ModeLook[] {
  return modes.map((mode) => ({
    ...must(ALL_MODES.find((look) => look.mode === mode)),
    ...IN_A_MATCH[mode],
  }));
}

const MISSION_BAR = { main: MAIN_MODES, more: MORE_MODES };

/** Nobody investigates a rival. */
const MATCH_BAR = {
  main: forMatch('move', 'run', 'shoot', 'charge', 'hide', 'notice'),
  more: forMatch('strike', 'grapple', 'trip', 'disarm', 'climb', 'jump', 'coup-de-grace', 'face', 'withdraw'),
};

export function barFor(isMatch: boolean): Readonly<Record<'main' | 'more', readonly ModeLook[]>> {
  return isMatch ? MATCH_BAR : MISSION_BAR;
}
