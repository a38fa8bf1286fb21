import type { Step } from '@stakeout/engine/department';
import { postBattleQueue, PRIMES } from '@stakeout/rules/department';
import { ArrowRight } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Feeds } from '../../shell/feeds/Feeds.tsx';
import { useTable, useTableSummary } from '../../shell/table/table.ts';
import { TopBar } from '../../shell/table/TopBar.tsx';
import { Log } from '../log/Log.tsx';
import { useCrew } from '../mission.ts';
import { Counts } from '../panels/Counts.tsx';
import type { LogLine } from '../playback.ts';
import { BudgetChart } from './BudgetChart.tsx';
import { isBetweenMissions, isOver, useCase } from './case.ts';
import { ChooseMission, NextMissions } from './ChooseMission.tsx';
import { Dossier } from './Dossier.tsx';
import { Ending } from './Ending.tsx';
import { Hearings } from './Hearings.tsx';
import { History } from './History.tsx';
import { Officers, useOfficersOnCase } from './Officers.tsx';
import { Outfit } from './Outfit.tsx';
import { PostBattle } from './PostBattle.tsx';
import { Station } from './station/Station.tsx';
import { StepStrip } from './StepStrip.tsx';
import { Team } from './Team.tsx';

const PAGES: Readonly<Partial<Record<Step, () => ReactNode>>> = {
  chooseMission: ChooseMission,
  outfit: Outfit,
  postBattle: PostBattle,
  station: Station,
  internalAffairs: Hearings,
  won: Ending,
  lost: Ending,
};

const ONWARD: Readonly<Partial<Record<Step, string>>> = {
  station: 'On to the station',
  internalAffairs: 'On to Internal Affairs',
};

/** The step on show. Post-battle ends by itself on its last roll, so it stays up until its reader moves on. */
function useShownStep(step: Step): [Step, (shown: Step) => void] {
  const [state, setState] = useState({ step, shown: step });
  if (state.step !== step)
    setState({ step, shown: state.step === 'postBattle' && step !== 'chooseMission' ? 'postBattle' : step });
  useEffect(() => void scrollTo(0, 0), [state.shown]);
  return [state.shown, (shown) => setState({ step, shown })];
}

export function CaseBoard(): ReactNode {
  const open = useCase();
  const { file, step, working } = open;
  const { snapshot, busy } = useTable();
  const { isMine } = useCrew();
  const officers = useOfficersOnCase();
  const [shown, show] = useShownStep(step);
  const [isPicking, setPicking] = useState(false);
  const isBetween = isBetweenMissions(open);
  if (isPicking && !isBetween) setPicking(false);
  const turn = file.history.length + (isBetween ? 1 : 0);
  const awaited = step === 'postBattle' ? postBattleQueue(open) : working;
  useTableSummary(
    `The case against ${PRIMES[file.prime].name}`,
    `The Department · campaign turn ${turn}`,
    isOver(open) ? (step === 'won' ? 'Won' : 'Over') : awaited.some(isMine) ? 'Your turn' : undefined,
  );
  const Page = PAGES[shown];
  return (
    <div className="frame case" aria-busy={busy}>
      <TopBar characters={officers}>
        <h1 className="round">Case board</h1>
        <span className="muted">{isOver(open) ? 'Closed' : `Campaign turn ${turn}`}</span>
        <Counts budget={file.budget} evidence={file.evidence} />
      </TopBar>
      <main className="case-board">
        {!isOver(open) && <StepStrip shown={shown} onShow={show} />}
        <div className="case-column case-work">
          <div className="stack g16 case-step">
            {isBetween && <Team isOpen={isPicking} onToggle={setPicking} />}
            {Page && <Page />}
            {shown !== step && (
              <button className="btn primary large" onClick={() => show(step)}>
                {shown === 'internalAffairs'
                  ? 'Back to the station'
                  : (ONWARD[step] ?? 'See how the case ends')}
                <ArrowRight size={18} />
              </button>
            )}
          </div>
          {!isBetween && !isOver(open) && <NextMissions />}
          <History />
        </div>
        <div className="case-column case-file">
          <Dossier />
          {!isOver(open) && file.history.length > 0 && (
            <section className="case-card stack case-budget">
              <h2 className="label">Budget, turn by turn</h2>
              <BudgetChart width={310} height={130} />
            </section>
          )}
        </div>
        <div className="case-column case-people">
          <Officers onChangeTeam={isBetween ? () => setPicking(true) : undefined} />
          <aside className="case-card case-feeds">
            <Feeds log={<Log lines={snapshot.log as readonly LogLine[]} />} />
          </aside>
        </div>
      </main>
    </div>
  );
}
