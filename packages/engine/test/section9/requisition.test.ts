import { describe, expect, it } from 'vitest';
import { lethal, stun } from './scene.ts';
import { ANN, BOB, brief, build, debrief, enlist, entry, idOf, items, setOut, team } from './team.ts';

const buy = (...ids) => ({ type: 'requisition', agent: ANN, loadout: items(...ids) });
const take = (agent, item) => ({ type: 'take-issued', agent, item });
const sight = { id: 'laser-sight', on: 'pistol' };

describe('Requisition', () => {
  it('[S-GEAR-1] puts what is signed for on the sheet, and swaps it freely at the briefing', () => {
    const table = team({ loadout: items('shotgun', 'gas-mask') }).send(
      'ann',
      buy('pistol', sight, 'ballistic-vest'),
    );
    expect(table.figures[ANN]).toMatchObject({
      weapons: ['pistol'],
      sheet: { worn: ['ballistic-vest'], gear: [], fitted: { pistol: ['laser-sight'] } },
    });
    expect(table.refusal('ann', buy('pistol', sight, 'anti-tank-rifle'))).toMatch(/costs 11, with 9/);
    expect(table.refusal('bob', buy('pistol'))).toMatch(/not yours/);
    expect(table.send('ann', buy('sword')).figures[ANN].sheet.fitted).toEqual({});
  });

  it('[S-GEAR-1] under way, sells what is left and refunds nothing, not even what is used up', () => {
    const table = setOut(team({ loadout: items('assault-rifle', 'frag-grenade') }));
    expect(table.refusal('ann', buy('frag-grenade'))).toMatch(/Nothing is refunded/);
    table
      .edit(ANN, { weapons: ['assault-rifle'] })
      .send('ann', buy('assault-rifle', 'frag-grenade', 'shotgun'));
    expect(table.figures[ANN].weapons).toEqual(['assault-rifle', 'shotgun']);
    expect(table.refusal('ann', buy('assault-rifle', 'frag-grenade', 'shotgun', 'frag-grenade'))).toMatch(
      /with 0/,
    );
  });

  it('[S-GEAR-1] keeps named load-outs for their owner', () => {
    const save = (loadout) => ({ type: 'save-loadout', agent: ANN, name: 'Quiet', loadout });
    const table = team()
      .send('ann', save(items('sword')))
      .send('ann', save(items('pistol')));
    expect(entry(table, 'ann').favorites).toEqual([{ name: 'Quiet', loadout: items('pistol') }]);
    expect(entry(table.send('ann', save(null)), 'ann').favorites).toEqual([]);
  });

  it('[S-GEAR-2] EX-54: issued gear costs nothing, goes to one agent, and counts as Bulky', () => {
    const table = brief(team({}, { loadout: items('breaching-hammer') }), ['anti-tank-rifle']);
    expect(table.refusal('bob', take(BOB, 'anti-tank-rifle'))).toMatch(/Bulky/);
    table.send('ann', take(ANN, 'anti-tank-rifle')).send('ann', buy('assault-rifle', 'assault-rifle'));
    expect(table.figures[ANN].weapons).toEqual(['anti-tank-rifle', 'assault-rifle', 'assault-rifle']);
    expect(table.refusal('bob', take(BOB, 'anti-tank-rifle'))).toMatch(/not in the team’s locker/);
    expect(table.refusal('ann', buy('breaching-hammer'))).toMatch(/Bulky/);
    table.send('ann', { type: 'return-issued', agent: ANN, item: 'anti-tank-rifle' });
    expect(table.figures[ANN].weapons).not.toContain('anti-tank-rifle');
    expect(table.refusal('ann', { type: 'issue-gear', item: 'pistol' })).toMatch(/Only the GM/);
  });

  it('[S-GEAR-1] [S-RUN-7] a mission’s end takes gear back, heals all but the Destroyed, and raises the score', () => {
    const table = brief(team({ loadout: items('pistol', sight, 'gas-mask') }), ['shotgun']).send(
      'ann',
      take(ANN, 'shotgun'),
    );
    setOut(table).edit(ANN, {
      wounds: { torso: lethal(5), 'left-arm': lethal(6), head: stun(4) },
      whispers: 7,
    });
    debrief(table, { advancing: [ANN] });
    expect(table.figures[ANN]).toMatchObject({ weapons: [], whispers: 7, fate: 'up', sheet: { gear: [] } });
    expect(table.figures[ANN].wounds).toEqual({ 'left-arm': lethal(6) });
    expect(table.view('ann').agents).toMatchObject({ requisition: 14, issued: [], refundsOpen: true });
    expect([entry(table, 'ann').advancements, entry(table, 'bob').advancements]).toEqual([1, 0]);
    expect(brief(table).figures[ANN]).toMatchObject({
      weapons: ['pistol'],
      sheet: { gear: ['gas-mask'], fitted: { pistol: ['laser-sight'] } },
    });
  });

  it('[S-CHAR-6] a replacement takes the team’s score', () => {
    const table = debrief(team()).send('ann', { type: 'retire-agent', agent: ANN });
    enlist(table, 'ann', { build: build({ loadout: items('mini-gun') }) }, idOf('new'));
    expect(
      table.send('ann', { type: 'field-agent', agent: idOf('new') }).figures[idOf('new')].weapons,
    ).toEqual(['mini-gun']);
    expect(table.refusal('ann', { type: 'field-agent', agent: ANN })).toMatch(/Only the GM/);
  });
});

