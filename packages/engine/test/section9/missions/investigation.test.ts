import { describe, expect, it } from 'vitest';
import { sitDown } from '../../../src/table/index.ts';
import {
  briefed,
  clue,
  give,
  idOf,
  investigating,
  PLAN,
  seenBy,
  startScene,
  titlesFor,
  toPhase,
} from './mission.ts';

const visit = (lead, agent = 'imai') => ({ type: 'visit', agent, lead: idOf(lead), approach: 'Look around' });
const pass = (planned, agent, to) => ({ type: 'pass-clue', agent, clue: idOf(planned), to });
const share = (planned, agent = 'imai') => ({ type: 'share-clue', agent, clue: idOf(planned) });
const reveal = (lead) => ({ type: 'reveal-lead', lead: idOf(lead) });
const speak = (to = null) => ({ type: 'speak-as', person: idOf('clerk'), text: 'Not me.', to });

describe('leads', () => {
  it('[S-RUN-4] puts a visit in front of the GM until they are done with it', () => {
    expect(briefed().refusal('imai', visit('dock'))).toMatch(/in the Investigation/);
    const table = investigating().send('imai', visit('dock'));
    expect(table.refusal('duarte', visit('dock'))).toMatch(/not yours/);
    expect(seenBy(table, 'gm').visits).toEqual([
      { agent: 'imai', lead: idOf('dock'), approach: 'Look around' },
    ]);
    table.gm({ type: 'end-visit', lead: idOf('dock') });
    expect(seenBy(table, 'duarte')).toMatchObject({ visits: [], leads: [{ name: 'Dock', isVisited: true }] });
  });

  it('[S-RUN-4] has an agent at one lead at a time, revealed or improvised', () => {
    const table = investigating()
      .gm(reveal('clerk'))
      .send('imai', visit('dock'))
      .send('imai', visit('clerk'));
    expect(seenBy(table, 'gm').visits.map(({ lead }) => lead)).toEqual([idOf('clerk')]);
    expect(seenBy(table.send('imai', { type: 'call-off-visit', agent: 'imai' }), 'gm').visits).toEqual([]);
    table.gm({ type: 'improvise-lead', kind: 'person', title: 'Cabbie', text: 'Saw it all.' });
    expect(seenBy(table, 'imai').leads.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
      'location Dock',
      'person Clerk',
      'person Cabbie',
    ]);
  });

  it('[S-RUN-1] lets the GM speak as a person, who is nameless until revealed', () => {
    const table = investigating()
      .gm(speak())
      .gm(reveal('clerk'))
      .gm(speak(['imai']));
    const heard = (seat) =>
      table.lines
        .filter(({ stream, event }) => stream === seat && event.type === 'message')
        .map(({ event }) => event.name);
    expect([heard('imai'), heard('duarte')]).toEqual([['A voice', 'Clerk'], ['A voice']]);
  });
});

describe('taking back', () => {
  const takeBack = (planned, from) => ({ type: 'take-back-clue', clue: idOf(planned), from });

  it('removes a lead with its visit, its card and its threads', () => {
    const table = investigating().gm(reveal('clerk')).send('imai', visit('clerk'));
    for (const lead of ['dock', 'clerk']) table.send('imai', { type: 'pin', card: idOf(lead) });
    table.send('imai', { type: 'link-pins', pin: idOf('dock'), to: idOf('clerk'), label: '' });
    const command = { type: 'take-back-lead', lead: idOf('clerk') };
    expect(table.refusal('imai', command)).toMatch(/GM/);
    expect(seenBy(table.gm(command), 'imai')).toMatchObject({
      leads: [{ name: 'Dock' }],
      pins: [{ id: idOf('dock') }],
      visits: [],
      threads: [],
    });
    expect(table.refusal('gm', command)).toMatch(/no such lead/);
  });

  it('removes a clue from one agent without telling another', () => {
    const table = investigating().gm(give('stub', 'imai')).gm(takeBack('stub', 'imai'));
    expect(titlesFor(table, 'imai')).toEqual(['Memo']);
    expect(JSON.stringify(table.lines.filter(({ stream }) => stream === 'duarte'))).not.toContain('Stub');
    expect(table.refusal('gm', takeBack('stub', 'imai'))).toMatch(/do not have/);
  });

  it('removes a clue from the team and the board, and leaves it with its finder', () => {
    const table = investigating()
      .gm(give('stub', 'imai'))
      .send('imai', share('stub'))
      .gm(takeBack('stub', null));
    expect([titlesFor(table, 'imai'), titlesFor(table, 'duarte')]).toEqual([['Memo', 'Stub'], ['Memo']]);
    expect(seenBy(table, 'duarte').pins).toEqual([]);
  });
});

