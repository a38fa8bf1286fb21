import type { Section9Command, Section9View } from '@stakeout/engine/section9/public';
import { must } from '@stakeout/rules/core';
import { deciderFor, GM, type Figure, type World } from '@stakeout/rules/section9';
import { createContext, use } from 'react';
import { useTable } from '../shell/table/table.ts';
import { byName } from './looks.ts';

export interface SceneView extends Section9View {
  readonly world: World;
}

export const SceneContext = createContext<SceneView | null>(null);

export interface Scene extends SceneView {
  readonly isGm: boolean;
  readonly seesDifficulties: boolean;
  /** Agents first, then by name. */
  readonly figures: readonly Figure[];
  /** Whether the viewer decides for this body, without standing in for anyone. */
  readonly runs: (figure: Figure) => boolean;
  readonly isMine: (decider: string) => boolean;
  readonly sending: boolean;
  /** Resolves to whether it was applied. It does nothing while another is on its way. */
  readonly act: (command: Section9Command) => Promise<boolean>;
  /** For edits, of which several may be on their way at once. */
  readonly edit: (command: Section9Command) => void;
}

export function useScene(): Scene {
  const view = must(use(SceneContext), 'scene');
  const {
    snapshot: {
      table: { control },
    },
    me,
    busy,
    send,
  } = useTable();
  const isGm = me.role === 'gm';
  // An agent whom nobody has taken falls to the GM.
  const isMine = (decider: string): boolean =>
    isGm ? decider === GM || !(decider in control) : control[decider] === me.id;
  return {
    ...view,
    isGm,
    isMine,
    seesDifficulties: isGm || view.house.options.difficulties === 'shown',
    figures: Object.values(view.world.figures).toSorted(byName),
    runs: (figure) =>
      figure.puppetOf !== 'unknown' && !figure.phantom && isMine(deciderFor(view.world, figure)),
    sending: busy,
    act: async (command) => !busy && (await send(command)),
    edit: (command) => void send(command),
  };
}
