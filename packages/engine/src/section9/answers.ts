import { must } from '@stakeout/rules/core';
import { giftIn, poolRequest } from '@stakeout/rules/section9';
import type { GameContext } from '../table/index.ts';
import { andThen, resume, resumeAside, type Progress } from './flow.ts';
import type { Job, Section9State } from './state.ts';

type Open = Job['prompts'][number];

/** Answers a question. A gift to a pool also shrinks the requests beside it, and withdraws them once the sum is met. */
export function giveAnswer(
  state: Section9State,
  prompt: Open,
  option: string,
  context: GameContext,
): Progress {
  const answered = reply(state, prompt, option, context);
  if (!prompt.body.pool) return answered;
  const { prompts } = must(jobAsking(state, prompt) ?? state.paused);
  const others = prompts.filter(({ ticket }) => ticket !== prompt.ticket);
  const short = prompt.body.pool.short - giftIn(option);
  if (short > 0) return { ...answered, state: withShortfall(answered.state, others, short) };
  return others.reduce(
    (progress, other) =>
      andThen(progress, (next) =>
        isAsking(next.paused, other) || jobAsking(next, other)
          ? reply(next, other, other.fallback, context)
          : { state: next, events: [] },
      ),
    answered,
  );
}

function isAsking(holder: Section9State['paused'], { ticket }: Open): boolean {
  return holder?.prompts.some((open) => open.ticket === ticket) ?? false;
}

function jobAsking({ jobs }: Section9State, prompt: Open): Job | undefined {
  return jobs.find((job) => isAsking(job, prompt));
}

function reply(state: Section9State, prompt: Open, option: string, context: GameContext): Progress {
  const [job, answer] = [jobAsking(state, prompt), { key: prompt.key, option }];
  return job ? resumeAside(state, job, answer, context) : resume(state, answer, context);
}

function withShortfall(state: Section9State, requests: readonly Open[], short: number): Section9State {
  const shrink = (prompt: Open): Open => {
    const { pool, awaited } = prompt.body;
    if (!pool || !awaited || !requests.some(({ ticket }) => ticket === prompt.ticket)) return prompt;
    return {
      ...prompt,
      options: prompt.options.filter((option) => giftIn(option) <= short),
      body: { ...prompt.body, ...poolRequest(awaited.by, short, pool.purpose) },
    };
  };
  return {
    ...state,
    paused: state.paused && { ...state.paused, prompts: state.paused.prompts.map(shrink) },
    jobs: state.jobs.map((job) => ({ ...job, prompts: job.prompts.map(shrink) })),
  };
}
