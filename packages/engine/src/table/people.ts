import { must, refuse, type Addressed } from '@stakeout/rules/core';
import { produce, type Draft } from 'immer';
import { rollInChat } from './chat/chat-dice.ts';
import type { Newcomer, TableCommand } from './commands.ts';
import type { Actor, Game, Role, SeatId } from './game.ts';
import type { ChatEvent } from './lines.ts';
import type { Surroundings, TableOutcome } from './outcome.ts';
import { findSeat, gmOf, MOST_SEATS, type TableState } from './state.ts';

type CommandOf<Type> = Extract<TableCommand, { type: Type }>;

const TAKES_ROLE: Readonly<Record<Role, string>> = {
  player: 'took a seat.',
  gm: 'took the GM’s seat, and sees every secret.',
  spectator: 'is watching.',
};
const NO_SUCH_PERSON = refuse('That person is not at the table.');

function changed(
  state: TableState,
  recipe: (draft: Draft<TableState>) => void,
  notice?: string,
): TableOutcome {
  const events: Addressed<ChatEvent>[] = notice
    ? [{ audience: 'everyone', event: { type: 'notice', text: notice } }]
    : [];
  return { ok: true, state: produce(state, (draft) => void recipe(draft)), events };
}

export function addSeat(state: TableState, id: SeatId, { name, role }: Newcomer): TableOutcome {
  const seats = Object.values(state.seats);
  const isHost = seats.length === 0;
  if (seats.length >= MOST_SEATS) return refuse(`The table is full: it seats ${MOST_SEATS}.`);
  if (seats.some((seat) => seat.name.localeCompare(name, 'en', { sensitivity: 'accent' }) === 0)) {
    return refuse(
      `${name} is already at the table. If that is you, open your personal link; otherwise pick another name.`,
    );
  }
  if (role === 'gm' && !isHost && !state.gmSeatOpen)
    return refuse('The GM’s seat is not open.', 'not-allowed');
  const order = Math.max(-1, ...seats.map((seat) => seat.order)) + 1;
  return changed(
    state,
    (draft) => {
      draft.seats[id] = { name, role, isHost, order, standing: {} };
      if (role === 'gm') draft.gmSeatOpen = false;
    },
    `${name} ${TAKES_ROLE[role]}`,
  );
}

export function applyTableCommand(
  game: Game,
  state: TableState,
  actor: Actor,
  command: TableCommand,
  { dice, isOnline }: Surroundings,
): TableOutcome {
  switch (command.type) {
    case 'roll-dice':
      return rollInChat(game, state, actor, command, dice);
    case 'chat':
      return chat(state, actor, command);
    case 'assign':
      return assign(game, state, actor, command);
    case 'set-role':
      return setRole(state, actor, command);
    case 'remove-seat':
      return removeSeat(state, actor, command);
    case 'hand-over':
      return handOver(state, actor, command, isOnline);
    case 'set-standing-answer':
      return setStandingAnswer(game, state, actor, command);
  }
}

/** Recipients are fixed now, so a later GM never reads an earlier one's whispers. */
function chat(
  state: TableState,
  { seat, role }: Actor,
  { text, whisperTo }: CommandOf<'chat'>,
): TableOutcome {
  const event = { type: 'message', from: seat, name: must(state.seats[seat]).name, text } as const;
  if (whisperTo === undefined) return { ok: true, state, events: [{ audience: 'everyone', event }] };
  const listener = findSeat(state, whisperTo);
  if (!listener) return NO_SUCH_PERSON;
  if (role !== 'gm' && listener.role !== 'gm')
    return refuse('Whispers go only to or from the GM.', 'not-allowed');
  return {
    ok: true,
    state,
    events: [{ audience: { seats: [seat, whisperTo] }, event: { ...event, whisperTo: listener.name } }],
  };
}

