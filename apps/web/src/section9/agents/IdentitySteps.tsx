import { ASPECT_PAIRS, LOOKS, type AgentBuild, type House, type Identity } from '@stakeout/rules/section9';
import { ArrowLeftRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { LONGEST } from '../../catalog.baked.tsx';
import { Chips } from '../../shell/ui/fields.tsx';
import { Portrait } from '../../shell/pictures/Portrait.tsx';
import { Field } from './parts.tsx';

export interface StepProps {
  readonly build: AgentBuild;
  readonly house: House;
  readonly change: (changes: Partial<AgentBuild>) => void;
}

interface IdentityProps {
  readonly build: Identity;
  readonly change: (changes: Partial<Identity>) => void;
}

export function NameStep({ build, change }: IdentityProps): ReactNode {
  return (
    <div className="panel stack g12">
      <div className="agent-fields">
        <Field
          label="First name"
          value={build.firstName}
          maxLength={LONGEST.name}
          onChange={(firstName) => change({ firstName })}
        />
        <Field
          label="Surname"
          value={build.name}
          maxLength={LONGEST.name}
          onChange={(name) => change({ name })}
        />
        <Field
          label="Role"
          placeholder="Sniper, negotiator…"
          value={build.role}
          maxLength={LONGEST.role}
          onChange={(role) => change({ role })}
        />
      </div>
      <div className="row wrap g4" role="group" aria-label="Portrait">
        {LOOKS.map((look, place) => (
          <button
            key={look}
            type="button"
            className="agent-look"
            aria-label={`Portrait ${place + 1}`}
            aria-pressed={look === build.look}
            onClick={() => change({ look })}
          >
            <Portrait hair={look} width={42} lit={look === build.look} />
          </button>
        ))}
      </div>
      <Field
        label="In one line"
        value={build.pitch}
        maxLength={LONGEST.pitch}
        onChange={(pitch) => change({ pitch })}
      />
      <label className="labelled">
        Back-story, which the whole table can read
        <textarea
          className="field agent-story"
          placeholder="How did Section 9 find them?"
          value={build.backStory}
          maxLength={LONGEST.backStory}
          onChange={({ target }) => change({ backStory: target.value })}
        />
      </label>
    </div>
  );
}

export function PlayerStep({ build, change }: IdentityProps): ReactNode {
  return (
    <div className="panel agent-fields">
      <Field
        label="Player"
        value={build.player}
        maxLength={LONGEST.name}
        onChange={(player) => change({ player })}
      />
    </div>
  );
}

export function SynthesisStep({ build: { aspects }, house, change }: StepProps): ReactNode {
  const [first, second] = aspects ?? ['', ''];
  const set = (...pair: [string, string]): void => change({ aspects: pair.join('') === '' ? null : pair });
  return (
    <div className="panel stack g12">
      {!house.options.synthesis && (
        <p className="muted">This table plays without it. A pair chosen here is kept for other tables.</p>
      )}
      <Chips<readonly [string, string] | null>
        label="Pairs of Aspects"
        options={[[null, 'Skip it'], ...ASPECT_PAIRS.map((pair) => [pair, pair.join(' / ')] as const)]}
        pressed={(pair) => (pair ? pair.includes(first) && pair.includes(second) : aspects === null)}
        onChange={(pair) => change({ aspects: pair })}
      />
      <div className="row agent-form">
        <Field
          label="Stronger Aspect, D6"
          value={first}
          maxLength={LONGEST.phrase}
          onChange={(name) => set(name, second)}
        />
        <button
          type="button"
          className="icon-btn"
          aria-label="Swap the Aspects"
          onClick={() => set(second, first)}
        >
          <ArrowLeftRight size={16} />
        </button>
        <Field
          label="Weaker Aspect, D4"
          value={second}
          maxLength={LONGEST.phrase}
          onChange={(name) => set(first, name)}
        />
      </div>
    </div>
  );
}