describe('table settings', () => {
  const add = (table, added) => table.gm({ type: 'save-entry', id: null, entry: added });
  const RAILGUN = {
    kind: 'weapon',
    name: 'Railgun',
    cost: 7,
    bulky: true,
    skill: 'rifles',
    range: 5,
    damage: 4,
    rof: 1,
    ap: 3,
    oneHanded: false,
    nonLethal: false,
  };

  it('are the GM’s, and change one option at a time', () => {
    const command = { type: 'set-options', options: { speechLimit: 'off' } };
    expect(team().refusal('ann', command)).toMatch(/Only the GM/);
    expect(team().gm(command).view('ann').house.options).toMatchObject({
      speechLimit: 'off',
      synthesis: true,
    });
  });

  it('rename and reprice an item', () => {
    const table = team()
      .gm({ type: 'rename-entry', id: 'gas-mask', name: 'Rebreather' })
      .gm({ type: 'reprice-entry', id: 'gas-mask', cost: 13 });
    expect(table.refusal('ann', buy('gas-mask'))).toBe('Rebreather costs 13, with 12 Requisition left.');
    expect(table.refusal('gm', { type: 'rename-entry', id: '__proto__', name: 'X' })).toMatch(/no such/);
    expect(table.refusal('gm', { type: 'rename-entry', id: 'rifle', name: 'pistol' })).toMatch(/already/);
  });

  it('add a weapon, and on removing it take it off sheets and refund it', () => {
    const table = setOut(add(team(), RAILGUN).send('ann', buy('house-weapon-railgun', 'pistol')));
    expect(table.figures[ANN].weapons).toEqual(['house-weapon-railgun', 'pistol']);
    table.gm({ type: 'remove-entry', id: 'house-weapon-railgun' });
    expect([table.figures[ANN].weapons, entry(table, 'ann').drawn]).toEqual([['pistol'], items('pistol')]);
  });

  it('keep a Skill while an agent has it', () => {
    const table = add(team(), { kind: 'skill', name: 'Chess' });
    enlist(table, 'ann', { build: build({ skills: { 'house-skill-chess': 2 } }) }, idOf('new'));
    expect(table.refusal('gm', { type: 'remove-entry', id: 'house-skill-chess' })).toMatch(/in use: Sato/);
  });
});
