import type { FigureChanges } from '@stakeout/engine/section9/public';
import type { Figure, Sheet } from '@stakeout/rules/section9';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useScene } from '../scene.ts';

export function useChange({ id }: Figure): (changes: FigureChanges) => void {
  const { edit } = useScene();
  return (changes) => edit({ type: 'edit-figure', figure: id, changes });
}

export function useSheetChange(figure: Figure): (changes: Partial<Sheet>) => void {
  const change = useChange(figure);
  return (changes) => change({ sheet: { ...figure.sheet, ...changes } });
}

/** A value of nothing, or of 0, takes the key away. */
export function withEntry<Key extends string, Value>(
  record: Readonly<Partial<Record<Key, Value>>>,
  key: Key,
  value: Value | undefined,
): Partial<Record<Key, Value>> {
  const next: Partial<Record<Key, Value>> = { ...record, [key]: value };
  if (!value) delete next[key];
  return next;
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details>
      <summary className="label">{title}</summary>
      <div className="stack g4 inset">{children}</div>
    </details>
  );
}

export function Entry({ name, onRemove }: { name: string; onRemove: () => void }): ReactNode {
  return (
    <div className="row small">
      <b className="grow clip">{name}</b>
      <button type="button" className="icon-btn" aria-label={`Remove ${name}`} onClick={onRemove}>
        <X size={14} />
      </button>
    </div>
  );
}
