import { z } from 'zod';
import type { Surroundings, TableOutcome } from '../outcome.ts';
import type { Scene } from '../scene.ts';
import { applyBackdrop, backdropCommands, viewBackdrop, type Backdrop } from './backdrops.ts';
import { parse, typeGuard } from '../commands.ts';
import type { Actor, Game } from '../game.ts';
import { applyHandout, handoutCommands } from './handouts.ts';
import { applyPartner, botsAt, partnerCommands } from '../partners.ts';
import { portraitCommand, setPortrait, viewPortraits } from './portraits.ts';
import type { TableState } from '../state.ts';
import type { Accessories } from './stored.ts';

export type { Backdrop } from './backdrops.ts';
export { viewHandouts, type HandoutView } from './handouts.ts';
export { botsAt } from '../partners.ts';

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
