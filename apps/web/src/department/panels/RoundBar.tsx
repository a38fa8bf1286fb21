import type { Phase } from '@stakeout/engine/department';
import { EDGE_DICE, mapEvidence, modelOf, officers, teamOf } from '@stakeout/rules/department';
import { Check, ChevronRight, Zap } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Face } from '../../shell/pictures/Face.tsx';
import { Term } from '../../shell/ui/Term.tsx';
import { classes, plural } from '../../shell/ui/words.ts';
import { GLOSSARY } from '../glossary.ts';
import { useCrew, type MissionView } from '../mission.ts';
import { Scoreboard } from '../teams/Scoreboard.tsx';
import { TeamMark } from '../teams/team.tsx';
import { Counts } from './Counts.tsx';

const PHASES: readonly (readonly [Phase, string])[] = [
  ['fateRefresh', 'Fate'],
  ['npcActions', 'NPCs'],
  ['initiative', 'Initiative'],
  ['turns', 'Take turns'],
];

/** `round` is given while that round's NPC phase is being played back. */
export function RoundBar({ view, round }: { view: MissionView; round: number | undefined }): ReactNode {
  if (view.board.match) return <Scoreboard view={view} />;
  const stage = round ? 'playing' : view.stage;
  const phase = round ? 'npcActions' : view.phase;
  return (
    <>
      <h1 className="round">
        {stage === 'playing'
          ? `Round ${round ?? view.round}`
          : stage === 'debrief'
            ? 'Debrief'
            : stage === 'briefing'
              ? 'Story'
              : 'Deployment'}
      </h1>
      {stage === 'playing' && (
        <div className="phases">
          {PHASES.map(([id, name], index) => (
            <Fragment key={id}>
              {index > 0 && <ChevronRight size={12} />}
              <span className={classes(id === phase && 'tag solid')}>
                {id === phase ? <Term of={GLOSSARY.round}>{name}</Term> : name}
              </span>
            </Fragment>
          ))}
        </div>
      )}
      <Counts
        budget={view.board.budget}
        evidence={mapEvidence(
          (kind) => view.board.evidence[kind] + (view.briefing.file?.evidence[kind] ?? 0),
        )}
      />
    </>
  );
}

export function TurnStrip({
  view: { board, stage, phase, deploying, prompts },
  suspectsActing,
}: {
  view: MissionView;
  suspectsActing: boolean;
}): ReactNode {
  const { isMine } = useCrew();
  const inTurns = stage === 'playing' && phase === 'turns' && !suspectsActing;
  const npcsUp = suspectsActing || (stage === 'playing' && phase === 'npcActions');
  const active = board.initiative.findIndex(({ officer }) => officer === board.turn?.officer);
  const everyone = board.match ? Object.keys(board.match.roster) : officers(board).map(({ id }) => id);
  const slots = inTurns ? board.initiative : everyone.map((id) => ({ officer: id, goals: undefined }));
  return (
    <ol className={classes('strip', slots.length > 3 && 'tight')} aria-label="Turn order">
      {slots.length < 3 && (
        <li className="label">
          {stage === 'playing' || suspectsActing ? (
            <Term of={GLOSSARY.initiative}>Turn order</Term>
          ) : board.match ? (
            'Teams'
          ) : (
            'Team'
          )}
        </li>
      )}
      {(stage === 'playing' || suspectsActing) && !board.match && (
        <li className={classes('turn npcs', npcsUp ? 'now' : 'done')}>
          {!npcsUp && (
            <span className="face dim">
              <Check size={13} />
            </span>
          )}
          <Term of={GLOSSARY.npc}>NPCs</Term>
        </li>
      )}
      {slots.map(({ officer, goals }, index) => {
        const { name } = modelOf(board, officer);
        const team = teamOf(modelOf(board, officer));
        const [now, done] = [inTurns && index === active, inTurns && index < active];
        const isAsked = !suspectsActing && prompts.some(({ of }) => of === officer);
        const isPlacing = stage === 'deployment' && deploying.includes(officer);
        return (
          <li
            key={officer}
            className={classes(
              'turn grows',
              now && 'now',
              done && 'done',
              (isAsked || isPlacing) && 'called-on',
            )}
            aria-current={now}
            title={name}
          >
            {team ? (
              <TeamMark team={team} />
            ) : (
              <Face of={officer} name={name} tone={done ? 'dim' : isMine(officer) && 'me'} />
            )}
            <b className={classes(slots.length > 6 && !now && 'sr-only')}>{name}</b>
            {done && <Check size={12} role="img" aria-label="has acted" />}
            {isAsked && <span className="small accent">deciding</span>}
            {now && !isAsked && (
              <span className="small accent whose">{isMine(officer) ? 'Your turn' : 'Acting'}</span>
            )}
            {goals !== undefined && !now && !isAsked && (
              <span className="small muted score">{plural(goals, 'goal')}</span>
            )}
            {stage === 'deployment' && !suspectsActing && slots.length <= 6 && (
              <>
                <span className="small muted readiness">{isPlacing ? 'placing' : 'ready'}</span>
                {!isPlacing && <Check size={12} />}
              </>
            )}
            {now && index === 0 && (
              <Term of={GLOSSARY.edge}>
                <span className="tag solid">
                  <Zap size={12} role="img" aria-label="Bonus" />
                  <span className="score">The Edge</span>+{EDGE_DICE}D
                </span>
              </Term>
            )}
          </li>
        );
      })}
    </ol>
  );
}
