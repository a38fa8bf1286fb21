import type { FigureId } from '../ids.ts';
import { change, figureOf, type Figure, type WorldPlay } from '../world.ts';
import { FRESH_KIT, type Kit } from './kit.ts';
import type { BookGearId, GearId } from './tools.ts';

function lessOne(items: readonly GearId[], id: GearId): readonly GearId[] {
  return items.includes(id) ? items.toSpliced(items.indexOf(id), 1) : items;
}

/** The sheet keeps the whole load-out, so that the next mission can start from it. */
export function gearLeft({ sheet, kit }: Figure): readonly GearId[] {
  return kit.used.reduce(lessOne, sheet.gear);
}

export function carries(figure: Figure, ...ids: readonly BookGearId[]): boolean {
  return ids.some((id) => gearLeft(figure).includes(id));
}

export function changeKit(play: WorldPlay, id: FigureId, changes: Partial<Kit>): void {
  change(play, id, { kit: { ...figureOf(play.world, id).kit, ...changes } });
}

export function useUp(play: WorldPlay, id: FigureId, item: BookGearId): void {
  changeKit(play, id, { used: [...figureOf(play.world, id).kit.used, item] });
}

export function takeBack(play: WorldPlay, id: FigureId, item: BookGearId): void {
  changeKit(play, id, { used: lessOne(figureOf(play.world, id).kit.used, item) });
}

interface Knowledge {
  readonly viewers: readonly FigureId[];
  /** Whether they may see this figure's sheet. */
  readonly isInsider: boolean;
  /** Of a figure or a zone. */
  readonly isKnown: (id: string) => boolean;
}

/** Like the rest of a figure, a new field is secret until it is listed here. */
export function knownKit({ id, kit }: Figure, { viewers, isInsider, isKnown }: Knowledge): Kit {
  const inView = <Span extends { from: string; to: string }>(span: Span | null): Span | null =>
    span && isKnown(span.from) && isKnown(span.to) ? span : null;
  const { placed, interceptedBy, injectorIn, used, camouflage, camouflageMinutes, stimulated } = kit;
  const isMyTap = interceptedBy !== null && viewers.includes(interceptedBy);
  const isMe = viewers.includes(id);
  return {
    ...FRESH_KIT,
    lit: kit.lit,
    bandaged: kit.bandaged,
    diagnosed: kit.diagnosed,
    cutting: inView(kit.cutting),
    line: inView(kit.line),
    camouflage: camouflage === 'on' ? 'on' : 'ready',
    placed: placed && (viewers.includes(placed.by) ? placed : { item: placed.item, by: '', loud: false }),
    interceptedBy: isMyTap ? interceptedBy : null,
    scrambled: kit.scrambled && (isMyTap || isMe),
    injectorIn: isMe && injectorIn !== null && isKnown(injectorIn) ? injectorIn : null,
    ...(isInsider && {
      used,
      dartsFired: kit.dartsFired,
      camouflage,
      camouflageMinutes,
      stimulated,
      listening: inView(kit.listening),
      militaryGrade: kit.militaryGrade,
      jammerTuned: kit.jammerTuned,
      sleepMinutes: kit.sleepMinutes,
    }),
  };
}
