import { lookUpOwn, must, refuse, type Addressed, type Refusal } from '@stakeout/rules/core';
import { z } from 'zod';
import type { Applied, Surroundings } from '../outcome.ts';
import { marksBetween } from './chronicle.ts';
import type { Actor, Game, SeatId, Viewer } from '../game.ts';
import { post, streamsOf, type Line } from '../lines.ts';
import { PAUSED } from '../safety.ts';
import { gmOf, type TableState } from '../state.ts';
import type { Deed, History, Motion, Step } from './steps.ts';

const place = z.int().min(0).max(1_000_000);

export const undoCommands = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('undo') }),
  z.strictObject({ type: z.literal('rewind'), chapter: place, mark: place }),
  z.strictObject({ type: z.literal('answer-undo'), agree: z.boolean() }),
  z.strictObject({ type: z.literal('release'), chapter: place }),
]);
type UndoCommand = z.infer<typeof undoCommands>;

/** The place on the timeline that a command names, which the server looks up for it. */
export function markAddressIn(input: unknown): { chapter: number; mark: number } | undefined {
  const command =
    typeof input === 'object' && input !== null && 'chapter' in input
      ? undoCommands.safeParse(input).data
      : undefined;
  return command && 'chapter' in command ? { mark: 0, ...command } : undefined;
}

export interface HistoryView {
  /** What Undo would take back. Only the GM is told whether it is already known. */
  readonly step: { readonly label: string; readonly isKnown?: boolean } | null;
  readonly motion: (Omit<Motion, 'seq' | 'isKnown' | 'deed'> & { readonly isKnown?: boolean }) | null;
}

function stepFor(
  { steps, latest }: History,
  { seat, role }: Pick<Viewer, 'seat' | 'role'>,
): Step | undefined {
  return lookUpOwn(steps, role === 'gm' ? (latest ?? '') : seat);
}

const NOTHING_TO_UNDO: HistoryView = { step: null, motion: null };

export function viewHistory(state: TableState, viewer: Viewer): HistoryView {
  const [step, { motion }, isGm] = [stepFor(state.history, viewer), state.history, viewer.role === 'gm'];
  if (!step && !motion) return NOTHING_TO_UNDO;
  const whose = step && step.by !== viewer.seat ? `${state.seats[step.by]?.name ?? 'Somebody'}’s ` : '';
  const inWords = ({ by, deed }: Step | Motion): string | undefined =>
    deed && (isGm || by === viewer.seat || deed.isPublic) ? `“${deed.text}”` : undefined;
  // With a GM it is between the two of them, since the action may have been a secret.
  const isTold = motion && (isGm || motion.by === viewer.seat || !gmOf(state));
  return {
    step: step
      ? { label: inWords(step) ?? whose + step.label, ...(isGm && { isKnown: step.isKnown }) }
      : null,
    motion: isTold
      ? {
          by: motion.by,
          label: inWords(motion) ?? motion.label,
          isRewind: motion.isRewind,
          waitingFor: motion.waitingFor,
          ...((isGm || !gmOf(state)) && { isKnown: motion.isKnown }),
        }
      : null,
  };
}

/** Only the first line is the actor's own for certain: an NPC's actions may follow. */
function deedIn(
  { chronicle }: Game,
  log: readonly Line[],
  actor: Pick<Viewer, 'seat' | 'role'>,
): Deed | null {
  const first = log.find(({ stream }) => streamsOf(actor).includes(stream));
  return first && chronicle.isDeed(first.event)
    ? { text: chronicle.tell(first.event).replace(/\.$/, ''), isPublic: first.stream === 'everyone' }
    : null;
}

/** Notes a game command that has been applied. */
export function recordStep(
  game: Game,
  before: TableState,
  { state, lines }: { state: TableState; lines: readonly Line[] },
  { seat, role }: Actor,
  { label, seq, ...sent }: { readonly label: string; readonly isStep: boolean; readonly seq: number },
): TableState {
  // What a bot does follows from the last person's step, as an NPC's turn does, and goes back with it.
  const isStep = sent.isStep && !before.seats[seat]?.bot;
  const log = lines.filter(({ feed }) => feed === 'log');
  const shown = log.filter(({ stream, event }) => stream !== 'gm' && game.chronicle.discloses(event));
  const hasMovedOn = marksBetween(game, before.world, state.world).length > 0;
  const reaches =
    (by: SeatId) =>
    ({ stream }: Line) =>
      streamsOf({ seat: by, role: 'player' }).includes(stream);
  const earlier = Object.values(before.history.steps).flatMap((step) => {
    if (!isStep || step.by === seat) return [step];
    // Nobody takes back an action that another player has openly built on.
    return role !== 'gm' && log.some(reaches(step.by)) ? [] : [{ ...step, isFree: false }];
  });
  const deed = deedIn(game, log, { seat, role });
  const own = isStep ? [{ by: seat, seq, deed, label, isFree: true, isKnown: false }] : [];
  const steps = [...earlier, ...own].map((step) => ({
    ...step,
    isFree: step.isFree && !hasMovedOn && !shown.some(reaches(step.by)),
    isKnown: step.isKnown || shown.length > 0,
  }));
  const { motion, latest } = before.history;
  // The GM's own steps may be secret, so they must not be what ends a request.
  const hasLapsed =
    isStep && role !== 'gm' && motion !== null && (motion.by === seat || log.some(reaches(motion.by)));
  const history = {
    ...before.history,
    steps: Object.fromEntries(steps.map((step) => [step.by, step])),
    latest: isStep ? seat : latest,
    motion: motion && !hasLapsed ? { ...motion, isKnown: motion.isKnown || shown.length > 0 } : null,
  };
  return { ...state, history };
}

