import { WEAPONS } from '@stakeout/rules/section9';
import { describe, expect, it } from 'vitest';
import { simulate } from '../src/index.ts';

const fight = (map, players, runs, watch) =>
  simulate({ game: 'section9', setup: { map }, players, runs, seed: 1, watch }).report;

describe('Section 9 bots', () => {
  it.each(['pier-14', 'data-vault', 'night-market'])('finish their fights on %s', (map) => {
    const [alone, team] = [fight(map, 1, 3), fight(map, 5, 3)];
    expect([...alone.problems, ...team.problems]).toEqual([]);
    expect(team.won).toBeGreaterThan(0);
  });

  it('get into cyberbrains and throw grenades, on both sides', () => {
    const seen = new Set();
    let before;
    const watch = ({ world: { world } }) => {
      for (const { hacker } of world?.intrusions ?? []) seen.add(`${world.figures[hacker].kind} hack`);
      for (const { id, weapons, puppetOf } of Object.values(world?.figures ?? {})) {
        const left = (list, kind) => list.filter((weapon) => WEAPONS[weapon].grenade === kind).length;
        for (const kind of ['frag', 'flash'])
          if (left(weapons, kind) < left(before?.figures[id]?.weapons ?? [], kind)) seen.add(kind);
        if (puppetOf) seen.add('puppet');
      }
      before = world;
    };
    expect(fight('pier-14', 4, 8, watch).problems).toEqual([]);
    expect(seen).toEqual(new Set(['agent hack', 'npc hack', 'puppet', 'flash', 'frag']));
  });
});
