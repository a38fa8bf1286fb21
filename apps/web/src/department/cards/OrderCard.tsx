import { sum } from '@stakeout/rules/core';
import {
  chanceOf,
  chanceOfPlan,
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
import { classes, listOf, percent } from '../../shell/ui/words.ts';
import { useCrew } from '../mission.ts';
import { activeOfficer, availability, candidates, needsTarget, type Mode } from '../orders/intent.ts';
import { ALL_MODES } from '../orders/modes.ts';
import type { Orders } from '../orders/useOrders.ts';
import { PassCard } from '../teams/PassCard.tsx';
import { DiceStepper, Odds } from './Odds.tsx';
import { TurnCard } from './TurnCard.tsx';
import { Variations } from './Variations.tsx';

const POINTING: Readonly<Partial<Record<Mode, readonly [title: string, detail: string]>>> = {
  face: ['Turn to face', 'Click the board to choose a direction.'],
  climb: ['Climb', 'Click a low roof, or from one the street.'],
  jump: ['Jump', 'Click where to land. The jump starts from where you stand.'],
};

function deedName({ board, intent }: Orders): string | undefined {
  return deedsFor(knownBoard(board), activeOfficer(board)).find(({ id }) => id === intent.deed)?.name;
}

export function OrderCard({ orders }: { orders: Orders }): ReactNode {
  const {
    board,
    intent: { mode },
    proposal,
    cancel,
  } = orders;
  if (orders.passesFor) return <PassCard officer={activeOfficer(board)} team={orders.passesFor} />;
  if (mode === 'withdraw') return <WithdrawCard orders={orders} />;
  if (proposal?.plan.ok) return <PlanCard orders={orders} plan={proposal.plan} />;
  const state = proposal?.plan ?? (mode && availability(board, mode));
  if (state && !state.ok) {
    return (
      <Card
        title={`${ALL_MODES.find((look) => look.mode === (mode ?? 'move'))?.name ?? deedName(orders)}: not now`}
        onCancel={cancel}
      >
        <p className="refused">
          {state.reason}.
          {mode === 'shoot' && !board.turn?.acted && ' Click the ground to try from somewhere else.'}
        </p>
        <Targets orders={orders} />
        {(orders.intent.maneuver ?? orders.intent.attack) && <Variations orders={orders} />}
      </Card>
    );
  }
  const pointing = mode && POINTING[mode];
  return pointing ? (
    <Card title={pointing[0]} detail={pointing[1]} onCancel={cancel} />
  ) : (
    <TurnCard orders={orders} />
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
  const towards = !needsTarget(mode) && knownFoes(board, officer).find(({ id }) => id === target)?.name;
  const purpose = orders.intent.errand
    ? `On the way to: ${orders.intent.errand}. `
    : towards
      ? `Towards ${towards}. `
      : '';
  const type = orders.proposal?.order.type;
  const goesOn =
    !board.match &&
    (type === 'move' || type === 'run') &&
    move &&
    lengthOf(move.route) > fullMove(officer) + CM;
  const Icon = check?.roll.purpose === 'attack' ? Crosshair : check ? Dices : Footprints;
  return (
    <Card title={title} detail={`${purpose}${detail}`} onCancel={cancel}>
      <Targets orders={orders} />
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
        <Warning key={warning}>{inUnits(board.rules, warning)}</Warning>
      ))}
      <IapWarning
        board={board}
        charges={iap.filter(({ when }) => when === 'always')}
        when={check ? 'hit or miss' : 'for certain'}
      />
      <IapWarning board={board} charges={iap.filter(({ when }) => when === 'on-kill')} when="if it kills" />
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
      {charges.map(({ reason }) => reason).join(' ')}
    </Warning>
  );
}

/** The other suspects that this action could be aimed at. */
function Targets({ orders: { board, intent, adjust } }: { orders: Orders }): ReactNode {
  const { mode, at, attack, maneuver } = intent;
  // Picking another target leaves everyone's odds as they were.
  const all = useMemo(
    () =>
      (needsTarget(mode) ? candidates(board, { mode, at, attack, maneuver }) : []).map((each) => ({
        ...each,
        chance: each.plan.ok ? chanceOfPlan(each.plan) : undefined,
      })),
    [board, mode, at, attack, maneuver],
  );
  const options = all.filter(({ suspect, plan }) => plan.ok || suspect.id === intent.target);
  if (options.length < 2) return null;
  return (
    <div className="row wrap g4">
      {options.map(({ suspect: { id, name }, plan, chance }) => (
        <button
          key={id}
          className={classes('btn chip', !plan.ok && 'off')}
          aria-pressed={id === intent.target}
          title={plan.ok ? undefined : plan.reason}
          onClick={() => adjust({ target: id, extraDice: 0, runDice: 0 })}
        >
          {name}
          {chance !== undefined && <span className="muted">{percent(chance)}</span>}
        </button>
      ))}
    </div>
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
