import { describe, expect, it } from 'vitest';
import { block, cm, dumpster, farPartner, gunman, officer, pool, skirmish, suspect } from './skirmish.ts';

const notice = { type: 'notice', target: 'sam' };
const lurker = (changes = {}) => suspect({ at: cm(30), hidden: true, ...changes });

describe('sight', () => {
  it.each([
    ['anyone ahead', { at: cm(50), facing: 180 }, 1],
    ['someone level with them', { at: cm(50), facing: 90 }, 1],
    ['nobody just behind the front half', { at: cm(50), facing: 85 }, 0],
    ['4 cm behind', { at: cm(26), facing: 0 }, 1],
    ['no further behind', { at: cm(26.1), facing: 0 }, 0],
    ['6 cm behind if a known fabricant', { at: cm(28), facing: 0, humanity: 'fabricant' }, 1],
    ['no further behind even so', { at: cm(28.1), facing: 0, humanity: 'fabricant' }, 0],
  ])('[D-MOVE-3] a suspect sees %s', (_, sam, officersSeen) => {
    const table = skirmish({ ann: officer(), sam: suspect(sam) }).activate('sam', { table: 1 });
    expect(table.lastEvent('activation').officersSeen).toBe(officersSeen);
  });

  it.each([
    ['a wall blocks sight', { buildings: [block(24, 25, 1, 10)] }, 0],
    ['part of a base is enough', { buildings: [block(24, 20, 1, 10.5)] }, 1],
    ['crowds and low cover block nothing', { crowds: [cm(25)], props: [dumpster(32)] }, 1],
  ])('[D-NPC-5] %s', (_, terrain, officersSeen) => {
    const table = skirmish({ ann: officer(), sam: suspect({ at: cm(40) }) }, terrain).activate('sam', {
      table: 1,
    });
    expect(table.lastEvent('activation').officersSeen).toBe(officersSeen);
  });
});

describe('a hiding officer', () => {
  it('[D-ACT-4] needs cover, and ends the turn', () => {
    const table = skirmish({ ann: officer(), bo: farPartner() }, { props: [dumpster(26)] });
    expect(table.whyNot({ type: 'hide' })).toMatch(/Needs cover/);
    expect(table.play({ type: 'hide', from: cm(24) }).models.ann.hidden).toBe(true);
    expect(table.board.turn.officer).toBe('bo');
  });

  it.each([
    ['in the open', 4, {}],
    ['in a crowd', 5, { crowds: [cm(17)] }],
    ['by hard cover', 6, { props: [dumpster(22)] }],
  ])('[D-ACT-4] %s rolls %i dice against Notice, and wins ties', (_, dice, terrain) => {
    const hiddenAfter = (goals) =>
      skirmish({ ann: officer({ hidden: true }), sam: suspect({ at: cm(35) }) }, terrain).activate('sam', {
        table: 1,
        notice: pool(3, goals),
        'stay-hidden': pool(dice, 2),
      }).models.ann.hidden;
    expect([hiddenAfter(2), hiddenAfter(3)]).toEqual([true, false]);
  });

  it('[D-ACT-4] may move, but is revealed by attacking', () => {
    const table = skirmish({ ann: officer({ hidden: true }), sam: suspect({ at: cm(40) }) });
    expect(table.play({ type: 'move', to: cm(25) }).models.ann.hidden).toBe(true);
    table.play({ type: 'shoot', target: 'sam' }, { attack: pool(2), defense: pool(2) });
    expect(table.models.ann.hidden).toBe(false);
  });

  it('[D-ACT-4] is revealed by touching a suspect or investigating one', () => {
    const cast = {
      ann: officer({ hidden: true, gear: ['fabricant-scanner'] }),
      sam: suspect({ at: cm(26) }),
    };
    expect(skirmish(cast).play({ type: 'move', to: cm(24) }).models.ann.hidden).toBe(false);
    expect(
      skirmish(cast).play({ type: 'scan', target: 'sam' }, { humanity: pool(2) }).models.ann.hidden,
    ).toBe(false);
  });
});

