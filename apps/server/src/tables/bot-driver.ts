import {
  botsAt,
  type Line,
  type Partner,
  type SeatId,
  type TableState,
  type TableView,
} from '@stakeout/engine/table';
import type { Reply } from '@stakeout/protocol';
import { must } from '@stakeout/rules/core';
import type { Logger } from 'pino';

/** Far more than any one turn takes, so a bot that gets here is going round in circles. */
const LONGEST_TURN = 30;
/** Each line that people have to read adds this share of a pause, up to the most. */
const [PER_LINE, MOST_PAUSES] = [0.25, 5];

/** All but `enqueue` are called from inside the table's queue. */
export interface BotTable {
  readonly state: () => TableState;
  readonly isOnline: (seat: SeatId) => boolean;
  readonly viewFor: (seat: SeatId) => TableView;
  readonly enqueue: (job: () => Promise<void>) => Promise<void>;
  readonly send: (seat: SeatId, command: unknown) => Promise<Reply>;
  readonly tell: (text: string) => Promise<Reply>;
}

/** Plays the seats that are marked as bots, one command at a time. It keeps nothing that a restart would need. */
export class BotDriver {
  private readonly table: BotTable;
  private readonly partner: Partner;
  private readonly pauseMs: number;
  private readonly logger: Logger;
  private timer: NodeJS.Timeout | undefined;
  /** How many commands each has sent since it last had nothing to do, or passed. */
  private readonly streaks = new Map<SeatId, number>();
  /** The table is told once of a bot that cannot go on. */
  private readonly stuck = new Set<SeatId>();

  constructor(table: BotTable, partner: Partner, pauseMs: number, logger: Logger) {
    this.table = table;
    this.partner = partner;
    this.pauseMs = pauseMs;
    this.logger = logger;
  }

  /** Only public lines lengthen the pause, so that its length tells nobody a secret. */
  wake(lines: readonly Line[] = []): void {
    if (this.timer || Object.keys(botsAt(this.table.state())).length === 0) return;
    const toRead = lines.filter(({ feed, stream }) => feed === 'log' && stream === 'everyone').length;
    const play = (): void =>
      void this.table
        .enqueue(() => this.play())
        .catch((error: unknown) => this.logger.error({ err: error }, 'The bots failed'));
    this.timer = setTimeout(play, this.pauseMs * Math.min(MOST_PAUSES, 1 + PER_LINE * toRead)).unref();
  }

  /** A commit wakes it again, so it stops at the first. */
  private async play(): Promise<void> {
    this.timer = undefined;
    const state = this.table.state();
    if (state.safety.paused || !Object.keys(state.seats).some(this.table.isOnline)) return;
    for (const seat of Object.keys(botsAt(state))) {
      await this.playSeat(seat);
      if (this.table.state() !== state) return;
    }
  }

  private async playSeat(seat: SeatId): Promise<void> {
    const view = this.table.viewFor(seat);
    // People are deciding whether to go back.
    if (view.undo.motion) return undefined;
    const streak = this.streaks.get(seat) ?? 0;
    const choice = this.guarded(() => this.partner.decide(view));
    if (choice === undefined) {
      this.streaks.delete(seat);
      return void this.stuck.delete(seat);
    }
    if (typeof choice === 'string') return this.giveUp(seat, choice);
    const pass = this.guarded(() => this.partner.pass(view));
    if (choice && streak < LONGEST_TURN && (await this.tries(seat, choice)))
      return void this.streaks.set(seat, pass && choice.type === pass.type ? 0 : streak + 1);
    // A throw is no reason to speak up when the table is not waiting on this seat.
    if (choice === null && pass === undefined) return undefined;
    if (!pass || !(await this.tries(seat, pass)))
      return this.giveUp(seat, 'The host or the GM can play for it, or a player can take over.');
    this.streaks.delete(seat);
    return void (await this.table.tell(`${this.nameOf(seat)} could not work out what to do, and passed.`));
  }

  /** A refusal may hold a secret, so only the log gets it. */
  private async tries(seat: SeatId, command: { readonly type: string }): Promise<boolean> {
    const reply = await this.table.send(seat, command);
    if (reply.ok) this.stuck.delete(seat);
    else this.logger.warn({ command: command.type, reason: reply.reason }, 'A bot was refused');
    return reply.ok;
  }

  private guarded<Value>(work: () => Value): Value | null {
    try {
      return work();
    } catch (error) {
      this.logger.error({ err: error }, 'A bot failed');
      return null;
    }
  }

  private async giveUp(seat: SeatId, advice: string): Promise<void> {
    if (this.stuck.has(seat)) return;
    this.stuck.add(seat);
    await this.table.tell(`${this.nameOf(seat)} cannot go on. ${advice}`);
  }

  private nameOf(seat: SeatId): string {
    const { name, bot } = must(this.table.state().seats[seat]);
    return bot === 'partner' ? name : `The bot that plays for ${name}`;
  }
}
