import type { KnownLead } from '@stakeout/engine/section9/public';
import { LONGEST_MESSAGE } from '@stakeout/engine/table';
import type { FigureId } from '@stakeout/rules/section9';
import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { classes, listOf } from '../../shell/ui/words.ts';
import { ClueCard, PinButton } from './ClueCard.tsx';
import { ImproviseLead } from './Improvise.tsx';
import { useMission } from './mission.ts';
import { LeadPicture, Part, PassageField, ReadAloud } from './parts.tsx';
import { TakeBack } from './prepared.tsx';

const SHELVES = [
  ['location', 'Locations', 'Nowhere to look yet.'],
  ['person', 'People', 'Nobody to question yet.'],
] as const;

export function Leads(): ReactNode {
  const { mission, isGm } = useMission();
  const latest = mission.clues.findLast(({ kind, heldBy }) => kind === 'clue' || heldBy !== null);
  return (
    <>
      <ReadAloud />
      {latest && !isGm && (
        <Part title="Latest find">
          <ClueCard clue={latest} />
        </Part>
      )}
      {SHELVES.map(([kind, title, none]) => {
        const leads = mission.leads.filter((lead) => lead.kind === kind);
        return (
          <Part key={kind} title={title} aside={isGm && <ImproviseLead kind={kind} />}>
            {leads.length === 0 && (
              <p className="muted">
                {none}{' '}
                {isGm
                  ? 'Reveal one from the Run sheet, or improvise one.'
                  : 'Clues lead to more, and the GM reveals them.'}
              </p>
            )}
            <div className="tiles">
              {leads.map((lead) => (
                <LeadCard key={lead.id} lead={lead} />
              ))}
            </div>
          </Part>
        );
      })}
    </>
  );
}

function LeadCard({ lead }: { lead: KnownLead }): ReactNode {
  const { mission, mine, isGm, nameOf, act } = useMission();
  const [going, setGoing] = useState<FigureId>();
  const [approach, setApproach] = useState('');
  const here = mission.visits.filter((visit) => visit.lead === lead.id).map(({ agent }) => agent);
  const verb = lead.kind === 'person' ? 'Question' : 'Visit';
  const goers = mission.phase === 'investigation' ? mine : [];

  async function go(agent: FigureId): Promise<void> {
    if (!(await act({ type: 'visit', agent, lead: lead.id, approach }))) return;
    setGoing(undefined);
    setApproach('');
  }

  return (
    <article className={classes('tile stack', here.length > 0 && 'lit')} aria-label={lead.name}>
      <div className="row top g12">
        <LeadPicture lead={lead} />
        <div className="stack g4 grow">
          <h3 className="wraps">{lead.name}</h3>
          <p className="passage muted">{lead.description}</p>
        </div>
      </div>
      {going === undefined ? (
        <div className="row wrap foot">
          {goers.map(({ id, name }) => {
            const isHere = here.includes(id);
            return (
              <button
                key={id}
                className={classes('btn compact', !isHere && 'access')}
                onClick={() => (isHere ? void act({ type: 'call-off-visit', agent: id }) : setGoing(id))}
              >
                {isHere ? 'Leave' : verb}
                {goers.length > 1 && `: ${name}`}
              </button>
            );
          })}
          <PinButton card={lead.id} />
          {isGm && <TakeBack what={lead.name} command={{ type: 'take-back-lead', lead: lead.id }} />}
          {here.length > 0 ? (
            <span className="small accent push">{listOf(here.map(nameOf))} here</span>
          ) : (
            lead.isVisited && (
              <span className="tag push">
                <Check size={12} />
                Followed up
              </span>
            )
          )}
        </div>
      ) : (
        <div className="stack foot">
          <PassageField
            label={
              lead.kind === 'person' ? 'What do you ask? (optional)' : 'What do you look for? (optional)'
            }
            value={approach}
            maxLength={LONGEST_MESSAGE}
            // On a touch screen it would raise the keyboard, for words that are optional.
            takesFocus={matchMedia('(pointer: fine)').matches}
            onChange={setApproach}
          />
          <div className="row">
            <button className="btn compact primary" onClick={() => void go(going)}>
              Go
            </button>
            <button className="btn compact" onClick={() => setGoing(undefined)}>
              Not now
            </button>
          </div>
        </div>
      )}
    </article>
  );
}
