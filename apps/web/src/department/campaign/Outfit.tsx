import { billOf, findingOf, inUnits, kindOf, purchasesOf, signOut } from '@stakeout/rules/department';
import { ArrowLeft, ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Warning } from '../../shell/ui/Notice.tsx';
import { useTable } from '../../shell/table/table.ts';
import { listOf } from '../../shell/ui/words.ts';
import { BasketPanel } from '../lobby/BasketPanel.tsx';
import { HouseRulesSheet } from '../lobby/HouseRulesSheet.tsx';
import { Prohibitions } from '../lobby/Missions.tsx';
import { BoardPicker, useBoardProblem } from '../maps/BoardPicker.tsx';
import { useCrew } from '../mission.ts';
import { useCase } from './case.ts';
import { Business } from './parts.tsx';

export function Outfit(): ReactNode {
  const { outfitting, rules, briefing } = useCase();
  const boardProblem = useBoardProblem(briefing);
  const { me, leads } = useTable();
  const { command, busy } = useCrew();
  const { mission } = outfitting;
  const signedOut = signOut(outfitting);
  const { left } = billOf(outfitting);
  const unequipped = outfitting.team
    .filter((officer) => purchasesOf(outfitting, officer).length === 0 && officer.sidearm === 'slug-pistol')
    .map(({ name }) => name);
  return (
    <>
      <Business
        label="Briefing"
        title={`${kindOf(mission)}: ${mission.title}`}
        aside={
          me.role !== 'spectator' &&
          (findingOf(outfitting) ? (
            <span className="small muted">A Humanity warrant is served, so it goes ahead.</span>
          ) : (
            <button className="btn compact" onClick={() => command({ type: 'change-mission' })}>
              <ArrowLeft size={14} />
              Choose another
            </button>
          ))
        }
      >
        <p className="muted">{inUnits(rules, mission.briefing)}</p>
        <Prohibitions mission={mission} rules={rules} />
        <BoardPicker briefing={briefing} />
      </Business>
      <BasketPanel outfitting={outfitting} />
      <div className="case-card stack set-off">
        {!signedOut.ok && <Warning>{signedOut.reason}</Warning>}
        {boardProblem && <Warning>{boardProblem}</Warning>}
        {unequipped.length > 0 && (
          <p className="small muted">
            Nothing is bought yet for {listOf(unequipped)}. The issued slug pistol cannot stun.
          </p>
        )}
        {signedOut.ok && left <= 0 && (
          <Warning title="Last chance">
            This uses up the Budget. Lose the finale, and the case is lost.
          </Warning>
        )}
        <div className="row wrap">
          <span className="muted">Budget left</span>
          <span className="num budget-left accent">{left}</span>
          <HouseRulesSheet rules={rules} />
          {leads ? (
            <button
              className="btn primary"
              disabled={busy || !signedOut.ok || boardProblem !== undefined}
              onClick={() => command({ type: 'start-mission' })}
            >
              Start the mission
              <ArrowRight size={16} />
            </button>
          ) : (
            <span className="muted">The host starts the mission.</span>
          )}
        </div>
      </div>
    </>
  );
}
