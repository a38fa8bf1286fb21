import { firstFace, nameOf, type RolledDie, type RollEvent } from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { chainOf, difficultyParts, Parts, poolName, poolParts } from './Dice.tsx';
import { Glossed } from './Glossed.tsx';

function tell(rolled: RolledDie): string {
  const [, ...explosions] = chainOf(rolled);
  const { die, faces } = rolled;
  const first = faces.length > 1 ? `${faces.join(' and ')}, and keeps ${firstFace(rolled)}` : faces[0];
  const more = explosions.map((next) => `, explodes into a ${nameOf(next.die)} for ${next.face}`);
  return `${nameOf(die)} rolls ${first}${more.join('')}.`;
}

/** How a roll came to its result. The server has already left out whatever the viewer may not know. */
export function Working({
  event: { working, result, difficulty, verdict },
}: {
  event: RollEvent;
}): ReactNode {
  const rolls =
    working?.dice.map(tell).join(' ') ??
    'The dice are not shown: they are an NPC’s, or Ghost-Whispers set the result.';
  const kept = working && working.dice.length > 1 ? ` The highest counts: ${result}.` : '';
  return (
    <div className="working stack g4">
      <div className="pools">
        {working && (
          <div>
            <Parts title="Dice" total={poolName(working.pool)} parts={poolParts(working.pool)} />
          </div>
        )}
        {difficulty && (
          <div>
            <Parts
              title="Difficulty"
              total={String(difficulty.total)}
              parts={difficultyParts(difficulty.parts).filter(
                ([label]) => label !== 'Difficulty' || difficulty.parts.length > 1,
              )}
            />
          </div>
        )}
      </div>
      <p>
        <Glossed>{`${rolls}${kept}${verdict && ` Result: ${verdict}.`}`}</Glossed>
      </p>
    </div>
  );
}
