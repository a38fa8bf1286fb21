import { department } from '@stakeout/engine/department';
import { WINDOW } from '@stakeout/protocol';
import { range } from '@stakeout/rules/core';
import { canSee, gapBetween, officers, suspects } from '@stakeout/rules/department';
import { bearing, CM } from '@stakeout/rules/geometry';
import { describe, expect, test } from 'vitest';
import { countsFabricants, countsGmEvents, showsGmScene, tellsEveryone } from './support/leaky-games.ts';
import { recorder } from './support/recorder.ts';
import { nextMove, startMission } from './support/table.ts';

const humanity = {
  name: 'the suspects’ humanity',
  secrets: ['human', 'fabricant'],
  dice(secret, key) {
    if (key.startsWith('true-humanity:')) return secret === 'human' ? 6 : 1;
    return key === 'persons-of-interest' ? 6 : undefined;
  },
  async play(secret, { gm, ana, ben, step, forgetLastStep, joinLate }) {
    expect(new Set(Object.values(gm.scene.board.secrets.humanity))).toEqual(new Set([secret]));
    const isDisclosed = () => suspects(ana.scene.board).some((suspect) => suspect.humanity !== 'unknown');
    let count = 0;
    for (; ana.scene.stage === 'playing' && !isDisclosed(); count += 1) {
      if (count === 15) await joinLate();
      const { tab, command } = nextMove([ana, ben]);
      const isTest = command.type === 'verbal-test' || command.type === 'scan';
      await step(tab, isTest ? { type: 'end-turn', officer: command.officer } : command);
    }
    expect(count).toBeGreaterThan(16);
    forgetLastStep();
  },
};

/** Puts a suspect well clear of everybody, either where the seeker will look or where nobody will. */
async function moveInSecret(gm, suspect, seeker, inSight) {
  const { board } = gm.scene;
  const looking = { ...seeker, facing: bearing(seeker.at, suspect.at) };
  const spots = range(1, 40).flatMap((x) => range(1, 40).map((y) => ({ x: x * 3 * CM, y: y * 3 * CM })));
  for (const at of spots) {
    const moved = { ...suspect, at };
    if (officers(board).some((officer) => gapBetween(officer, moved) < 20 * CM)) continue;
    if (suspects(board).some((other) => gapBetween(other, moved) < 10 * CM)) continue;
    if (canSee(board, looking, moved) !== inSight) continue;
    if ((await gm.client.send({ type: 'gm-move', model: suspect.id, to: at })).ok) return;
  }
  throw new Error('The board has no such spot');
}

const hiddenSuspect = {
  name: 'a hidden suspect’s position, facing and rolls',
  secrets: [
    { inSight: true, rolls: { table: 1 } },
    { inSight: false, rolls: { table: 4 } },
  ],
  dice({ rolls, hider }, key) {
    // Every search fails, whoever makes it.
    if (key.startsWith('notice:') || key.startsWith('reroll:')) return 1;
    if (key.startsWith('stay-hidden:')) return 6;
    return key === `table:${hider}` ? rolls.table : undefined;
  },
  async play(secret, { gm, ana, playerOf, step, endStep, joinLate }) {
    const suspect = suspects(gm.scene.board)[0]!;
    const seeker = gm.scene.board.models[gm.scene.board.turn.officer];
    await step(gm, { type: 'gm-hide', model: suspect.id, hidden: true });
    secret.hider = suspect.id;
    await moveInSecret(gm, suspect, seeker, secret.inSight);
    await endStep();
    while (ana.view.log.length < 1.5 * WINDOW.log) {
      const { officer } = ana.scene.board.turn;
      await step(playerOf(officer), { type: 'notice', officer, target: suspect.id });
      expect(
        await playerOf(officer).client.send({ type: 'shoot', officer, target: suspect.id }),
      ).toMatchObject({
        reason: `${suspect.name} is hidden`,
      });
      await step(playerOf(officer), { type: 'end-turn', officer });
    }
    const late = await joinLate();
    expect(late.view.log).toEqual(ana.view.log);

    const own = gm.view.log.map(({ event }) => event).filter(({ who }) => who?.id === suspect.id);
    expect(own.some(({ purpose }) => purpose === 'stay-hidden')).toBe(secret.inSight);
    expect(own.findLast(({ type }) => type === 'activation').face).toBe(secret.rolls.table);
    expect(gm.scene.board.models[suspect.id].facing === suspect.facing).toBe(secret.inSight);
  },
};

const whispers = {
  name: 'whispers between another player and the GM',
  secrets: [[], ['I am a fabricant', 'Tell nobody']],
  dice: () => undefined,
  async play(secret, { gm, ana, ben, step, joinLate }) {
    for (const n of range(1, WINDOW.chat + 5)) {
      for (const text of secret) await Promise.all([ben.say(text, gm.seat), gm.say(text, ben.seat)]);
      await step(ana, { type: 'chat', text: `line ${n}`, ...(n % 10 === 0 && { whisperTo: gm.seat }) });
    }
    expect((await joinLate()).view.chat.length).toBeGreaterThan(WINDOW.chat);
  },
};

const recordBoth = recorder(startMission, department);

describe('two tables that differ only in a secret', () => {
  test.for([humanity, hiddenSuspect, whispers])(
    'send the same bytes to all but the GM: $name',
    async (scenario) => {
      const [one, other] = await recordBoth(scenario);
      for (const who of ['ana', 'sam', 'late']) {
        expect(one[who].flat().join('')).toContain('calloway');
        expect(one[who], who).toEqual(other[who]);
      }
      expect(one.gm).not.toEqual(other.gm);
    },
  );

  test.for([
    { leak: 'the GM’s scene', game: showsGmScene, scenario: humanity },
    { leak: 'a count of fabricants', game: countsFabricants, scenario: humanity },
    { leak: 'a count of secret events', game: countsGmEvents, scenario: hiddenSuspect },
    { leak: 'the GM’s events', game: tellsEveryone, scenario: hiddenSuspect },
  ])('are told apart when a game leaks $leak', async ({ game, scenario }) => {
    const [one, other] = await recordBoth(scenario, game);
    // Compared over the steps that both played, so that only their bytes can differ.
    const steps = Math.min(one.ana.length, other.ana.length);
    for (const who of ['ana', 'sam'])
      expect(one[who].slice(0, steps), who).not.toEqual(other[who].slice(0, steps));
    expect(one.late.find(Boolean)).not.toEqual(other.late.find(Boolean));
  });
});
