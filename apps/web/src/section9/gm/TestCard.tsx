import type { Section9Command } from '@stakeout/engine/section9/public';
import { LONGEST_MESSAGE } from '@stakeout/engine/table';
import { keysOf } from '@stakeout/rules/core';
import {
  edgesToJudge,
  isConscious,
  skillName,
  skillsAt,
  TRAITS,
  type Figure,
  type Skill,
} from '@stakeout/rules/section9';
import { useState, type ReactNode } from 'react';
import { Card, Confirm } from '../../shell/ui/Card.tsx';
import { Chips, Counter, Select, Text, toggled } from '../../shell/ui/fields.tsx';
import { DifficultyCounter } from '../psyche/DifficultyCounter.tsx';
import { EdgeBox } from '../psyche/EdgeBox.tsx';
import { useScene } from '../scene.ts';

type Call = Extract<Section9Command, { type: 'call-test' }>;

const TRAIT_OPTIONS = keysOf(TRAITS).map((trait) => [trait, TRAITS[trait]] as const);
const METHODS = [
  ['each', 'Each for themselves'],
  ['best', 'Teamwork: the best roll'],
  ['assist', 'Teamwork: helpers ease it'],
  ['challenge', 'Challenge: two sides'],
] as const;

/** It opens ready to send, so a plain Test is two clicks. */
export function TestCard({
  selected,
  onClose,
}: {
  selected: Figure | undefined;
  onClose: () => void;
}): ReactNode {
  const { world, house, figures, act, sending } = useScene();
  const rollers = figures.filter(
    (figure) => figure.kind !== 'device' && !figure.phantom && isConscious(figure),
  );
  const [call, setCall] = useState<Call>({
    type: 'call-test',
    method: 'each',
    trait: 'awareness',
    difficulty: 4,
    steps: 0,
    secrecy: 'open',
    about: '',
    by: rollers
      .filter((figure) => (selected?.kind === 'agent' ? figure === selected : figure.kind === 'agent'))
      .map(({ id }) => id),
  });
  const change = (changes: Partial<Call>): void => setCall({ ...call, ...changes });
  const send = (secrecy: Call['secrecy']) => (): void =>
    void act({ ...call, secrecy, method: call.by.length > 1 ? call.method : 'each' }).then(
      (done) => done && onClose(),
    );
  const isChallenge = call.method === 'challenge' && call.by.length > 1;
  const isHidden = house.options.difficulties === 'hidden';
  const edges = call.by.flatMap((id, index) => {
    const figure = world.figures[id];
    const trait = (isChallenge && index > 0 && call.opposingTrait) || call.trait;
    return figure ? edgesToJudge(world, figure, trait, isChallenge).map((edge) => ({ figure, edge })) : [];
  });

  return (
    <Card
      title="Call for a Test"
      detail="If it is trivial or impossible, just say so."
      asking
      onCancel={onClose}
    >
      <Chips
        label="Who"
        options={rollers.map(({ id, name }) => [id, name])}
        pressed={(id) => call.by.includes(id)}
        onChange={(id) => change({ by: toggled(call.by, id) })}
      />
      <Chips
        label="Trait"
        options={TRAIT_OPTIONS}
        pressed={(trait) => trait === call.trait}
        onChange={(trait) => change({ trait })}
      />
      <div className="stack g4">
        {call.by.length > 1 && (
          <Select
            label="Together"
            value={call.method}
            options={METHODS}
            onChange={(method) => change({ method })}
          />
        )}
        {isChallenge && (
          <Select
            label="Second side"
            value={call.opposingTrait ?? call.trait}
            options={TRAIT_OPTIONS}
            onChange={(opposingTrait) => change({ opposingTrait })}
          />
        )}
        <Select<Skill | undefined>
          label="Skill"
          value={call.skill}
          options={[
            [undefined, 'Let them choose'],
            ...skillsAt(house).map((skill) => [skill, skillName(house, skill)] as const),
          ]}
          onChange={(skill) => change({ skill })}
        />
        <Text
          label="For"
          value={call.about}
          maxLength={LONGEST_MESSAGE}
          onChange={(about) => change({ about })}
        />
        {!isChallenge && (
          <DifficultyCounter value={call.difficulty} onChange={(difficulty) => change({ difficulty })} />
        )}
        <Counter
          label="Upgrades"
          detail="Below 0 they are Downgrades"
          value={call.steps}
          min={-3}
          max={3}
          onChange={(steps) => change({ steps })}
        />
      </div>
      {edges.length > 0 && (
        <details open={edges.length <= 3}>
          <summary className="label">Setbacks and other edges ({edges.length})</summary>
          <div className="stack g4 inset">
            <p className="small muted">What hinders is imposed. What helps is only suggested.</p>
            {edges.map(({ figure: { id, name }, edge }) => {
              const ticked = call.edges?.[id] ?? [];
              return (
                <EdgeBox
                  key={`${id} ${edge.id}`}
                  edge={edge}
                  owner={call.by.length > 1 ? name : undefined}
                  isTicked={ticked.includes(edge.id)}
                  onToggle={() => change({ edges: { ...call.edges, [id]: toggled(ticked, edge.id) } })}
                />
              );
            })}
          </div>
        </details>
      )}
      <div className="row">
        {!isHidden && (
          <button className="btn grow" disabled={sending} onClick={send('hidden')}>
            Hide the Difficulty
          </button>
        )}
        <button className="btn grow" disabled={sending} onClick={send('blind')}>
          Call it blind
        </button>
      </div>
      <Confirm onConfirm={send('open')}>{isHidden ? 'Call it' : 'Call it openly'}</Confirm>
    </Card>
  );
}
