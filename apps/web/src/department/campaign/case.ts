import type { DepartmentView } from '@stakeout/engine/department';
import { must } from '@stakeout/rules/core';
import {
  recordIn,
  type Case,
  type Casework,
  type Outfitting,
  type TurnRecord,
} from '@stakeout/rules/department';
import { createContext, use } from 'react';
import { listOf } from '../../shell/ui/words.ts';

export interface OpenCase extends Casework, Pick<DepartmentView, 'briefing' | 'step' | 'working' | 'reason'> {
  readonly outfitting: Outfitting;
}

export const CaseContext = createContext<OpenCase | null>(null);

export function useCase(): OpenCase {
  return must(use(CaseContext), 'case');
}

export function isBetweenMissions({ step }: OpenCase): boolean {
  return step === 'chooseMission' || step === 'outfit';
}

export function isOver({ step }: OpenCase): boolean {
  return step === 'won' || step === 'lost';
}

export function namesOf(work: Casework, officers: readonly string[]): string {
  return listOf(officers.map((id) => recordIn(work, id).name));
}

export function hasFreeAction({ aftermath }: Case, officer: string): boolean {
  return aftermath.entries.every((entry) => entry.officer !== officer);
}

export function resultOf({ won, ending }: TurnRecord): string {
  if (won) return 'Accomplished';
  if (ending === 'withdrew') return 'Withdrew';
  return ending === 'completed' ? 'Loose ends' : 'Failed';
}
