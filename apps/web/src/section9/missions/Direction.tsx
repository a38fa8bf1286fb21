import { HEADQUARTERS, PHASES, type KnownLead, type Phase } from '@stakeout/engine/section9/public';
import type { ReactNode } from 'react';
import { listOf, plural } from '../../shell/ui/words.ts';
import { ImproviseClue } from './Improvise.tsx';
import { useRunSheet } from './mission.ts';
import { GmNote } from './parts.tsx';
import { ClueRow, OpenScene } from './prepared.tsx';
import { SceneClues } from './SceneClues.tsx';

/** What each phase asks of the GM, and of a player. */
export const GUIDANCE: Readonly<Record<Phase, readonly [gm: string, player: string]>> = {
  instigation: [
    'Read the briefing aloud, and move on once everyone has their gear.',
    'Read the briefing, ask your questions, and draw your gear.',
  ],
  investigation: [
    'When an agent follows a lead, your notes on it appear here.',
    'Pick a lead to follow. What you find is yours until you share it.',
  ],
  action: [
    'Select someone to act as them. Start a scene when seconds begin to count.',
    'Move, sneak and hack freely, until the GM starts an action scene.',
  ],
  downtime: ['Set the hours and the level of care.', 'Rest, then meditate or reflect.'],
  denouement: ['Tie up loose ends, and reward the team.', 'Look back on the mission, and take your reward.'],
};

/** The GM's part of the decision card during a mission. */
export function Direction(): ReactNode {
  const { plan, mission, opened, world, act } = useRunSheet();
  const { phase, next, leads, visits } = mission;
  const notes = plan.scenes.find(({ id }) => id === mission.scene?.id)?.gmNotes;
  const sceneNotes = (
    <>
      {notes && (
        <details open={world.round === 0 && visits.length === 0}>
          <summary className="small gm">Your notes on this scene</summary>
          <GmNote>{notes}</GmNote>
        </details>
      )}
      <SceneClues />
    </>
  );
  if (world.round > 0) return sceneNotes;
  const followed = new Set(visits.flatMap(({ lead }) => leads.filter(({ id }) => id === lead)));
  const due = plan.scenes.filter((scene) => scene.phase === phase && !opened.includes(scene.id));
  return (
    <>
      {[...followed].map((lead) => (
        <VisitPrompt key={lead.id} lead={lead} />
      ))}
      {sceneNotes}
      {due.length > 0 && (
        <div className="row wrap g4">
          {due.map((scene) => (
            <OpenScene key={scene.id} scene={scene} label={`Open “${scene.title}”`} />
          ))}
        </div>
      )}
      {phase !== 'action' && world.title !== HEADQUARTERS && (
        <button className="btn compact suggested" onClick={() => void act({ type: 'regroup' })}>
          Clear the map and regroup at headquarters
        </button>
      )}
      {(phase === 'investigation' || phase === 'downtime') && (
        <button className="btn compact" onClick={() => void act({ type: 'start-scene' })}>
          A fight breaks out: roll initiative
        </button>
      )}
      {next.length > 0 && (
        <div className="stack g4" role="group" aria-label="Move on to">
          <span className="label">Move on to</span>
          <div className="next-phases">
            {next.map((each) => (
              <button
                key={each}
                className={
                  phase === 'instigation' && each === 'investigation' ? 'btn compact access' : 'btn compact'
                }
                onClick={() => void act({ type: 'set-phase', phase: each })}
              >
                {PHASES[each]}
              </button>
            ))}
          </div>
        </div>
      )}
    </>
  );
}

/** Only the lead that has waited longest is unfolded. */
function VisitPrompt({ lead }: { lead: KnownLead }): ReactNode {
  const { plan, mission, nameOf, act } = useRunSheet();
  const visits = mission.visits.filter((visit) => visit.lead === lead.id);
  const isFirst = mission.visits[0]?.lead === lead.id;
  const finders = visits.map(({ agent }) => agent);
  const clues = plan.clues.filter(({ foundAt }) => foundAt.includes(lead.id));
  const notes = [...plan.locations, ...plan.people].find(({ id }) => id === lead.id)?.gmNotes ?? '';
  return (
    <div className="visit stack" role="group" aria-label={lead.name}>
      <div className="row">
        <p className="grow wraps">
          <b className="accent">{listOf(finders.map(nameOf))}</b> {lead.kind === 'person' ? 'with' : 'at'}{' '}
          <b>{lead.name}</b>
        </p>
        <button className="btn compact" onClick={() => void act({ type: 'end-visit', lead: lead.id })}>
          Done here
        </button>
      </div>
      {visits.map(
        ({ agent, approach }) =>
          approach && (
            <p key={agent} className="passage small">
              {nameOf(agent)}: <i>{approach}</i>
            </p>
          ),
      )}
      <details open={isFirst}>
        <summary className="small gm">Your notes, and {plural(clues.length, 'clue')}</summary>
        <div className="stack inset">
          <GmNote>{notes}</GmNote>
          {lead.kind === 'person' && (
            <p className="small muted">To answer in their voice, use the message box.</p>
          )}
          {clues.map((clue) => (
            <ClueRow key={clue.id} clue={clue} finders={finders} about={lead.name} />
          ))}
          <ImproviseClue finders={finders} />
        </div>
      </details>
    </div>
  );
}
