import { keysOf, range } from '@stakeout/rules/core';
import {
  ALL_LOCATIONS,
  hasPart,
  LADDER,
  LOCATIONS,
  MOST_ORGANS,
  nameAt,
  nameOf,
  PARTS,
  REPEATABLES,
  SENSES,
  SETBACKS,
  skillName,
  skillsAt,
  SPECIALTIES,
  TRAITS,
  withPart,
  type Figure,
  type Part,
  type Particular,
  type Setback,
} from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { Chips, Counter, SavedText, Select, toggled } from '../../shell/ui/fields.tsx';
import { useScene } from '../scene.ts';
import { Entry, Section, useChange, useSheetChange, withEntry } from './editing.tsx';
import { LoadoutEditor } from './LoadoutEditor.tsx';

const LONGEST_PHRASE = 80;

export function SheetEditor({ figure }: { figure: Figure }): ReactNode {
  const [change, set] = [useChange(figure), useSheetChange(figure)];
  const { sheet, kit } = figure;
  return (
    <>
      <Counter
        label="Barrier"
        value={sheet.barrier}
        min={2}
        max={20}
        onChange={(barrier) => set({ barrier })}
      />
      <Chips
        label="Wireless"
        options={[[true, 'Military-grade signal']]}
        pressed={() => kit.militaryGrade}
        onChange={() => change({ kit: { militaryGrade: !kit.militaryGrade } })}
      />
      {figure.kind !== 'device' && (
        <>
          <Section title="Traits">
            {keysOf(TRAITS).map((trait) => (
              <Select
                key={trait}
                label={TRAITS[trait]}
                value={sheet.traits[trait]}
                options={LADDER.map((die) => [die, nameOf(die)])}
                onChange={(die) => set({ traits: { ...sheet.traits, [trait]: die } })}
              />
            ))}
            <Select
              label="Dominant hand"
              value={sheet.hand}
              options={
                [
                  ['right', 'Right'],
                  ['left', 'Left'],
                ] as const
              }
              onChange={(hand) => set({ hand })}
            />
          </Section>
          <Skills figure={figure} />
          <Particulars figure={figure} />
          <Setbacks figure={figure} />
          <LoadoutEditor figure={figure} />
          <Cybernetics figure={figure} />
        </>
      )}
    </>
  );
}

function Skills({ figure }: { figure: Figure }): ReactNode {
  const { house } = useScene().world;
  const set = useSheetChange(figure);
  const { skills, specialties } = figure.sheet;
  return (
    <Section title="Skills">
      {skillsAt(house).map((key) => (
        <Select
          key={key}
          label={skillName(house, key)}
          value={skills[key] ?? 0}
          options={range(0, 6).map((rank) => [rank, rank ? nameOf(rank - 1) : 'None'])}
          onChange={(rank) => set({ skills: withEntry(skills, key, rank) })}
        />
      ))}
      {keysOf(SPECIALTIES).map((id) => (
        <Select
          key={id}
          label={nameAt(house, id, SPECIALTIES[id].name)}
          value={specialties[id] ?? 0}
          options={range(0, SPECIALTIES[id].ranks).map((rank) => [rank, rank ? `Rank ${rank}` : 'None'])}
          onChange={(rank) => set({ specialties: withEntry(specialties, id, rank) })}
        />
      ))}
    </Section>
  );
}

function Privacy({
  isPrivate,
  onChange,
}: {
  isPrivate: boolean;
  onChange: (isPrivate: boolean) => void;
}): ReactNode {
  return (
    <Chips
      label="Privacy"
      options={[[true, 'Kept from the team']]}
      pressed={() => isPrivate}
      onChange={() => onChange(!isPrivate)}
    />
  );
}

