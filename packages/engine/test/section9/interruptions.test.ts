import { describe, expect, it } from 'vitest';
import { agent, callTest, CYBER_LEGS, dummy, freePlay, lethal, npc, scene, shoot, TORSO } from './scene.ts';

const HIT = { location: TORSO, damage: 3 };
const remove = (figure) => ({ type: 'remove-figure', figure });

describe('a paused attack', () => {
  const paused = () =>
    scene({ thug: npc(), ann: agent({ whispers: 1 }), bo: agent(), pal: npc() }).play(shoot('ann'), {
      attack: 4,
    });

  it('holds up the scene', () => {
    expect(paused().whyNot({ type: 'end-turn' })).toMatch(/waiting for an answer/);
  });

  it('keeps the GM’s edits, and goes on from them', () => {
    const table = paused().edit('ann', { wounds: { torso: lethal(1) } });
    table.gm({ type: 'edit-zone', zone: 'c', changes: { difficult: true } }).answer('take-hit', HIT);
    expect([table.figures.ann.wounds, table.world.zones.c.difficult]).toEqual([{ torso: lethal(4) }, true]);
    expect(table.rolls.map(({ label }) => label)).toEqual(['thug: Pistol', 'thug: damage']);
  });

  it('keeps edits made at each of two questions', () => {
    const table = paused().edit('pal', { name: 'Boss' }).answer('reroll', { attack: 5 });
    table.gm({ type: 'award', figure: 'ann', points: 2 }).answer('take-hit', HIT);
    expect([table.figures.pal.name, table.figures.ann.whispers]).toEqual(['Boss', 2]);
  });

  it('keeps a chat line, said once, and the turn’s words that it used', () => {
    const table = scene({ ann: agent({ closed: true, whispers: 1 }), thug: dummy() }).play(shoot('thug'), {
      attack: 2,
    });
    const shout = { type: 'say', as: 'ann', channel: 'speech', text: 'Get down' };
    table.send('ann', shout).answer('keep');
    expect([table.told().match(/Get down/g), table.world.turns.ann.spoke]).toEqual([['Get down'], true]);
  });

  it('keeps a called Test, and its point is then gone', () => {
    const table = paused().gm(callTest('ann'));
    table
      .answer('roll upgrade-1', { test: 'd8:5' }, table.prompts[1])
      .answer('reroll')
      .answer('take-hit', HIT);
    expect([table.figures.ann.whispers, table.rolls.length, table.prompts]).toEqual([0, 3, []]);
  });

  it('leaves a called Test open when it resumes', () => {
    const table = paused().gm(callTest('bo')).answer('take-hit', HIT);
    expect(table.answer('roll', { test: 4 }).lastRoll.label).toBe('bo: Awareness');
  });

  it.each([
    ['ann', 'thug'],
    ['thug', 'ann'],
  ])('is cancelled when %s is removed', (figure, next) => {
    const table = paused().gm(remove(figure));
    expect([table.prompts, table.active]).toEqual([[], next]);
  });

  it('outlasts the removal of a bystander', () => {
    const { figures } = paused().gm(remove('pal')).answer('take-hit', HIT);
    expect([Object.keys(figures), figures.ann.wounds]).toEqual([['thug', 'ann', 'bo'], { torso: lethal(3) }]);
  });
});

describe('what the GM takes away during a question', () => {
  it('is left out of the rest of a blast', () => {
    const table = scene({
      thug: npc({ weapons: ['frag-grenade'] }),
      ann: agent({ zone: 'b', whispers: 1 }),
      pal: npc({ zone: 'b' }),
    });
    table.prefer('ann', 'whisper-location', 'always');
    table.play(shoot('ann', { weapon: 'frag-grenade' }), { attack: 2, location: TORSO });
    expect(table.gm(remove('pal')).answer('keep', { damage: 2 }).figures.ann.wounds).toEqual({
      torso: lethal(2),
    });
  });

  it('stops a move that would have crossed it', () => {
    const table = scene({ ann: agent(), thug: npc({ zone: 'f', cyber: CYBER_LEGS }), pal: npc() });
    table.edit('ann', { weapons: ['rifle'] });
    table.play({ type: 'ready', trigger: { when: 'enters', zone: 'e' }, weapon: 'rifle' }).endTurn();
    table.play({ type: 'move', zone: 'c' }).gm({ type: 'remove-zone', zone: 'd' }).gm(remove('pal'));
    expect(table.answer('hold').figures.thug.zone).toBe('e');
  });
});

describe('open items', () => {
  const twoTests = (ann, bo) =>
    freePlay({ ann: agent({ whispers: ann }), bo: agent({ whispers: bo }) })
      .gm(callTest('ann', { difficulty: 6 }))
      .gm(callTest('ann', { difficulty: 6, trait: 'muscle' }));

  it('block nobody, not even their roller', () => {
    const table = scene({ ann: agent(), thug: dummy() }).gm(callTest('ann'));
    table.play(shoot('thug'), { attack: 4, ...HIT }).endTurn();
    expect([table.active, table.prompts.length]).toEqual(['thug', 1]);
    expect(table.answer('roll', { test: 4 }).figures.thug.wounds).toEqual({ torso: lethal(3) });
  });

  it('lapse with their roller, or when the GM cancels them', () => {
    expect(twoTests(0, 0).gm(remove('ann')).prompts).toEqual([]);
    const table = twoTests(0, 0);
    expect(table.gm({ type: 'cancel', ticket: table.prompt.ticket }).prompts).toHaveLength(1);
  });

  it('cannot both spend the last point', () => {
    const table = twoTests(1, 0).answer('roll', { test: 2 });
    table.answer('roll', { test: 2 }, table.prompts[1]);
    table.answer('reroll', { test: 3 }).answer('reroll');
    expect(table.told().match(/spends 1/g)).toHaveLength(1);
    expect([table.figures.ann.whispers, table.prompts]).toEqual([0, []]);
  });

  it('take a point as soon as it is spent, though the roll is still open', () => {
    const table = twoTests(1, 4).answer('roll upgrade-1', { test: 'd8:2' });
    expect([table.figures.ann.whispers, table.prompts.length]).toEqual([0, 2]);
    const [open, other] = table.prompts;
    table
      .answer('roll upgrade-1', {}, other)
      .answer('keep', {}, open)
      .answer('give-0', { test: ['d6:6', 1] });
    expect([table.figures.ann.whispers, table.figures.bo.whispers, table.prompts]).toEqual([0, 4, []]);
  });

  it('cannot take a gift that the donor has since spent', () => {
    const table = freePlay({ ann: agent(), bo: agent({ whispers: 1 }), cy: agent({ whispers: 2 }) });
    table.gm(callTest('ann')).answer('roll upgrade-1 upgrade-2').answer('give-1').gm(callTest('bo'));
    table.answer('roll upgrade-1', { test: 'd8:5' }, table.prompts[1]).answer('give-1', { test: 'd6:5' });
    expect(table.told().match(/spends 1|gives 1/g)).toEqual(['spends 1']);
    expect(table.figures.bo.whispers).toBe(0);
  });
});
