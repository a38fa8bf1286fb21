import { LONGEST_MESSAGE } from '@stakeout/engine/table';
import { keysOf } from '@stakeout/rules/core';
import {
  edgeBox,
  edgesIn,
  newForm,
  skillsOf,
  TRAITS,
  type Figure,
  type Skill,
  type Trait,
} from '@stakeout/rules/section9';
import { useState, type ReactNode } from 'react';
import { Chips, Text } from '../../shell/ui/fields.tsx';
import { useScene } from '../scene.ts';
import { DifficultyCounter } from './DifficultyCounter.tsx';
import { TestFields } from './TestFields.tsx';

/** No Skill is tied to a Trait (R7). These are only where the form starts. */
const USUAL_TRAITS: readonly (readonly [Trait, readonly Skill[]])[] = [
  ['presence', ['bureaucrat', 'composed', 'deceptive', 'persuasive', 'streetwise']],
  ['muscle', ['athletics', 'melee-expert', 'resilient', 'unarmed-expert']],
  ['reflexes', ['dexterous', 'driver', 'machine-guns', 'pilot', 'pistols', 'rifles', 'stealthy']],
  ['hacking', ['cybernetics-expert', 'tech-expert']],
];

interface OwnTestProps {
  readonly figure: Figure;
  readonly trait?: Trait;
  readonly skill?: Skill;
  readonly onSent: () => void;
  readonly onCancel: () => void;
}

/** Any Test, from the sheet. The GM is asked for its Difficulty, unless they have said it aloud. */
export function OwnTestCard({ figure, trait: clicked, skill, onSent, onCancel }: OwnTestProps): ReactNode {
  const { world, isGm, act, sending } = useScene();
  const usual = USUAL_TRAITS.find(([, skills]) => skill && skills.includes(skill))?.[0];
  const [trait, setTrait] = useState(clicked ?? usual ?? 'awareness');
  const [about, setAbout] = useState('');
  const [chosen, setChosen] = useState<readonly string[]>(skill ? [skill] : []);
  const [difficulty, setDifficulty] = useState(isGm ? 4 : undefined);
  const isProposal = difficulty === undefined;
  const form = newForm(world, figure, trait, { difficulty });
  const proposable = [...skillsOf(world, figure), ...edgesIn(chosen).map((id) => edgeBox({ id }))];
  const ticked = chosen.filter(
    (box) => form.boxes.includes(box) && (!isProposal || proposable.includes(box)),
  );
  const send = (): void =>
    void act({ type: 'roll-test', figure: figure.id, trait, about, ticked, difficulty }).then(
      (done) => done && onSent(),
    );
  return (
    <section className="stack g12" aria-label="Roll a Test">
      <div className="row">
        <h3 className="grow">{TRAITS[trait]} Test</h3>
        <button className="text-btn small" onClick={onCancel}>
          Cancel
        </button>
      </div>
      <Chips
        label="Trait"
        options={keysOf(TRAITS).map((each) => [each, TRAITS[each]])}
        pressed={(each) => each === trait}
        onChange={setTrait}
      />
      <Text label="For" value={about} maxLength={LONGEST_MESSAGE} onChange={setAbout} />
      {!isProposal && <DifficultyCounter value={difficulty} onChange={setDifficulty} />}
      <TestFields form={form} ticked={ticked} onChange={setChosen} isProposal={isProposal} />
      <button className="btn primary" disabled={sending} onClick={send}>
        {isProposal ? 'Ask the GM' : 'Roll'}
      </button>
      {!isGm && world.house.options.difficulties === 'shown' && (
        <button className="btn compact" onClick={() => setDifficulty(isProposal ? 4 : undefined)}>
          {isProposal ? 'Enter a Difficulty that the GM named' : 'Ask the GM for the Difficulty'}
        </button>
      )}
    </section>
  );
}
