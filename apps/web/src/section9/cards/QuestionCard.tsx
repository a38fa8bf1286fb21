import { STANDING_TOPICS, type Question } from '@stakeout/engine/section9/public';
import { keysOf, minBy } from '@stakeout/rules/core';
import {
  figureOf,
  nameOf,
  pilotOf,
  poolFor,
  skillName,
  upgradesIn,
  upgradeToggles,
  type Choice,
  type Skill,
  type TestForm,
} from '@stakeout/rules/section9';
import { Diamond } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Card, Confirm } from '../../shell/Card.tsx';
import { Chips, Counter, toggled } from '../../shell/fields.tsx';
import { once, useHotkeys } from '../../shell/hotkeys.ts';
import { StandingAnswer } from '../../shell/StandingAnswers.tsx';
import { Tick } from '../../shell/Steps.tsx';
import { classes, percent } from '../../shell/words.ts';
import { Dice } from '../Dice.tsx';
import { useScene } from '../scene.ts';
import { Preview } from './Preview.tsx';

/** By how much a choice must beat the usual one to be worth its drawbacks. */
const FAR_BETTER = 0.25;

/** What is picked to begin with never spends a point. */
function firstPick({ options, fallback, body: { choices } }: Question): string {
  const chanceOf = (option: string): number | undefined => {
    const { cost, odds } = choices[option] ?? {};
    return cost || odds?.bad ? undefined : odds?.byUpgrades[0];
  };
  const best = minBy(options, (option) => -(chanceOf(option) ?? 0)) ?? fallback;
  return (chanceOf(best) ?? 0) - (chanceOf(fallback) ?? 1) >= FAR_BETTER ? best : fallback;
}

export function QuestionCard({
  question,
  onLeave,
}: {
  question: Question;
  onLeave: (() => void) | undefined;
}): ReactNode {
  const { world, isGm, isMine, act, sending } = useScene();
  const {
    ticket,
    of,
    options,
    toggles = [],
    standing,
    body: { title, detail, choices, rolled, test },
  } = question;
  const [picked, setOption] = useState(firstPick(question));
  // A request for points shrinks as others give.
  const option = options.includes(picked) ? picked : question.fallback;
  const [upgrades, setUpgrades] = useState(0);
  const [skills, setSkills] = useState<readonly Skill[]>(test?.suggested ?? []);
  useHotkeys(Object.fromEntries(options.map((each, index) => [index + 1, () => setOption(each)])));
  const mostUpgrades = upgradesIn(toggles);
  const buysUpgrades = test !== undefined || (choices[option]?.odds?.byUpgrades.length ?? 0) > 1;
  const answer = (): void =>
    void act({
      type: 'answer',
      ticket,
      option: [option, ...skills, ...upgradeToggles(buysUpgrades ? upgrades : 0)].join(' '),
    });
  const topic = STANDING_TOPICS.find(({ id, forGm = false }) => id === standing?.topic && forGm === isGm);

  return (
    <Card
      title={title}
      detail={`${isMine(of) ? '' : `You are answering for ${world.figures[of]?.name}. `}${detail}`}
      asking
      onCancel={onLeave}
    >
      {rolled && <Dice dice={rolled.dice} large />}
      {test ? (
        <TestFields
          test={test}
          skills={skills}
          onSkills={setSkills}
          upgrades={upgrades}
          mostUpgrades={mostUpgrades}
          onUpgrades={setUpgrades}
        />
      ) : (
        <div className="stack g4">
          {options.map(
            (each) =>
              choices[each] && (
                <ChoiceButton
                  key={each}
                  choice={choices[each]}
                  upgrades={upgrades}
                  chosen={each === option}
                  onChoose={() => setOption(each)}
                />
              ),
          )}
        </div>
      )}
      {!test && mostUpgrades > 0 && buysUpgrades && (
        <Counter
          label="Ghost-Whispers"
          detail={`One Upgrade each. You have ${mostUpgrades} to spend`}
          value={upgrades}
          min={0}
          max={mostUpgrades}
          onChange={setUpgrades}
        />
      )}
      {topic && isMine(of) && <StandingAnswer topic={{ ...topic, name: 'From now on' }} />}
      {isGm && (
        <button
          className="text-btn small"
          disabled={sending}
          onClick={once(() => void act({ type: 'cancel', ticket }))}
        >
          Call the whole action off
        </button>
      )}
      <Confirm onConfirm={answer}>{choices[option]?.label}</Confirm>
    </Card>
  );
}

function ChoiceButton({
  choice: { label, detail, warning, cost, odds },
  upgrades,
  chosen,
  onChoose,
}: {
  choice: Choice;
  upgrades: number;
  chosen: boolean;
  onChoose: () => void;
}): ReactNode {
  const chance = odds && (odds.byUpgrades[upgrades] ?? minBy(odds.byUpgrades, (each) => -each));
  return (
    <button className="choice row" aria-pressed={chosen} onClick={onChoose}>
      <Tick on={chosen} />
      <span className="grow">
        <span className="row g4">
          <span className="title">{label}</span>
          {cost ? (
            <span className="tag accent">
              {cost}
              <Diamond size={10} fill="currentColor" aria-label="Ghost-Whispers" />
            </span>
          ) : null}
        </span>
        {detail && <span className="small muted block">{detail}</span>}
        {warning && <span className="small block">{warning}</span>}
      </span>
      {chance !== undefined && (
        <span className="right">
          <span className={classes('num block', odds?.bad ? 'danger' : chosen && 'accent')}>
            {percent(chance)}
          </span>
          <span className="small muted">{odds?.of}</span>
        </span>
      )}
    </button>
  );
}

interface TestFieldsProps {
  readonly test: TestForm;
  readonly skills: readonly Skill[];
  readonly onSkills: (skills: readonly Skill[]) => void;
  readonly upgrades: number;
  readonly mostUpgrades: number;
  readonly onUpgrades: (upgrades: number) => void;
}

function TestFields({
  test: { figure: id, trait, difficulty, steps },
  skills,
  onSkills,
  ...spending
}: TestFieldsProps): ReactNode {
  const { world } = useScene();
  const figure = figureOf(world, id);
  const ranks = pilotOf(world, figure).sheet.skills;
  return (
    <>
      <span className="label">{figure.name}’s Skills that help</span>
      <Chips
        label="Skills"
        options={keysOf(ranks).map((skill) => [
          skill,
          `${skillName(world.house, skill)} ${nameOf((ranks[skill] ?? 1) - 1)}`,
        ])}
        pressed={(skill) => skills.includes(skill)}
        onChange={(skill) => onSkills(toggled(skills, skill))}
      />
      <Preview
        pool={poolFor(world, figure, trait, skills, [{ label: 'The GM', by: steps }])}
        difficulty={difficulty === null ? undefined : [{ label: 'Difficulty', by: difficulty }]}
        aim="to succeed"
        {...spending}
      />
    </>
  );
}
