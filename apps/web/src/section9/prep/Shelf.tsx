import {
  ENOUGH_CLUES,
  partsOn,
  PHASES,
  planOf,
  STARTER_MISSION_ID,
  trailsIn,
  type Draft,
  type PlanParts,
  type PlanShelf,
  type Trail,
} from '@stakeout/engine/section9/public';
import { ArrowDown, ArrowUp, Plus, Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { once } from '../../shell/ui/hotkeys.ts';
import { classes } from '../../shell/ui/words.ts';

import { ClueForm, HandoutForm, LeadForm, SceneForm } from './forms.tsx';
import { MapEditor } from './MapEditor.tsx';
import { freshId, nameOfPart, usePrep } from './prep.ts';

export const SHELF_WORDS = {
  scenes: {
    one: 'scene',
    many: 'Scenes',
    hint: 'Something to read aloud, your notes, and a zone map if it may come to a fight.',
  },
  locations: { one: 'location', many: 'Locations', hint: 'Places that the agents can choose to visit.' },
  people: {
    one: 'person',
    many: 'People',
    hint: 'Allies, witnesses and suspects. Give each a want and a voice.',
  },
  clues: {
    one: 'clue',
    many: 'Clues',
    hint: 'What can be found, where, and what it leads to. Let three clues lead to whatever must be found.',
  },
  handouts: {
    one: 'handout',
    many: 'Handouts',
    hint: 'Reports, letters and notices for the players to keep.',
  },
} as const;

type Part = PlanParts[PlanShelf];

/** The line under a part's name, which warns of what the players may never find. */
function standingOf(part: Part, trail: Trail | undefined): { text: string; isWeak?: boolean } {
  if ('phase' in part) return { text: `${PHASES[part.phase]}${part.map ? ' · zone map' : ''}` };
  if (!trail) return { text: 'Known from the start' };
  if (!trail.isReachable) return { text: 'No trail leads here', isWeak: true };
  if ('leadsTo' in part) return { text: part.test ? `Difficulty ${part.test.difficulty}` : 'No Test' };
  const text = trail.clues === 1 ? '1 clue leads here' : `${trail.clues} clues lead here`;
  return { text, isWeak: 'name' in part && trail.clues < ENOUGH_CLUES };
}

export function Shelf({ plan, draft, shelf }: { plan: string; draft: Draft; shelf: PlanShelf }): ReactNode {
  const { send } = usePrep();
  const [picked, setPicked] = useState<string>();
  const parts = partsOn<Part>(draft[shelf]);
  const part = parts.find(({ id }) => id === picked) ?? parts[0];
  const [trails, { one, many, hint }] = [trailsIn(planOf(draft)), SHELF_WORDS[shelf]];
  const isFixed = plan === STARTER_MISSION_ID;
  const add = (): void => {
    const id = freshId(one);
    void send({ type: 'prep-add', plan, part: id, shelf }).then((isDone) => isDone && setPicked(id));
  };
  return (
    <div className="prep-shelf">
      <div className="stack g4" role="group" aria-label={many}>
        {parts.map((each) => {
          const { text, isWeak } = standingOf(each, trails.get(each.id));
          return (
            <button
              key={each.id}
              type="button"
              className="prep-item"
              aria-pressed={each === part}
              onClick={() => setPicked(each.id)}
            >
              <b className="block clip">{nameOfPart(each)}</b>
              <span className={classes('small', isWeak ? 'danger' : 'muted')}>{text}</span>
            </button>
          );
        })}
        {!isFixed && (
          <button type="button" className="btn" onClick={once(add)}>
            <Plus size={16} />
            Add a {one}
          </button>
        )}
        {draft.removed
          ?.filter((removed) => removed.shelf === shelf)
          .map(({ part: gone }) => (
            <button
              key={gone.id}
              type="button"
              className="text-btn row small wraps"
              onClick={() =>
                void send({ type: 'prep-put-back', plan, part: gone.id }).then(
                  (isDone) => isDone && setPicked(gone.id),
                )
              }
            >
              <Undo2 size={14} />
              Put back “{nameOfPart(gone)}”
            </button>
          ))}
        <p className="small muted">{hint}</p>
      </div>
      {part && (
        <section key={part.id} className="stack g16" aria-label={`This ${one}`}>
          <fieldset className="stack g12" disabled={isFixed}>
            {'phase' in part && <SceneForm plan={plan} scene={part} />}
            {'name' in part && <LeadForm plan={plan} lead={part} />}
            {'leadsTo' in part && <ClueForm plan={plan} clue={part} draft={draft} />}
            {'text' in part && 'knownAtStart' in part && <HandoutForm plan={plan} handout={part} />}
          </fieldset>
          {'phase' in part && <MapEditor plan={plan} scene={part} isFixed={isFixed} />}
          {!isFixed && (
            <div className="row wrap prep-foot">
              {([-1, 1] as const).map((by) => (
                <button
                  key={by}
                  type="button"
                  className="btn compact"
                  disabled={!parts[parts.indexOf(part) + by]}
                  onClick={() => {
                    setPicked(part.id);
                    void send({ type: 'prep-move', plan, part: part.id, by });
                  }}
                >
                  {by < 0 ? <ArrowUp size={14} /> : <ArrowDown size={14} />}
                  {by < 0 ? 'Earlier' : 'Later'}
                </button>
              ))}
              <button
                type="button"
                className="btn compact"
                onClick={once(() => void send({ type: 'prep-remove', plan, part: part.id }))}
              >
                <Trash2 size={14} />
                Remove this {one}
              </button>
            </div>
          )}
        </section>
      )}
    </div>
  );
}
