import { range } from '@stakeout/rules/core';
import { describe, expect, it } from 'vitest';
import { MOST_SEATS, newcomers, sitDown, streamsOf } from '../src/table/index.ts';
import { briefing, officer, skirmish } from './department/skirmish.ts';

const assign = (seat, character = 'sato') => ({ type: 'assign', character, seat });
const setRole = (seat, role) => ({ type: 'set-role', seat, role });
const whisper = (whisperTo) => ({ type: 'chat', text: 'psst', whisperTo });
const join = (state, name, role = 'player') => sitDown(state, `seat-${name}`, { name, role }, 0);

function readers({ state, lines }) {
  const messages = lines.filter(({ event }) => event.type === 'message');
  return Object.entries(state.seats)
    .filter(([seat, { role }]) => messages.some(({ stream }) => streamsOf({ seat, role }).includes(stream)))
    .map(([seat]) => seat);
}

describe('seats', () => {
  it('the first to sit down is the host', () => {
    expect(Object.values(briefing().state.seats).map(({ isHost }) => isHost)).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });

  it('a name is taken whatever its case', () => {
    expect(join(briefing().state, 'GUEST').reason).toMatch(/already at the table/);
  });

  it.each(['', '   ', 'two\nlines', 'x'.repeat(25)])('%j is not a name', (name) => {
    expect(newcomers.safeParse({ name, role: 'player' }).success).toBe(false);
  });

  it('a table fills up', () => {
    const full = range(5, MOST_SEATS).reduce((state, n) => join(state, `p${n}`).state, briefing().state);
    expect(join(full, 'late').reason).toMatch(/full/);
  });

  it('only the host removes people, which frees their characters', () => {
    const table = briefing().send('guest', assign('guest'));
    expect(table.refusal('ref', { type: 'remove-seat', seat: 'guest' }).code).toBe('not-allowed');
    expect(table.refusal('host', { type: 'remove-seat', seat: 'host' }).reason).toMatch(/cannot be removed/);
    expect(table.send('host', { type: 'remove-seat', seat: 'guest' }).state.control).toEqual({});
    expect(table.refusal('guest', { type: 'chat', text: 'Hey' }).code).toBe('not-allowed');
  });
});

describe('roles', () => {
  it('there is one GM', () => {
    const table = briefing();
    expect(join(table.state, 'other', 'gm').code).toBe('not-allowed');
    expect(table.refusal('host', setRole('host', 'gm')).reason).toMatch(/already has a GM/);
  });

  it('an emptied GM’s seat is the host’s to give, and everyone is told', () => {
    const table = briefing().send('ref', setRole('ref', 'spectator'));
    expect(table.refusal('guest', setRole('guest', 'gm')).code).toBe('not-allowed');
    expect(table.send('host', setRole('guest', 'gm')).lastEvent('notice').text).toMatch(
      /^guest .* sees every secret/,
    );
  });

  it('people change only their own seat, and give up their characters with it', () => {
    const table = briefing().send('guest', assign('guest'));
    expect(table.refusal('guest', setRole('fan', 'player')).code).toBe('not-allowed');
    expect(table.send('guest', setRole('guest', 'spectator')).state.control).toEqual({});
  });
});

describe('characters', () => {
  it('a player takes several free ones, and gives them back', () => {
    const table = briefing().send('guest', assign('guest')).send('guest', assign('guest', 'reyes'));
    expect(table.state.control).toEqual({ sato: 'guest', reyes: 'guest' });
    expect(table.send('guest', assign(null)).state.control).toEqual({ reyes: 'guest' });
  });

  it.each([
    ['taking someone else’s', 'guest', assign('guest')],
    ['freeing someone else’s', 'guest', assign(null)],
    ['handing one out as a guest', 'guest', assign('host', 'reyes')],
    ['giving one to a spectator', 'host', assign('fan')],
  ])('%s is not allowed', (_, seat, command) => {
    expect(briefing().send('host', assign('host')).refusal(seat, command).code).toBe('not-allowed');
  });

  it.each(['host', 'ref'])('the %s can move one to another player', (seat) => {
    expect(briefing().send('guest', assign('guest')).send(seat, assign('host')).state.control).toEqual({
      sato: 'host',
    });
  });

  it.each([['host'], [null]])('taking one from its player, to give to %s, is announced', (seat) => {
    const table = briefing().send('guest', assign('guest'));
    const notices = () => table.lines.filter(({ event }) => /took a character from/.test(event.text));
    expect(notices()).toEqual([]);
    table.send('host', assign(seat));
    expect(notices().map(({ stream }) => stream)).toEqual(['everyone']);
  });

  it('nobody joins a mission that is under way with a new officer', () => {
    expect(skirmish({ ann: officer() }).refusal('guest', assign('guest')).reason).toMatch(/not in this game/);
  });
});

describe('chat', () => {
  it('reaches everyone', () => {
    expect(readers(briefing().send('fan', { type: 'chat', text: 'Hi' }))).toEqual([
      'host',
      'guest',
      'ref',
      'fan',
    ]);
  });

  it.each([
    ['guest', 'ref'],
    ['ref', 'guest'],
  ])('a whisper from %s to %s reaches only those two', (from, to) => {
    expect(readers(briefing().send(from, whisper(to)))).toEqual(['guest', 'ref']);
  });

  it('players cannot whisper to each other', () => {
    expect(briefing().refusal('guest', whisper('host')).code).toBe('not-allowed');
  });

  it('a later GM does not inherit whispers', () => {
    const table = briefing().send('guest', whisper('ref')).send('ref', setRole('ref', 'player'));
    expect(readers(table.send('host', setRole('fan', 'gm')))).toEqual(['guest', 'ref']);
  });

  it('a whisper leaves no gap in the public line ids', () => {
    const nextId = (table) => table.send('host', { type: 'chat', text: 'Hi' }).lines.at(-1).id;
    expect(nextId(briefing().send('guest', whisper('ref')))).toBe(nextId(briefing()));
  });
});
