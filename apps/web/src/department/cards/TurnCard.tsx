import { must } from '@stakeout/rules/core';
import type { ReactNode } from 'react';
import { Card, Confirm } from '../../shell/ui/Card.tsx';
import { plural } from '../../shell/ui/words.ts';
import { Explained } from '../Explained.tsx';
import { ChoiceList } from '../lists/ChoiceList.tsx';
import { listsFor } from '../lists/ListCards.tsx';
import { ListTabs } from '../lists/PlaceLists.tsx';
import { hasMoved, suggest } from '../lists/suggestions.ts';
import { ailmentsOf, lengthIn } from '../looks.ts';
import { useCrew } from '../mission.ts';
import { activeOfficer } from '../orders/intent.ts';
import type { Orders } from '../orders/useOrders.ts';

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
        <Explained>{`${ailments}Left: ${left.join(', ') || 'nothing'}. ${hasMoved(board) ? '' : 'Choose here, or on the board.'}`}</Explained>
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
      {hasMoved(board) && suggestions.length === 0 && (
        <Confirm onConfirm={() => command({ type: 'end-turn', officer: officer.id })}>
          Finish the turn
        </Confirm>
      )}
    </Card>
  );
}
