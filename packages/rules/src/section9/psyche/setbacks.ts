import type { FigureId } from '../ids.ts';
import { onlyTo, tell } from '../narration.ts';
import type { Setback } from '../sheets.ts';
import { award } from '../rolling/whispers.ts';
import { change, figureOf, type WorldPlay } from '../world.ts';
import { setbackName } from './catalog.ts';
import { TEAM } from './invoke.ts';

function tellOf(play: WorldPlay, id: FigureId, verb: string, setback: Setback): void {
  const words = `${verb} the Setback ${setbackName(play.world.house, setback)}.`;
  tell(play, id, words, 'plain', setback.isPrivate ? onlyTo(id) : TEAM);
}

/** Skills & Setbacks: the story adds, changes and removes them. An index past the end adds one. */
export function setSetback(play: WorldPlay, id: FigureId, index: number, setback: Setback | null): void {
  const { sheet } = figureOf(play.world, id);
  const old = sheet.setbacks[index];
  change(play, id, {
    sheet: { ...sheet, setbacks: sheet.setbacks.toSpliced(index, 1, ...(setback ? [setback] : [])) },
  });
  if (old?.kind === setback?.kind && old?.detail === setback?.detail) return;
  if (old) tellOf(play, id, 'loses', old);
  if (setback) tellOf(play, id, 'gains', setback);
}

export function rewardSetback(play: WorldPlay, id: FigureId, index: number): void {
  const setback = figureOf(play.world, id).sheet.setbacks[index];
  if (setback) tellOf(play, id, 'plays into', setback);
  award(play, id, 1);
}
