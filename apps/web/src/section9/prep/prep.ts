import {
  withBorrowed,
  type PrepCommand,
  type PrepView,
  type Template,
} from '@stakeout/engine/section9/public';
import { must } from '@stakeout/rules/core';
import type { House } from '@stakeout/rules/section9';
import { use, useMemo } from 'react';
import { useTable } from '../../shell/table/table.ts';
import { ViewContext } from '../agents/index.ts';

interface Prep extends PrepView {
  /** The table's own, and what mission files have brought. */
  readonly house: House;
  /** Printed templates, and then the table's own. */
  readonly offered: readonly Template[];
  readonly send: (command: PrepCommand) => Promise<boolean>;
}

export function usePrep(): Prep {
  const { prep, house, templates } = must(use(ViewContext), 'view');
  const { send } = useTable();
  const whole = useMemo(() => withBorrowed(house, prep.borrowed), [house, prep.borrowed]);
  return { ...prep, house: whole, offered: templates, send };
}

export function freshId(kind: string): string {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return `${kind}-${high.toString(36)}${low.toString(36)}`;
}

export function nameOfPart(part: { name: string } | { title: string }): string {
  return 'name' in part ? part.name : part.title;
}
