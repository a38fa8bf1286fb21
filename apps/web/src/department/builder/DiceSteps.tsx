import { keysOf } from '@stakeout/rules/core';
import {
  attributePoints,
  ATTRIBUTES,
  builtProfile,
  cardPool,
  grantedDice,
  MOST_ATTRIBUTE_DICE,
  MOST_SKILL_DICE,
  skillDiePoints,
  SKILLS,
  type Skill,
} from '@stakeout/rules/department';
import { useRef, type ComponentProps, type ReactNode } from 'react';
import { Counter } from '../../shell/ui/fields.tsx';
import { GLOSSARY } from '../glossary.ts';
import { Problem, type StepProps } from './parts.tsx';

/** A button that its own press disables would drop the keyboard's focus to the top of the dialog. */
function DiceCounter({ onChange, ...counter }: ComponentProps<typeof Counter>): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const count = (value: number): void => {
    if (value <= counter.min || value >= counter.max) holder.current?.focus({ preventScroll: true });
    onChange(value);
  };
  return (
    <div ref={holder} role="group" aria-label={counter.label} tabIndex={-1}>
      <Counter {...counter} onChange={count} />
    </div>
  );
}

export function AttributesStep({ build: { attributes }, change, whyNot }: StepProps): ReactNode {
  return (
    <div className="build-grid">
      {keysOf(ATTRIBUTES).map((id) => {
        const dice = attributes[id];
        const paid = attributePoints(id, dice);
        const next =
          dice < MOST_ATTRIBUTE_DICE ? `next ${attributePoints(id, dice + 1) - paid}` : 'at the limit';
        return (
          <div key={id} className="panel stack build-attribute">
            <DiceCounter
              label={ATTRIBUTES[id]}
              detail={`${paid} pt · ${next}`}
              value={dice}
              min={1}
              max={MOST_ATTRIBUTE_DICE}
              onChange={(value) => change({ attributes: { ...attributes, [id]: value } })}
            />
            <p className="small muted">{GLOSSARY[id].meaning}</p>
            <Problem reason={whyNot(id)} />
          </div>
        );
      })}
    </div>
  );
}

function SkillCounter({ skill, build, rules, change, whyNot }: StepProps & { skill: Skill }): ReactNode {
  const granted = grantedDice(build, rules, skill);
  const { [skill]: bought = 0, ...others } = build.skills;
  const dice = granted + bought;
  const detail = [
    `Rolls ${cardPool(builtProfile(build, rules), rules, skill)}D`,
    dice < MOST_SKILL_DICE ? `next ${skillDiePoints(skill, dice + 1)} pt` : 'at the limit',
  ];
  return (
    <div className="stack g4">
      <DiceCounter
        label={SKILLS[skill].name}
        detail={detail.join(' · ')}
        value={dice}
        min={granted}
        max={MOST_SKILL_DICE}
        onChange={(value) =>
          change({ skills: value === granted ? others : { ...others, [skill]: value - granted } })
        }
      />
      <Problem reason={whyNot(skill)} />
    </div>
  );
}

export function SkillsStep(props: StepProps): ReactNode {
  return (
    <div className="panel stack g12">
      {keysOf(ATTRIBUTES).map((attribute) => (
        <div key={attribute} className="stack">
          <span className="label divider">
            {ATTRIBUTES[attribute]} {props.build.attributes[attribute]}D
          </span>
          <div className="build-grid skills">
            {keysOf(SKILLS)
              .filter((skill) => SKILLS[skill].attribute === attribute)
              .map((skill) => (
                <SkillCounter key={skill} skill={skill} {...props} />
              ))}
          </div>
        </div>
      ))}
    </div>
  );
}
