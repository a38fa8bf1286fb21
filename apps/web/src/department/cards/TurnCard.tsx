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
import { isInside } from '@stakeout/rules/geometry';
import type { ReactNode } from 'react';
import { Card, Confirm } from '../../shell/ui/Card.tsx';
import { plural } from '../../shell/ui/words.ts';
import { Explained } from '../Explained.tsx';
import { ChoiceList, type Choice } from '../lists/ChoiceList.tsx';
import { errandChoice } from '../lists/choices.ts';
import { listsFor } from '../lists/ListCards.tsx';
import { ListTabs } from '../lists/PlaceLists.tsx';
import { ailmentsOf, lengthIn } from '../looks.ts';
import { useCrew } from '../mission.ts';
import { errands, placesToVisit, wayOutOfFire, type Errand } from '../orders/deeds.ts';
import { activeOfficer, intentFor, propose, type Intent } from '../orders/intent.ts';
import { ALL_MODES } from '../orders/modes.ts';
import type { Orders } from '../orders/useOrders.ts';
import { matchErrands } from '../teams/errands.ts';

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

const suggest = memoize((board: Board): { suggestions: Choice<Intent>[]; stairs: Errand[] } => {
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
      .slice(0, 6)
      .flatMap((errand) => {
        const choice = errandChoice(board, errand);
        const entry = choice.weigh();
        return entry.value ? [{ ...choice, weigh: () => entry }] : [];
      }),
    stairs: pressing.filter(isStairs),
  };
});

/** Nothing is picked yet: what is left of the turn, and where it might go. */
export function TurnCard({ orders }: { orders: Orders }): ReactNode {
  const { command } = useCrew();
  const { board, intent, take, cancel } = orders;
  const officer = activeOfficer(board);
  const { moveLeft, acted, freeActionsLeft } = must(board.turn);
  const left = [
    moveLeft > 0 && lengthIn(board, moveLeft),
    !acted && 'one action',
    freeActionsLeft > 0 && plural(freeActionsLeft, 'Free action'),
  ].filter(Boolean);
  const { suggestions, stairs } = suggest(board);
  const ailments = ailmentsOf(officer)
    .map((ailment) => `${ailment}${ailment === 'Burning' ? ': DN3 each turn' : ''}. `)
    .join('');

  return (
    <Card
      title={`${officer.name}’s turn`}
      detail={
        <Explained>{`${ailments}Left: ${left.join(', ') || 'nothing'}. ${moveLeft > 0 ? 'Choose here, or on the board.' : ''}`}</Explained>
      }
      onCancel={intent.mode && cancel}
      asking
    >
      <ChoiceList label="Suggestions" className="option" choices={suggestions} onPick={take} />
      {stairs.length > 0 && (
        <div className="row wrap g4">
          <span className="small muted">Stairs to floor</span>
          {stairs.map(({ key, name, intent: suggested }) => (
            <button key={key} className="btn chip" aria-label={name} onClick={() => take(suggested)}>
              {key.split('-').at(-1)?.toUpperCase()}
            </button>
          ))}
        </div>
      )}
      <ListTabs lists={listsFor(board)} list={undefined} onList={(list) => take({ list })} />
      {moveLeft === 0 && suggestions.length === 0 && (
        <Confirm onConfirm={() => command({ type: 'end-turn', officer: officer.id })}>
          Finish the turn
        </Confirm>
      )}
    </Card>
  );
}
