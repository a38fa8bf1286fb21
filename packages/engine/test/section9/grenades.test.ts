import { D10 } from '@stakeout/rules/section9';
import { describe, expect, it } from 'vitest';
import { agent, dummy, fence, npc, scene, shoot, stun, TORSO } from './scene.ts';

const frag = shoot('thug', { weapon: 'frag-grenade' });
const huddle = (thug, other = dummy({ zone: 'b' })) =>
  scene(
    {
      ann: agent({
        weapons: ['frag-grenade', 'flash-bang', 'gas-grenade', 'smoke-grenade'],
        traits: { muscle: D10 },
      }),
      thug: dummy({ zone: 'b', cluster: 'x', traits: { reflexes: D10 }, ...thug }),
      pal: dummy({ zone: 'b', cluster: 'x' }),
      other,
    },
    { b: { covers: [fence({ armor: 4 })] } },
  );
const torsos = ({ figures }) => Object.values(figures).map(({ wounds }) => wounds.torso?.lethal ?? 0);
const location = [TORSO, TORSO, TORSO];

describe('a frag grenade', () => {
  it.each([
    ['RX-31 hits', {}, { attack: 4 }, ['d12:3', 'd10:2', 'd8:1']],
    ['RX-32 is dodged', { dodged: false }, { attack: 4, dodge: 8 }, ['d10:3', 'd8:2', 'd8:1']],
    ['RX-33 misses', {}, { attack: 3 }, ['d8:3', 'd8:2', 'd8:1']],
  ])('[S-COM-13] %s, and everyone in the zone takes their tier', (_, thug, script, damage) => {
    const table = huddle(thug).play(frag, { ...script, location, damage });
    expect(torsos(table)).toEqual([0, 3, 2, 1]);
    expect(table.figures.ann.weapons).not.toContain('frag-grenade');
  });

  it('[S-COM-13] is critical only for the Direct Hit', () => {
    const table = huddle().play(frag, { attack: 8, location, damage: ['d20:2', 'd10:2', 'd8:1'] });
    expect(torsos(table)).toEqual([0, 8, 2, 1]);
  });

  it('[S-COM-13] thrown at a zone has no Direct Hit, and spares no thrower', () => {
    const table = huddle().play(
      { ...frag, targets: [], zone: 'a' },
      { attack: 9, location: TORSO, damage: 'd8:2' },
    );
    expect(torsos(table)).toEqual([2, 0, 0, 0]);
  });

  it('[S-COM-13] lets a bystander dive, declared before the roll, for the cover’s Armor less AP 1', () => {
    const table = huddle({}, agent({ zone: 'b', cluster: 'fence' })).play(frag);
    expect([table.prompt.of, table.rolls]).toEqual(['other', []]);
    table.answer('dive', { attack: 4, dive: 4, location, damage: [1, 1, 5] });
    expect([torsos(table), table.figures.other.losesTurn]).toEqual([[0, 1, 1, 2], 'dive']);
  });
});

describe('other grenades, even when they miss', () => {
  const thrown = (weapon, script) =>
    scene({ ann: agent({ weapons: [weapon] }), thug: npc({ zone: 'b' }) }).play(shoot('thug', { weapon }), {
      attack: 2,
      ...script,
    });

  it('[S-GEAR-7] a flash-bang dazzles, and takes the turn of whoever fails against 6', () => {
    const table = thrown('flash-bang', { duration: 'd4:3', flash: 5 });
    expect([table.difficulties('thug: Flash'), table.figures.thug.dazedRounds]).toEqual([[6], 3]);
    expect([table.endTurn().active, table.world.round]).toEqual(['ann', 2]);
  });

  it('[S-GEAR-7] smoke lasts two exploding D6s, added', () => {
    expect(thrown('smoke-grenade', { duration: ['d6:6', 'd8:7', 'd6:2'] }).world.zones.b.smokeRounds).toBe(9);
  });

  it('[S-GEAR-7] gas does non-lethal damage to the head', () => {
    const table = thrown('gas-grenade', { duration: [2, 2] }).endTurn({ choke: 3 });
    expect(table.figures.thug.wounds).toEqual({ head: stun(1) });
  });
});
