import { must, refuse } from '@stakeout/rules/core';
import { z } from 'zod';
import { shortId } from '../commands.ts';
import type { Actor, Chance, SeatId, Viewer } from '../game.ts';
import type { TableOutcome } from '../outcome.ts';
import { findSeat, gmOf, MOST_SEATS, type TableState } from '../state.ts';
import { handoutFields, HANDOUT_LIMITS, storedHandouts, type ShownPicture } from './stored.ts';

const seatList = z.array(shortId).min(1, 'Pick somebody').max(MOST_SEATS);

export const handoutCommands = [
  z.strictObject({ type: z.literal('prepare-handout'), ...handoutFields }),
  // Left out, the picture stays: it may have been uploaded by an earlier GM.
  z
    .strictObject({ type: z.literal('edit-handout'), id: shortId, ...handoutFields })
    .partial({ picture: true }),
  z.strictObject({ type: z.enum(['hand-out', 'take-back-handout']), id: shortId, seats: seatList }),
  z.strictObject({ type: z.enum(['discard-handout', 'open-handout']), id: shortId }),
] as const;
type HandoutCommand = z.infer<(typeof handoutCommands)[number]>;

type Handouts = z.infer<typeof storedHandouts>;
type Paper = Handouts['papers'][number];

export interface HandoutView {
  readonly id: string;
  readonly title: string;
  readonly text: string;
  readonly picture: ShownPicture | null;
  readonly isUnread: boolean;
  /** Only whoever hands it out is told. */
  readonly holders?: readonly { readonly seat: SeatId; readonly isRead: boolean }[];
}

const BLANK = refuse('A handout needs some text or a picture.');
const NO_SUCH_HANDOUT = refuse('You have no such handout.');

function handsOut(state: TableState, { seat, role }: Viewer): boolean {
  return role === 'gm' || (must(state.seats[seat]).isHost && !gmOf(state));
}

/** A host who is left without a GM does not inherit the GM's secrets. */
function keptBy(state: TableState, viewer: Viewer): readonly Paper[] {
  return handsOut(state, viewer)
    ? state.handouts.papers.filter(({ by }) => viewer.role === 'gm' || by === viewer.seat)
    : [];
}

const NO_HANDOUTS_SEEN: readonly HandoutView[] = [];

export function viewHandouts(state: TableState, viewer: Viewer): readonly HandoutView[] {
  if (state.handouts.papers.length === 0) return NO_HANDOUTS_SEEN;
  const [{ papers, held }, kept] = [state.handouts, keptBy(state, viewer)];
  const given = held.flatMap(({ id, seat, isRead }) => {
    const paper = seat === viewer.seat && papers.find((each) => each.id === id);
    return paper && !kept.includes(paper) ? [{ ...paper, isUnread: !isRead }] : [];
  });
  const own = kept.map((paper) => ({
    ...paper,
    isUnread: false,
    holders: held.filter(({ id }) => id === paper.id).map(({ seat, isRead }) => ({ seat, isRead })),
  }));
  return [...given, ...own].map(({ by: _by, ...shown }) => shown);
}

function changed(state: TableState, changes: Partial<Handouts>): TableOutcome {
  return { ok: true, state: { ...state, handouts: { ...state.handouts, ...changes } }, events: [] };
}

export function applyHandout(
  state: TableState,
  actor: Actor,
  command: HandoutCommand,
  { newId }: Chance,
): TableOutcome {
  const { papers, held } = state.handouts;
  if (command.type === 'open-handout') {
    const copy = held.find(({ id, seat }) => id === command.id && seat === actor.seat);
    return copy
      ? changed(state, { held: held.map((each) => (each === copy ? { ...copy, isRead: true } : each)) })
      : NO_SUCH_HANDOUT;
  }
  if (!handsOut(state, actor))
    return refuse('Only the GM, or the host where there is none, gives handouts.', 'not-allowed');
  if (command.type === 'prepare-handout') {
    const { title, text, picture } = command;
    if (text === '' && !picture) return BLANK;
    if (papers.filter(({ by }) => by === actor.seat).length >= HANDOUT_LIMITS.perAuthor)
      return refuse(`You can keep ${HANDOUT_LIMITS.perAuthor} handouts. Discard one first.`);
    return changed(state, {
      papers: [...papers, { id: newId('handout'), by: actor.seat, title, text, picture }],
    });
  }
  const { id } = command;
  const kept = keptBy(state, actor).find((paper) => paper.id === id);
  if (!kept) return NO_SUCH_HANDOUT;
  if (command.type === 'edit-handout') {
    const { title, text, picture = kept.picture } = command;
    if (text === '' && !picture) return BLANK;
    return changed(state, {
      papers: papers.map((paper) => (paper === kept ? { ...kept, title, text, picture } : paper)),
      held: held.map((copy) => (copy.id === id ? { ...copy, isRead: false } : copy)),
    });
  }
  if (!('seats' in command))
    return changed(state, {
      papers: papers.filter((paper) => paper.id !== id),
      held: held.filter((copy) => copy.id !== id),
    });
  return command.type === 'hand-out'
    ? give(state, actor, id, command.seats)
    : changed(state, { held: held.filter((copy) => copy.id !== id || !command.seats.includes(copy.seat)) });
}

/** The notice leaves the title out, since a line of chat cannot be taken back. */
function give(state: TableState, actor: Actor, id: string, to: readonly SeatId[]): TableOutcome {
  if (to.some((seat) => !findSeat(state, seat))) return refuse('That person is not at the table.');
  const { held } = state.handouts;
  const seats = [...new Set(to)].filter(
    (seat) => seat !== actor.seat && !held.some((copy) => copy.id === id && copy.seat === seat),
  );
  const given = changed(state, { held: [...held, ...seats.map((seat) => ({ id, seat, isRead: false }))] });
  const text = `${must(state.seats[actor.seat]).name} gave you a handout.`;
  return given.ok ? { ...given, events: [{ audience: { seats }, event: { type: 'notice', text } }] } : given;
}
