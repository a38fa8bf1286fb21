import type { Location } from '../combat/body.ts';
import type { FigureId, ZoneId } from '../ids.ts';
import type { BookGearId, GearId } from './tools.ts';

/** What gadgets have done to a figure, and what it is doing with its own. */
export interface Kit {
  /** Items on the sheet that are used up, or left somewhere. */
  readonly used: readonly GearId[];
  /** The figure is itself an item, left here by someone. */
  readonly placed: { readonly item: BookGearId; readonly by: FigureId; readonly loud: boolean } | null;
  /** Each drone has one. */
  readonly dartsFired: number;
  readonly lit: boolean;
  readonly camouflage: 'ready' | 'on' | 'recharging';
  /** Until the camouflage runs out, or has recharged. */
  readonly camouflageMinutes: number;
  readonly cutting: { readonly from: ZoneId; readonly to: ZoneId; readonly rounds: number } | null;
  readonly line: { readonly from: ZoneId; readonly to: ZoneId; readonly height: number } | null;
  readonly listening: { readonly from: ZoneId; readonly to: ZoneId } | null;
  readonly injectorIn: FigureId | null;
  /** Its wireless gets through a jammer, unless that is tuned. */
  readonly militaryGrade: boolean;
  readonly jammerTuned: boolean;
  /** Whose Interceptor Nanomachines are in this body. */
  readonly interceptedBy: FigureId | null;
  readonly scrambled: boolean;
  readonly bandaged: readonly Location[];
  readonly stimulated: readonly Location[];
  readonly diagnosed: boolean;
  readonly sleepMinutes: number;
}

export const FRESH_KIT: Kit = {
  used: [],
  placed: null,
  dartsFired: 0,
  lit: false,
  camouflage: 'ready',
  camouflageMinutes: 0,
  cutting: null,
  line: null,
  listening: null,
  injectorIn: null,
  militaryGrade: false,
  jammerTuned: false,
  interceptedBy: null,
  scrambled: false,
  bandaged: [],
  stimulated: [],
  diagnosed: false,
  sleepMinutes: 0,
};
