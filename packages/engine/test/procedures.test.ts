import { ask, askAll, newId, roll } from '@stakeout/rules/core';
import { describe, expect, it } from 'vitest';
import { resumeProcedure, runProcedure } from '../src/table/index.ts';
import { cm, gunman, hostile, officer, pool, skirmish } from './department/skirmish.ts';

const question = (of, options = ['no', 'yes']) => ({
  id: `go:${of}`,
  of,
  options,
  fallback: 'no',
  standing: { topic: 'go', picks: { always: 'yes' } },
  body: null,
});

/** Notes each step in the world and in the log. */
function story({ dice = 2, key = 'first', options = ['no', 'yes'], prologue = false } = {}) {
  return function* (play) {
    const note = (text) => {
      play.edit((world) => void world.notes.push(text));
      play.emit('everyone', text);
    };
    if (prologue) note('prologue');
    note(`${yield* newId('extra')} rolled ${(yield* roll(key, dice)).join(' ')}`);
    note(`ann said ${yield* ask(question('ann', options))}`);
    note(`both said ${(yield* askAll([question('ann'), question('bo')])).join(' ')}`);
    note(`last ${(yield* roll('last', 1)).join(' ')}`);
  };
}

/** The dice count up, so one that is rolled twice shows. Every pause goes through JSON, as a save does. */
function runner(standing = {}) {
  let [faces, ids] = [0, 0];
  const context = {
    dice: () => (faces += 1),
    newId: (key) => `${key}-${(ids += 1)}`,
    control: {},
    standingAnswer: (of) => standing[of],
  };
  return {
    start: (script = story()) => runProcedure(script, { notes: [] }, 'story', context),
    answer: (run, of, option, script = story()) => {
      const { world, paused } = JSON.parse(JSON.stringify(run));
      const { key } = paused.prompts.find((prompt) => prompt.of === of);
      return resumeProcedure(script, world, paused, { key, option }, context);
    },
  };
}

const told = ({ events }) => events.map(({ event }) => event);
const asked = ({ paused }) => paused.prompts.map(({ of }) => of);

describe('the procedure runner', () => {
  it('pauses at a prompt, with the partial result as ordinary state', () => {
    const run = runner().start();
    expect(run.world.notes).toEqual(['extra-1 rolled 1 2']);
    expect(asked(run)).toEqual(['ann']);
  });

  it('resumes with the same dice and ids, and shows each event once', () => {
    const { start, answer } = runner();
    const runs = [start()];
    for (const [of, option] of [
      ['ann', 'yes'],
      ['ann', 'no'],
      ['bo', 'yes'],
    ])
      runs.push(answer(runs.at(-1), of, option));
    const whole = ['extra-1 rolled 1 2', 'ann said yes', 'both said no yes', 'last 3'];
    expect(runs.flatMap(told)).toEqual(whole);
    expect(runs.at(-1)).toMatchObject({ world: { notes: whole }, paused: null, restarted: false });
  });

  it('takes simultaneous answers in any order, keeping the other ticket', () => {
    const { start, answer } = runner();
    const both = answer(start(), 'ann', 'no');
    const one = answer(both, 'bo', 'yes');
    expect(one.paused.prompts).toEqual([both.paused.prompts[0]]);
    expect(told(one)).toEqual([]);
    expect(told(answer(one, 'ann', 'no'))[0]).toBe('both said no yes');
  });

  it('skips a question with one legal answer', () => {
    expect(told(runner().start(story({ options: ['no'] })))).toContain('ann said no');
  });

  it('tapes a standing answer, so that changing it rewrites nothing', () => {
    const standing = { ann: 'always' };
    const { start, answer } = runner(standing);
    const run = start();
    expect(asked(run)).toEqual(['bo']);
    standing.ann = 'ask';
    expect(answer(run, 'bo', 'no').world.notes.slice(1, 3)).toEqual(['ann said yes', 'both said yes no']);
  });

  it.each([
    ['rolls more dice', { dice: 3 }, [expect.stringMatching(/^extra-1 rolled 1 2 [3-6]$/)]],
    ['rolls fewer dice', { dice: 1 }, ['extra-1 rolled 1']],
    ['rolls for something else', { key: 'other' }, [expect.stringMatching(/^extra-1 rolled [3-6] [3-6]$/)]],
    ['has lost the answer given', { options: ['no', 'maybe'] }, ['extra-1 rolled 1 2']],
    ['says something new', { prologue: true }, ['prologue', 'extra-1 rolled 1 2']],
  ])('restarts, reusing dice by key, if the rule now %s', (_, change, notes) => {
    const { start, answer } = runner();
    const run = answer(start(), 'ann', 'yes', story(change));
    expect(run).toMatchObject({ restarted: true, world: { notes } });
    expect(asked(run)).toEqual(['ann']);
  });
});

describe('prompts at the table', () => {
  const attacked = () =>
    skirmish({ ann: officer({ fate: 2 }), sam: hostile() }).activate('sam', { table: 2 });

  it('a late answer cannot land on the next prompt of the same kind', () => {
    const table = skirmish({ ann: officer({ fate: 2 }), sam: gunman({ at: cm(35) }) }).activate('sam', {
      table: 6,
    });
    const [first] = table.prompts;
    table.answer(0, { attack: pool(3), defense: pool(2) });
    expect(table.prompts[0].id).toBe(first.id);
    expect(table.refusal('host', { type: 'answer', ticket: first.ticket, option: '2' }).reason).toMatch(
      /no longer open/,
    );
  });

  it.each([
    ['never', 2],
    ['one', 3],
    ['all', 4],
  ])('the standing answer %s dodges with %i dice, unasked', (policy, dice) => {
    const table = skirmish({ ann: officer({ fate: 2 }), sam: hostile() });
    table.send('host', { type: 'set-standing-answer', topic: 'fate-defense', policy });
    expect(table.activate('sam', { table: 2, attack: pool(3), defense: pool(dice) }).models.ann.fate).toBe(
      4 - dice,
    );
  });

  it('the GM can answer for anyone', () => {
    const table = attacked();
    table.send(
      'ref',
      { type: 'answer', ticket: table.prompts[0].ticket, option: '1' },
      { attack: pool(3), defense: pool(3) },
    );
    expect(table.models.ann.fate).toBe(1);
  });

  it('chat carries on', () => {
    const table = attacked().send('guest', { type: 'chat', text: 'Duck!' });
    expect(table.lastEvent('message').text).toBe('Duck!');
    expect(table.prompts).toHaveLength(1);
  });

  it('the table is told when a saved action has to restart', () => {
    const table = attacked();
    const { paused } = table.state.world;
    table.rig({ paused: { ...paused, shown: paused.shown + 1 } }).answer(1);
    expect(table.lastEvent('heading').text).toMatch(/starts again/);
    expect(table.events('activation').map(({ face }) => face)).toEqual([2, 2]);
    expect(table.models.ann.fate).toBe(2);
  });
});
