import { findFigure, isDead, isRetired, sharedPart, type Figure } from '@stakeout/rules/section9';
import type { Viewer } from '../../table/index.ts';
import type { AgentView, OffMap, RosterEntry } from '../public/agents.ts';
import type { Section9State } from '../state.ts';
import type { Dossier } from './dossiers.ts';
import { areRefundsOpen, dossiersIn } from './state.ts';

/** Whoever brought an agent keeps the key to them until they have played here. */
export function isAuthor({ seat }: Viewer, { author, standing }: Dossier): boolean {
  return author === seat && (standing === 'recruit' || standing === 'transfer');
}

function offMap(
  { sheet, weapons, synthesis, whispers, secretlySpent, wounds, notes }: Figure,
  isOwn: boolean,
): OffMap {
  return isOwn
    ? { sheet, weapons, synthesis, whispers, wounds, notes }
    : { sheet: sharedPart(sheet), weapons, synthesis, whispers: whispers + secretlySpent, wounds, notes: '' };
}

function entryFor(state: Section9State, viewer: Viewer, dossier: Dossier): RosterEntry {
  const { id, build, standing, figure, drawn, missions, advancements, favorites, proposal } = dossier;
  const isOwn = viewer.role === 'gm' || viewer.characters.includes(id) || isAuthor(viewer, dossier);
  const present = findFigure(state.world, id);
  const body = present ?? figure;
  const isOpen = viewer.role !== 'spectator';
  const { firstName, name, player, role, pitch, backStory, look } = build;
  // Once they have played, a Setback may have become private that was not so in the build.
  const shared = standing === 'recruit' ? sharedPart(build) : { ...build, particulars: [], setbacks: [] };
  return {
    id,
    firstName,
    name,
    player,
    role,
    pitch,
    backStory,
    look,
    standing: body && isDead(body) ? 'dead' : body && isRetired(body) ? 'retired' : standing,
    isOnMap: present !== undefined,
    isOwn,
    missions,
    advancements,
    build: isOwn ? build : isOpen ? shared : null,
    offMap: isOpen && figure && !present ? offMap(figure, isOwn) : null,
    drawn: isOpen ? drawn : [],
    favorites: isOwn ? favorites : [],
    proposal: isOwn ? proposal : null,
  };
}

export function viewAgent(state: Section9State, viewer: Viewer): AgentView {
  const { requisition, issued } = state.agents;
  const roster = dossiersIn(state).map((dossier) => entryFor(state, viewer, dossier));
  return { roster, requisition, issued, refundsOpen: areRefundsOpen(state) };
}
