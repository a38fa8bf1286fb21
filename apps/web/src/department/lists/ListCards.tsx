import { must } from '@stakeout/rules/core';
import { areFoes, knownBoard, type Board, type Model } from '@stakeout/rules/department';
import { useCallback, useMemo, type ReactNode } from 'react';
import { Card } from '../../shell/ui/Card.tsx';
import { notesOn } from '../looks.ts';
import { activeOfficer, intentFor, propose, type Intent, type ListId } from '../orders/intent.ts';
import { barFor } from '../orders/modes.ts';
import type { Orders } from '../orders/useOrders.ts';
import { ChoiceList, type Choice, type Weighed } from './ChoiceList.tsx';
import { climbs, dealingsWith, facings, goingTo, jumps, whereIs } from './choices.ts';
import { DESTINATIONS, PlaceLists } from './PlaceLists.tsx';
import type { Place } from './places.ts';
import { compassPoint, prospects, sentence } from './wording.ts';

const GOING: Readonly<Partial<Record<ListId, string>>> = {
  people: 'to someone',
  places: 'to a place',
  cover: 'to cover',
  direction: 'in a direction',
};

/** With no movement left, there are only people to deal with. */
export function listsFor({ turn }: Board): readonly ListId[] {
  return must(turn).moveLeft > 0 ? DESTINATIONS : ['people'];
}

export function DestinationCard({ orders: { board, intent, take, cancel } }: { orders: Orders }): ReactNode {
  const { mode, list = 'people' } = intent;
  const weigh = useCallback(
    (place: Place): Weighed<Intent> => {
      const { model, note } = place;
      if (mode || !model || !areFoes(activeOfficer(board), model)) return goingTo(board, mode, place);
      const likeliest = intentFor(board, model);
      const proposal = propose(board, likeliest);
      const verb = proposal?.plan.ok && likeliest.mode ? `${proposal.plan.verb}: ` : '';
      return {
        value: { about: model.id },
        detail: sentence(whereIs(board, model), note),
        odds: proposal && `${verb}${prospects(board, proposal)}`,
      };
    },
    [board, mode],
  );
  const verb = mode === 'run' ? 'Run' : mode === 'move' ? 'Move' : 'Go';
  return (
    <Card
      title={!mode && list === 'people' ? 'Who is here' : `${verb} ${GOING[list]}`}
      detail="Choose from the list, or on the board."
      onCancel={cancel}
    >
      <PlaceLists
        board={knownBoard(board)}
        from={activeOfficer(board)}
        lists={listsFor(board)}
        list={list}
        reach={must(board.turn).moveLeft * (mode === 'run' ? 1.5 : 1)}
        weigh={weigh}
        onList={(next) => take({ mode, list: next })}
        onPick={take}
      />
    </Card>
  );
}

export function PersonCard({ orders: { board, take }, foe }: { orders: Orders; foe: Model }): ReactNode {
  const choices = useMemo(() => {
    const { main, more } = barFor(board.match !== undefined);
    return dealingsWith(board, foe, [...main, ...more]);
  }, [board, foe]);
  const possible = choices.filter(({ weigh }) => weigh().value).length;
  return (
    <Card
      title={foe.name}
      detail={`${sentence(whereIs(board, foe), ...notesOn(foe))}.`}
      onCancel={() => take({ list: 'people' })}
    >
      <ChoiceList label="Actions" choices={choices} most={Math.max(3, possible)} onPick={take} />
    </Card>
  );
}

interface Pointing {
  readonly title: string;
  readonly detail: (board: Board) => string;
  readonly choices: (board: Board) => Choice<Intent>[];
}

const POINTING = {
  face: {
    title: 'Turn to face',
    detail: (board) =>
      `Facing ${compassPoint(activeOfficer(board).facing)} now. Choose here, or on the board.`,
    choices: facings,
  },
  climb: { title: 'Climb', detail: () => 'Choose a low roof, or from one the street.', choices: climbs },
  jump: {
    title: 'Jump',
    detail: () => 'Choose where to land. The jump starts from where you stand.',
    choices: jumps,
  },
} satisfies Record<string, Pointing>;

export function PointingCard({
  orders: { board, take, cancel },
  mode,
}: {
  orders: Orders;
  mode: keyof typeof POINTING;
}): ReactNode {
  const { title, detail }: Pointing = POINTING[mode];
  const choices = useMemo(() => POINTING[mode].choices(board), [board, mode]);
  return (
    <Card title={title} detail={detail(board)} onCancel={cancel}>
      {choices.length === 0 && <p className="refused">There is nothing in reach.</p>}
      <ChoiceList key={mode} label={title} choices={choices} onPick={take} />
    </Card>
  );
}
