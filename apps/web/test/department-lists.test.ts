import { freshTurn, knownBoard, MISSION_IDS, officers, planOrder } from '@stakeout/rules/department';
import { describe, expect, it } from 'vitest';
import { calledOut, laidOut } from '../../../packages/engine/test/department/missions/call-out.ts';
import {
  block,
  cm,
  dumpster,
  gunman,
  lowBuilding,
  officer,
  skirmish,
  suspect,
  withOptions,
} from '../../../packages/engine/test/department/skirmish.ts';
import { suggest } from '../src/department/lists/suggestions.ts';
import { angles, climbs, goingTo, hidingPlaces, jumps, targets } from '../src/department/lists/choices.ts';
import { directions, landmarks, people, starts } from '../src/department/lists/places.ts';
import { folded } from '../src/department/log/folding.ts';
import { activeOfficer, propose } from '../src/department/orders/intent.ts';

const ann = officer({ at: cm(10) });
const read = (choices) => choices.map(({ name, weigh }) => ({ name, ...weigh() }));
const going = (board, find) =>
  find(knownBoard(board), activeOfficer(board)).map((place) => ({
    name: place.name,
    ...goingTo(board, undefined, place),
  }));
const east = (board, lengthCm) => going(board, (_, from) => directions(from, lengthCm * 100))[2];

describe('the card’s suggestions', () => {
  const suggested = (board) => read(suggest(board).suggestions).map(({ name }) => name);

  it('leave out a charge that could hardly arrive', () => {
    const chase = (x) => {
      const sam = suspect({ at: cm(x), subroutine: 'fleeing', wanted: true });
      return suggested(skirmish({ ann, sam }).board);
    };
    expect([19, 22].map(chase)).toEqual([['Charge sam'], ['Go after sam']]);
  });

  it('leave out the last millimetres of a move, unless they arrive', () => {
    const withLittleLeft = (x) => {
      const { board } = skirmish({ ann, sam: suspect({ at: cm(x), lead: 'open' }) });
      return suggested({ ...board, turn: { ...board.turn, moveLeft: 60, running: true } });
    };
    expect([30, 15.4].map(withLittleLeft)).toEqual([[], ['Approach sam']]);
  });
});

describe('the lists that stand in for the board', () => {
  it('give a target’s distance, direction, sight and odds', () => {
    const { board } = skirmish({ ann, sam: gunman({ at: cm(20), facing: 180 }) });
    expect(read(targets(board, { mode: 'shoot' }))[0]).toMatchObject({
      detail: '8 cm east, in sight, looking your way',
      odds: expect.stringMatching(/^\d+% to hit$/),
    });
  });

  it('tell a walk from a run and from a journey', () => {
    const { board } = skirmish({ ann });
    // One goal on two dice is three chances in four.
    expect([6, 7, 30].map((length) => east(board, length).odds)).toEqual([
      'A walk',
      '75% on a run',
      'About 5 turns',
    ]);
  });

  it('say where an event would stop a move', () => {
    const { board } = skirmish({ ann, sam: suspect({ at: cm(18, 34), lead: 'open' }) });
    expect(east(board, 20).odds).toBe('Stops at sam');
  });

  it('measure nothing when pre-measuring is off', () => {
    const { board } = skirmish(
      { ann, sam: gunman({ at: cm(20) }) },
      { rules: withOptions({ preMeasuring: false }) },
    );
    for (const { detail, odds } of [...going(board, people), ...going(board, landmarks)])
      expect(`${detail} ${odds}`).not.toMatch(/\d|walk/);
  });

  it('read the same for a GM, who knows where a hidden suspect really is', () => {
    const sam = gunman({ id: 'sam', name: 'sam', at: cm(30), hidden: true });
    const table = skirmish(
      { ann, sam: { ...sam, at: cm(14), facing: 180 } },
      { board: { lastSeen: { sam } } },
    );
    const [whole, known] = [table.view('ref').board, table.view('host').board];
    expect(going(whole, people)[0].detail).toMatch(/^Last seen 18 cm east/);
    expect([going(whole, people), east(whole, 6)]).toEqual([going(known, people), east(known, 6)]);
  });

  it('offer the steps that would open a blocked shot', () => {
    const { board } = skirmish({ ann, sam: gunman({ at: cm(22) }) }, { buildings: [block(15, 28, 1, 4)] });
    const intent = { mode: 'shoot', target: 'sam' };
    expect(propose(board, intent).plan.ok).toBe(false);
    expect(propose(board, read(angles(board, intent))[0].value).plan.title).toBe('Move, then shoot sam');
  });

  it('lead to hiding, over a dumpster and up a roof', () => {
    const { board } = skirmish(
      { ann },
      { props: [dumpster(13)], buildings: [lowBuilding(6, 22, 8, 6, { heightCm: 2 })] },
    );
    const titles = [hidingPlaces, jumps, climbs].map((find) =>
      read(find(board)).map(({ value }) => propose(board, value).plan.title),
    );
    expect(titles[0]).toContain('Move, then hide');
    expect(titles[1]).toContainEqual(expect.stringMatching(/^Vault/));
    expect(titles[2]).toEqual(['Climb up 2 cm']);
  });

  it.each(MISSION_IDS)('name starts and places that can be gone to in %s', (mission) => {
    const laid = laidOut(calledOut(mission), 1).board;
    const [first] = officers(laid);
    const board = { ...laid, round: 1, turn: freshTurn(first, false) };
    const names = starts(board, first).map(({ name }) => name);
    const open = going(board, landmarks).filter(({ value }) => value);
    expect(new Set(names).size).toBe(Math.max(1, names.length));
    expect(open.length).toBeGreaterThan(1);
    const keys = landmarks(board, first).map(({ key }) => key);
    expect(new Set(keys).size).toBe(keys.length);
    for (const { value } of open) expect(planOrder(board, { type: 'travel', to: value.at }).ok).toBe(true);
  });
});

describe('the log', () => {
  const walks = (name, ...more) => [
    { type: 'action', who: { id: name, name }, text: 'presses on.' },
    { type: 'moved', who: { id: name, name }, path: [] },
    ...more,
  ];
  const openers = (...events) =>
    folded(events.flat().map((event, id) => ({ id: String(id), event })))
      .filter(({ event }) => event.type !== 'moved')
      .map(({ event }) => `${event.who?.name ?? ''} ${event.text}`.trim());

  it('folds a throng’s walk into one line, but never what came of one', () => {
    const hurt = { type: 'outcome', text: 'It hurts.' };
    expect(openers(walks('Rioter 1'), walks('Rioter 2'), walks('Rioter 3'), walks('Rioter 4', hurt))).toEqual(
      ['Rioter × 3: each presses on.', 'Rioter 4 presses on.', 'It hurts.'],
    );
    expect(openers(walks('Rioter 1'), walks('Rioter 2'))).toHaveLength(2);
  });
});
