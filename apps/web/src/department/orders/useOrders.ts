import type { DepartmentCommand } from '@stakeout/engine/department';
import {
  fieldAt,
  isStanding,
  knownBoard,
  knownFoes,
  knownSuspects,
  levelAt,
  type Board,
  type ModelId,
  type TeamId,
} from '@stakeout/rules/department';
import { CM, distance, nearestRoom, type Point } from '@stakeout/rules/geometry';
import { useMemo, useState } from 'react';
import { useTable } from '../../shell/table/table.ts';
import type { Playback } from '../playback.ts';
import { useMyTeam } from '../teams/team.tsx';
import { intentAt } from './deeds.ts';
import {
  activeOfficer,
  candidates,
  intentFor,
  nearestWithin,
  needsTarget,
  propose,
  snap,
  spotNear,
  type Intent,
  type Mode,
  type Proposal,
} from './intent.ts';

export interface Orders {
  readonly board: Board;
  /** The host is standing in for another team, and may only end the turn. */
  readonly passesFor?: TeamId;
  readonly intent: Intent;
  readonly proposal: Proposal | undefined;
  /** The planned move's end, if an action could follow from there. */
  readonly standingAt: Point | undefined;
  readonly adjust: (changes: Intent) => void;
  readonly choose: (mode: Mode) => void;
  readonly take: (intent: Intent) => void;
  readonly pick: (at: Point) => void;
  readonly cancel: () => void;
  readonly confirm: () => void;
  /** Sends the officer all the way to the planned destination, over as many rounds as it takes. */
  readonly queue: () => void;
}

const CLICK_REACH = 1.4 * CM;

