import { PHASES, type Lead } from '@stakeout/engine/section9/public';
import type { ReactNode } from 'react';
import { classes } from '../../shell/ui/words.ts';
import { PrepButton } from '../prep/index.ts';
import { Abandon } from './Abandon.tsx';
import { ImproviseClue, ImproviseLead } from './Improvise.tsx';
import { useRunSheet } from './mission.ts';
import { GmNote, Part } from './parts.tsx';
import { ClueRow, OpenScene, TakeBack } from './prepared.tsx';

/** All that the GM has prepared, and how much of it the team has. What they lack has a violet edge. */
export function RunSheet(): ReactNode {
  const { plan, holdings, opened, mission } = useRunSheet();
  const found = plan.clues.filter(({ id }) => holdings.some(({ clue }) => clue === id));
  return (
    <>
      <div className="row wrap">
        <p className="grow small muted">
          This is the mission’s own copy. What you prepare now is for later ones.
        </p>
        <PrepButton />
      </div>
      {plan.summary !== '' && (
        <details>
          <summary className="gm">What is really going on</summary>
          <GmNote>{plan.summary}</GmNote>
        </details>
      )}
      {plan.scenes.length > 0 && (
        <Part title="Scenes">
          {plan.scenes.map((scene) => {
            const isPlayed = opened.includes(scene.id);
            const isOpen = scene.id === mission.scene?.id;
            return (
              <article
                key={scene.id}
                className={classes('tile scene-row row top', isOpen && 'lit', !isPlayed && 'unseen')}
                aria-label={scene.title}
              >
                <details className="grow" open={isOpen}>
                  <summary className="wraps">
                    <b>{scene.title}</b>{' '}
                    <span className="small muted">
                      {PHASES[scene.phase]}
                      {scene.hasMap && ', with a map'}
                    </span>
                  </summary>
                  <div className="stack inset">
                    <p className="passage">{scene.readAloud}</p>
                    <GmNote>{scene.gmNotes}</GmNote>
                  </div>
                </details>
                {!isOpen && (
                  <OpenScene
                    scene={scene}
                    label={!isPlayed ? 'Open' : scene.hasMap ? 'Open afresh' : 'Open again'}
                  />
                )}
              </article>
            );
          })}
        </Part>
      )}
      <Part title={`Clues: ${found.length} of ${plan.clues.length} found`} aside={<ImproviseClue />}>
        <div className="tiles">
          {plan.clues.map((clue) => (
            <ClueRow key={clue.id} clue={clue} />
          ))}
        </div>
      </Part>
      <LeadList title="Locations" kind="location" leads={plan.locations} />
      <LeadList title="People" kind="person" leads={plan.people} />
      {plan.handouts.length > 0 && (
        <Part title="Handouts">
          <div className="tiles">
            {plan.handouts.map((handout) => (
              <ClueRow key={handout.id} clue={handout} />
            ))}
          </div>
        </Part>
      )}
      <Abandon />
    </>
  );
}

function LeadList({
  title,
  kind,
  leads,
}: {
  title: string;
  kind: 'location' | 'person';
  leads: readonly Lead[];
}): ReactNode {
  const { mission, act } = useRunSheet();
  return (
    <Part title={title} aside={<ImproviseLead kind={kind} />}>
      <div className="tiles">
        {leads.map(({ id, name, description, gmNotes }) => {
          const known = mission.leads.find((lead) => lead.id === id);
          return (
            <article key={id} className={classes('tile stack', !known && 'unseen')} aria-label={name}>
              <div className="row">
                <b className="grow wraps">{name}</b>
                {known ? (
                  <>
                    <span className="tag accent">{known.isVisited ? 'Followed up' : 'Revealed'}</span>
                    <TakeBack what={name} command={{ type: 'take-back-lead', lead: id }} />
                  </>
                ) : (
                  <button className="btn chip" onClick={() => void act({ type: 'reveal-lead', lead: id })}>
                    Reveal
                  </button>
                )}
              </div>
              <p className="passage small muted">{description}</p>
              <GmNote>{gmNotes}</GmNote>
            </article>
          );
        })}
      </div>
    </Part>
  );
}
