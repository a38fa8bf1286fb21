import {
  isAnswer,
  must,
  range,
  type Addressed,
  type Play,
  type Procedure,
  type Prompt,
  type Step,
  type StepResult,
} from '@stakeout/rules/core';
import { produce } from 'immer';
import type { GameContext } from './game.ts';
import { diff, patched, type Patch } from './patches.ts';

/** `ticket` names this one asking, so that a late answer cannot land on a later prompt with the same id. */
export type OpenPrompt<Body = unknown> = Prompt<Body> & { readonly ticket: string; readonly key: string };

/** Everything that an action has rolled, made up or been told so far, by key. */
interface Tape {
  readonly dice: Readonly<Record<string, readonly number[]>>;
  readonly ids: Readonly<Record<string, string>>;
  readonly answers: Readonly<Record<string, string>>;
}

export interface Paused<Call, Body = unknown> {
  readonly call: Call;
  /** The way back from the saved world to the world at the action's start. */
  readonly rewind: readonly Patch[];
  readonly tape: Tape;
  /** Changes made by others while it was paused, by the prompt at which they join the tape. */
  readonly edits: Readonly<Record<string, readonly Patch[]>>;
  /** How many events the table has already seen. */
  readonly shown: number;
  readonly prompts: readonly OpenPrompt<Body>[];
}

export interface Run<World, Event, Call, Body> {
  readonly world: World;
  readonly events: readonly Addressed<Event>[];
  readonly paused: Paused<Call, Body> | null;
  /** The saved tape no longer fitted the rules, so the action was played again from its start. */
  readonly restarted: boolean;
}

type Script<World, Event, Call> = (play: Play<World, Event>, call: Call) => Procedure;

const BLANK: Tape = { dice: {}, ids: {}, answers: {} };

export function runProcedure<World extends object, Event, Call, Body>(
  script: Script<World, Event, Call>,
  world: World,
  call: Call,
  context: GameContext,
): Run<World, Event, Call, Body> {
  return must(perform(script, world, call, context, BLANK));
}

/** Lets something else change the world in the middle of a paused action, and be played again with it. */
export function amend<World extends object, Call, Body>(
  paused: Paused<Call, Body>,
  before: World,
  after: World,
): Paused<Call, Body> {
  const { key } = must(paused.prompts[0]);
  const edits = { ...paused.edits, [key]: [...(paused.edits[key] ?? []), ...diff(before, after)] };
  return { ...paused, edits, rewind: diff(after, patched(before, paused.rewind)) };
}

/**
 * Makes a run one that blocks nobody. Until it finishes it changes nothing, and each answer plays it
 * again on the world as it then is.
 */
export function detach<World, Event, Call, Body>(
  run: Run<World, Event, Call, Body>,
  before: World,
): Run<World, Event, Call, Body> {
  return run.paused ? { ...run, world: before, paused: { ...run.paused, rewind: [] } } : run;
}

/**
 * Runs the action again from its start, with the tape and one more answer. If it has to restart, `keepAnswers`
 * asks again only what no longer fits: it is the world that has changed under a detached run, not the rules.
 */
export function resumeProcedure<World extends object, Event, Call, Body>(
  script: Script<World, Event, Call>,
  world: World,
  paused: Paused<Call, Body>,
  answer: { readonly key: string; readonly option: string },
  context: GameContext,
  { keepAnswers = false } = {},
): Run<World, Event, Call, Body> {
  const start = patched(world, paused.rewind);
  const tape = { ...paused.tape, answers: { ...paused.tape.answers, [answer.key]: answer.option } };
  return (
    perform(script, start, paused.call, context, tape, paused) ?? {
      ...must(
        perform<World, Event, Call, Body>(
          script,
          patched(start, Object.values(paused.edits).flat()),
          paused.call,
          context,
          keepAnswers ? tape : { ...tape, answers: {} },
        ),
      ),
      restarted: true,
    }
  );
}

