import { keysOf, must, refuse, type Refusal } from '@stakeout/rules/core';
import type { Prepping } from './commands.ts';
import { partsOn, shelfOf, TIES, type Draft, type PlanParts, type PlanShelf } from './draft.ts';
import { findTemplate } from './plans.ts';
import { PREP_LIMITS } from './schemas.ts';
import type { PrepState } from './state.ts';

export const NO_PART = refuse('That is no longer in the mission.');

const LEAD = { description: '', gmNotes: '', knownAtStart: false };
const BLANKS: { readonly [Shelf in PlanShelf]: Omit<PlanParts[Shelf], 'id'> } = {
  scenes: { title: 'New scene', phase: 'investigation', readAloud: '', gmNotes: '', map: null },
  locations: { name: 'New location', ...LEAD },
  people: { name: 'New person', ...LEAD },
  clues: { title: 'New clue', text: '', gmNotes: '', foundAt: [], test: null, leadsTo: [] },
  handouts: { title: 'New handout', text: '', knownAtStart: false },
};

export function addPart(
  draft: Draft,
  { shelf, part: id }: Pick<Prepping<'prep-add'>, 'shelf' | 'part'>,
): Draft | Refusal {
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

/** Clues forget it too, so that no reference dangles. The newest removals can be put back. */
export function removePart(draft: Draft, id: string): Draft | Refusal {
  const shelf = shelfOf(draft, id);
  if (!shelf) return NO_PART;
  const without = (ids: readonly string[]): string[] => ids.filter((each) => each !== id);
  const { [id]: part, ...byId } = draft[shelf].byId;
  const ties = partsOn(draft.clues).flatMap((clue) =>
    keysOf(TIES)
      .filter((tie) => clue[tie].includes(id))
      .map((tie) => [clue.id, tie] as const),
  );
  const others = (draft.removed ?? []).filter((each) => each.part.id !== id);
  const removed = [...others, { shelf, part: must(part), ties }].slice(-PREP_LIMITS.removed);
  const rest: Draft = { ...draft, removed, [shelf]: { order: without(draft[shelf].order), byId } };
  const clues = partsOn(rest.clues).map(
    (clue) => [clue.id, { ...clue, foundAt: without(clue.foundAt), leadsTo: without(clue.leadsTo) }] as const,
  );
  return { ...rest, clues: { ...rest.clues, byId: Object.fromEntries(clues) } };
}

/** Without whatever it names that has gone since. */
function mended(prep: PrepState, draft: Draft, part: PlanParts[PlanShelf]): PlanParts[PlanShelf] {
  const present = (ids: readonly string[]): string[] => ids.filter((id) => shelfOf(draft, id));
  if ('leadsTo' in part) return { ...part, foundAt: present(part.foundAt), leadsTo: present(part.leadsTo) };
  if (!('map' in part) || !part.map) return part;
  return {
    ...part,
    map: { ...part.map, cast: part.map.cast.filter(({ template }) => findTemplate(prep, template)) },
  };
}

export function putBack(prep: PrepState, draft: Draft, id: string): Draft | Refusal {
  const { removed = [] } = draft;
  const entry = removed.find(({ part }) => part.id === id);
  if (!entry) return refuse('That is not among the removed parts of this mission.');
  const { shelf, part, ties } = entry;
  const blank = addPart({ ...draft, removed: removed.filter((each) => each !== entry) }, { shelf, part: id });
  let restored = 'ok' in blank ? blank : changePart(blank, [shelf], id, mended(prep, draft, part));
  if ('ok' in restored) return restored;
  for (const [clue, tie] of ties) {
    const tied = tieClue(restored, { part: clue, tie, target: id, tied: true });
    if (!('ok' in tied)) restored = tied;
  }
  return restored;
}

export function tieClue(
  draft: Draft,
  { part, tie, target, tied }: Omit<Prepping<'prep-tie'>, 'type' | 'plan'>,
): Draft | Refusal {
  if (shelfOf(draft, part) !== 'clues') return NO_PART;
  if (!TIES[tie].shelves.some((shelf) => shelf === shelfOf(draft, target)))
    return refuse(`The mission has no such ${TIES[tie].what}.`);
  const others = must(draft.clues.byId[part])[tie].filter((id) => id !== target);
  return changePart(draft, ['clues'], part, { [tie]: tied ? [...others, target] : others });
}
