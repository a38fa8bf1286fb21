import { LONGEST_MESSAGE } from '@stakeout/engine/table';
import type { Figure } from '@stakeout/rules/section9';
import { useState, type ReactNode } from 'react';
import { Counter, Text } from '../../shell/ui/fields.tsx';
import { useScene } from '../scene.ts';

import { useChange } from './editing.tsx';

export function WhisperEditor({ figure }: { figure: Figure }): ReactNode {
  const { edit } = useScene();
  const change = useChange(figure);
  const [offer, setOffer] = useState({ text: '', price: 2 });
  return (
    <div className="stack g4">
      <Counter
        label="Ghost-Whispers"
        value={figure.whispers}
        min={0}
        max={99}
        onChange={(whispers) =>
          whispers > figure.whispers
            ? edit({ type: 'award', figure: figure.id, points: 1 })
            : change({ whispers })
        }
      />
      <Text
        label="Story edit"
        value={offer.text}
        maxLength={LONGEST_MESSAGE}
        onChange={(text) => setOffer({ ...offer, text })}
      />
      <Counter
        label="Its price"
        value={offer.price}
        min={1}
        max={20}
        onChange={(price) => setOffer({ ...offer, price })}
      />
      <button className="btn compact" onClick={() => edit({ type: 'bargain', figure: figure.id, ...offer })}>
        Offer it to {figure.name}
      </button>
    </div>
  );
}
