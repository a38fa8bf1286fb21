import { seededRandom } from '@stakeout/rules/core';
import { officers, suspects } from '@stakeout/rules/department';
import { applyCommand } from '../../src/table/index.ts';
import { department } from '../../src/department/index.ts';
import { build } from './briefing-room.ts';
import { describe, expect, it } from 'vitest';
import {
  briefing,
  cm,
  END_TURN,
  farPartner,
  gunman,
  hostile,
  lowBuilding,
  officer,
  patch,
  pool,
  skirmish,
  suspect,
  withOptions,
} from './skirmish.ts';

const on = (type, more = {}) => ({ type, target: 'sam', ...more });

/** A real table, with seeded dice, after the host has sent these commands and started the mission. */
function deployed(commands = [], officerId = 'calloway') {
  const table = briefing();
  const random = seededRandom(7);
  let count = 0;
  const context = {
    dice: (_, sides) => random(1, sides),
    newId: (key) => `${key}-${++count}`,
    now: 0,
    isOnline: () => true,
  };
  const send = (command) => {
    const applied = applyCommand(department, table.state, 'host', command, context);
    if (!applied.ok) throw new Error(applied.reason);
    table.state = applied.state;
    return table;
  };
  commands.forEach(send);
  table.state = { ...table.state, control: { [officerId]: 'host' } };
  return { table, send, start: () => send({ type: 'start-mission' }) };
}

describe('options', () => {
  it.each([
    ['logic', 2],
    ['resolve', 5],
  ])('[D-DICE-7] Fate from %s refreshes to %i', (fateFrom, fate) => {
    const table = skirmish({ ann: officer({ prowess: 3 }) }, { rules: withOptions({ fateFrom }) });
    table.ignoresInitiative = true;
    expect(table.play(END_TURN, { table: 1 }).models.ann.fate).toBe(fate);
  });

  it.each([
    ['resolve', 5],
    ['prowess', 3],
  ])('[D-COMBAT-2] DR from %s is %iD', (resistanceFrom, dice) => {
    const table = skirmish({ ann: officer(), sam: gunman() }, { rules: withOptions({ resistanceFrom }) });
    table.play(on('strike'), { attack: pool(2, 1), defense: pool(2), resist: pool(dice, 2) });
    expect(table.lastEvent('roll').faces).toHaveLength(dice);
  });

  it('[D-SCALE-1] EX-SCALE-1 at 28 mm a Move is 6 inches, on a 48 inch board with 1 inch bases', () => {
    const { terrain } = deployed([{ type: 'set-options', options: { scale: '28mm' } }]).start().board;
    expect(terrain).toMatchObject({ width: 4800, baseRadius: 50 });
    const table = skirmish(
      { ann: officer({ radius: 50 }), bo: farPartner() },
      { rules: withOptions({ scale: '28mm' }), terrain: { baseRadius: 50 } },
    );
    expect(table.play({ type: 'run', to: cm(40) }, { run: pool(2) }).models.ann.at).toEqual(cm(26));
    expect(table.lastEvent('roll').result).toBe('6 in');
  });

  it('[D-SCALE-1] refusals are in inches too', () => {
    const table = skirmish(
      { ann: officer({ at: cm(5) }), sam: gunman({ at: cm(42) }) },
      { rules: withOptions({ scale: '28mm' }) },
    );
    expect(table.whyNot(on('shoot'))).toBe('Out of range at 35 in');
  });

  const blind = (x) =>
    skirmish(
      { ann: officer({ at: cm(5) }), sam: hostile({ at: cm(x) }) },
      { rules: withOptions({ preMeasuring: false }) },
    );

  it('[D-MOVE-2] without pre-measuring a shot can go awry, and still costs the action and its IAP', () => {
    const table = blind(42);
    expect(table.plan(on('shoot')).check).toEqual(blind(10).plan(on('shoot')).check);
    table.play(on('shoot'));
    expect([table.board.turn.acted, table.models.ann.iap, table.events('roll')]).toEqual([true, 1, []]);
    expect(
      blind(10)
        .play(on('shoot'), { attack: pool(4), defense: pool(2) })
        .events('roll'),
    ).toHaveLength(2);
  });

  it('[D-MOVE-2] without pre-measuring a move shows no length, and any charge may be declared', () => {
    expect(blind(42).plan({ type: 'move', to: cm(9) }).title).toBe('Move');
    expect(blind(42).play(on('charge', { attack: 'blow' }), { run: pool(2) }).models.ann.at).toEqual(cm(11));
  });
});

