import { setImmediate as breathe } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import {
  botsAt,
  diff,
  FEEDS,
  findSeat,
  patched,
  streamsOf,
  tellChat,
  viewerAt,
  viewSeats,
  type ChatEvent,
  type Destination,
  type Feed,
  type Game,
  type Scene,
  type SeatId,
  type TableState,
  type Viewer,
} from '@stakeout/engine/table';
import {
  UPLOAD_ID,
  type Chapter,
  type Frame,
  type News,
  type Replay,
  type Reply,
  type TimelineMark,
  type ToldLine,
} from '@stakeout/protocol';
import { must, refuse, sortBy } from '@stakeout/rules/core';
import type { Past, PastRow, StoredMark } from '../storage/past.ts';
import type { Store } from '../storage/store.ts';
import { chaptersOf, lastRowOf, type StoredChapter } from './chapters.ts';

/** Other tables get a turn between batches. */
const BATCH = 100;
const SEARCH_BATCH = 1000;
const MOST_HITS = 50;
const MOST_NEWS = 300;
const NO_SUCH_CHAPTER = refuse('The timeline has no such chapter.');

interface Source {
  readonly id: string;
  readonly game: Game;
  readonly state: TableState;
  readonly seq: number;
}

function fold(text: string): string {
  return text.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
}

function peopleAt(state: TableState): NonNullable<Frame['people']> {
  return { seats: viewSeats(state.seats, () => true), control: state.control, bots: botsAt(state) };
}

/** A table's past, as one seat may see it. Everything is counted among what that seat sees, never by the journal. */
export class Archive {
  private readonly table: Source;
  private readonly store: Store;
  private readonly past: Past;
  /** The pictures in the replays that each seat has been sent. */
  private readonly shown = new Set<`${SeatId} ${string}`>();

  constructor(table: Source, store: Store) {
    this.table = table;
    this.store = store;
    this.past = store.pastOf(table.id);
  }

  async chapters(): Promise<Reply<{ chapters: Chapter[] }>> {
    const { released } = this.table.state.history;
    const chapters = (await this.storedChapters()).map((chapter, index) => ({
      label: chapter.label,
      at: chapter.at,
      isUndone: chapter.isUndone,
      isReleased: (released[index] ?? 0) > lastRowOf(chapter),
    }));
    return { ok: true, chapters };
  }

  async marks(
    seat: SeatId,
    chapter: number,
  ): Promise<Reply<{ marks: TimelineMark[]; isDeclassified: boolean }>> {
    const stored = (await this.storedChapters())[chapter];
    if (!stored) return NO_SUCH_CHAPTER;
    const marks = (await this.marksFor(seat, chapter)).map(({ depth, label, at }) => ({ depth, label, at }));
    return {
      ok: true,
      marks,
      isDeclassified: (await this.openUntil(chapter, lastRowOf(stored))) !== undefined,
    };
  }

  async destination(seat: SeatId, chapter: number, index: number): Promise<Destination | undefined> {
    const mark = (await this.marksFor(seat, chapter))[index];
    return mark && { seq: mark.target, label: mark.label };
  }

  async replay(seat: SeatId, chapter: number, declassified: boolean): Promise<Reply<Replay>> {
    const stored = (await this.storedChapters())[chapter];
    if (!stored) return NO_SUCH_CHAPTER;
    const end = lastRowOf(stored);
    const last = declassified && !this.isGm(seat) ? await this.openUntil(chapter, end) : end;
    if (last === undefined) return refuse('Its secrets have not been released.', 'not-allowed');
    const { game } = this.table;
    const frames: Frame[] = [];
    let scene: Scene | object = {};
    let role: Viewer['role'] = 'spectator';
    let seated: TableState | undefined;
    for await (const [row, state] of this.rowsOf(stored, last)) {
      const then: Viewer = findSeat(state, seat)
        ? viewerAt(state, seat)
        : { seat, role: 'spectator', characters: [] };
      const viewer: Viewer = declassified ? { seat: '', role: 'gm', characters: [] } : then;
      const next = declassified ? game.chronicle.declassified(state.world) : game.view(state.world, viewer);
      const frame = {
        at: row.at,
        patch: diff(scene, next),
        log: this.linesIn(row, 'log', viewer),
        chat: this.linesIn(row, 'chat', then),
      };
      [scene, role] = [next, viewer.role];
      if (frame.patch.length + frame.log.length + frame.chat.length === 0) continue;
      const people = peopleAt(state);
      frames.push(seated && isDeepStrictEqual(people, peopleAt(seated)) ? frame : { ...frame, people });
      seated = state;
    }
    const pictures = JSON.stringify(frames.map(({ patch }) => patch)).match(new RegExp(UPLOAD_ID, 'g')) ?? [];
    for (const id of pictures) this.shown.add(`${seat} ${id}`);
    return { ok: true, title: stored.label, role, frames };
  }

