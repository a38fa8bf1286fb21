import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { createMachine } from 'xstate';
import { diagramOf, PAGE, statechartsPage } from '../tools/statecharts.ts';

it('has a page of statecharts that matches the machines', async () => {
  expect(readFileSync(PAGE, 'utf8'), 'Run `npm run statecharts`').toBe(await statechartsPage());
});

it('draws nested states, guards and the events that stay in a state', () => {
  const door = createMachine({
    initial: 'open',
    states: {
      open: { on: { push: 'shut', slam: 'shut', knock: { target: 'open' } } },
      shut: {
        initial: 'latched',
        on: { pull: { guard: 'hasKey', target: 'open' } },
        states: { latched: { always: { guard: () => false, target: 'locked' } }, locked: {} },
      },
    },
  });
  expect(diagramOf(door)).toBe(`stateDiagram-v2
  state "open" as open
  state "shut" as shut {
    state "latched" as shut_latched
    state "locked" as shut_locked
    [*] --> shut_latched
  }
  [*] --> open
  open --> shut : push, slam
  open : knock
  shut --> open : pull [hasKey]
  shut_latched --> shut_locked : always [guarded]`);
});
