import { range, refuse } from '@stakeout/rules/core';
import { BOARD, type OpenRecord, type Pin, type Thread } from '../public/missions.ts';
import type { Request, Step } from '../request.ts';
import type { BoardCommand } from './commands.ts';
import { isCommon, missionIn, withMission } from './state.ts';

const [MOST_PINS, MOST_THREADS] = [60, 120];
const [CARD_WIDTH, CARD_HEIGHT] = [180, 130];
const SPOTS = range(0, 8).flatMap((row) =>
  [16, 290, BOARD.width - 16].map((x) => ({ x, y: 20 + row * (CARD_HEIGHT + 50) })),
);

function rearranged({ state }: Request, changes: Partial<OpenRecord>): Step {
  return { state: withMission(state, changes), events: [] };
}

/** It goes in the first place where it covers the fewest others. */
function putUp(request: Request, id: string, note: string): Step {
  const { pins } = missionIn(request.state);
  if (pins.length >= MOST_PINS) return refuse(`The board holds ${MOST_PINS} cards. Take one down first.`);
  const covered = ({ x, y }: Pick<Pin, 'x' | 'y'>): number =>
    pins.filter((other) => Math.abs(other.x - x) < CARD_WIDTH && Math.abs(other.y - y) < CARD_HEIGHT).length;
  const spot = SPOTS.reduce((best, each) => (covered(each) < covered(best) ? each : best));
  return rearranged(request, { pins: [...pins, { id, note, ...spot }] });
}

/** Everyone sees the board, so it takes only what everyone knows. */
export function pin(request: Request, card: string): Step {
  const mission = missionIn(request.state);
  if (!isCommon(mission, card) && !mission.revealed.includes(card))
    return refuse('The team knows of no such clue or lead.');
  return mission.pins.some(({ id }) => id === card)
    ? refuse('That is on the board already.')
    : putUp(request, card, '');
}

/** The board without a card, or any thread to it. */
export function without({ pins, threads }: OpenRecord, card: string): Pick<OpenRecord, 'pins' | 'threads'> {
  return {
    pins: pins.filter(({ id }) => id !== card),
    threads: threads.filter(({ a, b }) => a !== card && b !== card),
  };
}

export function applyToBoard(request: Request, command: BoardCommand): Step {
  if (command.type === 'pin') return pin(request, command.card);
  if (command.type === 'pin-note') return putUp(request, request.context.newId('pin'), command.note);
  const { pins, threads } = missionIn(request.state);
  const ends = 'to' in command ? [command.pin, command.to] : [command.pin];
  if (!ends.every((end) => pins.some(({ id }) => id === end)))
    return refuse('That card is not on the board.', 'not-now');
  const changed = (changes: Partial<Pin>): Step =>
    rearranged(request, {
      pins: pins.map((each) => (each.id === command.pin ? { ...each, ...changes } : each)),
    });
  const others: Thread[] = threads.filter(({ a, b }) => !ends.every((end) => end === a || end === b));
  switch (command.type) {
    case 'move-pin':
      return changed({ x: command.x, y: command.y });
    case 'annotate-pin':
      return changed({ note: command.note });
    case 'unpin':
      return rearranged(request, without(missionIn(request.state), command.pin));
    case 'link-pins':
    case 'unlink-pins':
      if (command.pin === command.to) return refuse('A link joins two cards.');
      if (command.type === 'unlink-pins') return rearranged(request, { threads: others });
      return others.length >= MOST_THREADS
        ? refuse(`The board holds ${MOST_THREADS} links. Cut one first.`)
        : rearranged(request, {
            threads: [...others, { a: command.pin, b: command.to, label: command.label }],
          });
  }
}
