import { must } from '@stakeout/rules/core';
import {
  allModels,
  embody,
  isStanding,
  officers,
  planNpcOrder,
  type ModelId,
} from '@stakeout/rules/department';
import { CM, endOf, type Point } from '@stakeout/rules/geometry';
import { useState, type ReactNode } from 'react';
import { SpotCard } from '../lists/SpotCard.tsx';
import type { Director } from '../MissionScreen.tsx';
import { useCrew, type MissionView } from '../mission.ts';
import { nearestWithin, snap } from '../orders/intent.ts';
import { TestCard } from './CalledTests.tsx';
import { directionOf, NpcPhaseCard, type NpcDraft } from './NpcPhaseCard.tsx';
import { isNpcPhase, useMyTest, useSession } from './session.ts';
import { SessionPanel } from './SessionPanel.tsx';

/** What a pen-and-paper game adds to the board. */
export function useDirector(view: MissionView): Director {
  const { board } = view;
  const [{ cast, directed, isGm }, { command }, test] = [useSession(), useCrew(), useMyTest()];
  const [placing, setPlacing] = useState<{ id: ModelId; hidden: boolean }>();
  const [draft, setDraft] = useState<NpcDraft>({});
  const newcomer = cast.find(({ id }) => id === placing?.id);
  const directs = isGm && isNpcPhase(view);
  const direction = directs ? directionOf(board, directed, draft) : undefined;
  const plan = direction?.order && planNpcOrder(board, direction.npc.id, direction.order);

  function pick(at: Point, isInspecting: boolean): boolean {
    if (placing && newcomer) {
      const spot = snap(board, embody(board, newcomer, at), at);
      if (spot) command({ type: 'bring-on', ...placing, at: spot });
      setPlacing(undefined);
      return true;
    }
    if (!directs || isInspecting) return false;
    const model = nearestWithin(allModels(board), at, 1.2 * CM);
    if (model?.side === 'suspect' && isStanding(model)) setDraft({ npc: model.id });
    else if (!direction || (model && !isStanding(model))) return false;
    else if (model) setDraft({ npc: direction.npc.id, target: model.id });
    else
      setDraft({
        npc: direction.npc.id,
        act: direction.act === 'run' ? 'run' : 'move',
        to: snap(board, direction.npc, at),
      });
    return true;
  }

  function card(): ReactNode {
    if (placing && newcomer)
      return (
        <SpotCard
          title={`Place ${newcomer.name}`}
          board={board}
          from={must(officers(board)[0])}
          onPick={(at) => pick(at, false)}
          onCancel={() => setPlacing(undefined)}
        >
          <p className="small muted">Distances are from {officers(board)[0]?.name}.</p>
          {newcomer.part !== 'backup' && (
            <label className="row small">
              <input
                type="checkbox"
                checked={placing.hidden}
                onChange={() => setPlacing({ ...placing, hidden: !placing.hidden })}
              />
              Hidden: the players are told nothing
            </label>
          )}
        </SpotCard>
      );
    return test && <TestCard key={test.id} board={board} test={test} />;
  }

  return {
    pick,
    card: card(),
    idle: isNpcPhase(view) ? <NpcPhaseCard board={board} draft={draft} onDraft={setDraft} /> : undefined,
    panel: <SessionPanel board={board} onPlace={(id) => setPlacing({ id, hidden: false })} />,
    highlight: direction?.npc.id,
    ghost: plan?.ok && plan.move ? endOf(plan.move.path) : undefined,
  };
}
