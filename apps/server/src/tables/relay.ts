import {
  actorAt,
  findSeat,
  gestures,
  parse,
  viewerAt,
  type Game,
  type Pointing,
  type SeatId,
  type TableState,
} from '@stakeout/engine/table';
import type { Reply, SeenGesture } from '@stakeout/protocol';
import { refuse } from '@stakeout/rules/core';

/** Each seat's allowance. A ping asks for everybody's eyes, so it costs more. */
const ALLOWANCE = { most: 40, perSecond: 20, ping: 8 };

const LASTING = ['ruler', 'plan'] as const;
type Lasting = (typeof LASTING)[number];

interface Wires {
  readonly table: { readonly game: Game; readonly state: TableState };
  readonly now: () => number;
  readonly isOnline: (seat: SeatId) => boolean;
  readonly deliver: (to: SeatId, gesture: SeenGesture) => void;
}

/** Passes gestures to those whom the game allows. Nothing here is saved. */
export class Relay {
  private readonly wires: Wires;
  private readonly allowances = new Map<SeatId, { left: number; at: number }>();
  /** Who is looking at each seat's ruler and plan. Only they are told when it goes. */
  private readonly shownTo = new Map<`${SeatId} ${Lasting}`, readonly SeatId[]>();

  constructor(wires: Wires) {
    this.wires = wires;
  }

  /** The reply never says who received it, since that may rest on a secret. */
  pass(from: SeatId, input: unknown): Reply {
    const parsed = parse(gestures, input);
    if (!parsed.ok) return parsed;
    if (!findSeat(this.wires.table.state, from))
      return refuse('You no longer have a seat at this table.', 'not-allowed');
    const gesture = parsed.value;
    if (gesture.kind === 'withdraw') {
      this.showOnlyTo([], from, gesture.what);
      return { ok: true };
    }
    if (!this.spend(from, gesture.kind === 'ping' ? ALLOWANCE.ping : 1))
      return refuse('You are pointing too fast. Wait a moment.', 'not-now');
    const receivers = this.receiversOf(from, gesture);
    if (gesture.kind !== 'ping') this.showOnlyTo(receivers, from, gesture.kind);
    for (const seat of receivers) this.wires.deliver(seat, { from, gesture });
    return { ok: true };
  }

  withdrawAll(from: SeatId): void {
    for (const what of LASTING) this.showOnlyTo([], from, what);
  }

  private receiversOf(from: SeatId, gesture: Pointing): SeatId[] {
    const { game, state } = this.wires.table;
    const sender = actorAt(state, from, this.wires.isOnline);
    return Object.keys(state.seats).filter(
      (seat) => seat !== from && game.mayReceive?.(state.world, sender, gesture, viewerAt(state, seat)),
    );
  }

  private showOnlyTo(receivers: readonly SeatId[], from: SeatId, what: Lasting): void {
    for (const seat of this.shownTo.get(`${from} ${what}`) ?? [])
      if (!receivers.includes(seat)) this.wires.deliver(seat, { from, gesture: { kind: 'withdraw', what } });
    this.shownTo.set(`${from} ${what}`, receivers);
  }

  private spend(seat: SeatId, cost: number): boolean {
    const now = this.wires.now();
    const { left, at } = this.allowances.get(seat) ?? { left: ALLOWANCE.most, at: now };
    const has = Math.min(ALLOWANCE.most, left + (Math.max(0, now - at) / 1000) * ALLOWANCE.perSecond);
    this.allowances.set(seat, { left: has >= cost ? has - cost : has, at: now });
    return has >= cost;
  }
}
