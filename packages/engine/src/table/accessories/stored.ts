import { z } from 'zod';
import { shortId } from '../commands.ts';

const side = z.int().min(1).max(10_000);

export const shownPictures = z.strictObject({ id: shortId, width: side, height: side });

export type ShownPicture = z.infer<typeof shownPictures>;

export const HANDOUT_LIMITS = { title: 60, text: 2000, perAuthor: 100 } as const;

export const handoutFields = {
  title: z
    .string()
    .trim()
    .min(1, 'Give it a title')
    .max(HANDOUT_LIMITS.title, `A title has at most ${HANDOUT_LIMITS.title} characters`),
  text: z.string().trim().max(HANDOUT_LIMITS.text, `A handout has at most ${HANDOUT_LIMITS.text} characters`),
  picture: shownPictures.nullable(),
};

export const storedHandouts = z.object({
  papers: z.array(z.object({ id: shortId, by: shortId, ...handoutFields })).readonly(),
  /** In the order given, since the order of writing is its author's business. */
  held: z.array(z.object({ id: shortId, seat: shortId, isRead: z.boolean() })).readonly(),
});

/** In the map's own units. */
export const BACKDROP_WIDTH = { min: 200, max: 4000 } as const;

const width = z.int().min(BACKDROP_WIDTH.min).max(BACKDROP_WIDTH.max);

const map = z.string().max(200);

/** `map` is the map's key where it is stored, and its title in a view. */
export const storedBackdrops = z.object({ map, picture: shownPictures, width });

/** What any game's table can have beside the game. Like chat, it is never undone, and carries on in a pause. */
export const storedAccessories = z.object({
  handouts: storedHandouts,
  /** The picture of each character or token. */
  portraits: z.record(z.string(), z.string()).readonly(),
  backdrops: z.array(storedBackdrops).readonly(),
});

export type Accessories = Readonly<z.infer<typeof storedAccessories>>;

export const NO_ACCESSORIES: Accessories = {
  handouts: { papers: [], held: [] },
  portraits: {},
  backdrops: [],
};
