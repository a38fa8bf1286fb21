import { budgetCap } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { isOver, useCase } from './case.ts';

const MARGIN = { left: 26, right: 24, top: 16, bottom: 18 };
/** A young case is drawn with room to grow. */
const FEWEST_TURNS = 6;
const MOST_LABELS = 10;

export function BudgetChart({ width, height }: { width: number; height: number }): ReactNode {
  const open = useCase();
  const { file } = open;
  const budgets = [file.startingBudget, ...file.history.map(({ budget }) => budget)];
  const [cap, last] = [budgetCap(file), budgets.length - 1];
  const span = Math.max(isOver(open) ? 1 : FEWEST_TURNS, last);
  const x = (turn: number): number =>
    MARGIN.left + 8 + (turn / span) * (width - MARGIN.left - 8 - MARGIN.right);
  const y = (budget: number): number =>
    height - MARGIN.bottom - (Math.max(0, budget) / cap) * (height - MARGIN.top - MARGIN.bottom);
  const line = budgets.map((budget, turn) => `${x(turn)},${y(budget)}`).join(' ');
  return (
    <svg
      className="budget-chart"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`Budget at the start and after each turn: ${budgets.join(', ')}`}
    >
      {[0, Math.round(cap / 2), cap].map((level) => (
        <g key={level}>
          <path d={`M${MARGIN.left} ${y(level)}H${width}`} />
          <text x={MARGIN.left - 5} y={y(level) + 3} textAnchor="end">
            {level}
          </text>
        </g>
      ))}
      <polygon points={`${x(0)},${y(0)} ${line} ${x(last)},${y(0)}`} />
      <polyline points={line} />
      {budgets.map((budget, turn) => (
        <g key={turn}>
          <circle cx={x(turn)} cy={y(budget)} r={turn === last ? 4 : 2.5} />
          {turn % Math.ceil(span / MOST_LABELS) === 0 && (
            <text x={x(turn)} y={height - 3} textAnchor="middle">
              {turn || 'Start'}
            </text>
          )}
        </g>
      ))}
      <text className="latest-budget" x={x(last) + 6} y={y(file.budget) - 5}>
        {file.budget}
      </text>
    </svg>
  );
}
