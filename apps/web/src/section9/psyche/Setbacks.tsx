import { keysOf } from '@stakeout/rules/core';
import {
  SETBACK_SUMMARIES,
  setbackName,
  SETBACKS,
  type Figure,
  type Setback,
} from '@stakeout/rules/section9';
import { Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Select, Text } from '../../shell/ui/fields.tsx';
import { Glossed } from '../Glossed.tsx';
import { useScene } from '../scene.ts';

const NEW_SETBACK: Setback = { kind: 'debt', detail: '', isPrivate: false };
const AUDIENCES = [
  [false, 'The team'],
  [true, 'Their player only'],
] as const;

export function Setbacks({ figure }: { figure: Figure }): ReactNode {
  const { house, isGm, edit } = useScene();
  const [editing, setEditing] = useState<number>();
  const { setbacks } = figure.sheet;
  if (setbacks.length === 0 && !isGm) return null;
  return (
    <div className="stack">
      <div className="row">
        <h2 className="label grow">
          <Glossed>Setbacks</Glossed>
        </h2>
        {isGm && (
          <button className="btn chip" aria-label="Add a Setback" onClick={() => setEditing(setbacks.length)}>
            Add
          </button>
        )}
      </div>
      {setbacks.map((setback, index) => {
        const name = setbackName(house, setback);
        return (
          <div key={index} className="small wraps">
            <b className="row g4">
              {name}
              {setback.isPrivate && <Lock size={11} aria-label="Private" />}
            </b>
            {setback.kind !== 'custom' && (
              <p className="muted">
                <Glossed>{SETBACK_SUMMARIES[setback.kind]}</Glossed>
              </p>
            )}
            {isGm && (
              <div className="row g12">
                <button
                  className="text-btn"
                  aria-label={`Award a Ghost-Whisper for ${name}`}
                  onClick={() => edit({ type: 'reward-setback', figure: figure.id, index })}
                >
                  <u>Award a Ghost-Whisper</u>
                </button>
                <button className="text-btn" aria-label={`Change ${name}`} onClick={() => setEditing(index)}>
                  <u>Change</u>
                </button>
              </div>
            )}
          </div>
        );
      })}
      {editing !== undefined && (
        <SetbackForm key={editing} figure={figure} index={editing} onClose={() => setEditing(undefined)} />
      )}
    </div>
  );
}

function SetbackForm({
  figure,
  index,
  onClose,
}: {
  figure: Figure;
  index: number;
  onClose: () => void;
}): ReactNode {
  const { house, act, sending } = useScene();
  const old = figure.sheet.setbacks[index];
  const [setback, setSetback] = useState(old ?? NEW_SETBACK);
  const save = (next: Setback | null) => (): void =>
    void act({ type: 'set-setback', figure: figure.id, index, setback: next }).then(
      (done) => done && onClose(),
    );
  return (
    <div className="gm-box stack g4" role="group" aria-label="The Setback">
      <Select<Setback['kind']>
        label="Setback"
        value={setback.kind}
        options={[
          ...keysOf(SETBACKS).map((kind) => [kind, setbackName(house, { ...NEW_SETBACK, kind })] as const),
          ['custom', 'One of your own'],
        ]}
        onChange={(kind) => setSetback({ ...setback, kind })}
      />
      <Text
        label={setback.kind === 'custom' ? 'Name' : 'Detail'}
        value={setback.detail}
        maxLength={80}
        onChange={(detail) => setSetback({ ...setback, detail })}
      />
      <Select<boolean>
        label="Known to"
        value={setback.isPrivate}
        options={AUDIENCES}
        onChange={(isPrivate) => setSetback({ ...setback, isPrivate })}
      />
      <div className="row wrap g4">
        <button className="btn compact" disabled={sending} onClick={save(setback)}>
          Save
        </button>
        {old && (
          <button className="btn compact" disabled={sending} onClick={save(null)}>
            Remove
          </button>
        )}
        <button className="text-btn small push" onClick={onClose}>
          Cancel
        </button>
      </div>
    </div>
  );
}
