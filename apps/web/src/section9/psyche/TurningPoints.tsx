import {
  mayStayInFlux,
  type Figure,
  type Resolution as Choice,
  type Synthesis,
} from '@stakeout/rules/section9';
import { useState, type ReactNode } from 'react';
import { Chips, Text } from '../../shell/ui/fields.tsx';
import { Glossed } from '../Glossed.tsx';
import { useScene } from '../scene.ts';

interface TurningPointProps {
  readonly figure: Figure;
  readonly synthesis: Synthesis;
}

/** The book suggests an award at both turning points. */
function Award({ figure }: { figure: Figure }): ReactNode {
  const { isGm, edit } = useScene();
  return (
    isGm && (
      <button
        className="text-btn small"
        onClick={() => edit({ type: 'award', figure: figure.id, points: 1 })}
      >
        Award a Ghost-Whisper for it
      </button>
    )
  );
}

export function Crisis({ figure, synthesis: { aspects, crisis } }: TurningPointProps): ReactNode {
  const { isGm, act, sending } = useScene();
  if (!crisis) return null;
  const { name } = aspects[crisis.aspect];
  return (
    <div className="turning-point crisis stack small wraps">
      <h3 className="danger">
        {crisis.isUltimate && 'Ultimate '}
        <Glossed>Crisis</Glossed> of {name}
      </h3>
      <p>
        Bring the conflict to a head in the story. When the GM ends it, usually with the evening,{' '}
        {crisis.isUltimate
          ? `${figure.name} is retired.`
          : `the temporary levels go, and ${name} gains a permanent one.`}
      </p>
      {isGm && (
        <button
          className="btn compact"
          disabled={sending}
          onClick={() => void act({ type: 'end-crisis', figure: figure.id })}
        >
          {crisis.isUltimate ? 'End it, and retire them' : 'End the Crisis'}
        </button>
      )}
      <Award figure={figure} />
    </div>
  );
}

const CHOICES = {
  flux: ['Stay in flux', 'The temporary levels go, and each Aspect gains a permanent one.'],
  renew: ['Take new Aspects', 'This conflict is over. A new one starts, with both sides at D4.'],
  leave: ['Leave Section 9', 'The journey is over. This agent is retired, and you make another.'],
} as const;

export function Resolution({ figure, synthesis }: TurningPointProps): ReactNode {
  const { isGm, isMine, act, sending } = useScene();
  const offered: Choice['choice'][] = mayStayInFlux(synthesis)
    ? ['flux', 'renew', 'leave']
    : ['renew', 'leave'];
  const [choice, setChoice] = useState(offered[0] ?? 'renew');
  const [[first, second], setNames] = useState<readonly [string, string]>(['', '']);
  const resolution: Choice = choice === 'renew' ? { choice, aspects: [first, second] } : { choice };
  return (
    <div className="turning-point stack small" role="group" aria-label="Resolution">
      <h3 className="accent">
        <Glossed>Resolution</Glossed>
      </h3>
      {isGm || isMine(figure.id) ? (
        <>
          <Chips
            label="Your choice"
            pressed={(each) => each === choice}
            options={offered.map((each) => [each, CHOICES[each][0]])}
            onChange={setChoice}
          />
          <p>{CHOICES[choice][1]}</p>
          {choice === 'renew' && (
            <>
              <Text
                label="First Aspect"
                value={first}
                maxLength={40}
                onChange={(name) => setNames([name, second])}
              />
              <Text
                label="Against"
                value={second}
                maxLength={40}
                onChange={(name) => setNames([first, name])}
              />
            </>
          )}
          <button
            className="btn compact"
            disabled={sending}
            onClick={() => void act({ type: 'resolve-conflict', figure: figure.id, resolution })}
          >
            Resolve it
          </button>
        </>
      ) : (
        <p>Both Aspects are full, and {figure.name} has a choice to make.</p>
      )}
      <Award figure={figure} />
    </div>
  );
}
