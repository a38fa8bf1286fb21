import type { DepartmentCommand } from '@stakeout/engine/department';
import { keysOf, minBy } from '@stakeout/rules/core';
import {
  budgetCap,
  careerOf,
  oddsByDice,
  planStationAction,
  RECIPES,
  yieldsOfMajor,
  type Case,
  type Casework,
} from '@stakeout/rules/department';
import { reserveFor } from '../shopping.ts';
import { mostWanted, worthOf } from './needs.ts';

/** In Budget, like every worth here. */
const [WOUND, IAP] = [2.5, 0.7];
/** The goals of a roll that passes, taken as an average. */
const USUAL_GOALS = 2.7;

type Command = Extract<DepartmentCommand, { type: 'station-action' }>;

interface Option {
  readonly action: Command['action'];
  readonly passed: number;
  readonly exceeded?: number;
}

function interrogations(file: Case): Option[] {
  return file.aftermath.prisoners
    .filter(({ tried }) => !tried)
    .flatMap(({ id, rank, isDataBank }) => {
      const wants = rank === 'major' ? mostWanted(file, 3, yieldsOfMajor(file)) : undefined;
      const passed = wants?.[0]
        ? worthOf(file, { [wants[0]]: 1.3 })
        : (worthOf(file, { people: 1 }) + worthOf(file, { place: 1 })) / 2;
      return (['question', 'intimidate'] as const).map((skill) => ({
        action: { type: 'interrogate', prisoner: id, skill, ...(wants && { wants }) } as const,
        passed,
        exceeded: isDataBank ? 0 : -IAP * (skill === 'intimidate' ? 2 : 1),
      }));
    });
}

function openToAll(file: Case): Option[] {
  const granted = Math.min(USUAL_GOALS, budgetCap(file) - file.budget);
  return [
    ...interrogations(file),
    ...keysOf(RECIPES).map((recipe): Option => ({
      action: { type: 'combine', recipe },
      passed: worthOf(file, { [recipe]: 1 }, RECIPES[recipe]),
      exceeded: worthOf(file, {}, RECIPES[recipe]),
    })),
    ...(['negotiate', 'bureaucracy'] as const).map((skill): Option => ({
      action: { type: 'ask-for-budget', skill },
      passed: granted,
      exceeded: -IAP,
    })),
    ...file.aftermath.team.map((colleague): Option => ({
      action: { type: 'by-the-book', colleague },
      passed: IAP * Math.min(2, careerOf(file, colleague).iap),
    })),
  ];
}

function weigh(
  work: Casework,
  officer: string,
  { action, passed, exceeded = 0 }: Option,
): { command: Command; gain: number }[] {
  const plan = passed > 0 && planStationAction(work, officer, action);
  if (!plan || !plan.ok) return [];
  const { price } = plan;
  const command: Command = { type: 'station-action', officer, action, price };
  // What is kept for the finale is dearer than the rest.
  const cost = work.file.budget - price > reserveFor(work.file) ? price : 1.5 * price;
  if (!plan.target) return [{ command, gain: passed - cost }];
  return oddsByDice(plan).map((odds) => ({
    command: { ...command, dice: odds.dice },
    gain: odds.passed * passed + odds.exceeded * exceeded - cost,
  }));
}

/** The most useful thing that anyone at the station could do. Every seat works out the same, so the right officer does it. */
export function bestStationAction(
  work: Casework,
  working: readonly string[],
  mostBudget = Infinity,
): Command | undefined {
  const shared = openToAll(work.file);
  const weighed = working.flatMap((officer) => {
    const { wounds } = careerOf(work.file, officer);
    const healing: Option = { action: { type: 'heal', points: wounds }, passed: WOUND * wounds };
    return [...shared, healing].flatMap((option) => weigh(work, officer, option));
  });
  return minBy(
    weighed.filter(({ gain, command }) => gain > 0 && command.price <= mostBudget),
    ({ gain }) => -gain,
  )?.command;
}
