import { lookUpOwn, refuse, type Refusal } from '@stakeout/rules/core';
import { STARTER_MISSION_ID } from '../public/prep.ts';
import { GM_ONLY, type Request, type Step } from '../request.ts';
import type { PrepCommand, Prepping } from './commands.ts';
import { planOf, type Draft } from './draft.ts';
import { withBorrowed } from './house.ts';
import {
  addDraft,
  binDraft,
  copyDraft,
  loadFile,
  NO_PLAN,
  STARTER_IS_FIXED,
  takeFromBin,
} from './library.ts';
import { editMap } from './maps.ts';
import { sizeProblem } from './mission-file.ts';
import { addPart, changePart, movePart, NO_PART, putBack, removePart, tieClue } from './parts.ts';
import { findDraft } from './plans.ts';
import { isIssuable } from './references.ts';
import { PREP_LIMITS } from './schemas.ts';
import type { PrepState } from './state.ts';
import { addTemplate, editTemplate, removeTemplate } from './templates.ts';

type DraftEdit = Extract<PrepCommand, { part: string } | { type: 'prep-head' | 'prep-reward' | 'prep-gear' }>;

/** It changes `state.prep` and nothing else, and tells nobody, so it is welcome at any moment. */
export function applyPrep(request: Request, command: PrepCommand): Step {
  if (request.actor.role !== 'gm') return GM_ONLY;
  const prep = prepare(request, command);
  return 'ok' in prep ? prep : { state: { ...request.state, prep }, events: [] };
}

function prepare(request: Request, command: PrepCommand): PrepState | Refusal {
  const { prep } = request.state;
  switch (command.type) {
    case 'prep-new':
      return addDraft(prep, command.plan);
    case 'prep-copy':
      return copyDraft(prep, command);
    case 'prep-load':
      return loadFile(prep, command);
    case 'prep-bin':
      return binDraft(prep, command.plan);
    case 'prep-restore':
    case 'prep-erase':
      return takeFromBin(prep, command.plan, command.type === 'prep-erase');
    case 'prep-add-template':
      return addTemplate(prep, command);
    case 'prep-template':
      return editTemplate(prep, command);
    case 'prep-remove-template':
      return removeTemplate(prep, command.template);
    default: {
      if (command.plan === STARTER_MISSION_ID) return STARTER_IS_FIXED;
      const before = findDraft(prep, command.plan);
      const draft = before ? editDraft(request, before, command) : NO_PLAN;
      if ('ok' in draft) return draft;
      return sizeProblem(planOf(draft)) ?? { ...prep, drafts: { ...prep.drafts, [command.plan]: draft } };
    }
  }
}

function editDraft(request: Request, draft: Draft, edit: DraftEdit): Draft | Refusal {
  const { head } = draft;
  switch (edit.type) {
    case 'prep-head':
      return { ...draft, head: { ...head, ...edit.changes } };
    case 'prep-reward':
      return { ...draft, head: { ...head, reward: { ...head.reward, ...edit.changes } } };
    case 'prep-gear':
      return issue(request, draft, edit);
    case 'prep-add':
      return addPart(draft, edit);
    case 'prep-move':
      return movePart(draft, edit);
    case 'prep-remove':
      return removePart(draft, edit.part);
    case 'prep-put-back':
      return putBack(request.state.prep, draft, edit.part);
    case 'prep-scene':
      return changePart(draft, ['scenes'], edit.part, edit.changes);
    case 'prep-lead':
      return changePart(draft, ['locations', 'people'], edit.part, edit.changes);
    case 'prep-clue':
      return changePart(draft, ['clues'], edit.part, edit.changes);
    case 'prep-handout':
      return changePart(draft, ['handouts'], edit.part, edit.changes);
    case 'prep-tie':
      return tieClue(draft, edit);
    case 'prep-map': {
      const scene = lookUpOwn(draft.scenes.byId, edit.part);
      const map = scene ? editMap(request.state.prep, scene.map, edit.edit, request.context) : NO_PART;
      return map && 'ok' in map ? map : changePart(draft, ['scenes'], edit.part, { map });
    }
  }
}

function issue(
  { state }: Request,
  draft: Draft,
  { item, issued: isIssued }: Prepping<'prep-gear'>,
): Draft | Refusal {
  const { issued } = draft.head;
  const issuing = (items: readonly string[]): Draft => ({ ...draft, head: { ...draft.head, issued: items } });
  if (!isIssued)
    return issued.includes(item) ? issuing(issued.toSpliced(issued.lastIndexOf(item), 1)) : NO_PART;
  if (!isIssuable(withBorrowed(state.world.house, state.prep.borrowed), item))
    return refuse('There is no such weapon, armor or tool.');
  return issued.length < PREP_LIMITS.issued
    ? issuing([...issued, item])
    : refuse(`A mission issues at most ${PREP_LIMITS.issued} items.`);
}