/** Returns nothing if it is resuming and does not retrace its steps to the prompts at which it paused. */
function perform<World extends object, Event, Call, Body>(
  script: Script<World, Event, Call>,
  start: World,
  call: Call,
  context: GameContext,
  tape: Tape,
  resuming?: Paused<Call, Body>,
): Run<World, Event, Call, Body> | undefined {
  const events: Addressed<Event>[] = [];
  const play: Play<World, Event> & { world: World } = {
    world: start,
    edit: (recipe) => void (play.world = produce(play.world, recipe)),
    replace: (next) => void (play.world = next),
    emit: (audience, event) => void events.push({ audience, event }),
  };
  const head = new TapeHead(tape, context);
  const procedure = script(play, call);
  const edited = new Set<string>();
  let retracing = resuming;
  const finish = (paused: Paused<Call, Body> | null): Run<World, Event, Call, Body> | undefined =>
    retracing
      ? undefined
      : { world: play.world, events: events.slice(resuming?.shown ?? 0), paused, restarted: false };

  for (let step = procedure.next(); !step.done;) {
    const { open, ...result } = head.read(step.value);
    if (retracing && head.strayed) return undefined;
    const edits = Object.entries(resuming?.edits ?? {}).filter(
      ([key]) => head.asked.has(key) && !edited.has(key),
    );
    for (const [key, patches] of edits) {
      play.world = patched(play.world, patches);
      edited.add(key);
    }
    if (retracing?.prompts.every(({ key }) => head.asked.has(key))) {
      if (events.length !== retracing.shown || !head.hasReadAll()) return undefined;
      retracing = undefined;
    }
    if (open.length > 0) {
      const prompts = open.map((prompt) => ({
        ...(prompt as Prompt<Body> & { key: string }),
        ticket:
          resuming?.prompts.find(({ key }) => key === prompt.key)?.ticket ??
          context.newId(`prompt:${prompt.of}`),
      }));
      return finish({
        call,
        rewind: diff(play.world, start),
        tape: head.written,
        edits: resuming?.edits ?? {},
        shown: events.length,
        prompts,
      });
    }
    step = procedure.next(result);
  }
  return finish(null);
}

/** Answers each step from the old tape where it can, and writes the new one. */
class TapeHead {
  readonly written = {
    dice: {} as Record<string, readonly number[]>,
    ids: {} as Record<string, string>,
    answers: {} as Record<string, string>,
  };
  readonly asked = new Set<string>();
  /** It has needed dice that the old tape does not hold as they are, or met an answer that no longer fits. */
  strayed = false;
  private readonly uses = new Map<string, number>();
  private readonly tape: Tape;
  private readonly context: GameContext;

  constructor(tape: Tape, context: GameContext) {
    this.tape = tape;
    this.context = context;
  }

  hasReadAll(): boolean {
    return Object.keys(this.tape.dice).every((key) => key in this.written.dice);
  }

  read(step: Step): StepResult & { open: (Prompt & { key: string })[] } {
    if (step.kind === 'roll') return { faces: this.roll(step), words: [], open: [] };
    if (step.kind === 'id') {
      const key = this.nextKey(`id:${step.key}`);
      const id = this.tape.ids[key] ?? this.context.newId(step.key);
      this.written.ids[key] = id;
      return { faces: [], words: [id], open: [] };
    }
    const prompts = step.prompts.map((prompt) => ({ ...prompt, key: this.nextKey(`ask:${prompt.id}`) }));
    const answers = prompts.map((prompt) => this.answer(prompt));
    return {
      faces: [],
      words: answers.filter((answer) => answer !== undefined),
      open: prompts.filter((_, index) => answers[index] === undefined),
    };
  }

  private nextKey(name: string): string {
    const use = (this.uses.get(name) ?? 0) + 1;
    this.uses.set(name, use);
    return `${name}#${use}`;
  }

  private roll({ key: name, sides, count }: Extract<Step, { kind: 'roll' }>): readonly number[] {
    const key = this.nextKey(`d${sides}:${name}`);
    const taped = this.tape.dice[key] ?? [];
    this.strayed ||= taped.length !== count;
    const faces = range(0, count - 1).map((index) => taped[index] ?? this.context.dice(name, sides));
    this.written.dice[key] = faces;
    return faces;
  }

  /** Automatic answers are taped too, so changing a standing answer cannot rewrite what has been shown. */
  private answer(prompt: Prompt & { key: string }): string | undefined {
    const { key, of, options, toggles, standing } = prompt;
    this.asked.add(key);
    const taped = this.tape.answers[key];
    const fits = taped !== undefined && isAnswer(prompt, taped);
    this.strayed ||= taped !== undefined && !fits;
    const policy = standing && this.context.standingAnswer(of, standing.topic);
    const byPolicy = policy === undefined ? undefined : standing?.picks[policy];
    const automatic = options.length === 1 && !toggles ? options[0] : byPolicy;
    const answer = fits ? taped : automatic;
    if (answer !== undefined) this.written.answers[key] = answer;
    return answer;
  }
}
