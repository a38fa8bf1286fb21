import { must, sum } from '@stakeout/rules/core';
import {
  chanceOf,
  chanceOfPlan,
  diceIn,
  formatCm,
  gapBetween,
  isStanding,
  knownSuspects,
  withdrawalProblem,
  withExtraDice,
  type IapCharge,
  type Plan,
  type Suspect,
} from '@stakeout/rules/department';
import { Crosshair, Dices, Footprints } from 'lucide-react';
import type { ReactNode } from 'react';
import { Warning } from '../../shell/Notice.tsx';
import { classes, percent, plural } from '../../shell/words.ts';
import { statusOf } from '../looks.ts';
import { useCrew } from '../mission.ts';
import {
  activeOfficer,
  availability,
  candidates,
  intentFor,
  needsTarget,
  propose,
} from '../orders/intent.ts';
import { ALL_MODES } from '../orders/modes.ts';
import type { Orders } from '../orders/useOrders.ts';
import { Card, Confirm } from '../../shell/Card.tsx';
import { DiceStepper, Odds } from './Odds.tsx';

export function OrderCard({ orders }: { orders: Orders }): ReactNode {
  const {
    board,
    intent: { mode },
    proposal,
    cancel,
  } = orders;
  if (mode === 'withdraw') return <WithdrawCard orders={orders} />;
  if (proposal?.plan.ok) return <PlanCard orders={orders} plan={proposal.plan} />;
  const state = proposal?.plan ?? (mode && availability(board, mode));
  if (state && !state.ok) {
    return (
      <Card
        title={`${ALL_MODES.find((look) => look.mode === (mode ?? 'move'))?.name}: not now`}
        onCancel={cancel}
      >
        <p className="refused">
          {state.reason}.
          {mode === 'shoot' && !board.turn?.acted && ' Click the ground to try from somewhere else.'}
        </p>
        <Targets orders={orders} />
      </Card>
    );
  }
  return mode === 'face' ? (
    <Card title="Turn to face" detail="Click the board to choose a direction." onCancel={cancel} />
  ) : (
    <TurnCard orders={orders} />
  );
}

/** Nothing is picked yet: what is left of the turn, and where it might go. */
function TurnCard({ orders }: { orders: Orders }): ReactNode {
  const { command } = useCrew();
  const { board, intent, adjust, head, cancel } = orders;
  const officer = activeOfficer(board);
  const { moveLeft, acted, freeActionsLeft } = must(board.turn);
  const left = [
    moveLeft > 0 && formatCm(moveLeft),
    !acted && 'one action',
    freeActionsLeft > 0 && plural(freeActionsLeft, 'Free action'),
  ].filter(Boolean);
  const suggestions = knownSuspects(board)
    .filter((suspect) => isStanding(suspect) && (suspect.lead === 'open' || suspect.wanted))
    .toSorted((a, b) => gapBetween(officer, a) - gapBetween(officer, b))
    .map((suspect) => ({ suspect, suggested: intentFor(board, suspect) }))
    .filter(({ suggested }) => propose(board, suggested)?.plan.ok)
    .slice(0, 4);
  const verbFor = (suspect: Suspect, mode: string | undefined): string =>
    mode === 'notice'
      ? 'Look for'
      : (ALL_MODES.find((look) => look.mode === mode)?.name ?? (suspect.wanted ? 'Go after' : 'Approach'));
  return (
    <Card
      title={`${officer.name}’s turn`}
      detail={`${moveLeft > 0 ? 'Click the board to plan a move. ' : ''}Left: ${left.join(', ') || 'nothing'}.`}
      onCancel={intent.mode && cancel}
      asking
    >
      {suggestions.length > 0 && (
        <div className="stack g4">
          {suggestions.map(({ suspect, suggested }) => (
            <button
              key={suspect.id}
              className="btn option"
              onClick={() => (intent.mode ? head(suspect) : adjust(suggested))}
            >
              {verbFor(suspect, intent.mode ? undefined : suggested.mode)} {suspect.name}
              <span className="small muted">
                {suspect.hidden ? 'last seen' : statusOf(suspect)?.text} ·{' '}
                {formatCm(gapBetween(officer, suspect))}
              </span>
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

function PlanCard({
  orders,
  plan: { title, detail, verb, check, move, iap = [] },
}: {
  orders: Orders;
  plan: Plan;
}): ReactNode {
  const {
    board,
    intent: { mode, attack = 'grapple', extraDice = 0, runDice = 0, target },
    adjust,
    cancel,
    confirm,
  } = orders;
  const officer = activeOfficer(board);
  const running = move?.running;
  const arriving = running && chanceOf(running, runDice);
  const main = check ? withExtraDice(check.roll, extraDice) : running && withExtraDice(running.roll, runDice);
  const towards = !needsTarget(mode) && knownSuspects(board).find(({ id }) => id === target);
  const Icon = check?.roll.purpose === 'attack' ? Crosshair : check ? Dices : Footprints;
  return (
    <Card title={title} detail={`${towards ? `Towards ${towards.name}. ` : ''}${detail}`} onCancel={cancel}>
      <Targets orders={orders} />
      {mode === 'charge' && (
        <div className="segments small">
          <button aria-pressed={attack === 'grapple'} onClick={() => adjust({ attack: 'grapple' })}>
            Grapple
          </button>
          <button aria-pressed={attack === 'blow'} onClick={() => adjust({ attack: 'blow' })}>
            Strike
          </button>
        </div>
      )}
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
      {move?.warnings.map((warning) => (
        <Warning key={warning} title="Breaking away">
          {warning}
        </Warning>
      ))}
      <IapWarning charges={iap.filter(({ when }) => when === 'always')} when="hit or miss" />
      <IapWarning charges={iap.filter(({ when }) => when === 'on-kill')} when="if it kills" />
      <Confirm onConfirm={confirm}>
        <Icon size={16} />
        {verb}
        {main && ` ${diceIn(main).dice}D`}
      </Confirm>
    </Card>
  );
}

function IapWarning({ charges, when }: { charges: readonly IapCharge[]; when: string }): ReactNode {
  if (charges.length === 0) return null;
  return (
    <Warning title={`Internal Affairs: +${sum(charges.map(({ points }) => points))} IAP, ${when}`}>
      {charges.map(({ reason }) => reason).join(' ')}
    </Warning>
  );
}

/** The other suspects that this action could be aimed at. */
function Targets({ orders: { board, intent, adjust } }: { orders: Orders }): ReactNode {
  const options = (needsTarget(intent.mode) ? candidates(board, intent) : []).filter(
    ({ suspect, plan }) => plan.ok || suspect.id === intent.target,
  );
  if (options.length < 2) return null;
  return (
    <div className="row wrap g4">
      {options.map(({ suspect: { id, name }, plan }) => {
        const chance = plan.ok ? chanceOfPlan(plan) : undefined;
        return (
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
        );
      })}
    </div>
  );
}

function WithdrawCard({ orders: { board, cancel } }: { orders: Orders }): ReactNode {
  const { command } = useCrew();
  const problem = withdrawalProblem(board);
  return (
    <Card
      title="Withdraw the team"
      detail="The mission ends unfinished, if every other player agrees. Evidence and prisoners are kept."
      onCancel={cancel}
    >
      {problem ? (
        <p className="refused">{problem.reason}.</p>
      ) : (
        <Confirm onConfirm={() => command({ type: 'withdraw', officer: activeOfficer(board).id })}>
          Withdraw
        </Confirm>
      )}
    </Card>
  );
}
