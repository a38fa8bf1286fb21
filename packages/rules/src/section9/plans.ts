import { atOnce, refuse, type Procedure, type Refusal, type Result } from '../core/index.ts';
import type { Wielded } from './arms/wielding.ts';
import type { Blow } from './combat/armor.ts';
import type { FigureId, ZoneId } from './ids.ts';
import type { Labelled, Pool } from './rolling/dice.ts';
import { changeTurn, type Figure, type World, type WorldPlay } from './world.ts';

/** `move` may be paid with the main action instead; `turn` is both. Outside a scene, all are free. */
export type Cost = 'free' | 'move' | 'main' | 'turn';

export interface Shot {
  readonly weapon: Wielded;
  readonly target: FigureId | undefined;
  readonly zone: ZoneId;
  readonly pool: Pool;
  readonly difficulty: readonly Labelled[];
  readonly blow: Blow;
  readonly unaware: boolean;
  /** No roll is needed: it is a Critical Success. */
  readonly helpless: boolean;
  /** Added to the Difficulty of dodging or diving. */
  readonly lockOn: number;
}

export interface Plan {
  readonly title: string;
  /** What it does, for the card. */
  readonly detail?: string;
  readonly cost: Cost;
  readonly roll?: { readonly pool: Pool; readonly difficulty?: readonly Labelled[] };
  readonly shots?: readonly Shot[];
  /** It runs beside the table's play instead of pausing it, since it may be secret or fall outside a scene. */
  readonly detached?: boolean;
  readonly resolve: (play: WorldPlay) => Procedure;
}

/** Action scenes: Player turns. */
export function costProblem(
  { round, turns }: World,
  { id, name, kind }: Figure,
  cost: Cost,
): Refusal | undefined {
  if (round === 0 || cost === 'free' || kind === 'device') return undefined;
  const turn = turns[id];
  if (!turn) return refuse(`It is not ${name}’s turn`, 'not-now');
  if (cost === 'turn')
    return turn.main && (turn.move || turn.interrupting) ? undefined : refuse('Needs the whole turn');
  if (cost === 'main') return turn.main ? undefined : refuse('The action is spent');
  return turn.main || turn.move ? undefined : refuse('No movement left');
}

export function spend(play: WorldPlay, id: FigureId, cost: Cost): void {
  const usesMove = cost === 'turn' || (cost === 'move' && play.world.turns[id]?.move);
  if (cost !== 'free')
    changeTurn(play, id, {
      ...(usesMove && { move: false }),
      ...((cost !== 'move' || !usesMove) && { main: false }),
    });
}

export function simply(title: string, cost: Cost, effect: (play: WorldPlay) => void): Result<Plan> {
  return { ok: true, title, cost, resolve: (play) => atOnce(() => effect(play)) };
}

/** One action, in the middle of someone else's turn. */
export function grantAction(play: WorldPlay, id: FigureId): void {
  play.edit(
    ({ turns }) =>
      void (turns[id] = {
        move: false,
        main: true,
        zonesCrossed: 0,
        lost: false,
        interrupting: true,
        spoke: true,
        over: false,
      }),
  );
}

export interface DeedField {
  readonly key: string;
  readonly label: string;
  /** A click on the map fills in a field of one of these kinds. */
  readonly picks?: 'figure' | 'zone';
  /** The likeliest comes first. Without any, it is free text. */
  readonly options?: readonly (readonly [value: string, label: string])[];
  /** No option is likely enough to be picked for the player. */
  readonly startsBlank?: boolean;
  /** Why there may be no option, where that is not plain. */
  readonly ifNone?: string;
}

/** Whatever a Skill, an item or a vehicle lets a figure do. The client lists it without knowing what it is. */
export interface Deed {
  readonly id: string;
  readonly name: string;
  readonly note: string;
  readonly cost: Cost;
  readonly fields?: readonly DeedField[];
  /** Each value is one of its field's options. */
  readonly plan: (values: Readonly<Record<string, string>>, upgrades: number) => Result<Plan>;
}
