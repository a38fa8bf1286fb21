import { READY_MADE_AGENTS, type Section9Event } from '@stakeout/rules/section9';
import { begin, type Game } from '../table/index.ts';
import { apply } from './apply.ts';
import { commands, setups, type Section9Command, type Section9Setup } from './commands.ts';
import { STANDING_TOPICS } from './public/index.ts';
import { sceneMachine } from './scene-machine.ts';
import type { Section9State } from './state.ts';
import { view } from './view.ts';

export type { Section9State } from './state.ts';

export const section9: Game<Section9State, Section9Command, Section9Event, Section9Setup> = {
  id: 'section9',
  setups,
  commands,
  standingTopics: STANDING_TOPICS,
  start: ({ map }) => ({ map, flow: begin(sceneMachine), world: null, paused: null, jobs: [] }),
  apply,
  view,
  characters: () => READY_MADE_AGENTS.map(({ id }) => id),
};
