import { sum } from '@stakeout/rules/core';
import {
  chanceOf,
  deedsFor,
  diceIn,
  fullMove,
  iapOwedBy,
  inUnits,
  knownBoard,
  knownFoes,
  pinnedDown,
  withExtraDice,
  type Board,
  type IapCharge,
  type Plan,
} from '@stakeout/rules/department';
import { CM, lengthOf } from '@stakeout/rules/geometry';
import { Crosshair, Dices, Footprints } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { Card, Confirm } from '../../shell/ui/Card.tsx';
import { once } from '../../shell/ui/hotkeys.ts';
import { Warning } from '../../shell/ui/Notice.tsx';
import { listOf } from '../../shell/ui/words.ts';
import { Explained } from '../Explained.tsx';
import { ChoiceList } from '../lists/ChoiceList.tsx';
import { angles, hidingPlaces, targets } from '../lists/choices.ts';
import { DestinationCard, PersonCard, PointingCard } from '../lists/ListCards.tsx';
import { useCrew } from '../mission.ts';
import { activeOfficer, availability, needsTarget } from '../orders/intent.ts';
import { ALL_MODES } from '../orders/modes.ts';
import type { Orders } from '../orders/useOrders.ts';
import { PassCard } from '../teams/PassCard.tsx';
import { DiceStepper, Odds } from './Odds.tsx';
import { TurnCard } from './TurnCard.tsx';
import { Variations } from './Variations.tsx';

function deedName({ board, intent }: Orders): string | undefined {
  return deedsFor(knownBoard(board), activeOfficer(board)).find(({ id }) => id === intent.deed)?.name;
}

export function OrderCard({ orders }: { orders: Orders }): ReactNode {
  const {
    board,
    intent: { mode, list, about },
    proposal,
  } = orders;
  if (orders.passesFor) return <PassCard officer={activeOfficer(board)} team={orders.passesFor} />;
  if (mode === 'withdraw') return <WithdrawCard orders={orders} />;
  if (proposal?.plan.ok) return <PlanCard orders={orders} plan={proposal.plan} />;
  const state = proposal?.plan ?? (mode && availability(board, mode));
  if (state && !state.ok) return <RefusalCard orders={orders} reason={state.reason} />;
  if (mode === 'face' || mode === 'climb' || mode === 'jump')
    return <PointingCard orders={orders} mode={mode} />;
  const foe = knownFoes(board, activeOfficer(board)).find(({ id }) => id === about);
  if (foe) return <PersonCard orders={orders} foe={foe} />;
  return list || mode === 'move' || mode === 'run' ? (
    <DestinationCard orders={orders} />
  ) : (
    <TurnCard orders={orders} />
  );
}

/** It says why not, and offers what would make it possible. */
function RefusalCard({ orders, reason }: { orders: Orders; reason: string }): ReactNode {
  const { board, intent, take, cancel } = orders;
  const { mode = 'move', target, maneuver, attack } = intent;
  const remedies = useMemo(
    () => (mode === 'hide' ? hidingPlaces(board) : mode === 'shoot' && target ? angles(board, intent) : []),
    [board, mode, target, intent],
  );
  return (
    <Card
      title={`${ALL_MODES.find((look) => look.mode === mode)?.name ?? deedName(orders)}: not now`}
      onCancel={cancel}
    >
      <p className="refused">
        <Explained>{reason}</Explained>.
      </p>
      {remedies.length > 0 ? (
        <ChoiceList label="From somewhere else" choices={remedies} onPick={take} />
      ) : (
        <Targets orders={orders} all />
      )}
      {(maneuver ?? attack) && <Variations orders={orders} />}
    </Card>
  );
}