/** The active officer's order, from first click to command. `board` is absent when there is no order to give. */
export function useOrders(
  board: Board | undefined,
  round: number,
  setOff?: Playback['setOff'],
): Orders | undefined {
  const [{ me, busy, send }, myTeam] = [useTable(), useMyTeam(board)];
  const [draft, setDraft] = useState<{ stance: string; intent: Intent; sentOn?: Board }>();
  // Where each officer was last sent, offered again until they get there.
  const [headings, setHeadings] = useState<Readonly<Record<ModelId, Intent>>>({});
  // A draft outlasts a change that leaves it meaningful, such as switching to stun.
  const stance = board
    ? JSON.stringify([
        round,
        board.turn?.officer,
        board.turn?.acted,
        activeOfficer(board).at,
        activeOfficer(board).fate,
        activeOfficer(board).prone,
      ])
    : '';
  const intent = useMemo(() => {
    const isCurrent = draft?.stance === stance && (draft.sentOn ?? board) === board;
    return isCurrent ? draft.intent : board ? carryOn(board, headings) : {};
  }, [board, stance, draft, headings]);
  const proposal = useMemo(() => board && propose(board, intent), [board, intent]);
  if (!board) return undefined;

  const officer = activeOfficer(board);
  const passesFor = me.role === 'gm' || officer.team === myTeam ? undefined : officer.team;
  const set = (next: Intent): void => setDraft({ stance, intent: passesFor ? {} : next });
  const isWalk =
    proposal?.order.type === 'move' &&
    !intent.target &&
    proposal.plan.ok &&
    'arrives' in proposal.plan &&
    proposal.plan.arrives === true;
  const standingAt = isWalk || needsTarget(intent.mode) || intent.mode === 'hide' ? intent.at : undefined;

  function command(order: DepartmentCommand): void {
    if (busy) return;
    const answer = send(order);
    const move = proposal?.plan.ok ? proposal.plan.move : undefined;
    if (move) setOff?.(officer.id, move.path, answer);
  }

  function confirm(): void {
    if (!proposal?.plan.ok) return;
    const { order } = proposal;
    const travels = order.type === 'move' || order.type === 'run';
    setDraft({ stance, intent, sentOn: board });
    setHeadings({
      ...headings,
      [officer.id]: travels
        ? { at: intent.at, target: intent.target, errand: intent.errand, place: intent.place }
        : {},
    });
    command({ ...order, officer: officer.id } as DepartmentCommand);
  }

  return {
    board,
    passesFor,
    intent,
    proposal,
    standingAt,
    confirm,
    adjust: (changes) => set({ ...intent, ...changes }),
    cancel() {
      set({});
      setHeadings({ ...headings, [officer.id]: {} });
    },
    take: set,
    queue() {
      if (!intent.at) return;
      setDraft({ stance, intent, sentOn: board });
      setHeadings({ ...headings, [officer.id]: {} });
      command({ type: 'travel', officer: officer.id, to: intent.at });
    },
    choose(mode) {
      if (mode === 'move' || mode === 'run')
        return set(
          needsTarget(intent.mode) ? { mode, at: intent.at } : { mode, at: intent.at, target: intent.target },
        );
      const next = { mode, at: ['charge', 'face', 'climb', 'jump'].includes(mode) ? undefined : standingAt };
      if (!needsTarget(mode)) return set(next);
      const options = candidates(board, next);
      const kept = options.find(({ suspect, plan }) => suspect.id === intent.target && plan.ok);
      return set({ ...next, target: (kept ?? options[0])?.suspect.id });
    },
    pick(at) {
      if (intent.mode === 'face') return set({ mode: 'face', at });
      if (intent.mode === 'jump')
        return set({ mode: 'jump', at: nearestRoom(fieldAt(knownBoard(board), at, officer), at) });
      const targets = knownFoes(board, officer).filter((each) =>
        intent.mode === 'coup-de-grace' ? each.condition === 'knocked-out' : isStanding(each),
      );
      const suspect = nearestWithin(targets, at, CLICK_REACH);
      if (suspect && needsTarget(intent.mode))
        return set({ ...intent, target: suspect.id, extraDice: 0, runDice: 0 });
      if (suspect && (intent.mode === 'move' || intent.mode === 'run'))
        return set({ mode: intent.mode, at: spotNear(board, suspect), target: suspect.id });
      if (suspect) return set(intentFor(board, suspect, standingAt));
      if (distance(at, officer.at) <= CM) return set({ ...intent, at: undefined, runDice: 0 });
      const [here, there] = [levelAt(board.terrain, officer.at), levelAt(board.terrain, at)];
      if (intent.mode === 'climb' || (!intent.mode && here.heightCm > 0 !== there.heightCm > 0))
        return set({ mode: 'climb', at });
      if (!intent.mode && here !== there && here.heightCm > 0)
        return set({ mode: 'jump', at: nearestRoom(fieldAt(knownBoard(board), at, officer), at) });
      const errand = intent.mode === undefined || intent.mode === 'deed' ? intentAt(board, at) : undefined;
      if (errand) return set(errand);
      const spot = snap(board, officer, at);
      const travelling = !needsTarget(intent.mode) && intent.mode !== 'hide';
      // A second click on the same place confirms.
      if (travelling && spot && intent.at && distance(spot, intent.at) < CM / 2) return confirm();
      const mode =
        intent.mode === 'charge' || intent.mode === 'withdraw' || intent.mode === 'deed'
          ? undefined
          : intent.mode;
      return set(needsTarget(mode) ? { ...intent, at: spot } : { mode, at: spot });
    },
  };
}

function carryOn(board: Board, headings: Readonly<Record<ModelId, Intent>>): Intent {
  const officer = activeOfficer(board);
  const { at, target, errand, place } = headings[officer.id] ?? {};
  // An errand is offered afresh on the turn's card, where it may have become a deed.
  if (!at || errand !== undefined || board.turn?.moveLeft === 0) return {};
  if (!target) return distance(at, officer.at) > CM ? { at: snap(board, officer, at), place } : {};
  const suspect = knownSuspects(board).find(({ id }) => id === target);
  return suspect?.lead === 'open' && isStanding(suspect) ? { at: spotNear(board, suspect), target } : {};
}
