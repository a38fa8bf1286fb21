import {
  PARTS,
  traitName,
  type AgentBuild,
  type AnyTrait,
  type Part,
  type PartId,
} from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { Chips } from '../../shell/ui/fields.tsx';
import { TRAIT_GROUPS } from './AgentRecord.tsx';
import type { StepProps } from './IdentitySteps.tsx';
import { Option } from './parts.tsx';

const USES: Readonly<Record<AnyTrait, string>> = {
  awareness: 'Noticing and working out',
  presence: 'Persuading and leading',
  muscle: 'Hitting, throwing, enduring',
  reflexes: 'Shooting, dodging, initiative',
  hacking: 'Attacking machines and minds',
  barrier: 'The Difficulty of hacking you',
};

export function TraitsStep({ build, change }: StepProps): ReactNode {
  const { lowered, raised, hand } = build;
  const sizeOf = (trait: AnyTrait): number => (trait === lowered ? 4 : trait === raised ? 8 : 6);
  const set = (trait: AnyTrait, size: number): void =>
    change({
      lowered: size === 4 ? trait : lowered === trait ? null : lowered,
      raised: size === 8 ? trait : raised === trait ? null : raised,
    });
  return (
    <div className="panel stack g16">
      <div className="agent-grid wide">
        {TRAIT_GROUPS.map(([group, traits]) => (
          <div key={group} className="stack">
            <span className="label">{group}</span>
            {traits.map((trait) => (
              <div key={trait} className="stack g4">
                <span>
                  <b>{traitName(trait)}</b> <span className="small muted">{USES[trait]}</span>
                </span>
                <div className="segments" role="group" aria-label={traitName(trait)}>
                  {[4, 6, 8].map((size) => (
                    <button
                      key={size}
                      type="button"
                      aria-pressed={size === sizeOf(trait)}
                      onClick={() => set(trait, size)}
                    >
                      {trait === 'barrier' ? size : `D${size}`}
                    </button>
                  ))}
                </div>
              </div>
            ))}
          </div>
        ))}
      </div>
      <Chips<AgentBuild['hand']>
        label="Dominant hand"
        options={[
          ['right', 'Right-handed'],
          ['left', 'Left-handed'],
        ]}
        pressed={(each) => each === hand}
        onChange={(each) => change({ hand: each })}
      />
    </div>
  );
}

interface PartProps {
  readonly parts: readonly Part[];
  readonly chosen: PartId | null;
  readonly tagOf?: (part: Part) => string | false;
  readonly onChoose: (id: PartId) => void;
  readonly children?: ReactNode;
}

export function PartPicker({ parts, chosen, tagOf, onChoose, children }: PartProps): ReactNode {
  return (
    <div className="agent-grid">
      {children}
      {parts.map((part) => (
        <Option
          key={part.id}
          name={part.name}
          summary={part.summary}
          tag={tagOf?.(part)}
          isChosen={part.id === chosen}
          onPress={() => onChoose(part.id)}
        />
      ))}
    </div>
  );
}

export function PartStep({ build: { part }, change }: StepProps): ReactNode {
  return (
    <PartPicker
      parts={PARTS.filter(({ kind }) => kind !== 'body')}
      chosen={part}
      onChoose={(id) => change({ part: id })}
    >
      <Option
        name="Unaugmented"
        summary="Nothing but the cyberbrain that everyone has."
        tag="+3 points"
        isChosen={part === null}
        onPress={() => change({ part: null })}
      />
    </PartPicker>
  );
}
