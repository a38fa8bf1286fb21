import { keysOf } from '@stakeout/rules/core';
import {
  BACKGROUNDS,
  DIVISIONS,
  findSpecialTrait,
  inUnits,
  ISSUED_SIDEARM,
  PERSONAL_SIDEARMS,
  SPECIAL_TRAITS,
  WEAPONS,
  type Trait,
} from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { toggled } from '../../shell/ui/fields.tsx';
import { Option, Problem, type StepProps } from './parts.tsx';

export function BackgroundStep({ build, change }: StepProps): ReactNode {
  return (
    <div className="build-grid">
      {keysOf(BACKGROUNDS).map((id) => (
        <Option
          key={id}
          {...BACKGROUNDS[id]}
          isChosen={build.background === id}
          onPress={() => change({ background: build.background === id ? null : id })}
        />
      ))}
    </div>
  );
}

export function DivisionStep({ build, change }: StepProps): ReactNode {
  return (
    <div className="build-grid">
      {keysOf(DIVISIONS).map((id) => (
        <Option
          key={id}
          {...DIVISIONS[id]}
          isChosen={build.division === id}
          onPress={() => change({ division: id })}
        />
      ))}
    </div>
  );
}

function Sidearms({ build, rules, change }: StepProps): ReactNode {
  return (
    <div className="stack" role="group" aria-label="Sidearm">
      <span className="label divider">Their own sidearm</span>
      <div className="build-grid">
        {PERSONAL_SIDEARMS.map((id) => (
          <Option
            key={id}
            name={WEAPONS[id].name}
            summary={inUnits(rules, WEAPONS[id].summary)}
            points={WEAPONS[id].budget ?? 0}
            isChosen={build.sidearm === id}
            onPress={() => change({ sidearm: id })}
          />
        ))}
      </div>
    </div>
  );
}

/** Stands in for a house trait that the table has since removed, so that it can be dropped. */
const REMOVED: Trait = { name: 'Removed trait', points: 0, summary: 'Press to drop it.' };

export function TraitsStep(props: StepProps): ReactNode {
  const { build, rules, change, whyNot } = props;
  const ids = new Set([...keysOf(SPECIAL_TRAITS), ...Object.keys(rules.traits), ...build.traits]);
  const press = (id: string): void => {
    const traits = toggled(build.traits, id);
    change({ traits, sidearm: traits.includes('personal-sidearm') ? build.sidearm : ISSUED_SIDEARM });
  };
  return (
    <>
      <div className="build-grid">
        {[...ids].map((id) => {
          const { name, points, summary } = findSpecialTrait(rules, id) ?? REMOVED;
          return (
            <Option
              key={id}
              name={name}
              points={points}
              summary={inUnits(rules, summary)}
              isChosen={build.traits.includes(id)}
              reason={whyNot(`trait:${id}`)}
              onPress={() => press(id)}
            />
          );
        })}
      </div>
      {build.traits.includes('personal-sidearm') && <Sidearms {...props} />}
      <Problem reason={whyNot('sidearm')} />
    </>
  );
}
