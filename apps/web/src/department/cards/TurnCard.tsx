import { must, sortBy } from '@stakeout/rules/core';
import {
  gapBetween,
  hasFloors,
  isStanding,
  knownSuspects,
  levelAt,
  type Suspect,
} from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { Card, Confirm } from '../../shell/ui/Card.tsx';
import { plural } from '../../shell/ui/words.ts';
import { ailmentsOf, lengthIn } from '../looks.ts';
import { useCrew } from '../mission.ts';
import { errands, placesToVisit, wayOutOfFire, type Errand } from '../orders/deeds.ts';
import { activeOfficer, intentFor, propose, spotNear } from '../orders/intent.ts';
import { ALL_MODES } from '../orders/modes.ts';
import type { Orders } from '../orders/useOrders.ts';
import { matchErrands } from '../teams/errands.ts';

function suspectErrands({ board, intent }: Orders): Errand[] {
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
      const suggested = intent.mode
        ? { mode: intent.mode, at: spotNear(board, suspect), target: suspect.id }
        : intentFor(board, suspect);
      const action =
        suggested.mode === 'notice'
          ? 'Look for'
          : !intent.mode && ALL_MODES.find(({ mode }) => mode === suggested.mode)?.name;
      const name = `${action || (suspect.wanted ? 'Go after' : 'Approach')} ${suspect.name}`;
      return propose(board, suggested)?.plan.ok
        ? [{ key: suspect.id, name, intent: suggested, length: gapBetween(officer, suspect) }]
        : [];
    });
}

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
  const pressing = errands(board, (deed) => deed.pressing === true).filter(({ problem }) => !problem);
  const isStairs = ({ key }: Errand): boolean => key.startsWith('stairs:');
  // What can be done from here comes first, or a fight would push getting up off the card.
  const [here, elsewhere] = [true, false].map((isHere) =>
    pressing.filter((errand) => !isStairs(errand) && (errand.length === undefined) === isHere),
  );
  const suggestions = [
    wayOutOfFire(board),
    here ?? [],
    suspectErrands(orders),
    matchErrands(board),
    placesToVisit(board),
    elsewhere ?? [],
  ]
    .flat()
    .slice(0, 6);
  const stairs = pressing.filter(isStairs);
  const ailments = ailmentsOf(officer)
    .map((ailment) => `${ailment}${ailment === 'Burning' ? ': DN3 each turn' : ''}. `)
    .join('');

  return (
    <Card
      title={`${officer.name}’s turn`}
      detail={`${ailments}${moveLeft > 0 ? 'Click the board to plan a move. ' : ''}Left: ${left.join(', ') || 'nothing'}.`}
      onCancel={intent.mode && cancel}
      asking
    >
      {suggestions.length > 0 && (
        <div className="stack g4">
          {suggestions.map(({ key, name, intent: suggested, length }) => (
            <button key={key} className="btn option" onClick={() => take(suggested)}>
              <span className="clip">{name}</span>
              {length !== undefined && board.rules.options.preMeasuring && (
                <span className="small muted nowrap">{lengthIn(board, length)}</span>
              )}
            </button>
          ))}
        </div>
      )}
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
      {moveLeft === 0 && suggestions.length === 0 && (
        <Confirm onConfirm={() => command({ type: 'end-turn', officer: officer.id })}>
          Finish the turn
        </Confirm>
      )}
    </Card>
  );
}
