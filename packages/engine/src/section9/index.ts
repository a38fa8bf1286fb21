import { EMPTY_WORLD, type Section9Event } from '@stakeout/rules/section9';
import { begin, type Game } from '../table/index.ts';
import { apply } from './apply.ts';
import { notation } from './chat-dice.ts';
import { mayReceive } from './pointing.ts';
import { chronicle } from './chronicle.ts';
import { commands, type Section9Command } from './commands.ts';
import { openingOf, setups, type Section9Setup } from './missions/setups.ts';
import { keepDeparted, startAgent } from './agents/index.ts';
import { startMission } from './missions/index.ts';
import { startPrep } from './prep/index.ts';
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
  chronicle,
  notation,
  mayReceive,
  start: (setup) => ({
    map: openingOf(setup),
    flow: begin(sceneMachine),
    world: EMPTY_WORLD,
    agents: startAgent(),
    missions: startMission(),
    prep: startPrep(),
    paused: null,
    jobs: [],
  }),
  apply(state, ...rest) {
    const outcome = apply(state, ...rest);
    return outcome.ok ? { ...outcome, state: keepDeparted(state, outcome.state) } : outcome;
  },
  view,
  mapOf: ({ flow, world: { title, source } }) =>
    flow.value === 'lobby' ? undefined : { key: source || title, title },
  characters: ({ agents }) => Object.keys(agents.roster),
};
