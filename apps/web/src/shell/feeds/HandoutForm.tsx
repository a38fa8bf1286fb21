import type { HandoutView } from '@stakeout/engine/table';
import { useState, type ReactNode } from 'react';
import { HANDOUT_LIMITS } from '../../catalog.baked.tsx';
import { PictureButton } from '../pictures/PictureButton.tsx';
import { usePicture } from '../pictures/pictures.ts';
import { useTable } from '../table/table.ts';
import { Text } from '../ui/fields.tsx';
import { useSheet } from '../ui/Sheet.tsx';

/** Writes a new handout, or changes `editing`. */
export function HandoutForm({ editing }: { editing?: HandoutView }): ReactNode {
  const { send, busy } = useTable();
  const sheet = useSheet();
  const [title, setTitle] = useState(editing?.title ?? '');
  const [text, setText] = useState(editing?.text ?? '');
  const [picture, setPicture] = useState(editing?.picture ?? null);
  const url = usePicture(picture?.id);
  const command = editing
    ? { type: 'edit-handout', id: editing.id, ...(picture?.id !== editing.picture?.id && { picture }) }
    : { type: 'prepare-handout', picture };
  return (
    <>
      <Text label="Title" value={title} maxLength={HANDOUT_LIMITS.title} onChange={setTitle} />
      <textarea
        className="field handout-draft"
        aria-label="Text"
        placeholder="What it says, if anything"
        value={text}
        maxLength={HANDOUT_LIMITS.text}
        onChange={({ target }) => setText(target.value)}
      />
      {url && <img className="handout-preview" src={url} alt="As chosen" />}
      <PictureButton
        label={picture ? 'Change the picture' : 'Add a picture'}
        use="picture"
        onUpload={setPicture}
      />
      {picture && (
        <button className="btn" onClick={() => setPicture(null)}>
          Remove the picture
        </button>
      )}
      {Boolean(editing?.holders?.length) && (
        <p className="small muted">Whoever holds it sees the change at once.</p>
      )}
      <button
        className="btn primary"
        disabled={busy || title.trim() === '' || (text.trim() === '' && !picture)}
        onClick={() => void send({ ...command, title, text }).then((saved) => saved && sheet?.close())}
      >
        {editing ? 'Save the changes' : 'Keep it, unseen'}
      </button>
    </>
  );
}
