import { BLANK_AGENT } from '@stakeout/rules/section9';
import { closeMission, lockRefunds, openRequisition } from '../../src/section9/agents/index.ts';
import { freePlay, lobby } from './scene.ts';

export const flaw = (kind, changes = {}) => ({ kind, detail: '', isPrivate: false, ...changes });
export const items = (...ids) => ids.map((id) => (typeof id === 'string' ? { id } : id));

/** Legal, with nothing spent. */
export const build = (changes = {}) => ({
  ...BLANK_AGENT,
  name: 'Sato',
  setbacks: [flaw('crude')],
  ...changes,
});

export const idOf = (seat) => `agent-${seat.padEnd(8, '0')}`;
export const [ANN, BOB] = [idOf('ann'), idOf('bob')];

export function enlist(table, seat, papers, agent = idOf(seat)) {
  table.send(seat, { type: 'enlist-agent', agent, service: null, ...papers });
  return table.send(seat, { type: 'assign', character: agent, seat });
}

/** An empty map in free play, with seats for Ann and Bob. */
export function emptyTable() {
  const table = lobby(['ann', 'bob']);
  const { world, flow } = freePlay({}).game;
  table.state = { ...table.state, control: {} };
  return table.rig({ world, flow });
}

/** Ann and Bob have each built an agent, and brought them onto the map. */
export function team(ann = {}, bob = {}, table = emptyTable()) {
  for (const [seat, changes] of Object.entries({ ann, bob })) {
    enlist(table, seat, { build: build({ name: seat, ...changes }) });
    table.send(seat, { type: 'field-agent', agent: idOf(seat) });
  }
  return table;
}

export const entry = (table, seat, id = idOf(seat)) =>
  table.view(seat).agents.roster.find((each) => each.id === id);

const context = ({ state }) => ({ control: state.control, standingAnswer: () => undefined });
export const brief = (table, issued = []) =>
  table.rig(openRequisition(table.game, context(table), issued).state);
export const setOut = (table) => table.rig(lockRefunds(table.game));
export const debrief = (table, reward = {}) =>
  table.rig(
    closeMission(table.game, context(table), { requisition: 2, advancing: [ANN, BOB], ...reward }).state,
  );
