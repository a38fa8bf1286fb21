import type { BriefingState, Mode } from '@stakeout/engine/department';
import { keysOf } from '@stakeout/rules/core';
import type { ReactNode } from 'react';
import { GuideOffer } from '../guide/GuideOffer.tsx';
import { useBriefingCommands } from './commands.ts';

const MODE_NAMES: Readonly<Record<Mode, string>> = {
  campaign: 'Campaign',
  mission: 'One mission',
  competitive: 'Rival teams',
  rpg: 'Pen and paper',
};

export function ModeSwitch({ briefing }: { briefing: BriefingState }): ReactNode {
  const { leads, send } = useBriefingCommands();
  const isCoachable = briefing.mode === 'mission' || briefing.mode === 'campaign';
  if (!leads && (briefing.guided || !isCoachable)) return null;
  return (
    <div className="row wrap g4 mode-switch" role="group" aria-label="Way to play">
      {leads &&
        !briefing.guided &&
        keysOf(MODE_NAMES).map((mode) => (
          <button
            key={mode}
            className="btn chip"
            aria-pressed={mode === briefing.mode}
            onClick={() => void send({ type: 'choose-mode', mode })}
          >
            {MODE_NAMES[mode]}
          </button>
        ))}
      {isCoachable && <GuideOffer briefing={briefing} />}
    </div>
  );
}
