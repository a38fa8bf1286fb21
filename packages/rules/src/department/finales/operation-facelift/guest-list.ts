import { officers, tally, type Board } from '../../board.ts';
import { headcount } from '../../staging/deployment-order.ts';
import { isStanding, type ModelId, type Suspect } from '../../cast/models.ts';
import { knownSuspects } from '../../secrets.ts';

const SHORTLIST_ROUNDS = 3;

export interface FaceliftPlot {
  readonly christian: ModelId;
  /** He and the innocents who will share the shortlist with him, in the order of the guest list. */
  readonly shortlist: readonly ModelId[];
}

/** Only the GM's board has it, until the mission is declassified. */
export function faceliftPlotOf({ secrets }: Board): FaceliftPlot | undefined {
  return secrets.plot as FaceliftPlot | undefined;
}

export function guestsOf(board: Board): Suspect[] {
  return knownSuspects(board, 'guest');
}

export function unmaskedChristian(board: Board): Suspect | undefined {
  return knownSuspects(board, 'prime')[0];
}

export type Inquiry = 'guest-list' | 'shortlist' | 'unmasked';

export function inquiryOf(board: Board): Inquiry {
  if (unmaskedChristian(board)) return 'unmasked';
  return tally(board, 'shortlisted-in') > 0 ? 'shortlist' : 'guest-list';
}

function isShortlisted(board: Board, { id }: Suspect): boolean {
  return tally(board, `shortlisted:${id}`) > 0;
}

/** Everyone at first, and then the shortlist. */
export function guestsInQuestion(board: Board): Suspect[] {
  const inquiry = inquiryOf(board);
  if (inquiry === 'unmasked') return [];
  return guestsOf(board).filter((guest) => inquiry === 'guest-list' || isShortlisted(board, guest));
}

/** The shortlist has to answer all over again, so each stage keeps its own record. */
export function answerTally(board: Board, id: ModelId): string {
  return `answered:${inquiryOf(board)}:${id}`;
}

/** A guest in custody cannot be questioned, and needs no questioning. */
export function guestsToQuestion(board: Board): Suspect[] {
  return guestsInQuestion(board).filter(
    (guest) => isStanding(guest) && tally(board, answerTally(board, guest.id)) === 0,
  );
}

export function deductionTn(board: Board): number {
  const guests = inquiryOf(board) === 'guest-list' ? guestsToQuestion(board) : guestsInQuestion(board);
  return Math.max(1, guests.length);
}

/** The last round for the Deduction in hand. */
export function deductionDeadline(board: Board): number {
  const shortlistedIn = tally(board, 'shortlisted-in');
  return shortlistedIn > 0
    ? shortlistedIn + SHORTLIST_ROUNDS
    : 3 + Math.ceil(headcount(officers(board)).players / 2);
}
