import { section9 } from '@stakeout/engine/section9';
import { describe, expect, test } from 'vitest';
import { afterApply, withDoc } from '../support/leaky-games.ts';
import { recorder } from '../support/recorder.ts';
import { refusal, startRaid } from './raid.ts';
import * as hacks from './scenarios/hacks.ts';
import * as hidden from './scenarios/hidden.ts';
import { scenario, shoot, START } from './scenarios/scenario.ts';
import * as sheets from './scenarios/sheets.ts';

const recordBoth = recorder(startRaid, section9);
const PEOPLE = ['gm', 'ana', 'ben', 'cy', 'sam', 'late'];

describe('two tables that differ only in a secret', () => {
  test.for(
    [sheets, hacks, hidden]
      .flatMap((group) => Object.values(group).flat())
      .map((each) => [each.name, each] as const),
  )('send the same bytes to all who are not in on it: %s', async ([, each]) => {
    const [one, other] = await recordBoth(each);
    for (const who of PEOPLE) {
      expect(one[who].flat().join('')).toContain('Raid on Pier 14');
      if (each.knownTo.includes(who)) expect(one[who], who).not.toEqual(other[who]);
      else expect(one[who], who).toEqual(other[who]);
    }
  });

  const leaking = (read) => ({ ...section9, view: withDoc('leak', read, section9) });
  test.for([
    {
      leak: 'a count of intrusions',
      game: leaking(({ world }) => world?.intrusions.length ?? 0),
      each: hacks.npcHacks[1],
    },
    {
      leak: 'a count of open turns',
      game: leaking(({ world }) => Object.keys(world?.turns ?? {}).length),
      each: hidden.hiddenToken,
    },
    {
      leak: 'a count of open questions',
      game: leaking(({ jobs }) => jobs.length),
      each: hacks.teammateHacks[0],
    },
    {
      leak: 'the GM’s rolls',
      game: {
        ...section9,
        apply: afterApply(
          ({ events }) => ({
            events: events.map((line) => (line.audience === 'gm' ? { ...line, audience: 'everyone' } : line)),
          }),
          section9,
        ),
      },
      each: hidden.blindResult,
    },
  ])('are told apart when the game leaks $leak', async ({ game, each }) => {
    const [one, other] = await recordBoth(each, game);
    for (const who of ['ana', 'sam']) expect(one[who], who).not.toEqual(other[who]);
  });
});

describe('a victim’s frames are byte for byte those of the truth', () => {
  const messages = ['speech', 'brain', 'direct'].map((channel) =>
    scenario(`a forged message: ${channel}`, {}, async ({ on }, { ana, ben, access, exploit, hacker }) => {
      const words = { channel, text: 'Hold your fire' };
      await access(hacker, 'imai');
      if (on) await exploit(hacker, 'imai', { power: 'forge', name: 'Duarte', ...words });
      else
        await ben.must({
          type: 'say',
          as: 'duarte',
          ...words,
          ...(channel === 'direct' && { channel: 'brain', to: 'imai' }),
        });
      await ana.catchUp();
      expect(ana.messages.at(-1)).toBe(words.text);
    }),
  );

  const token = scenario(
    'a forged token',
    {},
    async ({ on }, { gm, ana, add, edit, editZone, place, access, exploit, step, hacker }) => {
      await access(hacker, 'imai');
      await editZone('fuel', { hidden: true });
      await step(gm, START);
      if (on) await exploit(hacker, 'imai', { power: 'phantom', name: 'Stranger', zone: 'bay' });
      else {
        // Made out of sight but not hidden, so that it draws the id that the forgery does.
        const id = await add('civilian', 'fuel');
        await edit(id, { name: 'Stranger', weapons: ['pistol'], hidden: true });
        await place(id, 'bay');
        await edit(id, { hidden: false });
      }
      await ana.catchUp();
      const { id } = Object.values<any>(ana.scene.world.figures).find(({ name }) => name === 'Stranger');
      await step(gm, { type: 'say', as: id, channel: 'speech', text: 'Over here' });
      await step(ana, { type: 'aim', figure: 'imai', target: id });
    },
  );

  const mask = scenario(
    'a masked token',
    {},
    async ({ on }, { gm, ana, edit, access, exploit, step, hacker, lookout }) => {
      await access(hacker, 'imai');
      await step(gm, START);
      await (on
        ? exploit(hacker, 'imai', { power: 'mask', figure: lookout })
        : edit(lookout, { hidden: true }));
      expect(await refusal(ana, shoot('imai', 'submachine-gun', lookout))).toBe('No such target is in view');
    },
  );

  test.for([...messages, token, mask])('$name', async (each) => {
    const [truth, lie] = await recordBoth(each);
    expect(lie.ana).toEqual(truth.ana);
    for (const who of ['gm', each.name.endsWith('direct') ? 'ben' : 'cy'])
      expect(lie[who], who).not.toEqual(truth[who]);
  });
});
