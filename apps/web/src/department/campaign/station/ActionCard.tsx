import {
  answersAt,
  answersFrom,
  describeDice,
  describeEvidence,
  describeTarget,
  diceIn,
  EVIDENCE,
  finaleOf,
  mapEvidence,
  planStationAction,
  RECIPES,
  recordIn,
  shortfall,
  yieldsOfMajor,
  type RecipeId,
  type StationAction,
  type StationPlan,
} from '@stakeout/rules/department';
import type { DepartmentCommand } from '@stakeout/engine/department';
import { useState, type ReactNode } from 'react';
import { Confirm } from '../../../shell/ui/Card.tsx';
import { Select } from '../../../shell/ui/fields.tsx';
import { Warning } from '../../../shell/ui/Notice.tsx';
import { useTable } from '../../../shell/table/table.ts';
import { Explained } from '../../Explained.tsx';
import { useCase } from '../case.ts';
import { Business, Segments } from '../parts.tsx';
import { DicePicker } from './DicePicker.tsx';
import { bestOdds, variantsOf } from './variants.ts';

const QUESTIONS: Readonly<Record<StationAction['type'], (name: string) => string>> = {
  interrogate: (name) => `How hard does ${name} push?`,
  combine: (name) => `What does ${name} piece together?`,
  'ask-for-budget': (name) => `How hard does ${name} ask?`,
  heal: (name) => `${name} sees the doctor`,
  'by-the-book': (name) => `Whose paperwork does ${name} do?`,
};

const POINTS = ['1st', '2nd', '3rd', '4th'];

interface ActionCardProps {
  readonly officer: string;
  readonly action: StationAction;
  readonly onChange: (action: StationAction) => void;
  readonly onTaken: () => void;
}

export function ActionCard({ officer, action, onChange, onTaken }: ActionCardProps): ReactNode {
  const open = useCase();
  const { send, busy } = useTable();
  const [picked, pick] = useState<number>();
  const plan = planStationAction(open, officer, action);
  const variants = variantsOf(open, officer, action);
  const dice = plan.ok ? (picked ?? bestOdds(plan)?.dice) : undefined;

  async function take({ price }: StationPlan): Promise<void> {
    const command: DepartmentCommand = {
      type: 'station-action',
      officer,
      action:
        action.type === 'interrogate' ? { ...action, wants: action.wants && [...action.wants] } : action,
      dice,
      price,
    };
    if (!busy && (await send(command))) onTaken();
  }

  return (
    <Business
      label="Station action"
      title={QUESTIONS[action.type](recordIn(open, officer).name)}
      detail={plan.ok && adviceOn(plan)}
      aside={
        variants.length > 0 && (
          <Segments
            label="Approach"
            value={variants.find(([variant]) => JSON.stringify(variant) === JSON.stringify(action))?.[1]}
            options={variants.map(([, name]) => [name, name] as const)}
            onChange={(name) => onChange(variants.find((variant) => variant[1] === name)?.[0] ?? action)}
          />
        )
      }
    >
      {plan.ok ? (
        <>
          {dice !== undefined && <DicePicker plan={plan} dice={dice} onPick={pick} />}
          {action.type === 'interrogate' && <Wants action={action} plan={plan} onChange={onChange} />}
          {action.type === 'combine' && <Setback recipe={action.recipe} />}
          <footer className="row wrap g12 ruled">
            <p className="small muted grow business-title">
              <Explained>{`At stake: ${plan.stakes.passed}.`}</Explained>
              {action.type === 'interrogate' && ' One attempt for each prisoner.'}{' '}
              <b className={plan.price > 0 ? 'accent' : ''}>
                {plan.price > 0 ? `It costs ${plan.price} Budget.` : 'This action is free.'}
              </b>
            </p>
            <Confirm onConfirm={() => void take(plan)}>
              {action.type === 'interrogate' || !plan.roll ? plan.title : 'Roll'}
              {plan.roll &&
                `${action.type === 'interrogate' ? ' with' : ''} ${dice ?? diceIn(plan.roll).dice}D`}
              {plan.price > 0 && `, for ${plan.price} Budget`}
            </Confirm>
          </footer>
        </>
      ) : (
        <p className="refused muted">{plan.reason}</p>
      )}
    </Business>
  );
}

function adviceOn({ roll, target }: StationPlan): string | undefined {
  if (!target) return roll && `${roll.label} ${describeDice(diceIn(roll))}, with nothing to lose.`;
  return `${describeTarget(target)}: score ${target.tn} to ${target.threshold} goals. Fewer dice can be safer.`;
}

function Setback({ recipe }: { recipe: RecipeId }): ReactNode {
  const { file } = useCase();
  // What is held beyond the finale's cost can be spared.
  const spare = mapEvidence((kind) => Math.max(0, file.evidence[kind] - (finaleOf(file).cost[kind] ?? 0)));
  const needed = describeEvidence(shortfall(spare, RECIPES[recipe]));
  return needed && <Warning>This uses up {needed} that the finale also needs.</Warning>;
}

interface WantsProps {
  readonly action: Extract<StationAction, { type: 'interrogate' }>;
  readonly plan: StationPlan;
  readonly onChange: (action: StationAction) => void;
}

/** What to take from a major suspect, point by point. It starts on what the finale lacks most. */
function Wants({ action, plan: { target }, onChange }: WantsProps): ReactNode {
  const { file } = useCase();
  const isMajor = file.aftermath.prisoners.some(({ id, rank }) => id === action.prisoner && rank === 'major');
  if (!isMajor || target?.threshold === undefined) return null;
  const wants = answersFrom(file, answersAt(target.threshold), action.wants);
  return (
    <div className="wants" role="group" aria-label="What to take">
      <span className="label">Evidence to take</span>
      {wants.map((want, point) => (
        <Select
          key={point}
          label={POINTS[point] ?? ''}
          value={want}
          options={yieldsOfMajor(file).map((kind) => [kind, EVIDENCE[kind]] as const)}
          onChange={(kind) => onChange({ ...action, wants: wants.with(point, kind) })}
        />
      ))}
    </div>
  );
}
