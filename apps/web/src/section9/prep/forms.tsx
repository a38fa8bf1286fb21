import {
  partsOn,
  PHASES,
  TIES,
  type Draft,
  type PlanParts,
  type PlanShelf,
} from '@stakeout/engine/section9/public';
import { keysOf } from '@stakeout/rules/core';
import { skillName, skillsAt, TRAITS, type Skill } from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { Chips, Counter, Select } from '../../shell/ui/fields.tsx';
import { Group, Writing } from './fields.tsx';
import { nameOfPart, usePrep } from './prep.ts';

type Changes<Shelf extends PlanShelf> = Partial<Omit<PlanParts[Shelf], 'id' | 'map' | 'foundAt' | 'leadsTo'>>;

const AVERAGE_TEST = { trait: 'awareness', difficulty: 4 } as const;

export function SceneForm({ plan, scene }: { plan: string; scene: PlanParts['scenes'] }): ReactNode {
  const { send } = usePrep();
  const change = (changes: Changes<'scenes'>): Promise<boolean> =>
    send({ type: 'prep-scene', plan, part: scene.id, changes });
  return (
    <>
      <Writing label="Title" kind="name" value={scene.title} onSave={(title) => change({ title })} />
      <Chips
        label="Phase"
        options={keysOf(PHASES).map((phase) => [phase, PHASES[phase]])}
        pressed={(phase) => phase === scene.phase}
        onChange={(phase) => void change({ phase })}
      />
      <label className="row small form-row">
        <span className="muted">Move the clock on to</span>
        <input
          key={scene.id}
          type="time"
          className="field"
          defaultValue={scene.startsAt ?? ''}
          onChange={({ target }) => void change({ startsAt: target.value || null })}
        />
      </label>
      <Writing
        label="Read aloud"
        hint="What do they see, hear and smell as they arrive?"
        value={scene.readAloud}
        onSave={(readAloud) => change({ readAloud })}
      />
      <Writing
        label="Your notes"
        hint="Ways through, what happens if they stall, and whom to Compel."
        isSecret
        value={scene.gmNotes}
        onSave={(gmNotes) => change({ gmNotes })}
      />
    </>
  );
}

function KnownAtStart({
  isKnown,
  onChange,
}: {
  isKnown: boolean;
  onChange: (isKnown: boolean) => void;
}): ReactNode {
  return (
    <Chips
      label="When the team learns of it"
      options={[
        [true, 'Known from the start'],
        [false, 'To be found'],
      ]}
      pressed={(value) => value === isKnown}
      onChange={onChange}
    />
  );
}

export function LeadForm({ plan, lead }: { plan: string; lead: PlanParts['people'] }): ReactNode {
  const { send } = usePrep();
  const change = (changes: Changes<'people'>): Promise<boolean> =>
    send({ type: 'prep-lead', plan, part: lead.id, changes });
  return (
    <>
      <Writing label="Name" kind="name" value={lead.name} onSave={(name) => change({ name })} />
      <KnownAtStart isKnown={lead.knownAtStart} onChange={(knownAtStart) => void change({ knownAtStart })} />
      <Writing
        label="Description, for the players"
        value={lead.description}
        onSave={(description) => change({ description })}
      />
      <Writing label="Your notes" isSecret value={lead.gmNotes} onSave={(gmNotes) => change({ gmNotes })} />
    </>
  );
}

export function HandoutForm({ plan, handout }: { plan: string; handout: PlanParts['handouts'] }): ReactNode {
  const { send } = usePrep();
  const change = (changes: Changes<'handouts'>): Promise<boolean> =>
    send({ type: 'prep-handout', plan, part: handout.id, changes });
  return (
    <>
      <Writing label="Title" kind="name" value={handout.title} onSave={(title) => change({ title })} />
      <KnownAtStart
        isKnown={handout.knownAtStart}
        onChange={(knownAtStart) => void change({ knownAtStart })}
      />
      <Writing label="Text, for the players" value={handout.text} onSave={(text) => change({ text })} />
    </>
  );
}

export function ClueForm({
  plan,
  clue,
  draft,
}: {
  plan: string;
  clue: PlanParts['clues'];
  draft: Draft;
}): ReactNode {
  const { house, send } = usePrep();
  const { id: part, test } = clue;
  const change = (changes: Changes<'clues'>): Promise<boolean> =>
    send({ type: 'prep-clue', plan, part, changes });
  return (
    <>
      <Writing label="Title" kind="name" value={clue.title} onSave={(title) => change({ title })} />
      <Writing label="What they learn" value={clue.text} onSave={(text) => change({ text })} />
      <Writing
        label="Your notes"
        hint="What does a failure cost?"
        isSecret
        value={clue.gmNotes}
        onSave={(gmNotes) => change({ gmNotes })}
      />
      <Group label="Suggested Test">
        <div className="agent-fields">
          <Select
            label="Trait"
            value={test?.trait ?? null}
            options={[[null, 'No Test'], ...keysOf(TRAITS).map((trait) => [trait, TRAITS[trait]] as const)]}
            onChange={(trait) => void change({ test: trait && { ...(test ?? AVERAGE_TEST), trait } })}
          />
          {test && (
            <>
              <Select<Skill | undefined>
                label="Skill"
                value={test.skill}
                options={[
                  [undefined, 'None'],
                  ...skillsAt(house).map((skill) => [skill, skillName(house, skill)] as const),
                ]}
                onChange={(skill) =>
                  void change({
                    test: { trait: test.trait, difficulty: test.difficulty, ...(skill && { skill }) },
                  })
                }
              />
              <Counter
                label="Difficulty"
                value={test.difficulty}
                min={2}
                max={20}
                onChange={(difficulty) => void change({ test: { ...test, difficulty } })}
              />
            </>
          )}
        </div>
      </Group>
      {keysOf(TIES).map((tie) => {
        const label = tie === 'foundAt' ? 'Found at' : 'Leads to';
        const shelves = TIES[tie].shelves.filter((shelf) => draft[shelf].order.length > 0);
        return (
          <section key={tie} className="stack g4" aria-label={label}>
            <span className="label">{label}</span>
            {shelves.length === 0 && <p className="small muted">Add a {TIES[tie].what} first.</p>}
            {shelves.map((shelf) => (
              <div key={shelf} className="row top prep-ties">
                <span className="small muted">{shelf}</span>
                <Chips
                  label={shelf}
                  options={partsOn<PlanParts[PlanShelf]>(draft[shelf]).map((each) => [
                    each.id,
                    nameOfPart(each),
                  ])}
                  pressed={(id) => clue[tie].includes(id)}
                  onChange={(target) =>
                    void send({
                      type: 'prep-tie',
                      plan,
                      part,
                      tie,
                      target,
                      tied: !clue[tie].includes(target),
                    })
                  }
                />
              </div>
            ))}
          </section>
        );
      })}
    </>
  );
}
