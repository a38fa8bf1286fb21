import type { DepartmentCommand } from '@stakeout/engine/department';
import {
  ACTIONS,
  AIMED_SHOT,
  chanceOf,
  COVERS,
  coverOf,
  deedsFor,
  inUnits,
  isStanding,
  planSceneOrder,
  rangeBetween,
  RANGES,
  suspects,
  TARGETED_ACTIONS,
  type Board,
  type ModelId,
  type Officer,
  type Order,
} from '@stakeout/rules/department';
import { useState, type ReactNode } from 'react';
import { Card, Confirm } from '../../shell/ui/Card.tsx';
import { Chips } from '../../shell/ui/fields.tsx';
import { Warning } from '../../shell/ui/Notice.tsx';
import { DiceStepper, Odds } from '../cards/Odds.tsx';
import { Explained } from '../Explained.tsx';
import { useCrew } from '../mission.ts';
import { byName } from './session.ts';

type Choice = readonly [name: string, order: Order];

function against({ rules }: Board, target: ModelId): Choice[] {
  return [
    ...TARGETED_ACTIONS.map((type): Choice => [ACTIONS[type].name, { type, target }]),
    ['Aimed Shot', { type: 'shoot', target, maneuver: AIMED_SHOT }],
    ['Charge and strike', { type: 'charge', target, attack: 'blow' }],
    ['Charge and grapple', { type: 'charge', target, attack: 'grapple' }],
    ...Object.entries(rules.maneuvers).map(([maneuver, { name, attack }]): Choice => [
      name,
      { type: attack === 'shot' ? 'shoot' : 'strike', target, maneuver },
    ]),
  ];
}

function choicesFor(board: Board, officer: Officer, target: ModelId | undefined): Choice[] {
  const deeds = deedsFor(board, officer).map(({ id, name }): Choice => [name, { type: 'deed', deed: id }]);
  return [...(target ? against(board, target) : []), ...deeds].filter(
    ([, order]) => planSceneOrder(board, order).ok,
  );
}

/** An officer's turn without a board. */
export function FightCard({ board, officer }: { board: Board; officer: Officer }): ReactNode {
  const { command, busy } = useCrew();
  const [draft, setDraft] = useState<{
    target?: ModelId;
    choice?: string;
    extraDice?: number;
    runDice?: number;
  }>({});
  const foes = suspects(board).filter((each) => isStanding(each) || each.condition === 'knocked-out');
  const target = foes.find(({ id }) => id === draft.target) ?? foes.find(isStanding);
  const choices = choicesFor(board, officer, target?.id);
  const likeliest = board.turn?.acted
    ? undefined
    : choices.find(([, { type }]) => type === 'shoot' || type === 'grapple');
  const [name, order] = choices.find(([each]) => each === draft.choice) ?? likeliest ?? [];
  const { extraDice = 0, runDice = 0 } = draft;
  const planned = order && planSceneOrder(board, order);
  const plan = planned?.ok ? planned : undefined;
  const running = plan?.move?.running;
  const arriving = (running && chanceOf(running, runDice)) ?? 1;
  const endTurn = (): void => command({ type: 'end-turn', officer: officer.id });
  function confirm(): void {
    setDraft({ target: target?.id });
    command({ ...order, officer: officer.id, extraDice, ...(running && { runDice }) } as DepartmentCommand);
  }
  const where =
    target &&
    `${target.name}: ${RANGES[rangeBetween(board, officer.id, target.id)].name}, ${COVERS[coverOf(board, target.id)].toLowerCase()}.`;
  return (
    <Card
      title={plan?.title ?? `${officer.name}’s turn`}
      detail={`${where ?? ''} To move or take cover, tell the GM.`}
      asking
    >
      {foes.length > 1 && (
        <Chips
          label="Target"
          options={byName(foes)}
          pressed={(id) => id === target?.id}
          onChange={(id) => setDraft({ target: id })}
        />
      )}
      <Chips
        label="Action"
        options={choices.map(([each]) => [each, each])}
        pressed={(each) => each === name}
        onChange={(choice) => setDraft({ target: target?.id, choice })}
      />
      {plan && (
        <p className="small">
          <Explained>{inUnits(board.rules, plan.detail)}</Explained>
        </p>
      )}
      {plan?.check && (
        <>
          <Odds check={plan.check} extraDice={extraDice} arriving={arriving} />
          <DiceStepper
            officer={officer}
            check={plan.check}
            value={extraDice}
            reserved={runDice}
            arriving={arriving}
            onChange={(dice) => setDraft({ ...draft, choice: name, extraDice: dice })}
          />
        </>
      )}
      {running && (
        <DiceStepper
          officer={officer}
          check={running}
          value={runDice}
          reserved={Math.max(0, extraDice)}
          secondary
          onChange={(dice) => setDraft({ ...draft, runDice: dice })}
        />
      )}
      {plan?.iap?.map(({ points, reason }) => (
        <Warning key={reason} title={`The GM may charge ${points} IAP`}>
          <Explained>{reason}</Explained>
        </Warning>
      ))}
      {plan?.warnings?.map((warning) => (
        <Warning key={warning}>{warning}</Warning>
      ))}
      {plan ? (
        <>
          <Confirm onConfirm={confirm}>{plan.verb}</Confirm>
          <button className="btn" disabled={busy} onClick={endTurn}>
            End turn
          </button>
        </>
      ) : (
        <Confirm onConfirm={endTurn}>End turn</Confirm>
      )}
    </Card>
  );
}