describe('clues', () => {
  it('[S-RUN-4] go to one agent or to all, prepared or improvised, and the GM sees who has what', () => {
    const table = investigating().gm(give('stub', 'imai')).gm(give('ledger'));
    table.gm({ type: 'improvise-clue', kind: 'clue', title: 'Hair', text: '', to: ['duarte'] });
    expect(titlesFor(table, 'imai')).toEqual(['Memo', 'Stub', 'Ledger']);
    expect(titlesFor(table, 'duarte')).toEqual(['Memo', 'Ledger', 'Hair']);
    const { plan, progress } = table.view('gm').missions;
    expect(progress.holdings).toContainEqual({ clue: idOf('stub'), agent: 'imai', from: null });
    expect(plan.clues[0]).toMatchObject({ foundAt: [idOf('dock')], leadsTo: [idOf('clerk'), idOf('raid')] });
    expect(table.refusal('gm', give('stub', 'imai'))).toMatch(/already/);
    expect(table.refusal('gm', give('stub', 'nobody'))).toMatch(/agents on the map/);
  });

  it('[S-RUN-4] are passed to a teammate, or pinned up for good', () => {
    const table = investigating().gm(give('stub', 'imai')).gm(give('print', 'imai'));
    table.send('imai', pass('stub', 'imai', 'duarte'));
    expect(seenBy(table, 'duarte').clues[1]).toMatchObject({ title: 'Stub', from: 'imai', heldBy: 'duarte' });
    expect(seenBy(table, 'imai').clues[1].passedTo).toEqual(['duarte']);
    table.send('imai', share('print'));
    expect(seenBy(table, 'duarte').pins).toMatchObject([{ id: idOf('print') }]);
    table.send('imai', { type: 'unpin', pin: idOf('print') });
    expect(titlesFor(table, 'duarte')).toEqual(['Memo', 'Stub', 'Print']);
  });

  it('need the net or the same zone only in an action scene', () => {
    const table = investigating().gm(give('stub', 'imai')).gm(give('print', 'imai'));
    table.gm({ type: 'add-zone', name: 'Hall', from: 'briefing-room' });
    const place = (zone) => table.gm({ type: 'place', figure: 'duarte', zone });
    place(Object.keys(table.world.zones)[1]).edit('imai', { closed: true });
    startScene(table.send('imai', pass('stub', 'imai', 'duarte')));
    expect(table.refusal('imai', pass('print', 'imai', 'duarte'))).toMatch(/out of reach/);
    expect(table.refusal('imai', share('print'))).toMatch(/off the net/);
    place('briefing-room').send('imai', pass('print', 'imai', 'duarte'));
    expect(titlesFor(table, 'duarte')).toEqual(['Memo', 'Stub', 'Print']);
  });
});

