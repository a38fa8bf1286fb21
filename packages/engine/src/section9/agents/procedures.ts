import { must, type Procedure } from '@stakeout/rules/core';
import {
  announce,
  change,
  clearGadgets,
  figureOf,
  FRESH_KIT,
  handBack,
  implant,
  isDead,
  isLost,
  newFigure,
  note,
  onlyTo,
  PARTS,
  putOnMap,
  removeFigure,
  tell,
  unequipped,
  ALL_LOCATIONS,
  strokesOn,
  type Figure,
  type FigureId,
  type House,
  type PartId,
  type WorldPlay,
} from '@stakeout/rules/section9';

export interface News {
  readonly text: string;
  readonly isPrivate?: boolean;
}

export type Doing =
  | { readonly does: 'arrive'; readonly agent: Figure; readonly words: string | null }
  | { readonly does: 'leave'; readonly agent: FigureId; readonly words: string }
  | {
      readonly does: 'change';
      readonly agent: FigureId;
      readonly changes: Partial<Figure>;
      readonly news: readonly News[];
    }
  | { readonly does: 'stand-down'; readonly agent: FigureId }
  | {
      readonly does: 'implant';
      readonly agent: FigureId;
      readonly part: PartId;
      readonly difficulty: number | null;
    }
  | { readonly does: 'clear-gadgets' }
  | { readonly does: 'keep-house'; readonly house: House }
  | { readonly does: 'note'; readonly text: string };

export type AgentCall = { readonly name: 'agent' } & Doing;

/** Between missions: no gear, and everything healed but what is Destroyed (R44). */
export function stoodDown(agent: Figure): Figure {
  const { id, kind, name, zone, sheet, synthesis, whispers, notes, gmNotes, data, trueName } = agent;
  const lost = ALL_LOCATIONS.filter((location) => isLost(agent.wounds, location));
  return newFigure({
    id,
    kind,
    name,
    zone,
    whispers,
    notes,
    gmNotes,
    data,
    trueName,
    synthesis: synthesis && { ...synthesis, compel: null, invoking: null },
    sheet: unequipped(sheet),
    kit: { ...FRESH_KIT, militaryGrade: agent.kit.militaryGrade },
    wounds: Object.fromEntries(lost.map((location) => [location, strokesOn(agent.wounds, location)])),
    bleeding: { failures: 0, stopped: lost.length > 0, shruggedOff: false },
    fate: isDead(agent) ? 'dead' : 'up',
  });
}

export function* performAgent(play: WorldPlay, call: AgentCall): Procedure {
  switch (call.does) {
    case 'arrive':
      putOnMap(play, call.agent);
      return call.words === null ? undefined : announce(play, call.agent.id, call.words);
    case 'leave':
      announce(play, call.agent, call.words);
      return removeFigure(play, call.agent);
    case 'change':
      change(play, call.agent, call.changes);
      for (const { text, isPrivate } of call.news)
        tell(
          play,
          call.agent,
          text,
          'plain',
          isPrivate ? onlyTo(call.agent) : (eye) => eye.knows(call.agent),
        );
      return undefined;
    case 'stand-down':
      handBack(play, call.agent);
      return change(play, call.agent, stoodDown(figureOf(play.world, call.agent)));
    case 'implant':
      return yield* implant(
        play,
        call.agent,
        must(PARTS.find(({ id }) => id === call.part)),
        call.difficulty,
      );
    case 'clear-gadgets':
      return clearGadgets(play);
    case 'keep-house':
      return play.edit((world) => void Object.assign(world, { house: call.house }));
    case 'note':
      return note(play, call.text);
  }
}