describe('a hidden suspect', () => {
  it('[D-ACT-4] cannot be shot or charged', () => {
    const table = skirmish({ ann: officer(), sam: lurker() });
    expect(table.whyNot({ type: 'shoot', target: 'sam' })).toBe('sam is hidden');
    expect(table.whyNot({ type: 'charge', target: 'sam', attack: 'blow' })).toBe('sam is hidden');
  });

  it('[D-ACT-4] is spotted by Intuition + Notice beating Reaction, as a Free action', () => {
    const table = skirmish({ ann: officer({ logic: 3, skills: { notice: 2 } }), sam: lurker() });
    expect(table.play(notice, { notice: [2, 3, 3, 5], 'stay-hidden': pool(4, 1) }).models.sam.hidden).toBe(
      true,
    );
    expect(table.play(notice, { notice: [2, 3, 3, 5], 'stay-hidden': pool(4) }).models.sam.hidden).toBe(
      false,
    );
    expect(table.board.turn).toMatchObject({ acted: false, freeActionsLeft: 1 });
  });

  it('[D-CHAR-31] Sharp Senses adds 2 dice to the search', () => {
    const table = skirmish({ ann: officer({ traits: ['sharp-senses'] }), sam: lurker() });
    expect(table.play(notice, { notice: pool(4, 4), 'stay-hidden': pool(4, 3) }).models.sam.hidden).toBe(
      false,
    );
  });

  it('a failed search looks the same to players whether or not anyone was there', () => {
    const seen = (to, reply) => {
      const table = skirmish({ ann: officer(), sam: lurker() }).send('ref', {
        type: 'gm-move',
        model: 'sam',
        to,
      });
      table.play(notice, { notice: pool(2), ...reply });
      return [table.view('host'), table.lines.filter(({ stream }) => stream !== 'gm')];
    };
    expect(seen(cm(31), { 'stay-hidden': pool(4) })).toEqual(seen(cm(5), {}));
  });

  it('acts in the GM’s log alone, while players keep the last sighting', () => {
    const table = skirmish({ ann: officer({ hidden: true }), sam: lurker() });
    table.activate('sam', { table: 6, wander: 6, direction: 1 });
    expect([table.events('activation').length, table.events('activation', 'gm').length]).toEqual([0, 1]);
    expect(table.view('ref').board.models.sam.at).toEqual(cm(33));
    for (const seat of ['host', 'fan']) {
      expect(table.view(seat).board.models).not.toHaveProperty('sam');
      expect(table.view(seat).board.lastSeen.sam.at).toEqual(cm(30));
    }
  });

  it('never causes a Fate prompt, which would give them away', () => {
    const table = skirmish({ ann: officer({ hidden: true, fate: 2 }), sam: lurker() });
    table.send('host', { type: 'set-standing-answer', topic: 'fate-hiding', policy: 'ask' });
    table.activate('sam', { table: 1, notice: pool(3), 'stay-hidden': pool(4) });
    expect(table.prompts).toEqual([]);
  });

  it('interrupts a move instead of refusing it', () => {
    const table = skirmish({ ann: officer(), sam: lurker({ at: cm(25) }) }).play({
      type: 'move',
      to: cm(25),
    });
    expect(table.models).toMatchObject({ ann: { at: cm(23) }, sam: { hidden: false } });
    expect(table.board.turn.moveLeft).toBe(300);
  });

  it('[D-ACT-4] is revealed by firing', () => {
    const table = skirmish({ ann: officer(), sam: gunman({ at: cm(40), hidden: true }) });
    table.activate('sam', { table: 1, attack: pool(3), defense: pool(2) });
    expect(table.view('host').board.models.sam.at).toEqual(cm(34));
    expect(table.board.lastSeen).toEqual({});
  });

  it('cannot be made by the GM out of someone who is touching an officer', () => {
    const table = skirmish({ ann: officer(), sam: suspect() });
    expect(table.refusal('ref', { type: 'gm-hide', model: 'sam', hidden: true }).reason).toMatch(/touching/);
  });
});
