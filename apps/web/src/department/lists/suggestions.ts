import { memoize, must, sortBy } from '@stakeout/rules/core';
import {
  floorAt,
  gapBetween,
  hasFloors,
  isStanding,
  knownSuspects,
  levelAt,
  roomsOf,
  type Board,
  type Room,
  type Suspect,
} from '@stakeout/rules/department';
import { CM, isInside } from '@stakeout/rules/geometry';
import { errands, placesToVisit, wayOutOfFire, type Errand } from '../orders/deeds.ts';
import { activeOfficer, fallsShort, intentFor, propose, type Intent } from '../orders/intent.ts';
import { ALL_MODES } from '../orders/modes.ts';
import { matchErrands } from '../teams/errands.ts';
import type { Choice } from './ChoiceList.tsx';
import { errandChoice } from './choices.ts';

function suspectErrands(board: Board): Errand[] {
  const officer = activeOfficer(board);
  const level = levelAt(board.terrain, officer.at);
  const isInReach = ({ at }: Suspect): boolean =>
    !hasFloors(board.terrain) || levelAt(board.terrain, at) === level;
  const business = knownSuspects(board).filter(
    (suspect) => isStanding(suspect) && (suspect.lead === 'open' || suspect.wanted) && isInReach(suspect),
  );
  return sortBy(business, (suspect) => (suspect.role === 'prime' ? -1 : gapBetween(officer, suspect)))
    .slice(0, 4)
    .flatMap((suspect) => {
      const suggested = intentFor(board, suspect);
      const action =
        suggested.mode === 'notice'
          ? 'Look for'
          : ALL_MODES.find(({ mode }) => mode === suggested.mode)?.name;
      const name = `${action ?? (suspect.wanted ? 'Go after' : 'Approach')} ${suspect.name}`;
      return propose(board, suggested)?.plan.ok ? [{ key: suspect.id, name, intent: suggested }] : [];
    });
}

/** With nothing to do on this floor of the lab: to the fight, or else to a floor that has not been searched. */
function onwards(board: Board, stairs: readonly Errand[]): Errand[] {
  const floors = roomsOf(board.terrain, 'floor');
  const hasFoes = (floor: Room): boolean =>
    knownSuspects(board).some((suspect) => isStanding(suspect) && isInside(floor, suspect.at));
  const next = [...floors.filter(hasFoes), ...floors.filter(({ id }) => !board.chips[id])].flatMap((floor) =>
    stairs
      .filter(({ key }) => key === `stairs:${floor.id}`)
      .map((errand) => ({ ...errand, name: `Go on to ${floor.name.toLowerCase()}` })),
  );
  const here = floorAt(board, activeOfficer(board).at);
  return here && board.chips[here.id] && !hasFoes(here) ? next.slice(0, 1) : [];
}

export function hasMoved(board: Board): boolean {
  return must(board.turn).moveLeft < CM;
}

/** The last few millimetres of a move are not worth a decision, unless they get there. */
function isShuffle(board: Board, { intent }: Errand): boolean {
  const proposal = hasMoved(board) && propose(board, intent);
  return proposal ? proposal.order.type === 'move' && fallsShort(board, proposal) : false;
}

/** What the turn card offers, best first. */
export const suggest = memoize((board: Board): { suggestions: Choice<Intent>[]; stairs: Errand[] } => {
  const pressing = errands(board, (deed) => deed.pressing === true).filter(({ problem }) => !problem);
  const isStairs = ({ key }: Errand): boolean => key.startsWith('stairs:');
  // What can be done from here comes first, or a fight would push getting up off the card.
  const [here = [], elsewhere = []] = [true, false].map((isHere) =>
    pressing.filter((errand) => !isStairs(errand) && (errand.subject === undefined) === isHere),
  );
  const all = [
    wayOutOfFire(board),
    onwards(board, pressing.filter(isStairs)),
    here,
    suspectErrands(board),
    matchErrands(board),
    placesToVisit(board),
    elsewhere,
  ];
  return {
    suggestions: all
      .flat()
      .filter((errand) => !isShuffle(board, errand))
      .slice(0, 6)
      .flatMap((errand) => {
        const choice = errandChoice(board, errand);
        const entry = choice.weigh();
        return entry.value ? [{ ...choice, weigh: () => entry }] : [];
      }),
    stairs: pressing.filter(isStairs),
  };
});
