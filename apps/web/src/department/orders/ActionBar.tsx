import type { BriefingState } from '@stakeout/engine/department';
import { must, sortBy } from '@stakeout/rules/core';
import { ACTIONS, allowanceProblem, inUnits } from '@stakeout/rules/department';
import { useMemo, useState, type ReactNode } from 'react';
import { once, useHotkeys } from '../../shell/ui/hotkeys.ts';
import { useTable } from '../../shell/table/table.ts';
import { MenuButton, MenuItem } from '../../shell/ui/Menu.tsx';
import { classes } from '../../shell/ui/words.ts';
import { showCard } from '../lists/ChoiceList.tsx';
import { errandChoice } from '../lists/choices.ts';
import { lengthIn } from '../looks.ts';
import { useCrew } from '../mission.ts';
import { errands } from './deeds.ts';
import { availability, needsTarget } from './intent.ts';
import { barFor, type ModeLook } from './modes.ts';
import type { Orders } from './useOrders.ts';

/** Without `orders` the bar stays in place, and says `idle` of every action. */
export function ActionBar({ orders: given, idle }: { orders: Orders | undefined; idle: string }): ReactNode {
  const orders = given?.passesFor ? undefined : given;
  const isMatch = (useTable().snapshot.docs.briefing as BriefingState).mode === 'competitive';
  const { main, more } = barFor(isMatch);
  const { command, busy } = useCrew();
  const [moreOpen, setMoreOpen] = useState(false);
  const [board, standingAt] = [orders?.board, orders?.standingAt];
  const available = useMemo(
    () => board && barFor(isMatch).main.map(({ mode }) => availability(board, mode, standingAt)),
    [board, standingAt, isMatch],
  );
  const endTurn = board && ((): void => command({ type: 'end-turn', officer: must(board.turn).officer }));
  useHotkeys(
    orders
      ? {
          ...Object.fromEntries([...main, ...more].map(({ mode, key }) => [key, () => orders.choose(mode)])),
          '/': () => setMoreOpen(true),
          e: endTurn,
        }
      : {},
  );
  const current = orders?.intent.mode ?? orders?.proposal?.order.type ?? 'move';

  function note({ mode, note: usual, lacking }: ModeLook, ok: boolean): string | undefined {
    if (!board?.turn) return idle;
    if (ok) return mode === 'move' ? `${lengthIn(board, board.turn.moveLeft)} left` : usual;
    const spent = needsTarget(mode) && mode !== 'charge' && allowanceProblem(board, ACTIONS[mode].kind);
    if (!spent) return lacking;
    return mode === 'notice' ? 'None left' : 'Action spent';
  }

  return (
    <nav className={classes('actions', !orders && 'idle')} aria-label="Actions">
      {main.map((look, index) => {
        const state = available?.[index];
        return (
          <button
            key={look.mode}
            className={classes('action', !state?.ok && 'off')}
            disabled={!orders}
            aria-pressed={state?.ok === true && current === look.mode}
            title={state?.ok ? undefined : state?.reason}
            onClick={() => {
              orders?.choose(look.mode);
              // These two go on with a tap on the board.
              if (look.mode !== 'move' && look.mode !== 'run') showCard('nearest');
            }}
          >
            <span className="row">
              {look.name}
              <kbd className="push">{look.key.toUpperCase()}</kbd>
            </span>
            <small>{note(look, state?.ok ?? false)}</small>
          </button>
        );
      })}
      <MenuButton
        className={classes('action', !orders && 'off')}
        menuClassName="more"
        disabled={!orders}
        isOpen={moreOpen}
        onOpenChange={setMoreOpen}
        label={
          <>
            <span className="row">
              More<kbd className="push">/</kbd>
            </span>
            <small>All actions</small>
          </>
        }
      >
        {orders && (
          <MoreActions
            orders={orders}
            looks={[...more, ...main.filter((_, index) => !available?.[index]?.ok)]}
          />
        )}
      </MenuButton>
      <button className="btn end" disabled={!orders || busy} onClick={once(endTurn)}>
        End turn<kbd>E</kbd>
      </button>
    </nav>
  );
}

function MoreActions({
  orders: { board, standingAt, choose, take },
  looks,
}: {
  orders: Orders;
  looks: readonly ModeLook[];
}): ReactNode {
  const deeds = errands(board, () => true)
    // Of several crowds, the nearest.
    .filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index)
    .map((errand) => {
      const { key, name, intent, problem } = errand;
      const { detail, odds } = problem ? {} : errandChoice(board, errand).weigh();
      return {
        id: key,
        name,
        problem,
        key: '',
        onAction: () => take(intent),
        note: [detail, errand.subject && odds].filter(Boolean).join(' · '),
      };
    });
  const modes = looks.map(({ mode, ...look }) => {
    const state = availability(board, mode, standingAt);
    return { ...look, id: mode, problem: state.ok ? undefined : state.reason, onAction: () => choose(mode) };
  });
  return (
    <>
      {sortBy([...deeds, ...modes], ({ problem }) => (problem ? 1 : 0)).map(
        ({ id, name, key, note, problem, onAction }) => (
          <MenuItem
            key={id}

            className={classes('row', problem && 'off')}
            onAction={() => {
              onAction();
              showCard('nearest');
            }}
          >
            <span className="grow">
              <b className="block">{name}</b>
              <span className="small muted block">{problem ? inUnits(board.rules, problem) : note}</span>
            </span>
            {key && <kbd>{key.toUpperCase()}</kbd>}
          </MenuItem>
        ),
      )}
    </>
  );
}
