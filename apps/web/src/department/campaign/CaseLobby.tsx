import { outfittingOf, type BriefingState } from '@stakeout/engine/department';
import {
  BOT_RECORDS,
  finaleOf,
  NO_EVIDENCE,
  PRIME_IDS,
  PRIMES,
  shortfall,
  startingBudgetOf,
  totalOf,
  describeEvidence,
  type PrimeId,
} from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { LobbyPage } from '../../shell/seating/LobbyPage.tsx';
import { Tick } from '../../shell/ui/Steps.tsx';
import { useTable, useTableSummary } from '../../shell/table/table.ts';
import { percent, plural } from '../../shell/ui/words.ts';
import { Explained } from '../Explained.tsx';
import { useBriefingCommands } from '../lobby/commands.ts';
import { HouseRulesSheet } from '../lobby/HouseRulesSheet.tsx';
import { ModeSwitch } from '../lobby/ModeSwitch.tsx';
import { candidatesOf, RosterTools, useOfficerDesk } from '../lobby/Roster.tsx';
import { StartingBudget } from '../lobby/TableOptions.tsx';
import { Effects, PRIME_HAIR } from './Dossier.tsx';
import { Photo } from './parts.tsx';

export function CaseLobby({ briefing }: { briefing: BriefingState }): ReactNode {
  const { leads, snapshot } = useTable();
  const { rules, team } = outfittingOf(briefing, snapshot.table.control);
  const { name, story } = PRIMES[briefing.prime];
  const desk = useOfficerDesk(briefing);
  useTableSummary(`The case against ${name}`, 'The Department · opening a case');
  return (
    <>
      <LobbyPage
        title={
          <>
            The case against <span className="accent">{name}.</span>
          </>
        }
        blurb={`${story} Gather the evidence for the finale before the Budget runs out.`}
        heading={<ModeSwitch briefing={briefing} />}
        noun="officer"
        before={{
          title: leads ? 'Choose the prime suspect' : 'The host chooses the prime suspect',
          content: (
            <div className="stack g12">
              <p className="muted">
                <Explained>
                  Each prime suspect bends the rules of every mission, and has a finale that is bought with
                  evidence.
                </Explained>
              </p>
              <div className="primes">
                {(leads ? PRIME_IDS : [briefing.prime]).map((prime) => (
                  <PrimeCard key={prime} prime={prime} briefing={briefing} />
                ))}
              </div>
              <p className="small muted">
                Win rates and lengths are simulated, with three bot players. People will differ.
              </p>
            </div>
          ),
        }}
        characters={candidatesOf(briefing, desk)}
        tools={<RosterTools briefing={briefing} desk={desk} />}
        after={{
          title: 'Set the difficulty',
          content: (
            <fieldset className="panel stack g12 difficulty" disabled={!leads}>
              <p className="muted">
                <Explained>
                  Budget is money and time. Try 120 on a first case, and 80 for a hard one.
                </Explained>
              </p>
              <StartingBudget options={rules.options} />
            </fieldset>
          ),
        }}
        summary={
          <div className="row">
            <span className="muted">Budget</span>
            <span className="num budget-left accent">{startingBudgetOf(rules, team)}</span>
            <HouseRulesSheet rules={rules} />
          </div>
        }
        start={
          leads
            ? { label: 'Open the case', type: 'open-case' }
            : 'The host opens the case when everyone has an officer.'
        }
      />
      {desk.builder}
    </>
  );
}

function PrimeCard({ prime, briefing }: { prime: PrimeId; briefing: BriefingState }): ReactNode {
  const { leads, send } = useBriefingCommands();
  const { name, calling, nature } = PRIMES[prime];
  const { title, cost } = finaleOf({ prime });
  const { runs, won, turns } = BOT_RECORDS[prime];
  return (
    <button
      className="paper prime stack"
      aria-pressed={prime === briefing.prime}
      disabled={!leads}
      onClick={() => void send({ type: 'choose-prime', prime })}
    >
      <span className="row g12 top">
        <Photo hair={PRIME_HAIR[prime]} width={56} />
        <span className="grow small">
          <span className="title block">{name}</span>
          <span className="block">{calling}</span>
          <span className="muted">{nature}</span>
        </span>
        <Tick on={prime === briefing.prime} />
      </span>
      <Effects prime={prime} rules={briefing.rules} />
      <span className="small ruled">
        <b className="block">Finale: {title}</b>
        {cost.budget} Budget and {totalOf(shortfall(NO_EVIDENCE, cost))} evidence: {describeEvidence(cost)}
      </span>
      {runs > 0 && (
        <span className="row small ruled" title={`${won} of ${plural(runs, 'simulated case')} won`}>
          <span>
            Bots win <b className="num">{percent(won / runs)}</b>
          </span>
          <span className="push">
            Typically <b className="num">{turns}</b> turns
          </span>
        </span>
      )}
    </button>
  );
}
