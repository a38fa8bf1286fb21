import { must, refuse, type Refusal } from '@stakeout/rules/core';
import type { Prepping } from './commands.ts';
import { partsOn, shelfOf, TIES, type Draft, type PlanParts, type PlanShelf } from './draft.ts';
import { PREP_LIMITS } from './schemas.ts';

export const NO_PART = refuse('That is no longer in the mission.');

const LEAD = { description: '', gmNotes: '', knownAtStart: false };
const BLANKS: { readonly [Shelf in PlanShelf]: Omit<PlanParts[Shelf], 'id'> } = {
  scenes: { title: 'New scene', phase: 'investigation', readAloud: '', gmNotes: '', map: null },
  locations: { name: 'New location', ...LEAD },
  people: { name: 'New person', ...LEAD },
  clues: { title: 'New clue', text: '', gmNotes: '', foundAt: [], test: null, leadsTo: [] },
  handouts: { title: 'New handout', text: '', knownAtStart: false },
};

export function addPart(draft: Draft, { shelf, part: id }: Prepping<'prep-add'>): Draft | Refusal {
  const { order, byId } = draft[shelf];
  if (shelfOf(draft, id)) return refuse('Something in the mission has that id already.');
  if (order.length >= PREP_LIMITS.parts)
    return refuse(`A mission has at most ${PREP_LIMITS.parts} ${shelf}.`);
  return { ...draft, [shelf]: { order: [...order, id], byId: { ...byId, [id]: { id, ...BLANKS[shelf] } } } };
}

/** Refused unless the part is on one of these shelves. */
export function changePart<Shelf extends PlanShelf>(
  draft: Draft,
  shelves: readonly Shelf[],
  id: string,
  changes: Partial<PlanParts[Shelf]>,
): Draft | Refusal {
  const shelf = shelves.find((each) => each === shelfOf(draft, id));
  if (!shelf) return NO_PART;
  const { order, byId } = draft[shelf];
  return { ...draft, [shelf]: { order, byId: { ...byId, [id]: { ...byId[id], ...changes } } } };
}

export function movePart(draft: Draft, { part, by }: Prepping<'prep-move'>): Draft | Refusal {
  const shelf = shelfOf(draft, part);
  if (!shelf) return NO_PART;
  const { order, byId } = draft[shelf];
  const from = order.indexOf(part);
  return {
    ...draft,
    [shelf]: { byId, order: order.toSpliced(from, 1).toSpliced(Math.max(0, from + by), 0, part) },
  };
}

/** Clues forget it too, so that no reference dangles. */
export function removePart(draft: Draft, id: string): Draft | Refusal {
  const shelf = shelfOf(draft, id);
  if (!shelf) return NO_PART;
  const without = (ids: readonly string[]): string[] => ids.filter((each) => each !== id);
  const { [id]: _removed, ...byId } = draft[shelf].byId;
  const rest: Draft = { ...draft, [shelf]: { order: without(draft[shelf].order), byId } };
  const clues = partsOn(rest.clues).map(
    (clue) => [clue.id, { ...clue, foundAt: without(clue.foundAt), leadsTo: without(clue.leadsTo) }] as const,
  );
  return { ...rest, clues: { ...rest.clues, byId: Object.fromEntries(clues) } };
}

export function tieClue(draft: Draft, { part, tie, target, tied }: Prepping<'prep-tie'>): Draft | Refusal {
  if (shelfOf(draft, part) !== 'clues') return NO_PART;
  if (!TIES[tie].shelves.some((shelf) => shelf === shelfOf(draft, target)))
    return refuse(`The mission has no such ${TIES[tie].what}.`);
  const others = must(draft.clues.byId[part])[tie].filter((id) => id !== target);
  return changePart(draft, ['clues'], part, { [tie]: tied ? [...others, target] : others });
}
