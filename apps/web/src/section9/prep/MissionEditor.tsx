import {
  isIssuable,
  PLAN_SHELVES,
  STARTER_MISSION_ID,
  type Draft,
  type PlanShelf,
} from '@stakeout/engine/section9/public';
import { catalogOf, wareOf } from '@stakeout/rules/section9';
import { useState, type ReactNode } from 'react';
import { Counter, Select } from '../../shell/ui/fields.tsx';
import { once } from '../../shell/ui/hotkeys.ts';
import { Entry } from '../gm/editing.tsx';
import { Writing } from './fields.tsx';
import { freshId, usePrep } from './prep.ts';
import { Shelf, SHELF_WORDS } from './Shelf.tsx';

interface EditorProps {
  readonly plan: string;
  readonly draft: Draft;
}

export function MissionEditor({
  plan,
  draft,
  onOpen,
}: EditorProps & { onOpen: (plan: string) => void }): ReactNode {
  const { send } = usePrep();
  const [shelf, setShelf] = useState<PlanShelf>();
  const copy = (): void => {
    const id = freshId('plan');
    void send({ type: 'prep-copy', plan: id, from: plan }).then((isDone) => isDone && onOpen(id));
  };
  return (
    <div className="stack g16">
      <div className="row wrap">
        <nav className="row wrap g4" aria-label="Parts of the mission">
          <button type="button" className="btn" aria-pressed={!shelf} onClick={() => setShelf(undefined)}>
            Briefing
          </button>
          {PLAN_SHELVES.map((each) => (
            <button
              key={each}
              type="button"
              className="btn"
              aria-pressed={each === shelf}
              onClick={() => setShelf(each)}
            >
              {SHELF_WORDS[each].many} <span className="small muted">{draft[each].order.length}</span>
            </button>
          ))}
        </nav>
        {plan === STARTER_MISSION_ID ? (
          <button type="button" className="btn compact push" onClick={once(copy)}>
            Copy it to make changes
          </button>
        ) : (
          <span className="small muted push">
            Saved as you type. A mission in play keeps the text that it began with.
          </span>
        )}
      </div>
      {shelf ? (
        <Shelf key={shelf} plan={plan} draft={draft} shelf={shelf} />
      ) : (
        <Briefing plan={plan} draft={draft} />
      )}
    </div>
  );
}

function Briefing({ plan, draft: { head } }: EditorProps): ReactNode {
  const { house, send } = usePrep();
  const issue = (item: string, issued: boolean): void => void send({ type: 'prep-gear', plan, item, issued });
  return (
    <fieldset className="prep-spread" disabled={plan === STARTER_MISSION_ID}>
      <div className="stack g12">
        <Writing
          label="Title"
          kind="name"
          value={head.title}
          onSave={(title) => send({ type: 'prep-head', plan, changes: { title } })}
        />
        <Writing
          label="Briefing, for the players"
          hint="What has happened, and what does Section 9 want done about it?"
          value={head.briefing}
          onSave={(briefing) => send({ type: 'prep-head', plan, changes: { briefing } })}
        />
        <Writing
          label="Your notes"
          hint="What is really going on? Who wants what, and what happens if nobody stops them?"
          isSecret
          value={head.summary}
          onSave={(summary) => send({ type: 'prep-head', plan, changes: { summary } })}
        />
      </div>
      <div className="stack g16">
        <section className="panel stack" aria-label="Issued gear">
          <h3>Issued gear</h3>
          <p className="small muted">It waits in the team’s locker, and costs no Requisition.</p>
          <div>
            {head.issued.map((item, place) => (
              <Entry
                key={place}
                name={wareOf(house, item)?.name ?? 'A removed item'}
                onRemove={() => issue(item, false)}
              />
            ))}
          </div>
          <Select<string | undefined>
            label="Issue"
            value={undefined}
            options={catalogOf(house).flatMap(({ id, name }) =>
              isIssuable(house, id) ? [[id, name] as const] : [],
            )}
            onChange={(item) => item && issue(item, true)}
          />
        </section>
        <section className="panel stack" aria-label="Reward">
          <h3>Reward</h3>
          <Counter
            label="Requisition"
            detail="Suggested at the Denouement"
            value={head.reward.requisition}
            min={0}
            max={20}
            onChange={(requisition) => void send({ type: 'prep-reward', plan, changes: { requisition } })}
          />
          <Writing
            label="What earns it"
            isSecret
            value={head.reward.notes}
            onSave={(notes) => send({ type: 'prep-reward', plan, changes: { notes } })}
          />
        </section>
      </div>
    </fieldset>
  );
}
