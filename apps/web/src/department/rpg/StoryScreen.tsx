import { must } from '@stakeout/rules/core';
import { officers, suspects, type ModelId } from '@stakeout/rules/department';
import { useState, type ReactNode } from 'react';
import { Card } from '../../shell/ui/Card.tsx';
import { listOf } from '../../shell/ui/words.ts';
import { Feeds } from '../../shell/feeds/Feeds.tsx';
import { useTable, useTableSummary } from '../../shell/table/table.ts';
import { TopBar } from '../../shell/table/TopBar.tsx';
import { PromptCard } from '../cards/PromptCard.tsx';
import { WaitingCard } from '../cards/WaitingCards.tsx';
import { Log } from '../log/Log.tsx';
import { useCrew, useWaiting, type MissionView } from '../mission.ts';
import { useOrders } from '../orders/useOrders.ts';
import { OfficerSheet } from '../panels/OfficerSheet.tsx';
import { RoundBar, TurnStrip } from '../panels/RoundBar.tsx';
import type { LogLine } from '../playback.ts';
import { CallTest, TestCard } from './CalledTests.tsx';
import { FightCard } from './FightCard.tsx';
import { Figure } from './Figure.tsx';
import { NpcPhaseCard, type NpcDraft } from './NpcPhaseCard.tsx';
import { SceneTools } from './SceneTools.tsx';
import { isNpcPhase, useMyTest, useSession } from './session.ts';
import { SessionPanel } from './SessionPanel.tsx';

/** A scene without a board, whether or not it has come to a fight. */
export function StoryScreen({ view }: { view: MissionView }): ReactNode {
  const { board, round } = view;
  const [{ snapshot }, { isMine, busy }, { isGm, scene, title, tests }] = [
    useTable(),
    useCrew(),
    useSession(),
  ];
  const [{ waiting, mine, prompt, standIn }, test] = [useWaiting(view), useMyTest()];
  const [selected, setSelected] = useState<ModelId>();
  const [draft, setDraft] = useState<NpcDraft>({});
  const team = officers(board).filter(({ condition }) => condition !== 'escaped');
  const others = suspects(board);
  const named = (id: ModelId | undefined): (typeof team)[number] | undefined =>
    team.find((each) => each.id === id);
  const active = view.prompts.length === 0 ? named(mine) : undefined;
  const own = team.find(({ id }) => isMine(id));
  const featured = named(mine) ?? named(test?.by) ?? named(selected) ?? own ?? must(team[0]);
  const viewpoint = (isGm ? named(board.turn?.officer) : undefined) ?? featured;
  // The record card switches weapons through these.
  const orders = useOrders(active && board, round);
  useTableSummary(
    title || 'Pen and paper',
    'The Department · pen and paper',
    mine || test ? 'Your turn' : isGm ? 'You are GM' : undefined,
  );

  function card(): ReactNode {
    if (prompt) return <PromptCard key={prompt.ticket} board={board} prompt={prompt} />;
    if (test && view.prompts.length === 0) return <TestCard key={test.id} board={board} test={test} />;
    if (active) return <FightCard key={`${round} ${active.id}`} board={board} officer={active} />;
    if (isNpcPhase(view)) return <NpcPhaseCard board={board} draft={draft} onDraft={setDraft} />;
    if (scene === 'fight') return <WaitingCard view={view} waitingOn={waiting} onStandIn={standIn} />;
    const rolling = [...new Set(tests.flatMap(({ by }) => board.models[by]?.name ?? []))];
    const awaited = rolling.length > 0 ? `Waiting for ${listOf(rolling)} to roll.` : undefined;
    return isGm ? (
      <Card title="Call for a test" detail={awaited}>
        <CallTest board={board} />
      </Card>
    ) : (
      <Card
        title="Say what you do"
        detail={awaited ?? 'When it needs dice, the GM calls for a test and it appears here.'}
      />
    );
  }

  return (
    <div className="frame street story" aria-busy={busy}>
      <TopBar characters={team.filter(({ standIn: isBackup }) => !isBackup)}>
        <RoundBar view={view} round={undefined} />
      </TopBar>
      <aside className="side who" aria-label="Session and record">
        <SessionPanel board={board} />
        <OfficerSheet board={board} officer={featured} orders={orders} />
      </aside>
      <main className="stage">
        {scene === 'fight' ? <TurnStrip view={view} suspectsActing={false} /> : <div />}
        <div className="story-stage stack g16" tabIndex={0}>
          <h2 className="scene-title">{title || (scene === 'fight' ? 'A fight' : 'On the case')}</h2>
          <section className="stack" aria-label="In the scene">
            <h3 className="label divider">In the scene</h3>
            <div className="figures">
              {others.map((model) => (
                <Figure key={model.id} board={board} model={model} viewpoint={viewpoint} />
              ))}
            </div>
            {others.length === 0 && (
              <p className="muted">{isGm ? 'Bring someone on from your cast.' : 'Nobody else, so far.'}</p>
            )}
          </section>
          <section className="stack" aria-label="The team">
            <h3 className="label divider">The team</h3>
            <div className="figures">
              {team.map((model) => (
                <Figure
                  key={model.id}
                  board={board}
                  model={model}
                  viewpoint={viewpoint}
                  onSelect={() => setSelected(model.id)}
                />
              ))}
            </div>
          </section>
        </div>
        {isGm && scene === 'story' && <SceneTools briefing={view.briefing} />}
      </main>
      <aside className="side what" aria-label="Decision and log">
        {card()}
        <Feeds log={<Log lines={snapshot.log as readonly LogLine[]} />} />
      </aside>
    </div>
  );
}
