import { department } from '@stakeout/engine/department';
import { applyCommand, openTable, sitDown, viewTable } from '@stakeout/engine/table';
import { seededDice } from '@stakeout/rules/core';
import {
  BY_THE_BOOK,
  NEW_CAREER,
  NO_AFTERMATH,
  NO_EVIDENCE,
  openCase,
  PRIMES,
  READY_MADE_OFFICERS,
} from '@stakeout/rules/department';
import { describe, expect, it } from 'vitest';
import { leaks, misplaced } from '../../engine/test/department/invariants.ts';
import { answer } from '../src/department/answers.ts';
import { CASE_PATIENCE } from '../src/department/campaign/index.ts';
import { nextMission } from '../src/department/campaign/leads.ts';
import { recover } from '../src/department/campaign/post-battle.ts';
import { departmentBot, simulate } from '../src/index.ts';

const caseOn = (prime, evidence = {}) => ({
  ...openCase(prime, BY_THE_BOOK, []),
  evidence: { ...NO_EVIDENCE, ...evidence },
});

/** A lone bot's commands from a case that stands like this, up to the first of that type. */
function commandsUntil(type, changes) {
  const surroundings = { dice: seededDice(1), newId: (key) => key, now: 0, isOnline: () => true };
  const blank = openTable(department, { mode: 'campaign', prime: 'nick' }, false).state;
  let { state } = sitDown(blank, 'bot', { name: 'Bot', role: 'player' }, 0);
  const play = (last) => {
    const sent = [];
    while (sent.at(-1)?.type !== last && sent.length < 40) {
      sent.push(departmentBot.decide(viewTable(department, state, 'bot', surroundings.isOnline)));
      const applied = applyCommand(department, state, 'bot', sent.at(-1), surroundings);
      expect(applied.reason).toBeUndefined();
      ({ state } = applied);
      const { briefing } = state.world;
      const file = briefing.file && { ...briefing.file, ...(last === 'open-case' && changes) };
      state = { ...state, world: { ...state.world, briefing: { ...briefing, file } } };
    }
    return sent.map((command) => command.type);
  };
  play('open-case');
  return play(type);
}

const careers = (career) =>
  Object.fromEntries(READY_MADE_OFFICERS.map(({ id }) => [id, { ...NEW_CAREER, ...career }]));

describe('bots on a case', () => {
  it.each([
    ['rmb-0', 1],
    ['nick', 3],
    ['tom-droga', 5],
  ])(
    'work the case against %s with %i players to its end, by way of the station and the finale',
    (prime, players) => {
      const [done, missions] = [new Set(), new Set()];
      const watch = ({ world }) => {
        expect([...misplaced(world), ...leaks(world)]).toEqual([]);
        for (const { action } of world.briefing.file?.aftermath.entries ?? []) done.add(action);
        missions.add(world.board?.mission);
      };
      const setup = { mode: 'campaign', prime };
      const { report } = simulate({ game: 'department', setup, players, runs: 1, seed: 1, watch });
      expect(report).toMatchObject({ problems: [], stuck: 0, errors: 0 });
      expect(report.turns).toBeGreaterThan(1);
      expect([...done]).toEqual(expect.arrayContaining(['interrogate', 'combine', 'ask-for-budget']));
      expect(missions).toContain(PRIMES[prime].finale);
    },
    60_000,
  );

  it('go after the evidence that the finale lacks, and buy it once they can', () => {
    const cost = { people: 4, place: 3, electronic: 2, financial: 5, physical: 2 };
    const choice = (held) => nextMission(caseOn('john', { ...cost, ...held })).id;
    expect(choice({ people: 0 })).toBe('grass-the-neighborhood');
    expect(choice({ place: 0 })).toBe('the-murder-sweep');
    expect(choice({ electronic: 0 })).toBe('the-nightclub');
    expect(choice({})).toBe('defend-the-eagle');
  });

  it('take the evidence that they lack, counting what the mission has given already', () => {
    const body = { kind: 'evidence', points: 4, types: ['electronic', 'financial'] };
    const board = { evidence: { ...NO_EVIDENCE, electronic: 1 } };
    expect(answer(board, caseOn('john'), { body })).toBe('take electronic:1 financial:3');
  });

  it.each([
    ['knocked-out', 2, 0],
    ['knocked-out', 0, 1],
    ['taken-out', 0, 2],
  ])('when %s with %i goals of Resolve, burn %i Fate to rule out death', (state, goals, burn) => {
    const casualties = [{ officer: 'sato', state, goals, byStun: false, outcome: null }];
    const file = { ...caseOn('nick'), aftermath: { ...NO_AFTERMATH, casualties } };
    expect(recover({ file, rules: BY_THE_BOOK, records: READY_MADE_OFFICERS }, 'sato')).toEqual({
      type: 'roll-injury',
      officer: 'sato',
      burn,
    });
  });

  it('build new officers once the ready-made ones are gone', () => {
    const sent = commandsUntil('start-mission', { careers: careers({ gone: 'dead' }) });
    expect(sent.filter((type) => type === 'save-officer')).toHaveLength(2);
    expect(sent.at(-1)).toBe('start-mission');
  });

  it('take a desk turn when nobody is fit for duty', () => {
    expect(commandsUntil('take-mission', { careers: careers({ absence: 'laid-up' }) })).toEqual([
      'desk-turn',
      'take-mission',
    ]);
  });

  it('give up a case that has gone cold, however much Budget is left', () => {
    const history = Array.from({ length: CASE_PATIENCE }, () => ({ mission: null, notes: [] }));
    expect(commandsUntil('drop-case', { history })).toEqual(['drop-case']);
  });
});
