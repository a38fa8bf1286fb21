import { BOARD, type KnownMission, type Pin } from '@stakeout/engine/section9/public';
import { LONGEST_MESSAGE } from '@stakeout/engine/table';
import { X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import { SavedText, Select } from '../../shell/ui/fields.tsx';
import { useTable } from '../../shell/table/table.ts';
import { classes } from '../../shell/ui/words.ts';
import { Notes } from '../panels/Notes.tsx';
import { useMission } from './mission.ts';
import { Part } from './parts.tsx';

const CARD_HEIGHT = 130;
const ARROWS: Readonly<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-20, 0],
  ArrowRight: [20, 0],
  ArrowUp: [0, -20],
  ArrowDown: [0, 20],
};
/** A press that wanders less than this is a click. */
const SLACK = 4;

type Place = Pick<Pin, 'x' | 'y'>;
type Card = Pin & { readonly kind: string; readonly title: string; readonly text: string };

/** How the board is squeezed or stretched sideways, so that every screen shows all of it. */
interface Fit {
  readonly cardWidth: number;
  readonly scale: number;
}

function useFit(): [Fit, RefObject<HTMLDivElement | null>] {
  const board = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(760);
  useEffect(() => {
    const observer = new ResizeObserver(() => setWidth((was) => board.current?.clientWidth || was));
    if (board.current) observer.observe(board.current);
    return () => observer.disconnect();
  }, []);
  const cardWidth = Math.min(180, width * 0.29);
  return [{ cardWidth, scale: (width - cardWidth) / BOARD.width }, board];
}

function cardsOn({ pins, clues, leads }: KnownMission): Card[] {
  return pins.map((pin) => {
    const [clue, lead] = [clues.find(({ id }) => id === pin.id), leads.find(({ id }) => id === pin.id)];
    const shown = clue ?? (lead && { kind: lead.kind, title: lead.name, text: lead.description });
    return { ...pin, kind: shown?.kind ?? 'note', title: shown?.title ?? pin.note, text: shown?.text ?? '' };
  });
}

export function Board(): ReactNode {
  const { mission, act } = useMission();
  const { me, send } = useTable();
  const [selected, setSelected] = useState<string>();
  // A card stays where it was dropped until the server has it there too.
  const [held, setHeld] = useState<Place & { id: string }>();
  const [note, setNote] = useState('');
  const [fit, board] = useFit();
  const middle = ({ x }: Place): number => x * fit.scale + fit.cardWidth / 2;
  const mayEdit = me.role !== 'spectator';
  const cards = cardsOn(mission).map((card) => (card.id === held?.id ? { ...card, ...held } : card));
  const open = cards.find(({ id }) => id === selected);
  const threads = mission.threads.flatMap(({ a, b, label }) => {
    const [from, to] = [a, b].map((end) => cards.find(({ id }) => id === end));
    return from && to ? [{ key: `${a} ${b}`, from, to, label }] : [];
  });
  const height = Math.max(220, ...cards.map(({ y }) => y + CARD_HEIGHT + 70));

  async function drop(dropped: Place & { id: string }): Promise<void> {
    await send({ type: 'move-pin', pin: dropped.id, x: dropped.x, y: dropped.y });
    setHeld((now) => (now?.x === dropped.x && now.y === dropped.y ? undefined : now));
  }

  const addNote = mayEdit && (
    <form
      className="row g4"
      onSubmit={(event) => {
        event.preventDefault();
        void act({ type: 'pin-note', note }).then((done) => done && setNote(''));
      }}
    >
      <input
        className="field slim"
        aria-label="A theory or a question"
        placeholder="Your theory"
        maxLength={LONGEST_MESSAGE}
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
      <button className="btn compact">Pin a note</button>
    </form>
  );

  return (
    <Part title="Clue board" aside={addNote}>
      <div className="clue-board">
        <div ref={board} style={{ height }}>
          {cards.length === 0 && (
            <p className="muted">
              Pin clues, people and places here, then drag and link them. Everyone sees it.
            </p>
          )}
          <svg aria-hidden>
            {threads.map(({ key, from, to }) => (
              <path key={key} d={`M${middle(from)} ${from.y + 40}L${middle(to)} ${to.y + 40}`} />
            ))}
          </svg>
          {cards.map((card) => (
            <PinnedCard
              key={card.id}
              card={card}
              {...fit}
              isOpen={card.id === selected}
              onOpen={() => mayEdit && setSelected(card.id)}
              onMove={(place) => mayEdit && setHeld({ id: card.id, ...place })}
              onDrop={({ x, y }) => mayEdit && void drop({ id: card.id, x, y })}
            />
          ))}
          {threads
            .filter(({ label }) => label !== '')
            .map(({ key, from, to, label }) => (
              <span
                key={key}
                className="thread-label small"
                style={{ left: (middle(from) + middle(to)) / 2, top: (from.y + to.y) / 2 + 40 }}
              >
                {label}
              </span>
            ))}
        </div>
      </div>
      {open && <CardEditor key={open.id} card={open} cards={cards} onClose={() => setSelected(undefined)} />}
    </Part>
  );
}

