import { LONGEST_PASSAGE, type Section9Command } from '@stakeout/engine/section9/public';
import type { FigureId } from '@stakeout/rules/section9';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Chips, Text, toggled } from '../../shell/ui/fields.tsx';
import { Sheet, useSheet } from '../../shell/ui/Sheet.tsx';
import { useScene } from '../scene.ts';
import { useMission } from './mission.ts';
import { PassageField } from './parts.tsx';

interface ImproviseProps {
  readonly what: string;
  readonly labels: readonly [title: string, text: string, confirm: string];
  readonly command: (title: string, text: string) => Section9Command;
  readonly children?: ReactNode;
}

function Form({ labels, command, children }: ImproviseProps): ReactNode {
  const { act } = useScene();
  const dialog = useSheet();
  const [title, setTitle] = useState('');
  const [text, setText] = useState('');
  return (
    <form
      className="stack g12"
      onSubmit={(event) => {
        event.preventDefault();
        void act(command(title, text)).then((done) => done && dialog?.close());
      }}
    >
      <Text label={labels[0]} value={title} maxLength={80} onChange={setTitle} />
      <PassageField label={labels[1]} value={text} maxLength={LONGEST_PASSAGE} onChange={setText} />
      {children}
      <button className="btn primary">{labels[2]}</button>
    </form>
  );
}

function Improvise(props: ImproviseProps): ReactNode {
  const title = `Improvise a ${props.what}`;
  const label = (
    <>
      <Plus size={13} />
      {title}
    </>
  );
  return (
    <Sheet title={title} label={label} className="btn compact">
      <Form {...props} />
    </Sheet>
  );
}

export function ImproviseMission(): ReactNode {
  return (
    <Improvise
      what="mission"
      labels={['Title', 'Briefing, if you want one in writing', 'Start the mission']}
      command={(title, briefing) => ({ type: 'improvise-mission', title, briefing })}
    />
  );
}

export function ImproviseLead({ kind }: { kind: 'location' | 'person' }): ReactNode {
  return (
    <Improvise
      what={kind}
      labels={['Name', 'What the players see', 'Reveal']}
      command={(title, text) => ({ type: 'improvise-lead', kind, title, text })}
    />
  );
}

export function ImproviseClue({ finders = [] }: { finders?: readonly FigureId[] }): ReactNode {
  const { team } = useMission();
  const [kind, setKind] = useState<'clue' | 'handout'>('clue');
  const [picked, setPicked] = useState<readonly FigureId[]>();
  const to = team.map(({ id }) => id).filter((id) => (picked ?? finders).includes(id));
  return (
    <Improvise
      what="clue"
      labels={['Title', 'What it says', 'Hand it over']}
      command={(title, text) => ({
        type: 'improvise-clue',
        kind,
        title,
        text,
        to: to.length > 0 ? to : null,
      })}
    >
      <Chips
        label="Kind"
        options={[
          ['clue', 'A clue'],
          ['handout', 'A handout'],
        ]}
        pressed={(each) => each === kind}
        onChange={setKind}
      />
      <Chips<FigureId | null>
        label="Who gets it"
        options={[[null, 'Everyone'], ...team.map(({ id, name }) => [id, name] as const)]}
        pressed={(id) => (id === null ? to.length === 0 : to.includes(id))}
        onChange={(id) => setPicked(id === null ? [] : toggled(to, id))}
      />
    </Improvise>
  );
}
