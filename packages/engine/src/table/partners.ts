import { memoize, must, range, refuse } from '@stakeout/rules/core';
import { z } from 'zod';
import { shortId } from './commands.ts';
import type { Actor, Game, SeatId } from './game.ts';
import type { Surroundings, TableOutcome } from './outcome.ts';
import { addSeat } from './people.ts';
import { findSeat, MOST_SEATS, type Seat, type TableState } from './state.ts';

export const partnerCommands = [
  z.strictObject({ type: z.literal('call-bot'), character: shortId }),
  z.strictObject({ type: z.literal('take-from-bot'), character: shortId }),
  z.strictObject({ type: z.literal('dismiss-bot'), seat: shortId }),
] as const;
type PartnerCommand = z.infer<(typeof partnerCommands)[number]>;

const NO_BOT = refuse('No bot is playing there.');

function told(state: TableState, text: string): TableOutcome {
  return { ok: true, state, events: [{ audience: 'everyone', event: { type: 'notice', text } }] };
}

function nameOf({ seats }: TableState, seat: SeatId): string {
  return must(seats[seat]).name;
}

function withBot(state: TableState, seat: SeatId, bot: Seat['bot']): TableState {
  const { bot: _was, ...person } = must(state.seats[seat]);
  return { ...state, seats: { ...state.seats, [seat]: { ...person, ...(bot && { bot }) } } };
}

function withoutSeat(state: TableState, seat: SeatId): TableState {
  const { [seat]: _gone, ...seats } = state.seats;
  const control = Object.entries(state.control).filter(([, holder]) => holder !== seat);
  return { ...state, seats, control: Object.fromEntries(control) };
}

function handOver(
  game: Game,
  state: TableState,
  character: string,
  seat: SeatId,
  text: string,
): TableOutcome {
  const given = game.assign?.(state.world, seat, character) ?? { ok: true, state: state.world };
  return given.ok
    ? told({ ...state, world: given.state, control: { ...state.control, [character]: seat } }, text)
    : given;
}

type Bots = Readonly<Record<SeatId, NonNullable<Seat['bot']>>>;

const botsAmong = memoize((seats: TableState['seats']): Bots =>
  Object.fromEntries(
    Object.entries(seats).flatMap(([id, { bot, role }]) => (bot && role === 'player' ? [[id, bot]] : [])),
  ),
);

/** The seats that bots play, and how. */
export function botsAt({ seats }: TableState): Bots {
  return botsAmong(seats);
}

export function applyPartner(
  game: Game,
  state: TableState,
  actor: Actor,
  command: PartnerCommand,
  surroundings: Surroundings,
): TableOutcome {
  if (actor.role === 'spectator' && !actor.leads)
    return refuse('Only a player, the host or the GM can do that.', 'not-allowed');
  if (command.type === 'dismiss-bot') return dismiss(state, actor, command.seat);
  if (!game.characters(state.world).includes(command.character))
    return refuse('That character is not in this game.');
  return command.type === 'call-bot'
    ? call(game, state, actor, command.character, surroundings)
    : takeOver(game, state, actor, command.character);
}

/** Somebody who is away keeps their seat, so that all it is told meanwhile is there when they return. */
function call(
  game: Game,
  state: TableState,
  actor: Actor,
  character: string,
  { isOnline, newId }: Surroundings,
): TableOutcome {
  const [holder, caller] = [state.control[character], nameOf(state, actor.seat)];
  if (holder !== undefined && botsAt(state)[holder]) return refuse('A bot has that character already.');
  if (holder !== undefined && holder !== actor.seat) {
    const owner = nameOf(state, holder);
    return isOnline(holder) && actor.role !== 'gm'
      ? refuse(`${owner} is here, and has that character.`, 'not-allowed')
      : told(withBot(state, holder, 'stand-in'), `${caller} asked a bot to play for ${owner}.`);
  }
  const taken = new Set(Object.values(state.seats).map(({ name }) => name.toLowerCase()));
  const name = `Bot ${range(1, MOST_SEATS + 1).find((number) => !taken.has(`bot ${number}`))}`;
  const seat = newId('bot');
  const seated = addSeat(state, seat, { name, role: 'player' });
  if (!seated.ok) return seated;
  const text = `${caller} gave a character to ${name}.`;
  return handOver(game, withBot(seated.state, seat, 'partner'), character, seat, text);
}

function takeOver(game: Game, state: TableState, { seat, role }: Actor, character: string): TableOutcome {
  const holder = state.control[character];
  if (holder === undefined || botsAt(state)[holder] !== 'partner') return NO_BOT;
  if (role !== 'player') return refuse('Only a player can run a character.', 'not-allowed');
  const isLast = Object.values(state.control).filter((each) => each === holder).length === 1;
  const text = `${nameOf(state, seat)} took a character from ${nameOf(state, holder)}.`;
  return handOver(game, isLast ? withoutSeat(state, holder) : state, character, seat, text);
}

function dismiss(state: TableState, actor: Actor, seat: SeatId): TableOutcome {
  const person = findSeat(state, seat);
  if (!person?.bot) return NO_BOT;
  const sender = nameOf(state, actor.seat);
  if (person.bot === 'partner') return told(withoutSeat(state, seat), `${sender} sent ${person.name} away.`);
  const text =
    seat === actor.seat
      ? `${sender} took their seat back from the bot.`
      : `${sender} stopped the bot that played for ${person.name}.`;
  return told(withBot(state, seat, undefined), text);
}