interface PinnedProps extends Fit {
  readonly card: Card;
  readonly isOpen: boolean;
  readonly onOpen: () => void;
  readonly onMove: (place: Place) => void;
  readonly onDrop: (place: Place) => void;
}

function onBoard(x: number, y: number): Place {
  return {
    x: Math.round(Math.min(BOARD.width, Math.max(0, x))),
    y: Math.round(Math.min(BOARD.height, Math.max(0, y))),
  };
}

/** It is dragged, or moved with the arrow keys. */
function PinnedCard({ card, cardWidth, scale, isOpen, onOpen, onMove, onDrop }: PinnedProps): ReactNode {
  const grip = useRef<Place>(undefined);
  const isDragged = useRef(false);
  const letGo = (): void => {
    if (grip.current && isDragged.current) onDrop(card);
    grip.current = undefined;
  };
  return (
    <button
      className={classes('pinned', card.kind)}
      style={{ left: card.x * scale, top: card.y, width: cardWidth, maxHeight: CARD_HEIGHT }}
      aria-pressed={isOpen}
      onPointerDown={({ clientX, clientY, currentTarget, pointerId }) => {
        currentTarget.setPointerCapture(pointerId);
        grip.current = { x: clientX / scale - card.x, y: clientY - card.y };
        isDragged.current = false;
      }}
      onPointerMove={({ clientX, clientY }) => {
        if (!grip.current) return;
        const [x, y] = [clientX / scale - grip.current.x, clientY - grip.current.y];
        isDragged.current ||= Math.hypot(x - card.x, y - card.y) > SLACK;
        if (isDragged.current) onMove(onBoard(x, y));
      }}
      onPointerUp={letGo}
      onPointerCancel={letGo}
      onClick={({ detail }) => (detail === 0 || !isDragged.current) && onOpen()}
      onKeyDown={(event) => {
        const step = ARROWS[event.key];
        if (!step) return;
        event.preventDefault();
        const place = onBoard(card.x + step[0], card.y + step[1]);
        onMove(place);
        onDrop(place);
      }}
    >
      <span className="label">{card.kind}</span>
      <b>{card.title}</b>
      {card.kind !== 'note' && card.note !== '' && <i className="small">{card.note}</i>}
    </button>
  );
}

function CardEditor({
  card,
  cards,
  onClose,
}: {
  card: Card;
  cards: readonly Card[];
  onClose: () => void;
}): ReactNode {
  const { mission, edit } = useMission();
  const pin = card.id;
  const others = cards
    .filter(({ id }) => id !== pin)
    .map((other) => ({
      ...other,
      thread: mission.threads.find(({ a, b }) => [a, b].includes(pin) && [a, b].includes(other.id)),
    }));
  const unlinked = others.filter(({ thread }) => !thread);
  return (
    <div className="tile lit stack card-editor" role="group" aria-label="Selected card">
      <div className="row">
        <h3 className="grow clip">{card.title}</h3>
        <button className="btn compact" onClick={() => edit({ type: 'unpin', pin })}>
          Take down
        </button>
        <button className="icon-btn" aria-label="Close" onClick={onClose}>
          <X size={16} />
        </button>
      </div>
      <p className="passage excerpt small muted" title={card.text}>
        {card.text}
      </p>
      <Notes label="Note" value={card.note} onChange={(note) => edit({ type: 'annotate-pin', pin, note })} />
      {others.map(
        ({ id: to, title, thread }) =>
          thread && (
            <div key={to} className="row wrap small">
              <b className="grow clip">Linked to {title}</b>
              <div className="link-label">
                <SavedText
                  label="Because"
                  value={thread.label}
                  maxLength={80}
                  onChange={(label) => edit({ type: 'link-pins', pin, to, label })}
                />
              </div>
              <button className="btn compact" onClick={() => edit({ type: 'unlink-pins', pin, to })}>
                Cut
              </button>
            </div>
          ),
      )}
      {unlinked.length > 0 && (
        <Select
          label="Link to"
          value={undefined}
          options={unlinked.map(({ id, title }) => [id, title] as const)}
          onChange={(to: string) => edit({ type: 'link-pins', pin, to, label: '' })}
        />
      )}
    </div>
  );
}
