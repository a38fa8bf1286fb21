import { newZone } from '@stakeout/rules/section9';
import { instigate } from '../../../src/section9/missions/phases.ts';
import { agent, freePlay } from '../scene.ts';

const lead = (id, name, changes = {}) => ({
  id,
  name,
  description: `About ${name}`,
  gmNotes: '',
  knownAtStart: false,
  ...changes,
});

export const clue = (id, title, changes = {}) => ({
  id,
  title,
  text: `What ${title} says`,
  gmNotes: '',
  foundAt: ['dock'],
  test: null,
  leadsTo: [],
  ...changes,
});

export const PLAN = {
  id: 'plan',
  title: 'Cold Cargo',
  briefing: 'Find the crate.',
  summary: 'The clerk sold it.',
  issued: ['pistol'],
  scenes: [
    {
      id: 'walk',
      title: 'Legwork',
      phase: 'investigation',
      readAloud: 'Rain.',
      gmNotes: 'Stall.',
      map: null,
    },
    {
      id: 'raid',
      title: 'The raid',
      phase: 'action',
      readAloud: 'A door.',
      gmNotes: 'One guard.',
      map: {
        start: 'yard',
        zones: [newZone({ id: 'yard', name: 'Yard', x: 0, y: 0, width: 200, height: 200 })],
        links: [],
        cast: [{ template: 'guard', zone: 'yard' }],
      },
    },
  ],
  locations: [lead('dock', 'Dock', { knownAtStart: true, gmNotes: 'Oil everywhere.' })],
  people: [lead('clerk', 'Clerk', { gmNotes: 'Lies.' })],
  clues: [clue('stub', 'Stub', { leadsTo: ['clerk', 'raid'] }), clue('print', 'Print')],
  handouts: [
    { id: 'memo', title: 'Memo', text: 'Be discreet.', knownAtStart: true },
    { id: 'ledger', title: 'Ledger', text: 'Sums.', knownAtStart: false },
  ],
  reward: { requisition: 2, notes: 'Less if loud.' },
};

/** The id that a part of the plan has in play. */
export const idOf = (planned) => `planned:${planned}`;

/** Imai and Duarte in the Instigation of a plan. */
export function briefed(plan = PLAN, cast = { imai: agent(), duarte: agent() }) {
  const table = freePlay(cast);
  const roster = Object.fromEntries(
    Object.entries(table.game.agents.roster).map(([id, dossier]) => [
      id,
      id in cast ? { ...dossier, standing: 'serving' } : dossier,
    ]),
  );
  table.rig({ agents: { ...table.game.agents, roster } });
  const context = { newId: (key) => key, control: table.state.control, standingAnswer: () => undefined };
  return table.rig(instigate(table.game, context, plan).state);
}

export const toPhase = (phase) => ({ type: 'set-phase', phase });
export const give = (planned, ...to) => ({
  type: 'give-clue',
  clue: idOf(planned),
  to: to.length > 0 ? to : null,
});
export const investigating = (...rest) => briefed(...rest).gm(toPhase('investigation'));
export const seenBy = (table, seat) => table.view(seat).missions.current;
export const titlesFor = (table, seat) => seenBy(table, seat).clues.map(({ title }) => title);

/** Imai goes first. */
export const startScene = (table) =>
  table.gm({ type: 'start-scene' }, { 'initiative:imai': 5, 'initiative:duarte': 2 });
