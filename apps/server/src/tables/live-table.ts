import {
  applyCommand,
  diff,
  goBack,
  isUnsigned,
  markAddressIn,
  marksBetween,
  marksOfReturn,
  notify,
  pictureNamedIn,
  sitDown,
  viewTable,
  type Applied,
  type Chance,
  type Game,
  type Line,
  type Newcomer,
  type SeatId,
  type TableState,
} from '@stakeout/engine/table';
import type { Reply } from '@stakeout/protocol';
import { must, refuse } from '@stakeout/rules/core';
import { TableFull } from '../storage/quota.ts';
import type { Entry, Lease, Loaded } from '../storage/store.ts';
import { DatabaseUnreachable, refusalFor } from '../storage/trouble.ts';
import { Archive } from './archive.ts';
import { BotDriver } from './bot-driver.ts';
import type { Services } from './services.ts';

export interface Watcher {
  readonly isOnline: (seat: SeatId) => boolean;
  /** Called only once the change is on disk. */
  readonly committed: (before: TableState, lines: readonly Line[]) => void;
  readonly leaseLost: () => void;
}

/** A loaded table: one queue, in which each command is applied, journalled and only then published. */
export class LiveTable {
  readonly game: Game;
  invite: string;
  readonly archive: Archive;
  /** Absent for a game that has no bots. */
  readonly bots: BotDriver | undefined;
  state: TableState;
  seq: number;
  private readonly lease: Lease;
  private readonly services: Services;
  private readonly watcher: Watcher;
  private readonly chance: Chance;

  private queue: Promise<unknown> = Promise.resolve();

  constructor(game: Game, { state, lease, seq, invite }: Loaded, services: Services, watcher: Watcher) {
    this.game = game;
    this.state = state;
    this.lease = lease;
    this.seq = seq;
    this.invite = invite;
    this.services = services;
    this.watcher = watcher;
    this.chance = services.chanceFor(lease.tableId);
    this.archive = new Archive(this, services.store);
    const partner = services.findPartner(game.id);
    this.bots =
      partner &&
      new BotDriver(
        {
          state: () => this.state,
          isOnline: watcher.isOnline,
          viewFor: (seat) => viewTable(game, this.state, seat, watcher.isOnline),
          enqueue: (job) => this.enqueue(job),
          send: (seat, command) => this.guarded(this.run(seat, command)),
          tell: (text) => this.guarded(this.tell(text, 'bot-notice')),
        },
        partner,
        services.botPauseMs,
        services.logger.child({ table: this.id }),
      );
  }

  get id(): string {
    return this.lease.tableId;
  }

  /** Runs a job when every earlier one has finished. */
  enqueue<Value>(job: () => Promise<Value> | Value): Promise<Value> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** The journal takes each id once, so only a command that fails need be looked up, in case it is a retry. */
  submit(seat: SeatId, commandId: string, command: unknown): Promise<Reply> {
    const isRetry = (): Promise<boolean> => this.services.store.hasCommand(this.id, seat, commandId);
    return this.attempt(async () => {
      try {
        const picture = pictureNamedIn(command);
        const reply =
          picture && (await this.services.store.uploadsOf(this.id).find(picture))?.seat_id !== seat
            ? refuse('That is not a picture that you uploaded.', 'not-allowed')
            : await this.run(seat, command, commandId);
        return reply.ok || !(await isRetry()) ? reply : { ok: true };
      } catch (error) {
        if (error instanceof DatabaseUnreachable || !(await isRetry())) throw error;
        return { ok: true };
      }
    });
  }

  /** A bot's command has no id, since it is never sent twice. */
  private async run(seat: SeatId, command: unknown, commandId?: string): Promise<Reply> {
    const dice: [string, number][] = [];
    const roll = (key: string, sides: number): number => {
      const face = this.chance.dice(key, sides);
      dice.push([key, face]);
      return face;
    };
    const at = this.services.now();
    const address = markAddressIn(command);
    const applied = applyCommand(this.game, this.state, seat, command, {
      dice: roll,
      newId: this.chance.newId,
      now: at,
      isOnline: this.watcher.isOnline,
      seq: this.seq,
      mark: address && (await this.archive.destination(seat, address.chapter, address.mark)),
    });
    return this.commit(applied, {
      at,
      command,
      dice,
      ...(!isUnsigned(command) && { sender: { seat, ...(commandId !== undefined && { commandId }) } }),
    });
  }

  addSeat(newcomer: Newcomer, tokenHash: string): Promise<Reply> {
    return this.attempt(() => {
      const [seat, at] = [this.chance.newId('seat'), this.services.now()];
      return this.commit(sitDown(this.state, seat, newcomer, at), {
        at,
        command: { type: 'sit-down', ...newcomer },
        dice: [],
        newSeat: { seat, tokenHash },
      });
    });
  }

  /** Tells the table of something that the server has done. */
  announce(text: string, type: string, options?: { snapshot: true }): Promise<Reply> {
    return this.attempt(() => this.tell(text, type, options));
  }

  private tell(text: string, type: string, options?: { snapshot: true }): Promise<Reply> {
    const at = this.services.now();
    // A full table can still be exported.
    return this.commit(
      notify(this.state, text, at),
      { at, command: { type }, dice: [] },
      { ...options, evenIfFull: true },
    );
  }

  /** It writes a sound snapshot, so that the next load does not meet the damaged one. */
  reportRecovery(): Promise<Reply> {
    const text =
      'The latest snapshot was damaged, so the table was rebuilt from an earlier one and the journal. Nothing was lost.';
    return this.announce(text, 'recover', { snapshot: true });
  }

  private attempt(job: () => Promise<Reply>): Promise<Reply> {
    return this.guarded(this.enqueue(job));
  }

  /** A bug in a rule or a failed write refuses one command. Its message may hold a secret, so only the log gets it. */
  private guarded(work: Promise<Reply>): Promise<Reply> {
    return work.catch((error: unknown) => {
      if (error instanceof TableFull) return refuse(error.message);
      this.services.logger.error({ err: error, table: this.id }, 'A command failed');
      return refusalFor(error);
    });
  }

  private async commit(
    applied: Applied,
    details: Pick<Entry, 'at' | 'command' | 'dice' | 'sender' | 'newSeat'>,
    options?: { snapshot?: true; evenIfFull: true },
  ): Promise<Reply> {
    if (!applied.ok) return applied;
    const [before, { returnTo }] = [this.state, applied];
    const past = returnTo && must(await this.services.store.pastOf(this.id).stateAt(returnTo.seq)).state;
    const { state, lines } = past ? goBack(this.game, applied.state, past, returnTo, details.at) : applied;
    const marks = returnTo
      ? marksOfReturn(this.game, before, state, returnTo, this.seq)
      : marksBetween(this.game, before.world, state.world);
    const entry = { ...details, seq: this.seq + 1, lines, state, marks, patch: diff(before, state) };
    if (!(await this.services.store.append(this.lease, entry, options))) {
      this.watcher.leaseLost();
      return refuse('The server is loading this table afresh. Try again.', 'unavailable');
    }
    [this.state, this.seq] = [state, entry.seq];
    this.watcher.committed(before, lines);
    this.bots?.wake(lines);
    return { ok: true };
  }
}
