import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { freshId, useBriefingCommands } from './commands.ts';

export interface FieldsProps<Entry> {
  readonly entry: Entry;
  readonly change: (changes: Partial<Entry>) => void;
}

interface HouseListProps<Entry> {
  readonly noun: string;
  readonly most: number;
  readonly entries: readonly (readonly [id: string, entry: Entry])[];
  readonly blank: Entry;
  readonly describe: (entry: Entry) => string;
  readonly Fields: (props: FieldsProps<Entry>) => ReactNode;
  readonly onSave: (id: string, entry: Entry) => Promise<boolean>;
  readonly onRemove: (id: string) => void;
}

/** A table's own traits or maneuvers, or the form for the one being edited. */
export function HouseList<Entry extends { readonly name: string }>(props: HouseListProps<Entry>): ReactNode {
  const { noun, most, entries, blank, describe, Fields, onSave, onRemove } = props;
  const { leads } = useBriefingCommands();
  const [draft, setDraft] = useState<{ id: string; entry: Entry }>();

  if (draft) {
    const { id, entry } = draft;
    return (
      <form
        className="stack g12"
        onSubmit={(event) => {
          event.preventDefault();
          void onSave(id, entry).then((saved) => saved && setDraft(undefined));
        }}
      >
        <Fields entry={entry} change={(changes) => setDraft({ id, entry: { ...entry, ...changes } })} />
        <p className="accent">{describe(entry)}</p>
        <div className="row">
          <button type="button" className="btn push" onClick={() => setDraft(undefined)}>
            Cancel
          </button>
          <button className="btn primary" disabled={entry.name.trim() === ''}>
            Save the {noun}
          </button>
        </div>
      </form>
    );
  }

  return (
    <fieldset className="stack g12" disabled={!leads}>
      {entries.map(([id, entry]) => (
        <div key={id} className="row">
          <span className="grow">
            <b className="block">{entry.name}</b>
            <span className="small muted">{describe(entry)}</span>
          </span>
          <button
            className="icon-btn"
            aria-label={`Edit ${entry.name}`}
            onClick={() => setDraft({ id, entry })}
          >
            <Pencil size={16} />
          </button>
          <button className="icon-btn" aria-label={`Remove ${entry.name}`} onClick={() => onRemove(id)}>
            <Trash2 size={16} />
          </button>
        </div>
      ))}
      <button
        className="btn"
        disabled={entries.length >= most}
        onClick={() => setDraft({ id: freshId('house'), entry: blank })}
      >
        <Plus size={16} />
        Add a {noun} ({entries.length} of {most})
      </button>
    </fieldset>
  );
}
