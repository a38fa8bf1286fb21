import { ask, askAll, isAnswer, roll } from '@stakeout/rules/core';
import { describe, expect, it } from 'vitest';
import { amend, detach, resumeProcedure, runProcedure } from '../../src/table/index.ts';

const question = (of, more) => ({
  id: `go:${of}`,
  of,
  options: ['no', 'yes'],
  fallback: 'no',
  body: null,
  ...more,
});
const context = { dice: () => 3, newId: (key) => key, control: {}, standingAnswer: () => undefined };

/** Changes the count before, between and after its questions, so the place of an edit shows in the total. */
function* counting(play) {
  const [face] = yield* roll('add', 1);
  play.edit((world) => void (world.count += face));
  play.emit('everyone', 'added');
  yield* askAll([question('ann'), question('bo')]);
  play.edit((world) => void (world.count *= 2));
  yield* ask(question('cy'));
  play.edit((world) => void (world.count += 1));
  play.emit('everyone', 'done');
}

function answer(run, of, option = 'yes', script = counting) {
  const { world, paused } = JSON.parse(JSON.stringify(run));
  const { key } = paused.prompts.find((prompt) => prompt.of === of);
  return resumeProcedure(script, world, paused, { key, option }, context);
}

function edited({ world, paused }, changes) {
  const after = { ...world, ...changes };
  return { world: after, paused: amend(paused, world, after) };
}

const start = () => runProcedure(counting, { count: 1, spare: true }, 'count', context);
const finish = (run, ...askers) => askers.reduce((next, of) => answer(next, of), run);

describe('amend', () => {
  it('plays an edit again at the prompt where it was made', () => {
    const run = finish(edited(start(), { count: 10, spare: undefined }), 'ann', 'bo', 'cy');
    expect(run).toEqual({
      world: { count: 21 },
      events: [{ audience: 'everyone', event: 'done' }],
      paused: null,
      restarted: false,
    });
  });

  it('keeps edits in order, between two answers and at a later prompt', () => {
    const half = edited(answer(edited(start(), { count: 10, first: true }), 'ann'), { count: 20 });
    const late = answer(half, 'bo');
    expect(late.world.count).toBe(40);
    expect(answer(edited(late, { last: true }), 'cy').world).toEqual({
      count: 41,
      spare: true,
      first: true,
      last: true,
    });
  });

  it('keeps an edit when changed rules restart the action', () => {
    const changed = function* (play) {
      play.emit('everyone', 'prologue');
      yield* counting(play);
    };
    const run = answer(edited(start(), { note: 'kept' }), 'ann', 'yes', changed);
    expect(run).toMatchObject({ restarted: true, world: { count: 4, note: 'kept' } });
  });
});

describe('detach', () => {
  const open = () => detach(start(), { count: 1, spare: true });

  it('shows its events but changes nothing while it is open', () => {
    expect(open()).toMatchObject({
      world: { count: 1 },
      events: [{ event: 'added' }],
      paused: { rewind: [] },
    });
  });

  it('asks again only what no longer fits, if told to keep its answers', () => {
    const shop = function* (play) {
      yield* ask(question('ann'));
      yield* ask(question('bo', { options: ['no', 'later', ...(play.world.stocked ? ['yes'] : [])] }));
    };
    const { paused } = answer(runProcedure(shop, { stocked: true }, '', context), 'ann', 'yes', shop);
    const stale = { key: paused.prompts[0].key, option: 'yes' };
    const asks = (keepAnswers) =>
      resumeProcedure(shop, {}, paused, stale, context, { keepAnswers }).paused.prompts[0].of;
    expect([asks(true), asks(false)]).toEqual(['bo', 'ann']);
  });

  it('finishes on the world as it then is', () => {
    const run = finish({ ...open(), world: { count: 100 } }, 'ann', 'bo', 'cy');
    expect(detach(run, { count: 100 }).world).toEqual({ count: 207 });
  });
});

describe('toggles', () => {
  const form = question('ann', { options: ['roll'], toggles: ['medic', 'driver'] });
  const asking = (prompt) =>
    function* (play) {
      play.emit('everyone', yield* ask(prompt));
    };

  it('make a question of a single option, even when there are none to tick', () => {
    const pauses = (toggles) => runProcedure(asking({ ...form, toggles }), {}, '', context).paused !== null;
    expect([form.toggles, [], undefined].map(pauses)).toEqual([true, true, false]);
  });

  it('reach the procedure with the answer', () => {
    const run = answer(runProcedure(asking(form), {}, '', context), 'ann', 'roll driver', asking(form));
    expect(run).toMatchObject({ events: [{ event: 'roll driver' }], restarted: false });
  });

  it('are each ticked at most once, from those on offer', () => {
    const answers = ['roll', 'roll driver medic', 'roll medic medic', 'roll pilot', 'medic'];
    expect(answers.map((each) => isAnswer(form, each))).toEqual([true, true, false, false, false]);
  });
});
