import { keysOf } from '@stakeout/rules/core';
import {
  mostTrainings,
  perkName,
  TRAININGS,
  type TrainingChoice,
  type TrainingId,
} from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { Chips, toggled } from '../../shell/ui/fields.tsx';
import { plural } from '../../shell/ui/words.ts';
import { Explained } from '../Explained.tsx';
import { Option, Problem, type StepProps } from './parts.tsx';

function Picks({ choice, build, change, whyNot }: StepProps & { choice: TrainingChoice }): ReactNode {
  const { name, perks, picks, dicePerPerk, pitfalls } = TRAININGS[choice.id];
  const revise = (changes: Partial<TrainingChoice>): void =>
    change({ trainings: build.trainings.map((each) => (each === choice ? { ...each, ...changes } : each)) });
  return (
    <div className="panel stack">
      <span className="label divider">
        <span>
          <Explained>{`${name}: pick ${plural(picks, 'perk')}`}</Explained>
        </span>
      </span>
      <Chips
        label={`${name} perks`}
        options={perks.flat().map((perk) => [perk, `+${dicePerPerk} ${perkName(perk)}`])}
        pressed={(perk) => choice.perks.includes(perk)}
        onChange={(perk) => revise({ perks: picks === 1 ? [perk] : toggled(choice.perks, perk) })}
      />
      <Problem reason={whyNot(`perks:${choice.id}`)} />
      {pitfalls.length > 0 && (
        <>
          <span className="label divider">
            <span>
              <Explained>And 1 pitfall</Explained>
            </span>
          </span>
          <Chips
            label={`${name} pitfall`}
            options={pitfalls.map((skill) => [skill, `−1 ${perkName(skill)}`])}
            pressed={(skill) => skill === choice.pitfall}
            onChange={(pitfall) => revise({ pitfall })}
          />
        </>
      )}
      <Problem reason={whyNot(`pitfall:${choice.id}`)} />
    </div>
  );
}

export function TrainingStep(props: StepProps): ReactNode {
  const { build, change, whyNot } = props;
  const isChosen = (id: TrainingId): boolean => build.trainings.some((choice) => choice.id === id);
  const press = (id: TrainingId): void =>
    change({
      trainings: isChosen(id)
        ? build.trainings.filter((choice) => choice.id !== id)
        : [...build.trainings, { id, perks: [], pitfall: null }].slice(-mostTrainings(build)),
    });
  return (
    <>
      <div className="build-grid">
        {keysOf(TRAININGS).map((id) => (
          <Option key={id} {...TRAININGS[id]} isChosen={isChosen(id)} onPress={() => press(id)} />
        ))}
      </div>
      <Problem reason={whyNot('trainings')} />
      {build.trainings.map((choice) => (
        <Picks key={choice.id} choice={choice} {...props} />
      ))}
    </>
  );
}
