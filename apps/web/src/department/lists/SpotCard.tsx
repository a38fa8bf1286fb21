import { minBy, refuse, type Result } from '@stakeout/rules/core';
import { floorAt, fullMove, inUnits, type Board, type Model } from '@stakeout/rules/department';
import { distance, type Point } from '@stakeout/rules/geometry';
import { useState, type ReactNode } from 'react';
import { Card } from '../../shell/ui/Card.tsx';
import { snap, type ListId } from '../orders/intent.ts';
import type { Weighed } from './ChoiceList.tsx';
import { DESTINATIONS, PlaceLists } from './PlaceLists.tsx';
import type { Place } from './places.ts';
import { exposure, foesInView, sentence, whereabouts } from './wording.ts';

interface SpotListsProps {
  readonly board: Board;
  readonly from: Model;
  readonly lists?: readonly ListId[];
  /** Where a thing pointed there would really be put, if not at the nearest room for the model. */
  readonly settle?: (at: Point) => Result<{ at: Point }>;
  readonly onPick: (at: Point) => void;
}

function roomNear(board: Board, model: Model, near: Point): Result<{ at: Point }> {
  const at = snap(board, model, near);
  return at ? { ok: true, at } : refuse('There is no room there');
}

/** A start is judged by who is near it, rather than by how far it is from the last one. */
function outlook(board: Board, officer: Model, at: Point): string {
  const here = foesInView(board, officer).filter((foe) => floorAt(board, foe.at) === floorAt(board, at));
  const nearest = minBy(here, (foe) => distance(foe.at, at));
  return nearest ? `${nearest.name} is ${whereabouts(board, { ...officer, at }, nearest)}` : 'nobody in view';
}

/** For putting something down without the board: an officer, a barricade, or anyone whom the GM moves. */
export function SpotLists({ board, from, lists = DESTINATIONS, settle, onPick }: SpotListsProps): ReactNode {
  const [list, setList] = useState(lists[0] ?? 'direction');
  function weigh({ spot, subject, note }: Place): Weighed<Point> {
    const settled = settle ? settle(spot) : roomNear(board, from, spot);
    if (!settled.ok) return { detail: inUnits(board.rules, settled.reason) };
    const { at } = settled;
    const where = list === 'starts' ? outlook(board, from, at) : whereabouts(board, from, subject ?? at);
    return { value: at, detail: sentence(where, note, !subject && exposure(board, from, at)) };
  }
  return (
    <PlaceLists {...{ board, from, lists, list, weigh, onPick }} reach={fullMove(from)} onList={setList} />
  );
}

export function SpotCard({
  title,
  onCancel,
  children,
  ...lists
}: SpotListsProps & { title: string; onCancel: () => void; children?: ReactNode }): ReactNode {
  return (
    <Card title={title} detail="Choose from the list, or on the board." onCancel={onCancel} asking>
      {children}
      <SpotLists {...lists} />
    </Card>
  );
}