describe('knockback', () => {
  const hit = (knockback, resisted, cast = {}, options = {}) =>
    skirmish(
      { ann: officer(), sam: gunman({ at: cm(37), vitality: 9 }), ...cast },
      { rules: withOptions({ knockback }), ...options },
    ).play(on('shoot'), {
      attack: pool(2, 1),
      defense: pool(options.buildings ? 4 : 2),
      resist: pool(5, resisted),
    });

  it('[D-COMBAT-11] 4 damage and a failed TN4 Prowess check go 2 cm back and down', () => {
    expect(hit(true, 0).answer('push', { footing: pool(2, 3) }).models.sam).toMatchObject({
      at: cm(39),
      prone: true,
    });
    expect(hit(true, 0).answer('push', { footing: pool(2, 4) }).models.sam).toMatchObject({
      at: cm(37),
      prone: false,
    });
  });

  it('[D-COMBAT-11] needs the option and 4 damage, and the attacker may decline', () => {
    expect([hit(false, 0).prompts, hit(true, 1).prompts]).toEqual([[], []]);
    expect(hit(true, 0).answer('leave').models.sam).toMatchObject({ at: cm(37), prone: false });
  });

  it.each([false, true])('[D-COMBAT-11] never ends on another base (hidden: %s)', (hidden) => {
    const { sam, tom } = hit(true, 0, { tom: suspect({ at: cm(40), hidden }) }).answer('push', {
      footing: pool(2),
    }).models;
    expect(Math.hypot(sam.at.x - tom.at.x, sam.at.y - tom.at.y)).toBeGreaterThan(197);
  });

  it('[D-COMBAT-11] [D-HAZ-3] off a roof is a fall', () => {
    const table = hit(true, 0, {}, { buildings: [lowBuilding(32, 25, 6.5, 10, { heightCm: 4 })] });
    table.answer('push', { footing: pool(2), resist: pool(5) });
    expect(table.lastEvent('damage').damageNumber).toBe(3);
    expect(table.models.sam.at.x).toBeGreaterThanOrEqual(3950);
  });
});

