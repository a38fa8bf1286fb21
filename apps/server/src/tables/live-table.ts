import {
  applyCommand,
  diff,
  gmOf,
  goBack,
  isUnsigned,
  markAddressIn,
  marksBetween,
  notify,
  sitDown,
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
import type { Entry, Lease, Loaded } from '../storage/store.ts';
import { Archive } from './archive.ts';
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
  readonly invite: string;
  readonly archive: Archive;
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

  submit(seat: SeatId, commandId: string, command: unknown): Promise<Reply> {
    return this.attempt(async () => {
      if (await this.services.store.hasCommand(this.id, seat, commandId)) return { ok: true };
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
        ...(!isUnsigned(command) && { sender: { seat, commandId } }),
      });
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
    return this.attempt(() => {
      const at = this.services.now();
      return this.commit(notify(this.state, text, at), { at, command: { type }, dice: [] }, options);
    });
  }

  /** It writes a sound snapshot, so that the next load does not meet the damaged one. */
  reportRecovery(): Promise<Reply> {
    const text =
      'The latest snapshot was damaged, so the table was rebuilt from an earlier one and the journal. Nothing was lost.';
    return this.announce(text, 'recover', { snapshot: true });
  }

  /** A bug in a rule or a failed write refuses one command. Its message may hold a secret, so only the log gets it. */
  private attempt(job: () => Promise<Reply>): Promise<Reply> {
    return this.enqueue(job).catch((error: unknown) => {
      this.services.logger.error({ err: error, table: this.id }, 'A command failed');
      return refuse(
        'The server could not carry that out, and nothing changed. Its log says why.',
        'unavailable',
      );
    });
  }

  private async commit(
    applied: Applied,
    details: Pick<Entry, 'at' | 'command' | 'dice' | 'sender' | 'newSeat'>,
    options?: { snapshot: true },
  ): Promise<Reply> {
    if (!applied.ok) return applied;
    const [before, { returnTo }] = [this.state, applied];
    const past = returnTo && must(await this.services.store.pastOf(this.id).stateAt(returnTo.seq)).state;
    const { state, lines } = past ? goBack(this.game, applied.state, past, returnTo, details.at) : applied;
    // History is never deleted, so the way forward again is one more mark.
    const left = {
      depth: 1,
      label: 'Just before going back',
      secret: gmOf(state) !== undefined,
      target: this.seq,
    };
    const marks = [...(past ? [left] : []), ...marksBetween(this.game, before.world, state.world)];
    const entry = { ...details, seq: this.seq + 1, lines, state, marks, patch: diff(before, state) };
    if (!(await this.services.store.append(this.lease, entry, options))) {
      this.watcher.leaseLost();
      return refuse('This table has moved to another server process. Try again.', 'unavailable');
    }
    [this.state, this.seq] = [state, entry.seq];
    this.watcher.committed(before, lines);
    return { ok: true };
  }
}
