import { minBy } from '@stakeout/rules/core';
import {
  chanceOf,
  chanceOfPlan,
  gapBetween,
  inUnits,
  isBoardless,
  isStanding,
  officers,
  planNpcOrder,
  suspects,
  type Board,
  type ModelId,
  type NpcAttack,
  type NpcOrder,
  type Suspect,
} from '@stakeout/rules/department';
import type { Point } from '@stakeout/rules/geometry';
import type { ReactNode } from 'react';
import { Card, Confirm } from '../../shell/ui/Card.tsx';
import { Chips } from '../../shell/ui/fields.tsx';
import { Warning } from '../../shell/ui/Notice.tsx';
import { percent } from '../../shell/ui/words.ts';
import { Odds } from '../cards/Odds.tsx';
import { ModelOverrides } from '../cards/Overrides.tsx';
import { SpotLists } from '../lists/SpotCard.tsx';
import { useCrew } from '../mission.ts';
import { CoverSelect, RangeSelect } from './Ranges.tsx';
import { byName, optionsOf, useSession } from './session.ts';
import { Stance } from './Stance.tsx';

/** What the GM has clicked so far. The rest is filled in with the likeliest choice. */
export interface NpcDraft {
  readonly npc?: ModelId | undefined;
  readonly act?: NpcAttack | 'move' | 'run' | undefined;
  readonly target?: ModelId | undefined;
  readonly to?: Point | undefined;
}

interface Direction {
  readonly npc: Suspect;
  readonly act: NonNullable<NpcDraft['act']>;
  readonly order: NpcOrder | undefined;
}

const ATTACKS = { shoot: 'Shoot', strike: 'Strike', grapple: 'Grapple', charge: 'Charge' };

export function directionOf(
  board: Board,
  directed: readonly ModelId[],
  draft: NpcDraft,
): Direction | undefined {
  const able = suspects(board).filter(isStanding);
  const npc = able.find(({ id }) => id === draft.npc) ?? able.find(({ id }) => !directed.includes(id));
  if (!npc) return undefined;
  const foes = officers(board).filter(isStanding);
  const nearest = isBoardless(board) ? foes[0] : minBy(foes, (officer) => gapBetween(npc, officer));
  const target = (foes.find(({ id }) => id === draft.target) ?? nearest)?.id ?? '';
  const act =
    draft.act ??
    (['strike', 'shoot'] as const).find((type) => planNpcOrder(board, npc.id, { type, target }).ok) ??
    (isBoardless(board) || draft.target ? 'charge' : 'move');
  const order =
    act === 'move' || act === 'run' ? draft.to && { type: act, to: draft.to } : { type: act, target };
  return { npc, act, order };
}

interface PhaseProps {
  readonly board: Board;
  readonly draft: NpcDraft;
  readonly onDraft: (draft: NpcDraft) => void;
}

export function NpcPhaseCard({ board, draft, onDraft }: PhaseProps): ReactNode {
  const [{ directed, isGm }, { command, busy }] = [useSession(), useCrew()];
  if (!isGm)
    return <Card title="Waiting for the GM" detail="The NPCs act first. Then everyone rolls initiative." />;
  const able = suspects(board).filter(isStanding);
  const direction = directionOf(board, directed, draft);
  const idle = able.filter(({ id }) => !directed.includes(id));
  function end(): void {
    onDraft({});
    command({ type: 'end-npc-phase', round: board.round });
  }
  return (
    <Card
      title={direction ? `Run ${direction.npc.name}` : 'The NPC phase'}
      detail={
        direction
          ? undefined
          : able.length > 0
            ? 'Everyone has acted.'
            : 'No suspect can act. Bring one on from your cast, or go on.'
      }
      asking
    >
      {(able.length > 1 || (able.length > 0 && !direction)) && (
        <Chips
          label="NPCs"
          options={able.map(({ id, name }) => [id, directed.includes(id) ? `✓ ${name}` : name])}
          pressed={(id) => id === direction?.npc.id}
          onChange={(npc) => onDraft({ npc })}
        />
      )}
      {direction && <Directing board={board} direction={direction} draft={draft} onDraft={onDraft} />}
      {idle.length > 1 && !isBoardless(board) && (
        <button className="btn" disabled={busy} onClick={() => command({ type: 'roll-npc-tables' })}>
          Let the other {idle.length} follow their tables
        </button>
      )}
      {direction ? (
        <button className="btn" disabled={busy} onClick={end}>
          End the NPC phase
        </button>
      ) : (
        <Confirm onConfirm={end}>End the NPC phase</Confirm>
      )}
    </Card>
  );
}

