import type { HandoutView } from '@stakeout/engine/table';
import { FileText, Plus } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Chips } from '../ui/fields.tsx';
import { usePicture } from '../pictures/pictures.ts';
import { onDemand } from '../on-demand.tsx';
import { OpenSheet, Sheet } from '../ui/Sheet.tsx';
import { seatsInOrder, useTable } from '../table/table.ts';
import { listOf } from '../ui/words.ts';

const PREVIEW_LENGTH = 100;
const HandoutForm = onDemand('HandoutForm', () => import('./HandoutForm.tsx'));

/** The GM, or the host where there is none. */
export function useHandsOut(): boolean {
  const { snapshot, me } = useTable();
  return me.role === 'gm' || (me.isHost && !seatsInOrder(snapshot).some(({ role }) => role === 'gm'));
}

export function Handouts(): ReactNode {
  const [{ handouts }, handsOut] = [useTable().snapshot, useHandsOut()];
  return (
    <div className="scrollback padded stack">
      {handsOut && (
        <Sheet
          title="New handout"
          className="btn"
          label={
            <>
              <Plus size={14} />
              New handout
            </>
          }
        >
          <HandoutForm />
        </Sheet>
      )}
      {handouts.length === 0 && (
        <p className="muted">
          {handsOut ? 'Prepare a note or a picture. Nobody sees it until you give it.' : 'You have none yet.'}
        </p>
      )}
      {handouts.toReversed().map((handout) => (
        <article key={handout.id} className="handout stack" aria-label={handout.title}>
          <Opener handout={handout} />
          {handout.holders && <Recipients id={handout.id} holders={handout.holders} />}
        </article>
      ))}
    </div>
  );
}

function Opener({ handout }: { handout: HandoutView }): ReactNode {
  const { title, text, picture, isUnread, holders } = handout;
  const url = usePicture(picture?.id);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        className="row g12 handout-opener"
        title={`Open “${title}”`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span className="thumbnail">{url ? <img src={url} alt="" /> : <FileText size={20} />}</span>
        <span className="grow">
          <b className="block clip">{title}</b>
          <span className="small muted block clip">{text.slice(0, PREVIEW_LENGTH) || 'A picture'}</span>
        </span>
        {isUnread && <span className="unread">New</span>}
        {holders?.length === 0 && <span className="small gm">Not given</span>}
      </button>
      {isOpen && (
        <OpenSheet title={title} onClose={() => setOpen(false)}>
          <Opened handout={handout} />
        </OpenSheet>
      )}
    </>
  );
}

function Opened({ handout }: { handout: HandoutView }): ReactNode {
  const { id, title, text, picture, isUnread, holders } = handout;
  const { send, viewAs } = useTable();
  const url = usePicture(picture?.id);
  const [isDiscarding, setDiscarding] = useState(false);
  useEffect(() => {
    if (isUnread && !viewAs?.seat) void send({ type: 'open-handout', id });
    // oxlint-disable-next-line react/exhaustive-deps -- once, on opening
  }, []);
  return (
    <>
      {picture && (
        <a className="handout-picture" href={url} target="_blank" rel="noreferrer" title="Open at full size">
          {url && <img src={url} alt={title} width={picture.width} height={picture.height} />}
        </a>
      )}
      {text && <p className="handout-text">{text}</p>}
      {holders && (
        <div className="row wrap">
          <Sheet title="Edit the handout" label="Edit" className="btn grow">
            <HandoutForm editing={handout} />
          </Sheet>
          <button
            className="btn danger"
            onClick={() => (isDiscarding ? void send({ type: 'discard-handout', id }) : setDiscarding(true))}
          >
            {isDiscarding ? 'Discard it for good, for everyone' : 'Discard'}
          </button>
        </div>
      )}
    </>
  );
}

function Recipients({
  id,
  holders,
}: {
  id: string;
  holders: NonNullable<HandoutView['holders']>;
}): ReactNode {
  const { snapshot, me, send } = useTable();
  const people = seatsInOrder(snapshot).filter(
    (seat) => seat.id !== me.id && snapshot.table.bots[seat.id] !== 'partner',
  );
  const holds = (seat: string): boolean => holders.some((holder) => holder.seat === seat);
  const players = people.filter(({ role }) => role === 'player').map((player) => player.id);
  const readers = people.filter((person) => holders.some(({ seat, isRead }) => isRead && seat === person.id));
  const choices: [string[], string][] = people.map((person) => [[person.id], person.name]);
  if (people.length === 0) return <p className="small muted">There is nobody to give it to yet.</p>;
  return (
    <>
      <Chips
        label="Give it to"
        options={players.length > 1 ? [[players, 'All players'], ...choices] : choices}
        pressed={(seats) => seats.every(holds)}
        onChange={(seats) =>
          void send({ type: seats.every(holds) ? 'take-back-handout' : 'hand-out', id, seats })
        }
      />
      <p className="small muted">
        {readers.length > 0 && `Opened by ${listOf(readers.map(({ name }) => name))}. `}
        {holders.length === 0 ? 'Pick who gets it.' : 'Pick a name again to take it back.'}
      </p>
    </>
  );
}