export function withHistory(state: TableState, changes: Partial<History>): TableState {
  return { ...state, history: { ...state.history, ...changes } };
}

export function applyUndo(
  game: Game,
  state: TableState,
  actor: Actor,
  command: UndoCommand,
  surroundings: Surroundings,
): Applied {
  const { seat, role } = actor;
  if (role === 'spectator') return refuse('Only a player or the GM can do that.', 'not-allowed');
  if (command.type === 'release')
    return role === 'gm'
      ? release(state, command.chapter, surroundings)
      : refuse('Only the GM can do that.', 'not-allowed');
  if (state.safety.paused && role !== 'gm') return PAUSED;
  if (command.type === 'answer-undo') return answer(state, actor, command.agree, surroundings);
  const to =
    command.type === 'undo' ? stepToUndo(game, state, actor) : markToReach(state, actor, surroundings);
  if ('ok' in to) return to;
  const motion = {
    seq: to.seq,
    label: to.label,
    deed: to.deed,
    by: seat,
    isRewind: command.type === 'rewind',
    isKnown: to.isKnown,
  };
  const waitingFor = judges(state, seat, to.isFree, surroundings);
  if (waitingFor.length === 0) return { ok: true, state, lines: [], returnTo: motion };
  return state.history.motion
    ? refuse('Another request to go back is waiting for an answer.', 'not-now')
    : { ok: true, state: withHistory(state, { motion: { ...motion, waitingFor } }), lines: [] };
}

function stepToUndo(game: Game, state: TableState, actor: Actor): Step | Refusal {
  if (actor.role !== 'gm' && game.chronicle.isMidAction(state.world))
    return refuse('An action is waiting for an answer. Finish it first.', 'not-now');
  return (
    stepFor(state.history, actor) ??
    refuse(
      actor.role === 'gm' ? 'There is nothing to undo.' : 'You have no action of your own to undo.',
      'not-now',
    )
  );
}

function markToReach(
  state: TableState,
  { role, leads }: Actor,
  { mark }: Surroundings,
): Omit<Step, 'by'> | Refusal {
  if (!leads || (role !== 'gm' && gmOf(state)))
    return refuse('Only the GM, or the host where there is none, can rewind.', 'not-allowed');
  return mark
    ? { ...mark, deed: null, isFree: false, isKnown: true }
    : refuse('The timeline has no such moment.');
}

/** A GM approves every undo. Without one, a step that has taught its player anything takes every player present. */
function judges(state: TableState, by: SeatId, isFree: boolean, { isOnline }: Surroundings): SeatId[] {
  const gm = gmOf(state);
  if (gm) return gm === by ? [] : [gm];
  return isFree
    ? []
    : Object.keys(state.seats).filter(
        (seat) =>
          seat !== by && state.seats[seat]?.role === 'player' && !state.seats[seat].bot && isOnline(seat),
      );
}

function answer(state: TableState, actor: Actor, agree: boolean, { now, isOnline }: Surroundings): Applied {
  const { motion } = state.history;
  const { seat, role } = actor;
  if (!motion || !(role === 'gm' || motion.waitingFor.includes(seat) || (motion.by === seat && !agree)))
    return refuse('No request to go back is waiting for you.', 'not-now');
  if (!agree) {
    const text = `${must(state.seats[seat]).name} would rather not go back.`;
    const told: Addressed<unknown>[] =
      seat === motion.by ? [] : [{ audience: { seats: [motion.by] }, event: { type: 'notice', text } }];
    return { ok: true, ...post(withHistory(state, { motion: null }), 'chat', told, now) };
  }
  const waitingFor =
    role === 'gm' ? [] : motion.waitingFor.filter((other) => other !== seat && isOnline(other));
  return waitingFor.length > 0
    ? { ok: true, state: withHistory(state, { motion: { ...motion, waitingFor } }), lines: [] }
    : { ok: true, state, lines: [], returnTo: motion };
}

function release(state: TableState, chapter: number, { now, mark, seq }: Surroundings): Applied {
  if (!mark) return refuse('The timeline has no such chapter.');
  const released = { ...state.history.released, [chapter]: seq };
  const event = { type: 'notice', text: `The GM has declassified the replay of ${mark.label}.` };
  return {
    ok: true,
    ...post(withHistory(state, { released }), 'chat', [{ audience: 'everyone', event }], now),
  };
}
