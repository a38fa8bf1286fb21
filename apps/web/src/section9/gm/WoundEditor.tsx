import { bodyOf, partsOf, strokesOn, trackOf, type Figure } from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { Counter } from '../../shell/ui/fields.tsx';
import { Section, useChange } from './editing.tsx';

/** The diagram's dots, for a keyboard or a finger. As there, what is marked becomes lethal. */
export function WoundEditor({ figure }: { figure: Figure }): ReactNode {
  const change = useChange(figure);
  const [body, { wounds }] = [bodyOf(figure), figure];
  return (
    <Section title="Strokes of damage">
      {partsOf(body)
        .toReversed()
        .map((part) => {
          const [{ name, dots }, { lethal, nonLethal }] = [trackOf(body, part), strokesOn(wounds, part)];
          return (
            <Counter
              key={part}
              label={`The ${name}`}
              value={lethal + nonLethal}
              min={0}
              max={2 * dots}
              onChange={(strokes) =>
                change({ wounds: { ...wounds, [part]: { lethal: strokes, nonLethal: 0 } } })
              }
            />
          );
        })}
    </Section>
  );
}
