import { z } from 'zod';
import type { Surroundings } from '../apply.ts';
import {
  applyBackdrop,
  backdropCommands,
  storedBackdrops,
  viewBackdrop,
  type Backdrop,
} from './backdrops.ts';
import { parse, typeGuard } from '../commands.ts';
import type { Actor, Game, Scene } from '../game.ts';
import { applyHandout, handoutCommands, storedHandouts } from './handouts.ts';
import { applyPartner, botsAt, partnerCommands } from '../partners.ts';
import type { TableOutcome } from '../people.ts';
import { portraitCommand, setPortrait, viewPortraits } from './portraits.ts';
import type { TableState } from '../state.ts';

export { BACKDROP_WIDTH, type Backdrop } from './backdrops.ts';
export { HANDOUT_LIMITS, viewHandouts, type HandoutView } from './handouts.ts';
export { botsAt, type Partner } from '../partners.ts';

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

export const accessoryCommands = z.discriminatedUnion('type', [
  ...partnerCommands,
  ...handoutCommands,
  portraitCommand,
  ...backdropCommands,
]);
export const isAccessoryCommand = typeGuard(accessoryCommands.options);

/** Showing a picture grants it, so the server checks that it is the sender's own. */
export function pictureNamedIn(input: unknown): string | undefined {
  const command =
    typeof input === 'object' && input !== null && 'picture' in input
      ? accessoryCommands.safeParse(input).data
      : undefined;
  return command && 'picture' in command ? command.picture?.id : undefined;
}

export function applyAccessory(
  game: Game,
  state: TableState,
  actor: Actor,
  input: unknown,
  surroundings: Surroundings,
): TableOutcome {
  const parsed = parse(accessoryCommands, input);
  if (!parsed.ok) return parsed;
  const command = parsed.value;
  switch (command.type) {
    case 'call-bot':
    case 'take-from-bot':
    case 'dismiss-bot':
      return applyPartner(game, state, actor, command, surroundings);
    case 'set-portrait':
      return setPortrait(game, state, actor, command);
    case 'set-backdrop':
    case 'size-backdrop':
    case 'clear-backdrop':
      return applyBackdrop(game, state, actor, command);
    default:
      return applyHandout(state, actor, command, surroundings);
  }
}

export interface AccessoryFacts {
  readonly bots: Readonly<ReturnType<typeof botsAt>>;
  readonly portraits: Accessories['portraits'];
  readonly backdrop: Backdrop | null;
}

export function viewAccessories(game: Game, state: TableState, scene: Scene): AccessoryFacts {
  return {
    bots: botsAt(state),
    portraits: viewPortraits(game, state, scene),
    backdrop: viewBackdrop(game, state),
  };
}
