import { must } from '@stakeout/rules/core';
import {
  allModels,
  findModel,
  isNpc,
  isWon,
  missionOf,
  officers,
  type ModelId,
} from '@stakeout/rules/department';
import { CM, rounded, type Point } from '@stakeout/rules/geometry';
import { useMemo, useState, type ReactNode } from 'react';
import { Feeds } from '../shell/feeds/Feeds.tsx';
import { useTable, useTableSummary } from '../shell/table/table.ts';
import { TopBar } from '../shell/table/TopBar.tsx';
import { MissionBoard } from './board/MissionBoard.tsx';
import { DeployCard, startNear } from './cards/DeployCard.tsx';
import { GmCard } from './cards/GmCard.tsx';
import { OrderCard } from './cards/OrderCard.tsx';
import { CaseOverrides } from './cards/Overrides.tsx';
import { PromptCard } from './cards/PromptCard.tsx';
import { SuspectsCard, WaitingCard } from './cards/WaitingCards.tsx';
import { Debrief, DebriefCard } from './Debrief.tsx';
import { Guide } from './guide/Guide.tsx';
import { Latest } from './log/Latest.tsx';
import { Log } from './log/Log.tsx';
import { useCrew, useWaiting, type MissionView } from './mission.ts';
import { ActionBar } from './orders/ActionBar.tsx';
import { nearestWithin, snap } from './orders/intent.ts';
import { useOrders } from './orders/useOrders.ts';
import { Roster } from './panels/Roster.tsx';
import { RoundBar, TurnStrip } from './panels/RoundBar.tsx';
import { usePlayback } from './playback.ts';

/** What a GM who runs the NPCs adds to the screen. */
export interface Director {
  readonly panel: ReactNode;
  /** It comes before any order. */
  readonly card: ReactNode;
  /** It shows when there is nothing else to decide. */
  readonly idle: ReactNode;
  /** Whether it took the click. */
  readonly pick: (at: Point, isInspecting: boolean) => boolean;
  readonly highlight: ModelId | undefined;
  readonly ghost: Point | undefined;
}

/** `live` is what the server last said, and what orders are planned on; `playback.view` is what is drawn. */
export function MissionScreen({ live, director }: { live: MissionView; director?: Director }): ReactNode {
  const { me } = useTable();
  const { isMine, command, busy } = useCrew();
  const playback = usePlayback(live);
  const [selected, setSelected] = useState<{ id: ModelId; to?: Point; moment?: string }>();
  const [pieceTurn, setPieceTurn] = useState<number>();
  const [debriefOpen, setDebriefOpen] = useState(true);

  const { board, stage, round, prompts } = live;
  const { waiting, mine, prompt, moment, standIn } = useWaiting(live);
  const orders = useOrders(
    mine && stage === 'playing' && prompts.length === 0 && !playback.suspectsActing ? board : undefined,
    round,
    playback.setOff,
  );
  const placing =
    stage === 'deployment' ? (waiting.find((id) => id === selected?.id && isMine(id)) ?? mine) : undefined;
  const inspected =
    me.role === 'gm' && !orders && !prompt && stage !== 'debrief' && selected
      ? findModel(board, selected.id)
      : undefined;

  const outcome = isWon(board) ? 'Won' : 'Over';
  useTableSummary(
    missionOf(board).title,
    `The Department · round ${round}`,
    stage === 'debrief' ? outcome : mine ? 'Your turn' : me.role === 'gm' ? 'You are GM' : undefined,
  );

  function onPick(at: Point): void {
    if (playback.suspectsActing) return playback.skip();
    if (director?.pick(at, inspected !== undefined)) return undefined;
    if (orders) return orders.pick(at);
    if (stage === 'deployment' && pieceTurn !== undefined)
      return command({ type: 'place-piece', at: rounded(at), turn: pieceTurn });
    const model = nearestWithin(
      allModels(board).filter(({ condition }) => condition !== 'escaped'),
      at,
      1.2 * CM,
    );
    if (model) return setSelected({ id: model.id, moment });
    if (inspected) return setSelected({ id: inspected.id, to: snap(board, { ...inspected, at }, at) });
    if (!placing) return setSelected(undefined);
    const start = startNear(board, placing, at);
    return start.ok ? command({ type: 'deploy', officer: placing, at: start.at }) : undefined;
  }

  function card(): ReactNode {
    if (playback.suspectsActing) return <SuspectsCard skip={playback.skip} />;
    if (stage === 'debrief')
      return <DebriefCard view={live} onOpen={debriefOpen ? undefined : () => setDebriefOpen(true)} />;
    if (prompt) return <PromptCard key={prompt.ticket} board={board} prompt={prompt} />;
    if (director?.card && prompts.length === 0) return director.card;
    if (orders) return <OrderCard orders={orders} />;
    if (inspected)
      return (
        <GmCard
          board={board}
          model={inspected}
          to={selected?.to}
          onPoint={(to) => setSelected({ id: inspected.id, to })}
          onClose={() => setSelected(undefined)}
        />
      );
    if (director?.idle) return director.idle;
    if (stage === 'deployment')
      return (
        <DeployCard
          view={live}
          placing={placing}
          onPlace={(id) => setSelected({ id })}
          pieceTurn={pieceTurn}
          onPieceTurn={setPieceTurn}
        />
      );
    return <WaitingCard view={live} waitingOn={waiting} onStandIn={standIn} />;
  }

  // A click that only changes the planned order leaves these as they are.
  const { view: shown, lines, suspectsActing } = playback;
  const feeds = useMemo(() => <Feeds log={<Log lines={lines} />} />, [lines]);
  const topBar = useMemo(
    () => (
      <TopBar characters={officers(board).filter(({ id }) => !isNpc(id))}>
        <RoundBar view={shown} round={suspectsActing ? round : undefined} />
      </TopBar>
    ),
    [board, shown, suspectsActing, round],
  );

  const team = officers(board);
  const picked = team.find(
    ({ id }) => id === selected?.id && selected.id !== mine && selected.moment === moment && !prompt,
  );
  const featured =
    picked?.id ?? placing ?? mine ?? team.find(({ id }) => isMine(id))?.id ?? waiting[0] ?? must(team[0]).id;
  return (
    <div className="frame street" aria-busy={busy}>
      {topBar}
      <Roster
        view={playback.view}
        featured={featured}
        orders={featured === board.turn?.officer ? orders : undefined}
        onSelect={(id) => setSelected({ id, moment })}
      >
        {director?.panel ??
          (me.role === 'gm' && stage !== 'debrief' && (
            <section>
              <CaseOverrides board={board} />
            </section>
          ))}
      </Roster>
      <main className="stage">
        <TurnStrip view={playback.view} suspectsActing={playback.suspectsActing} />
        <MissionBoard
          playback={playback}
          orders={orders}
          highlight={inspected?.id ?? placing ?? director?.highlight}
          ghost={inspected ? selected?.to : director?.ghost}
          onPick={onPick}
        />
        <Latest board={playback.view.board} lines={playback.lines} />
        <ActionBar orders={orders} idle={stage === 'debrief' ? 'Over' : 'Waiting'} />
        {playback.view.stage === 'debrief' && debriefOpen && (
          <Debrief view={live} onClose={() => setDebriefOpen(false)} />
        )}
      </main>
      <aside className="side what" aria-label="Decision and log">
        <Guide
          view={playback.view}
          lines={playback.lines}
          suspectsActing={playback.suspectsActing}
          isAwaited={mine !== undefined}
          orders={orders}
          prompt={prompt}
        />
        {card()}
        {feeds}
      </aside>
    </div>
  );
}