function Directing({
  board,
  direction: { npc, act, order },
  draft,
  onDraft,
}: PhaseProps & { direction: Direction }): ReactNode {
  const { command, busy } = useCrew();
  const hasBoard = !isBoardless(board);
  const foes = officers(board).filter(isStanding);
  const target = foes.find(({ id }) => order && 'target' in order && id === order.target);
  const plan = order && planNpcOrder(board, npc.id, order);
  const running = plan?.ok ? plan.move?.running : undefined;
  const adjust = (changes: NpcDraft): void => onDraft({ ...draft, npc: npc.id, ...changes });
  function give(given: NpcOrder): void {
    // A move leaves its action still to take.
    onDraft(given.type === 'move' ? { npc: npc.id } : {});
    command({ type: 'npc-order', id: npc.id, order: given });
  }
  return (
    <>
      <Chips<Direction['act']>
        label="Action"
        options={hasBoard ? optionsOf({ move: 'Move', run: 'Run', ...ATTACKS }) : optionsOf(ATTACKS)}
        pressed={(each) => each === act}
        onChange={(each) => adjust({ act: each })}
      />
      {target && foes.length > 1 && (
        <Chips
          label="Target"
          options={byName(foes)}
          pressed={(id) => id === target.id}
          onChange={(id) => adjust({ target: id })}
        />
      )}
      {target && !hasBoard && (
        <div className="stack g4 named-ranges">
          <RangeSelect board={board} suspect={npc} from={[target]} />
          <CoverSelect board={board} model={target} label={`${target.name}’s cover`} />
        </div>
      )}
      {!plan && (
        <details>
          <summary className="small muted">
            Pick where {npc.name} goes on the board, or from these lists
          </summary>
          <div className="stack">
            <SpotLists board={board} from={npc} onPick={(to) => adjust({ act, to })} />
          </div>
        </details>
      )}
      {plan && !plan.ok && <p className="refused small">{inUnits(board.rules, plan.reason)}.</p>}
      {order && plan?.ok && (
        <>
          {plan.check ? (
            <Odds check={plan.check} extraDice={0} arriving={(running && chanceOf(running)) ?? 1} />
          ) : (
            <p className="small">
              {inUnits(board.rules, plan.detail)}{' '}
              {running && `${percent(chanceOf(running) ?? 0)} to get there.`}
            </p>
          )}
          {plan.warnings?.map((warning) => (
            <Warning key={warning}>{warning}</Warning>
          ))}
          <Confirm onConfirm={() => give(order)}>
            {plan.verb}
            {target && ` · ${target.name} · ${percent(chanceOfPlan(plan) ?? 0)}`}
          </Confirm>
        </>
      )}
      {hasBoard && (
        <>
          <div className="row wrap g4">
            <button className="btn chip" disabled={busy} onClick={() => give({ type: 'table' })}>
              Follow the table
            </button>
            <button className="btn chip" disabled={busy} onClick={() => give({ type: 'look' })}>
              Look for officers
            </button>
            <button
              className="btn chip"
              disabled={busy}
              onClick={() => command({ type: 'gm-hide', model: npc.id, hidden: !npc.hidden })}
            >
              {npc.hidden ? 'Step out' : 'Hide'}
            </button>
          </div>
          <Stance suspect={npc} />
          <ModelOverrides board={board} model={npc} />
        </>
      )}
    </>
  );
}
