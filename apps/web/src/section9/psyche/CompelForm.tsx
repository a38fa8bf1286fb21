import { LONGEST_MESSAGE } from '@stakeout/engine/table';
import { nextLevelOf, SIDES, type Compel, type Figure, type Synthesis } from '@stakeout/rules/section9';
import { useState, type ReactNode } from 'react';
import { Chips, Counter, Select, Text } from '../../shell/ui/fields.tsx';
import { useScene } from '../scene.ts';

const EFFECTS = [
  [null, 'No change'],
  ['downgrade', 'Downgrade their next Test'],
  ['exploited', 'Upgrade their opponent'],
] as const;

export function CompelForm({
  figure,
  synthesis,
  onClose,
}: {
  figure: Figure;
  synthesis: Synthesis;
  onClose: () => void;
}): ReactNode {
  const { act, sending } = useScene();
  const [offer, setOffer] = useState<Compel>({
    figure: figure.id,
    aspect: 0,
    effect: null,
    points: 1,
    text: '',
  });
  const change = (changes: Partial<Compel>): void => setOffer({ ...offer, ...changes });
  return (
    <div className="gm-box stack" role="group" aria-label="Offer a Compel">
      <Chips
        label="Aspect"
        options={SIDES.map((side) => [side, synthesis.aspects[side].name])}
        pressed={(side) => side === offer.aspect}
        onChange={(aspect) => change({ aspect })}
      />
      <Text
        label="What it asks"
        value={offer.text}
        maxLength={LONGEST_MESSAGE}
        onChange={(text) => change({ text })}
      />
      <Select<Compel['effect']>
        label="Dice"
        value={offer.effect}
        options={EFFECTS}
        onChange={(effect) => change({ effect })}
      />
      <Counter
        label="Reward"
        detail="Ghost-Whispers"
        value={offer.points}
        min={0}
        max={5}
        onChange={(points) => change({ points })}
      />
      <p className="small muted">
        {nextLevelOf(synthesis, offer.aspect)} if they accept. Until then only they know.
      </p>
      <button
        className="btn"
        disabled={sending}
        onClick={() => void act({ type: 'compel', ...offer }).then((done) => done && onClose())}
      >
        Offer it
      </button>
    </div>
  );
}