function assign(
  game: Game,
  state: TableState,
  actor: Actor,
  { character, seat }: CommandOf<'assign'>,
): TableOutcome {
  if (!game.characters(state.world).includes(character)) return refuse('That character is not in this game.');
  const holder = state.control[character];
  if (!actor.leads && holder !== undefined && holder !== actor.seat) {
    return refuse(`${must(state.seats[holder]).name} has that character.`, 'not-allowed');
  }
  // Whoever runs a character is sent its secrets, so a host who plays cannot borrow one quietly.
  const notice =
    holder === undefined || holder === actor.seat || holder === seat
      ? undefined
      : `${must(state.seats[actor.seat]).name} took a character from ${must(state.seats[holder]).name}.`;
  if (seat === null) return changed(state, (draft) => delete draft.control[character], notice);
  if (!actor.leads && seat !== actor.seat)
    return refuse('Only the host or the GM can hand out characters.', 'not-allowed');
  if (findSeat(state, seat)?.role !== 'player')
    return refuse('Only a player can run a character.', 'not-allowed');
  const given = game.assign?.(state.world, seat, character) ?? { ok: true, state: state.world };
  if (!given.ok) return given;
  return changed({ ...state, world: given.state }, (draft) => (draft.control[character] = seat), notice);
}

function releaseCharacters(draft: Draft<TableState>, seat: SeatId): void {
  for (const [character, holder] of Object.entries(draft.control))
    if (holder === seat) delete draft.control[character];
}

function setRole(state: TableState, actor: Actor, { seat, role }: CommandOf<'set-role'>): TableOutcome {
  const person = findSeat(state, seat);
  if (!person) return NO_SUCH_PERSON;
  const isHost = must(state.seats[actor.seat]).isHost;
  if (!isHost && seat !== actor.seat)
    return refuse('Only the host can change someone else’s seat.', 'not-allowed');
  if (person.role === role) return refuse(`${person.name} already has that seat.`);
  if (role === 'gm' && gmOf(state)) return refuse('The table already has a GM.');
  if (role === 'gm' && !isHost && !state.gmSeatOpen)
    return refuse('Only the host can give out the GM’s seat.', 'not-allowed');
  return changed(
    state,
    (draft) => {
      must(draft.seats[seat]).role = role;
      releaseCharacters(draft, seat);
      if (role === 'gm') draft.gmSeatOpen = false;
    },
    `${person.name} ${TAKES_ROLE[role]}`,
  );
}

function removeSeat(state: TableState, actor: Actor, { seat }: CommandOf<'remove-seat'>): TableOutcome {
  if (!must(state.seats[actor.seat]).isHost)
    return refuse('Only the host can remove someone.', 'not-allowed');
  const person = findSeat(state, seat);
  if (!person) return NO_SUCH_PERSON;
  if (person.isHost) return refuse('The host cannot be removed.');
  return changed(
    state,
    (draft) => {
      delete draft.seats[seat];
      releaseCharacters(draft, seat);
    },
    `${person.name} was removed from the table.`,
  );
}

/** Only to somebody who is here, since one who has lost their link would leave the table with no host. */
function handOver(
  state: TableState,
  actor: Actor,
  { seat }: CommandOf<'hand-over'>,
  isOnline: Surroundings['isOnline'],
): TableOutcome {
  const [host, heir] = [must(state.seats[actor.seat]), findSeat(state, seat)];
  if (!host.isHost) return refuse('Only the host can hand over the table.', 'not-allowed');
  if (!heir) return NO_SUCH_PERSON;
  if (heir.isHost) return refuse('You are the host already.');
  if (!isOnline(seat)) return refuse(`${heir.name} has to be here to become the host.`, 'not-now');
  return changed(
    state,
    (draft) => {
      must(draft.seats[actor.seat]).isHost = false;
      must(draft.seats[seat]).isHost = true;
    },
    `${host.name} made ${heir.name} the host.`,
  );
}

function setStandingAnswer(
  game: Game,
  state: TableState,
  { seat }: Actor,
  { topic, policy }: CommandOf<'set-standing-answer'>,
): TableOutcome {
  const policies = game.standingTopics.find(({ id }) => id === topic)?.policies ?? {};
  if (!Object.hasOwn(policies, policy)) return refuse('There is no such standing answer.');
  return changed(state, (draft) => (must(draft.seats[seat]).standing[topic] = policy));
}