function PlanCard({
  orders,
  plan: { title, detail, verb, check, move, iap = [], warnings = [] },
}: {
  orders: Orders;
  plan: Plan;
}): ReactNode {
  const {
    board,
    intent: { mode, extraDice = 0, runDice = 0, target },
    adjust,
    queue,
    cancel,
    confirm,
  } = orders;
  const officer = activeOfficer(board);
  const running = move?.running;
  const arriving = running && chanceOf(running, runDice);
  const main = check ? withExtraDice(check.roll, extraDice) : running && withExtraDice(running.roll, runDice);
  const towards =
    !needsTarget(mode) &&
    (orders.intent.place ?? knownFoes(board, officer).find(({ id }) => id === target)?.name);
  const purpose = orders.intent.errand
    ? `On the way to: ${orders.intent.errand}. `
    : towards
      ? `Towards${orders.intent.place ? ':' : ''} ${towards}. `
      : '';
  const type = orders.proposal?.order.type;
  const goesOn =
    !board.match &&
    (type === 'move' || type === 'run') &&
    move &&
    lengthOf(move.route) > fullMove(officer) + CM;
  const Icon = check?.roll.purpose === 'attack' ? Crosshair : check ? Dices : Footprints;
  return (
    <Card title={title} detail={<Explained>{`${purpose}${detail}`}</Explained>} onCancel={cancel}>
      <Variations orders={orders} />
      {check && <Odds check={check} extraDice={extraDice} arriving={arriving} />}
      {check && (
        <DiceStepper
          officer={officer}
          check={check}
          value={extraDice}
          reserved={runDice}
          arriving={arriving}
          onChange={(dice) => adjust({ extraDice: dice })}
        />
      )}
      {running && !check && <Odds check={running} extraDice={runDice} />}
      {running && running.target?.tn !== 0 && (
        <DiceStepper
          officer={officer}
          check={running}
          value={runDice}
          reserved={extraDice}
          secondary={check !== undefined}
          onChange={(dice) => adjust({ runDice: dice })}
        />
      )}
      {[...(move?.warnings ?? []), ...warnings].map((warning) => (
        <Warning key={warning}>
          <Explained>{inUnits(board.rules, warning)}</Explained>
        </Warning>
      ))}
      <IapWarning
        board={board}
        charges={iap.filter(({ when }) => when === 'always')}
        when={check ? 'hit or miss' : 'for certain'}
      />
      <IapWarning board={board} charges={iap.filter(({ when }) => when === 'on-kill')} when="if it kills" />
      <Targets orders={orders} />
      {goesOn && (
        <button
          className="btn"
          title="They run each turn without asking, and stop as soon as anything happens"
          onClick={once(queue)}
        >
          Keep going until something happens
        </button>
      )}
      <Confirm onConfirm={confirm}>
        <Icon size={16} />
        {verb}
        {main && ` ${diceIn(main).dice}D`}
      </Confirm>
    </Card>
  );
}

function IapWarning({
  board,
  charges,
  when,
}: {
  board: Board;
  charges: readonly IapCharge[];
  when: string;
}): ReactNode {
  const owed = charges.map(({ points }) => iapOwedBy(board, activeOfficer(board).id, points));
  if (charges.length === 0) return null;
  return (
    <Warning title={`Internal Affairs: +${sum(owed)} IAP, ${when}`}>
      <Explained>{charges.map(({ reason }) => reason).join(' ')}</Explained>
    </Warning>
  );
}

/** The others that this action could be aimed at. With `all`, also those that it cannot be yet. */
function Targets({ orders: { board, intent, adjust }, all }: { orders: Orders; all?: boolean }): ReactNode {
  const { mode, at, attack, maneuver, target } = intent;
  // Picking another target leaves everyone's odds as they were.
  const everyone = useMemo(
    () => (needsTarget(mode) ? targets(board, { mode, at, attack, maneuver }) : []),
    [board, mode, at, attack, maneuver],
  );
  const choices = useMemo(
    () => everyone.filter(({ key, isLegal }) => all === true || isLegal || key === target),
    [everyone, all, target],
  );
  return (
    choices.length > 1 && (
      <ChoiceList label="Targets" choices={choices} chosen={target} most={3} onPick={adjust} />
    )
  );
}

function WithdrawCard({ orders: { board, cancel } }: { orders: Orders }): ReactNode {
  const { command } = useCrew();
  const pinned = pinnedDown(board).map(({ name }) => name);
  const underFire = pinned.length > 0;
  const withdraw = (): void => command({ type: 'withdraw', officer: activeOfficer(board).id, underFire });
  return (
    <Card
      title={board.match ? 'Concede the match' : 'Withdraw the team'}
      detail={
        board.match
          ? 'The whole team is out of action, if its other players agree.'
          : 'The mission ends unfinished, if every other player agrees. Evidence and prisoners are kept.'
      }
      onCancel={cancel}
    >
      {underFire ? (
        <>
          <Warning title="Under fire">
            A Hostile suspect can see {listOf(pinned)}. Whoever is seen counts as knocked out, so get out of
            sight first if you can.
          </Warning>
          <button className="btn" onClick={withdraw}>
            Withdraw all the same
          </button>
        </>
      ) : (
        <Confirm onConfirm={withdraw}>{board.match ? 'Concede' : 'Withdraw'}</Confirm>
      )}
    </Card>
  );
}
