import {
  FULL_GAUGE,
  newSynthesis,
  SIDES,
  type Aspect,
  type Figure,
  type Side,
} from '@stakeout/rules/section9';
import { useState, type ReactNode } from 'react';
import { Counter, Select, Text } from '../../shell/ui/fields.tsx';
import { useScene } from '../scene.ts';

type Standing = 'calm' | Side | 'resolving' | 'retired';

/** The GM's hand on the gauge. */
export function GaugeEditor({
  figure: { id, synthesis: saved },
  onClose,
}: {
  figure: Figure;
  onClose: () => void;
}): ReactNode {
  const { act, sending } = useScene();
  const synthesis = saved ?? newSynthesis('Duty', 'Family');
  const [aspects, setAspects] = useState(synthesis.aspects);
  const [standing, setStanding] = useState<Standing>(
    synthesis.isRetired
      ? 'retired'
      : synthesis.isResolving
        ? 'resolving'
        : (synthesis.crisis?.aspect ?? 'calm'),
  );
  function change(side: Side, changes: Partial<Aspect>): void {
    const changed = { ...aspects[side], ...changes };
    const aspect = { ...changed, temporary: Math.min(changed.temporary, FULL_GAUGE - changed.permanent) };
    setAspects(side === 0 ? [aspect, aspects[1]] : [aspects[0], aspect]);
  }
  const save = (): void =>
    void act({
      type: 'set-gauge',
      figure: id,
      aspects,
      crisis:
        typeof standing === 'number'
          ? { aspect: standing, isUltimate: aspects[standing].permanent === FULL_GAUGE }
          : null,
      isResolving: standing === 'resolving',
      isRetired: standing === 'retired',
    }).then((done) => done && onClose());
  return (
    <div className="gm-box stack" role="group" aria-label="The gauge">
      {SIDES.map((side) => {
        const { name, permanent, temporary } = aspects[side];
        return (
          <div key={side} className="stack g4" role="group" aria-label={`Aspect ${side + 1}`}>
            <Text
              label="Aspect"
              value={name}
              maxLength={40}
              onChange={(next) => change(side, { name: next })}
            />
            <Counter
              label="Permanent"
              value={permanent}
              min={1}
              max={FULL_GAUGE}
              onChange={(next) => change(side, { permanent: next })}
            />
            <Counter
              label="Temporary"
              value={temporary}
              min={0}
              max={FULL_GAUGE - permanent}
              onChange={(next) => change(side, { temporary: next })}
            />
          </div>
        );
      })}
      <Select<Standing>
        label="They are"
        value={standing}
        options={[
          ['calm', 'In no Crisis'],
          ...SIDES.map((side) => [side, `In a Crisis of ${aspects[side].name}`] as const),
          ['resolving', 'At a Resolution'],
          ['retired', 'Retired'],
        ]}
        onChange={setStanding}
      />
      <button className="btn" disabled={sending} onClick={save}>
        Save the gauge
      </button>
    </div>
  );
}
