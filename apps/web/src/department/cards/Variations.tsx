import { keysOf } from '@stakeout/rules/core';
import { AIMED_SHOT, type ChargeEnding } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { Chips } from '../../shell/ui/fields.tsx';
import { propose } from '../orders/intent.ts';
import type { Orders } from '../orders/useOrders.ts';
import { signed } from './Odds.tsx';

const ENDINGS: Readonly<Record<ChargeEnding, string>> = {
  grapple: 'Grapple',
  blow: 'Strike',
  trip: 'Trip',
  disarm: 'Disarm',
  negotiate: 'Negotiate',
  question: 'Question',
  intimidate: 'Intimidate',
  'verbal-test': 'Verbal test',
};

/** The other ways of making this attack: how a charge ends, or a maneuver. */
export function Variations({ orders: { board, intent, adjust } }: { orders: Orders }): ReactNode {
  const { mode, attack = 'grapple', maneuver } = intent;
  if (mode === 'charge') {
    const endings = keysOf(ENDINGS).filter(
      (each) => each === attack || propose(board, { ...intent, attack: each, extraDice: 0 })?.plan.ok,
    );
    return (
      <Chips
        label="The charge ends in"
        options={endings.map((each) => [each, ENDINGS[each]])}
        pressed={(each) => each === attack}
        onChange={(each) => adjust({ attack: each, extraDice: 0 })}
      />
    );
  }
  const kind = mode === 'shoot' ? 'shot' : mode === 'strike' ? 'blow' : undefined;
  const options: (readonly [string, string])[] = [
    ...(kind === 'shot' ? [[AIMED_SHOT, 'Aimed Shot +1D'] as const] : []),
    ...Object.entries(board.rules.maneuvers).flatMap(([id, each]) =>
      each.attack === kind
        ? [[id, `${each.name}${each.dice === 0 ? '' : ` ${signed(each.dice)}`}`] as const]
        : [],
    ),
  ];
  return (
    options.length > 0 && (
      <Chips
        label="Maneuver"
        options={options}
        pressed={(id) => id === maneuver}
        onChange={(id) => adjust({ maneuver: id === maneuver ? undefined : id })}
      />
    )
  );
}