describe('queued travel', () => {
  const travel = { type: 'travel', to: cm(32) };
  const underWay = (cast = {}) =>
    skirmish({
      ann: officer({ at: cm(10), hidden: true }),
      bo: officer({ at: cm(10, 10), hidden: true }),
      ...cast,
    }).play(travel, { run: pool(2) });

  it('runs round after round, and walks the last stretch with the action still to use', () => {
    // With no Logic there is no Fate to be asked about. Alone, she has the Edge from the second round.
    const table = skirmish({ ann: officer({ at: cm(10), logic: 0 }) });
    table.ignoresInitiative = true;
    table.play(travel, { run: [pool(2), pool(4), pool(4)], table: [1, 1, 1] });
    expect(table.models.ann).toMatchObject({ at: cm(32), heading: null });
    expect([table.view('host').round, table.board.turn.acted]).toEqual([4, false]);
  });

  it('can be halted out of turn, by its own player', () => {
    const table = underWay();
    expect([table.models.ann.heading, table.board.turn.officer]).toEqual([cm(32), 'bo']);
    expect(table.refusal('guest', { type: 'halt', officer: 'ann' }).code).toBe('not-allowed');
    expect(table.send('host', { type: 'halt', officer: 'ann' }).models.ann.heading).toBeNull();
  });

  it('can be halted while a prompt is open, and stays halted after the answer', () => {
    const table = underWay({ cy: officer({ at: cm(40), fate: 1 }) });
    table.rig({
      board: { ...table.board, terrain: { ...table.board.terrain, patches: [patch('water', 40)] } },
    });
    table.play(END_TURN).play(END_TURN);
    expect(table.send('host', { type: 'halt', officer: 'ann' }).prompts).toHaveLength(1);
    table.ignoresInitiative = true;
    expect(table.answer(0, { footing: pool(2, 1), table: 1 }).models.ann).toMatchObject({
      at: cm(16),
      heading: null,
    });
  });

  it('halts when anyone attacks', () => {
    const table = underWay({ sam: gunman({ at: cm(27, 10) }) }).play(on('shoot'), {
      attack: pool(2),
      defense: pool(2),
    });
    expect(table.models.ann.heading).toBeNull();
  });

  it('halts on walking into a hidden suspect', () => {
    const table = underWay({ sam: suspect({ at: cm(15), hidden: true }) });
    expect([table.models.ann.heading, table.models.sam.hidden, table.board.turn.officer]).toEqual([
      null,
      false,
      'ann',
    ]);
  });

  it.each([
    [false, null],
    [true, cm(32)],
  ])('halts when a suspect changes subroutine, unless they are hidden (%s)', (hidden, heading) => {
    const table = underWay({ sam: suspect({ at: cm(45, 10), facing: 0, subroutine: 'fleeing', hidden }) });
    table.activate('sam', { table: [6, 4], direction: 1 });
    expect([table.models.sam.subroutine, table.models.ann.heading]).toEqual(['normal', heading]);
  });
});

describe('deployment', () => {
  it('a rerolled board is another place, with the same team, backup and Budget', () => {
    const { send, start } = deployed();
    send({ type: 'hire-backup', officer: 'calloway', kind: 'state-police' });
    const first = start().board;
    const table = send({ type: 'reroll-board' });
    expect(table.board.terrain.seed).not.toBe(first.terrain.seed);
    expect([officers(table.board).map(({ id }) => id), table.board.budget]).toEqual([
      ['calloway', 'calloway+1'],
      first.budget,
    ]);
    expect(table.refusal('guest', { type: 'reroll-board' }).code).toBe('not-allowed');
    send({ type: 'ready', officers: ['calloway', 'calloway+1'] });
    expect(table.refusal('host', { type: 'reroll-board' }).code).toBe('not-now');
  });

  it('[D-CHAR-29] [D-BACKUP-1] neither a Famous officer nor backup starts hidden', () => {
    const { send, start } = deployed(
      [{ type: 'save-officer', id: 'officer-a', build: build({ traits: ['famous'] }) }],
      'officer-a',
    );
    send({ type: 'hire-backup', officer: 'officer-a', kind: 'state-police' });
    expect(officers(start().board).map(({ hidden }) => hidden)).toEqual([false, false]);
    expect(deployed().start().models.calloway.hidden).toBe(true);
  });

  it('[D-WARRANT-4] Enhanced Surveillance deploys 6 cm further in', () => {
    const { send, start } = deployed();
    send({ type: 'buy-warrant', warrant: 'enhanced-surveillance' });
    const depth = (table) =>
      Number(
        /within (\d+) cm/.exec(
          table.refusal('host', { type: 'deploy', officer: 'calloway', at: cm(30) }).reason,
        )[1],
      );
    expect(depth(start()) - depth(deployed().start())).toBe(6);
  });

  it('[D-WARRANT-1] [D-WARRANT-3] [D-NPC-1] the major suspect arrives as the warrants found and named them', () => {
    const { table, send, start } = deployed([{ type: 'choose-mission', mission: 'bust-the-dealer' }]);
    table.send('host', { type: 'buy-warrant', warrant: 'humanity' }, { 'humanity-warrant': 1 });
    send({ type: 'buy-warrant', warrant: 'shoot-on-sight' });
    expect(suspects(start().board).filter(({ rank }) => rank === 'major')).toMatchObject([
      { humanity: 'fabricant', warrant: 'shoot-on-sight', profile: { prowess: 4 } },
    ]);
  });
});
