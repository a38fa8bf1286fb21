import { must } from '@stakeout/rules/core';
import { inUnits, type Board, type Model } from '@stakeout/rules/department';
import { CM } from '@stakeout/rules/geometry';
import { useMemo, useState, type ReactNode } from 'react';
import { Counter } from '../../shell/ui/fields.tsx';
import { useHotkeys } from '../../shell/ui/hotkeys.ts';
import type { ListId } from '../orders/intent.ts';
import { ChoiceList, showCard, useArrows, type Weighed } from './ChoiceList.tsx';
import { cover, directions, landmarks, people, starts, type Place } from './places.ts';

const LISTS = {
  starts: { name: 'Starts', find: starts },
  people: { name: 'People', find: people },
  places: { name: 'Places', find: landmarks },
  cover: { name: 'Cover', find: cover },
  direction: { name: 'Direction', find: (_: Board, from: Model, length: number) => directions(from, length) },
};

export const DESTINATIONS: readonly ListId[] = ['people', 'places', 'cover', 'direction'];

const FURTHEST_CM = 60;

interface TabsProps {
  readonly lists: readonly ListId[];
  readonly list: ListId | undefined;
  readonly onList: (list: ListId) => void;
}

/** The left and right arrows go from one list to the next. */
export function ListTabs({ lists, list, onList }: TabsProps): ReactNode {
  useArrows('ArrowLeft', 'ArrowRight', (by) =>
    onList(must(lists.at(list ? (lists.indexOf(list) + by) % lists.length : Math.min(0, by)))),
  );
  return (
    <div className="row g4 list-tabs" role="group" aria-label="Lists">
      {lists.map((each) => (
        <button
          key={each}
          className="btn chip"
          aria-pressed={list && each === list}
          onClick={() => {
            onList(each);
            showCard('nearest');
          }}
        >
          {LISTS[each].name}
        </button>
      ))}
      <kbd aria-hidden title="The left and right arrows change the list">
        ←→
      </kbd>
    </div>
  );
}

interface PlaceListsProps<Value> extends TabsProps {
  readonly board: Board;
  readonly from: Model;
  readonly list: ListId;
  /** How far a direction goes at first. */
  readonly reach: number;
  readonly weigh: (place: Place) => Weighed<Value>;
  readonly onPick: (value: Value) => void;
}

/** The board in words: everywhere that a click could mean, as seen from one model. */
export function PlaceLists<Value>({
  board,
  from,
  reach,
  weigh,
  onPick,
  ...tabs
}: PlaceListsProps<Value>): ReactNode {
  const { list } = tabs;
  const [lengthCm, setLengthCm] = useState(Math.max(1, Math.floor(reach / CM)));
  const setLength = (cm: number): void => setLengthCm(Math.max(1, Math.min(FURTHEST_CM, cm)));
  const step = (by: number) => (): void => setLength(lengthCm + by);
  useHotkeys(list === 'direction' ? { '-': step(-1), '+': step(1), '=': step(1) } : {});
  const choices = useMemo(
    () =>
      LISTS[list].find(board, from, lengthCm * CM).map((place) => ({ ...place, weigh: () => weigh(place) })),
    [board, from, list, lengthCm, weigh],
  );
  return (
    <>
      {tabs.lists.length > 1 && <ListTabs {...tabs} />}
      {list === 'direction' && (
        <Counter
          label="Distance"
          detail={inUnits(board.rules, `${lengthCm} cm`)}
          value={lengthCm}
          min={1}
          max={FURTHEST_CM}
          onChange={setLength}
        />
      )}
      {choices.length === 0 && <p className="muted">None here. Try another list.</p>}
      <ChoiceList
        key={list}
        label={LISTS[list].name}
        choices={choices}
        most={list === 'direction' ? choices.length : 6}
        onPick={onPick}
      />
    </>
  );
}
