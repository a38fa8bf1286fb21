import { describe, expect, it } from 'vitest';
import { simulate } from '../src/index.ts';

const fight = (map, players, runs, watch) =>
  simulate({ game: 'section9', setup: { map }, players, runs, seed: 1, watch }).report;

describe('Section 9 bots', () => {
  it.each(['data-vault', 'night-market'])('finish their fights on %s, alone or in a team', (map) => {
    expect([...fight(map, 1, 2).problems, ...fight(map, 5, 2).problems]).toEqual([]);
  });

  it('play random agents, who use their gear, Aspects and vehicles', () => {
    const [names, seen] = [new Set(), new Set()];
    const watch = ({ world: { world } }) => {
      for (const { hacker } of world.intrusions) seen.add(`${world.figures[hacker].kind} hack`);
      for (const { kind, name, arms } of Object.values(world.figures)) {
        if (kind === 'agent') names.add(name);
        if (arms.vehicle) seen.add(`vehicle for the ${arms.side}`);
      }
    };
    const { problems, won, commands } = fight('pier-14', 4, 8, watch);
    expect([problems, won > 0, names.size > 20]).toEqual([[], true, true]);
    expect([...seen]).toEqual(
      expect.arrayContaining(['agent hack', 'npc hack', 'vehicle for the agents', 'vehicle for the foes']),
    );
    const kinds = Object.keys(commands);
    expect(kinds).toEqual(expect.arrayContaining(['attack:invoked', 'deed:board', 'deed:camouflage']));
    expect(kinds.filter((kind) => kind.startsWith('deed:')).length).toBeGreaterThan(25);
    expect(kinds.filter((kind) => kind.startsWith('attack:')).length).toBeGreaterThan(15);
  });

  it('play the same game again from the same seed', () => {
    expect(fight('pier-14', 2, 1)).toEqual(fight('pier-14', 2, 1));
  });
});
