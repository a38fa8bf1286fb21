import { sortBy } from '@stakeout/rules/core';
import {
  IMPLANT_DIFFICULTY,
  implantProblem,
  mendedBy,
  PARTS,
  type Figure,
  type PartId,
  type World,
} from '@stakeout/rules/section9';
import { Cpu } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Counter } from '../../shell/ui/fields.tsx';
import { Workbench } from '../../shell/ui/Workbench.tsx';
import { PartPicker } from './BodySteps.tsx';
import { Opener } from './parts.tsx';
import { useRoster } from './roster.ts';

function Surgery({
  world,
  figure,
  onClose,
}: {
  world: World;
  figure: Figure;
  onClose: () => void;
}): ReactNode {
  const { isGm, busy, send } = useRoster();
  const [part, setPart] = useState<PartId | null>(null);
  const [difficulty, setDifficulty] = useState(IMPLANT_DIFFICULTY);
  const parts = PARTS.filter((each) => !implantProblem(world, figure, each));
  const operate = async (): Promise<void> => {
    if (part && (await send({ type: 'implant', agent: figure.id, part, ...(isGm && { difficulty }) })))
      onClose();
  };
  const bar = (
    <>
      {isGm && <Counter label="Difficulty" value={difficulty} min={2} max={20} onChange={setDifficulty} />}
      <button className="btn primary" disabled={!part || busy} onClick={() => void operate()}>
        {isGm ? 'Operate' : 'Ask the GM'}
      </button>
    </>
  );
  return (
    <Workbench title={`Implants: ${figure.name}`} bar={bar} onClose={onClose}>
      <div className="stack g16">
        <p className="muted">
          A Muscle Test decides whether the body accepts the part. If it does, an Awareness Test decides
          whether rehabilitation leaves a new Setback. The GM rules on what a failure costs, which can be the
          agent’s life.
        </p>
        <PartPicker
          parts={sortBy(parts, (each) => -Math.sign(mendedBy(figure, each).length))}
          chosen={part}
          tagOf={(each) => mendedBy(figure, each).length > 0 && 'Replaces a loss'}
          onChoose={setPart}
        />
      </div>
    </Workbench>
  );
}

export function ImplantsButton({ agent }: { agent: string }): ReactNode {
  const { world, entryOf, mayChange } = useRoster();
  const [entry, figure] = [entryOf(agent), world?.figures[agent]];
  if (!world || !figure || entry?.standing !== 'serving' || !mayChange(entry) || world.round > 0) return null;
  const isNeeded = PARTS.some((part) => mendedBy(figure, part).length > 0);
  const label = (
    <>
      <Cpu size={14} />
      Implants
    </>
  );
  return (
    <Opener label={label} className={isNeeded ? 'btn compact primary' : 'btn compact'}>
      {(close) => <Surgery world={world} figure={figure} onClose={close} />}
    </Opener>
  );
}
