import { HAIR_LOOKS, LONGEST_OFFICER_NAME, LONGEST_PITCH } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { Chips } from '../../shell/ui/fields.tsx';
import { Portrait } from '../../shell/pictures/Portrait.tsx';
import { Problem, type StepProps } from './parts.tsx';

const SEXES = [
  ['female', 'Female'],
  ['male', 'Male'],
] as const;

export function IdentityStep({ build, change, whyNot }: StepProps): ReactNode {
  const text = (field: 'firstName' | 'name' | 'pitch', label: string, maxLength: number): ReactNode => (
    <label className="labelled">
      {label}
      <input
        className="field"
        value={build[field]}
        maxLength={maxLength}
        autoComplete="off"
        // A pasted tab would be refused, with nothing on screen to show why.
        onChange={({ target }) => change({ [field]: target.value.replaceAll(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ') })}
      />
    </label>
  );
  return (
    <div className="panel stack g12">
      <div className="build-names">
        {text('firstName', 'First name', LONGEST_OFFICER_NAME)}
        {text('name', 'Surname', LONGEST_OFFICER_NAME)}
        {text('pitch', 'Known for', LONGEST_PITCH)}
      </div>
      <Problem reason={whyNot('name')} />
      <div className="row wrap g16">
        <div className="row wrap g4" role="group" aria-label="Portrait">
          {HAIR_LOOKS.map((hair) => (
            <button
              key={hair}
              type="button"
              className="build-look"
              aria-label={hair === 'none' ? 'shaved' : hair}
              aria-pressed={build.hair === hair}
              onClick={() => change({ hair })}
            >
              <Portrait hair={hair} width={40} lit={build.hair === hair} />
            </button>
          ))}
        </div>
        <Chips
          label="Sex"
          options={SEXES}
          pressed={(sex) => sex === build.sex}
          onChange={(sex) => change({ sex })}
        />
      </div>
    </div>
  );
}