describe('the clue board', () => {
  it('is arranged, linked and annotated by anyone with a seat', () => {
    const [memo, dock] = [idOf('memo'), idOf('dock')];
    const table = investigating().send('imai', { type: 'pin', card: memo }).gm({ type: 'pin', card: dock });
    table.send('duarte', { type: 'pin-note', note: 'Why here?' });
    expect(new Set(seenBy(table, 'imai').pins.map(({ x, y }) => `${x} ${y}`)).size).toBe(3);
    table.send('duarte', { type: 'move-pin', pin: memo, x: 300, y: 400 });
    table.send('duarte', { type: 'annotate-pin', pin: memo, note: 'Forged?' });
    table.send('duarte', { type: 'link-pins', pin: memo, to: dock, label: '' });
    table.send('imai', { type: 'link-pins', pin: dock, to: memo, label: 'same ink' });
    expect(seenBy(table, 'imai').pins[0]).toEqual({ id: memo, x: 300, y: 400, note: 'Forged?' });
    expect(seenBy(table, 'duarte').threads).toEqual([{ a: dock, b: memo, label: 'same ink' }]);
    expect(table.refusal('imai', { type: 'link-pins', pin: memo, to: memo, label: '' })).toMatch(/two cards/);
    expect(table.refusal('imai', { type: 'pin', card: memo })).toMatch(/already/);
    table.send('imai', { type: 'unlink-pins', pin: memo, to: dock });
    expect(seenBy(table, 'duarte').threads).toEqual([]);
    table
      .send('imai', { type: 'link-pins', pin: dock, to: memo, label: '' })
      .gm({ type: 'unpin', pin: dock });
    expect(seenBy(table, 'duarte').threads).toEqual([]);
    table.state = sitDown(table.state, 'eve', { name: 'Eve', role: 'spectator' }, 0).state;
    expect(table.apply('eve', { type: 'unpin', pin: memo }).ok).toBe(false);
  });
});

describe('non-interference', () => {
  const probes = [
    visit('clerk'),
    visit('clerk', 'duarte'),
    ...['stub', 'print', 'ledger', 'clerk'].flatMap((id) => [
      pass(id, 'duarte', 'imai'),
      share(id, 'duarte'),
      { type: 'pin', card: idOf(id) },
    ]),
  ];

  /** All that Duarte is sent, and the reply to every guess that he could make. */
  function sentToDuarte(table) {
    return {
      view: table.view('duarte'),
      lines: table.lines.filter(({ stream }) => stream === 'duarte'),
      replies: probes.map((probe) => table.apply('duarte', probe).reason),
    };
  }

  const played = (plan) =>
    investigating(plan)
      .gm({ type: 'open-scene', scene: idOf('walk') })
      .send('duarte', visit('dock', 'duarte'))
      .gm(toPhase('denouement'))
      .gm(toPhase('investigation'));
  const renoted = (parts) => parts.map((part) => ({ ...part, gmNotes: 'Something else' }));

  it.each([
    ['clues', { clues: [clue('other', 'Other')] }],
    ['handouts', { handouts: PLAN.handouts.slice(0, 1) }],
    ['unrevealed people', { people: [] }],
    ['prepared scenes', { scenes: PLAN.scenes.slice(0, 1) }],
    [
      'GM notes',
      {
        summary: '',
        scenes: renoted(PLAN.scenes),
        locations: renoted(PLAN.locations),
        reward: { requisition: 9, notes: '' },
      },
    ],
  ])('[S-RUN-4] a player is sent the same whatever the plan’s %s', (_secret, changes) => {
    const [one, other] = [played(PLAN), played({ ...PLAN, ...changes })];
    expect(other.view('gm')).not.toEqual(one.view('gm'));
    expect(sentToDuarte(other)).toEqual(sentToDuarte(one));
  });

  it('[S-RUN-4] a player is sent the same whatever a teammate has found', () => {
    const other = investigating().gm(give('stub', 'imai')).gm(give('ledger', 'imai'));
    other.gm({ type: 'improvise-clue', kind: 'handout', title: 'Note', text: '', to: ['imai'] });
    const one = investigating();
    expect(sentToDuarte(other)).toEqual(sentToDuarte(one));
    // Nor does it show in the order of his own clues, or in passing on what she has already.
    one.gm(give('print', 'duarte')).gm(give('stub', 'duarte'));
    other.gm(give('print', 'imai', 'duarte')).gm(give('stub', 'duarte'));
    for (const table of [one, other]) table.send('duarte', pass('stub', 'duarte', 'imai'));
    expect(sentToDuarte(other)).toEqual(sentToDuarte(one));
  });
});
