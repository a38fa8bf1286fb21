import { STANDING_TOPICS, type Question } from '@stakeout/engine/section9/public';
import { minBy } from '@stakeout/rules/core';
import { invokeToggle, upgradesIn, upgradeToggles, type Choice, type Side } from '@stakeout/rules/section9';
import { Diamond } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Card, Confirm } from '../../shell/ui/Card.tsx';
import { Counter } from '../../shell/ui/fields.tsx';
import { once, useHotkeys } from '../../shell/ui/hotkeys.ts';
import { StandingAnswer } from '../../shell/table/StandingAnswers.tsx';
import { Tick } from '../../shell/ui/Steps.tsx';
import { classes, percent } from '../../shell/ui/words.ts';
import { Dice } from '../Dice.tsx';
import { Glossed } from '../Glossed.tsx';
import { Gauge } from '../psyche/Gauge.tsx';
import { InvokeChips } from '../psyche/InvokeChips.tsx';
import { RulingCard } from '../psyche/RulingCard.tsx';
import { TestFields } from '../psyche/TestFields.tsx';
import { useScene } from '../scene.ts';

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

interface QuestionProps {
  readonly question: Question;
  readonly onLeave: (() => void) | undefined;
}

export function QuestionCard(props: QuestionProps): ReactNode {
  const { ruling, test, compel } = props.question.body;
  const mayFindThemAtTheSheet = test !== undefined || compel !== undefined;
  // On a phone the sheet is a screen below the card.
  useEffect(() => {
    if (mayFindThemAtTheSheet) document.querySelector('.decision')?.scrollIntoView({ block: 'nearest' });
  }, [mayFindThemAtTheSheet]);
  return ruling ? <RulingCard {...props} form={ruling} /> : <ChoiceCard {...props} />;
}

function ChoiceCard({ question, onLeave }: QuestionProps): ReactNode {
  const { world, isGm, isMine, act, sending } = useScene();
  const {
    ticket,
    of,
    options,
    toggles = [],
    standing,
    body: { about, title, detail, choices, rolled, test, compel },
  } = question;
  const [picked, setOption] = useState(firstPick(question));
  // A request for points shrinks as others give.
  const option = options.includes(picked) ? picked : question.fallback;
  const [upgrades, setUpgrades] = useState(0);
  const [invoke, setInvoke] = useState<Side>();
  const [ticked, setTicked] = useState(test?.suggested ?? []);
  useHotkeys(Object.fromEntries(options.map((each, index) => [index + 1, () => setOption(each)])));
  const mostUpgrades = upgradesIn(toggles);
  const figure = world.figures[about];
  const buysUpgrades = (choices[option]?.odds?.byUpgrades.length ?? 0) > 1;
  const mayInvoke = choices[option]?.odds?.invoking !== undefined && toggles.includes(invokeToggle(0));
  const boxes = [
    ...ticked,
    ...upgradeToggles(buysUpgrades ? upgrades : 0),
    ...(mayInvoke && invoke !== undefined ? [invokeToggle(invoke)] : []),
  ];
  const answer = (): void =>
    void act({
      type: 'answer',
      ticket,
      option: [option, ...boxes].join(' '),
    });
  const topic = STANDING_TOPICS.find(({ id, forGm = false }) => id === standing?.topic && forGm === isGm);

  return (
    <Card
      title={title}
      detail={
        <Glossed>{`${isMine(of) ? '' : `You are answering for ${world.figures[of]?.name}. `}${detail}`}</Glossed>
      }
      asking
      onCancel={onLeave}
    >
      {rolled && <Dice dice={rolled.dice} large />}
      {compel !== undefined && figure?.synthesis && <Gauge synthesis={figure.synthesis} next={compel} />}
      {test ? (
        <TestFields form={test} ticked={ticked} onChange={setTicked} />
      ) : (
        <div className="stack g4">
          {options.map(
            (each) =>
              choices[each] && (
                <ChoiceButton
                  key={each}
                  choice={choices[each]}
                  upgrades={upgrades}
                  invoke={invoke}
                  chosen={each === option}
                  onChoose={() => setOption(each)}
                />
              ),
          )}
        </div>
      )}
      {figure && mayInvoke && <InvokeChips figure={figure} value={invoke} onChange={setInvoke} />}
      {mostUpgrades > 0 && buysUpgrades && (
        <Counter
          label="Ghost-Whispers"
          detail={<Glossed>{`One Upgrade each. You have ${mostUpgrades} to spend`}</Glossed>}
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
  invoke,
  chosen,
  onChoose,
}: {
  choice: Choice;
  upgrades: number;
  invoke: Side | undefined;
  chosen: boolean;
  onChoose: () => void;
}): ReactNode {
  const chances = (invoke === undefined ? undefined : odds?.invoking?.[invoke]) ?? odds?.byUpgrades;
  const chance = chances && (chances[upgrades] ?? minBy(chances, (each) => -each));
  return (
    <button className="choice row" aria-pressed={chosen} onClick={onChoose}>
      <Tick on={chosen} />
      <span className="grow">
        <span className="row g4">
          <span className="title">
            <Glossed>{label}</Glossed>
          </span>
          {cost ? (
            <span className="tag accent">
              {cost}
              <Diamond size={10} fill="currentColor" role="img" aria-label="Ghost-Whispers" />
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