function Particulars({ figure }: { figure: Figure }): ReactNode {
  const { house } = useScene().world;
  const set = useSheetChange(figure);
  const { particulars } = figure.sheet;
  const named = (kind: Particular['kind']): string => nameAt(house, kind, REPEATABLES[kind].name);
  return (
    <Section title="Expertise and contacts">
      {particulars.map((particular, index) => {
        const { kind, subject, rank, isPrivate } = particular;
        const amend = (changes: Partial<Particular>): void =>
          set({ particulars: particulars.with(index, { ...particular, ...changes }) });
        return (
          <div key={index} className="stack g4">
            <Entry
              name={named(kind)}
              onRemove={() => set({ particulars: particulars.toSpliced(index, 1) })}
            />
            <SavedText
              label="Subject"
              value={subject}
              maxLength={LONGEST_PHRASE}
              onChange={(text) => amend({ subject: text })}
            />
            <Counter
              label="Rank"
              value={rank}
              min={1}
              max={REPEATABLES[kind].ranks}
              onChange={(next) => amend({ rank: next })}
            />
            <Privacy isPrivate={isPrivate} onChange={(next) => amend({ isPrivate: next })} />
          </div>
        );
      })}
      <Select<Particular['kind'] | undefined>
        label="Add one"
        value={undefined}
        options={keysOf(REPEATABLES).map((kind) => [kind, named(kind)])}
        onChange={(kind) =>
          kind &&
          set({ particulars: [...particulars, { kind, subject: 'Unnamed', rank: 1, isPrivate: false }] })
        }
      />
    </Section>
  );
}

function Setbacks({ figure }: { figure: Figure }): ReactNode {
  const { house } = useScene().world;
  const set = useSheetChange(figure);
  const { setbacks } = figure.sheet;
  const named = (kind: Setback['kind']): string =>
    kind === 'custom' ? 'Their own' : nameAt(house, kind, SETBACKS[kind]);
  return (
    <Section title="Setbacks">
      {setbacks.map((setback, index) => {
        const amend = (changes: Partial<Setback>): void =>
          set({ setbacks: setbacks.with(index, { ...setback, ...changes }) });
        return (
          <div key={index} className="stack g4">
            <Entry
              name={named(setback.kind)}
              onRemove={() => set({ setbacks: setbacks.toSpliced(index, 1) })}
            />
            <SavedText
              label="Detail"
              value={setback.detail}
              maxLength={LONGEST_PHRASE}
              onChange={(detail) => amend({ detail })}
            />
            <Privacy isPrivate={setback.isPrivate} onChange={(isPrivate) => amend({ isPrivate })} />
          </div>
        );
      })}
      <Select<Setback['kind'] | undefined>
        label="Add a Setback"
        value={undefined}
        options={[...keysOf(SETBACKS), 'custom' as const].map((kind) => [kind, named(kind)])}
        onChange={(kind) => kind && set({ setbacks: [...setbacks, { kind, detail: '', isPrivate: false }] })}
      />
    </Section>
  );
}

function Cybernetics({ figure }: { figure: Figure }): ReactNode {
  const set = useSheetChange(figure);
  const { sheet } = figure;
  const { cyber, senses, organs } = sheet;
  return (
    <Section title="Cybernetics">
      {ALL_LOCATIONS.toReversed()
        .filter((location) => cyber[location] && (!cyber.torso || location === 'torso'))
        .map((location) => (
          <Entry
            key={location}
            name={`${cyber[location] === 'armored' ? 'Armored' : 'Life-like'} ${cyber.torso ? 'full body' : LOCATIONS[location].name}`}
            onRemove={() =>
              set(cyber.torso ? { cyber: {}, senses: [] } : { cyber: withEntry(cyber, location, undefined) })
            }
          />
        ))}
      <Select<Part | undefined>
        label="Fit a part"
        value={undefined}
        options={PARTS.filter((part) => part.replaces && !hasPart(sheet, part)).map((part) => [
          part,
          part.name,
        ])}
        onChange={(part) => part && set(withPart(sheet, part))}
      />
      <p className="small muted">Fitting a part can raise Traits. Removing it leaves them as they are.</p>
      <Chips
        label="Senses"
        options={keysOf(SENSES).map((sense) => [sense, SENSES[sense]])}
        pressed={(sense) => senses.includes(sense)}
        onChange={(sense) => set({ senses: toggled(senses, sense) })}
      />
      <Counter
        label="Internal organs"
        value={organs}
        min={0}
        max={MOST_ORGANS}
        onChange={(next) => set({ organs: next })}
      />
    </Section>
  );
}
