import { must, sortBy } from '@stakeout/rules/core';
import {
  deedsFor,
  floorAt,
  gapBetween,
  hasLineOfSight,
  isCompoundEntered,
  isNickDead,
  isStanding,
  knownSuspects,
  type Board,
  type Officer,
  type Order,
  type Suspect,
} from '@stakeout/rules/department';
import { centreOf, isInside } from '@stakeout/rules/geometry';
import { bestAttack, closeIn, search, type Doctrine } from '../fighting.ts';
import { changeFloor } from '../lab.ts';
import { onlyFloor } from '../one-floor.ts';
import { doing, isLegal } from '../orders.ts';
import type { Playbook } from '../playbook.ts';
import { isEngaged, walkUpTo } from '../walking.ts';

const TAKE_ALIVE: Doctrine = {
  worth: [
    ['arrest', 1],
    ['negotiate', 1],
    ['grapple', 1],
    ['shoot', 0.8],
  ],
  charge: 0.9,
  iapCost: 0,
};

/** EMP blasters set off no bombs, and leave Nick alive. */
export const compoundBusterPlaybook: Playbook = {
  order(board, officer) {
    const order = nextStep(board, officer);
    // It may have been planned on one floor alone, and the whole board has the last word.
    return order && isLegal(board, order) ? order : undefined;
  },
  patience: 25,
  shopping: { items: ['heavy-armor', 'emp-blaster'] },
};

/** Straight for the bottom floor, fighting whoever is in view on the way. */
function nextStep(board: Board, officer: Officer): Order | undefined {
  const draw: Order = { type: 'deed', deed: 'draw:emp-blaster' };
  if (officer.weapon !== 'emp-blaster' && isLegal(board, draw)) return draw;
  const here = must(floorAt(board, officer.at));
  const floor = onlyFloor(board, here);
  const near = sortBy(
    knownSuspects(board).filter((suspect) => isStanding(suspect) && isInside(here, suspect.at)),
    (suspect) => gapBetween(officer, suspect),
  );
  const inView = near.filter((suspect) => !suspect.hidden && hasLineOfSight(board, officer.at, suspect.at));
  const fight = (targets: readonly Suspect[]): Order | undefined =>
    bestAttack(floor, officer, targets.slice(0, 2), TAKE_ALIVE);
  const nick = near.find(({ role }) => role === 'prime');
  if (nick)
    return (
      fight([nick]) ??
      search(board, officer, [nick]) ??
      (isEngaged(board, officer) ? undefined : closeIn(floor, officer, nick, centreOf(here))) ??
      fight(inView)
    );
  if (isEngaged(board, officer)) return fight(inView);
  const goal = must(board.terrain.rooms.find(({ id }) => id === goalOf(board)));
  const onward = (): Order | undefined =>
    isCompoundEntered(board, 'compound') && goal !== here
      ? changeFloor(board, officer, goal)
      : attend(board, officer, isNickDead(board) ? 'leave' : lockDeedFor(officer));
  const move = onward();
  return move?.type === 'deed' && move.deed.startsWith('stairs:')
    ? move
    : (fight(inView.filter((suspect) => !officer.hidden || suspect.subroutine === 'hostile')) ?? move);
}

function goalOf(board: Board): string | undefined {
  const [nick] = knownSuspects(board, 'prime');
  if (isNickDead(board)) return 'floor-g';
  return nick ? floorAt(board, nick.at)?.id : 'floor-b2';
}

function lockDeedFor({ hidden, profile }: Officer): string {
  return hidden || profile.logic >= profile.prowess ? 'pick-lock' : 'force-door';
}

function attend(board: Board, officer: Officer, id: string): Order | undefined {
  const deed = deedsFor(board, officer).find((each) => each.id === id);
  return deed?.subject && (doing(board, deed) ?? walkUpTo(board, officer, deed.subject, deed.withinCm));
}