  hasShown(seat: SeatId, picture: string): boolean {
    return this.shown.has(`${seat} ${picture}`);
  }

  /** The newest lines that hold every word, whatever their case and accents. */
  async search(seat: SeatId, query: string): Promise<Reply<{ lines: ToldLine[] }>> {
    const words = fold(query).split(/\s+/).filter(Boolean);
    const streams = streamsOf(viewerAt(this.table.state, seat));
    const hits: ToldLine[] = [];
    for (const feed of FEEDS) {
      for (
        let [before, found]: [string | undefined, number] = [undefined, 0];
        found < MOST_HITS;
        await breathe()
      ) {
        const page = await this.store.readLines(this.table.id, feed, streams, SEARCH_BATCH, before);
        const matches = page
          .map((line) => ({ ...line, text: this.tell(feed, line.event) }))
          .filter(({ text }) => words.every((word) => fold(text).includes(word)));
        hits.push(...matches.toReversed());
        if (page.length < SEARCH_BATCH) break;
        [before, found] = [page[0]?.id, found + matches.length];
      }
    }
    return { ok: true, lines: sortBy(hits, ({ at }) => -at).slice(0, MOST_HITS) };
  }

  /** What this seat was sent after a time, without the working of each roll. */
  async news(seat: SeatId, since: number): Promise<Reply<News>> {
    const { id: tableId, game, state } = this.table;
    const streams = streamsOf(viewerAt(state, seat));
    let isCut = false;
    const read = async (feed: Feed): Promise<News[Feed]> => {
      const page = await this.store.readLines(tableId, feed, streams, MOST_NEWS + 1);
      const fresh = page.filter(({ at }) => at > since);
      isCut ||= fresh.length > MOST_NEWS;
      return fresh
        .slice(-MOST_NEWS)
        .filter(({ event }) => feed === 'chat' || game.chronicle.isNews(event))
        .map(({ id, at, event }) => ({ id, at, text: this.tell(feed, event) }))
        .filter(({ text }) => text !== '');
    };
    const [log, chat] = [await read('log'), await read('chat')];
    return { ok: true, log, chat, isCut };
  }

  private tell(feed: Feed, event: unknown): string {
    return feed === 'log' ? this.table.game.chronicle.tell(event) : tellChat(event as ChatEvent);
  }

  private linesIn({ at, events }: PastRow, feed: Feed, viewer: Viewer): ToldLine[] {
    const prefixes = streamsOf(viewer).map((stream) => `${feed}.${stream}.`);
    return events
      .filter(({ id }) => prefixes.some((prefix) => id.startsWith(prefix)))
      .map(({ id, event }) => ({ id, at, event, text: this.tell(feed, event) }));
  }

  private isGm(seat: SeatId): boolean {
    return findSeat(this.table.state, seat)?.role === 'gm';
  }

  private async marksFor(seat: SeatId, chapter: number): Promise<StoredMark[]> {
    const stretches = (await this.storedChapters())[chapter]?.stretches ?? [];
    const marks = await Promise.all(
      stretches.map(({ from, before }) => this.past.marksBetween(from, before)),
    );
    return marks
      .flat()
      .filter(({ depth, secret }, index) => (depth > 0 || index === 0) && (!secret || this.isGm(seat)));
  }

  private async storedChapters(): Promise<StoredChapter[]> {
    return chaptersOf(await this.past.chapters(), this.table.seq);
  }

  /** Each row of a chapter up to `end`, with the state after it. */
  private async *rowsOf({ stretches }: StoredChapter, end: number): AsyncGenerator<[PastRow, TableState]> {
    for (const stretch of stretches) {
      const last = Math.min(stretch.last, end);
      let { state } = must(await this.past.stateAt(stretch.first - 1));
      for (let after = stretch.first - 1; after < last; after += BATCH) {
        for (const row of await this.past.rowsBetween(after, Math.min(last, after + BATCH))) {
          state = patched(state, row.patch);
          yield [row, state];
        }
        await breathe();
      }
    }
  }

  /** The last row of a chapter whose secrets are out, if any are. */
  private async openUntil(chapter: number, last: number): Promise<number | undefined> {
    const { game, state } = this.table;
    if (game.chronicle.isDeclassified(must(await this.past.stateAt(last)).state.world)) return last;
    const released = state.history.released[chapter];
    return released === undefined ? undefined : Math.min(released, last);
  }
}
