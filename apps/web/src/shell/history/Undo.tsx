import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTable } from '../table/table.ts';
import { isOccupied } from '../ui/focus.ts';
import { useHotkeys } from '../ui/hotkeys.ts';
import { listOf } from '../ui/words.ts';

const KNOWN = 'Dice or secrets have been seen since, and stay known.';

export function UndoButton(): ReactNode {
  const { snapshot, me, busy, command } = useTable();
  const [isConfirming, setConfirming] = useState(false);
  const { step, motion } = snapshot.undo;
  useHotkeys({ escape: isConfirming ? () => setConfirming(false) : undefined });
  if (me.role === 'spectator') return null;
  const undo = (): void => {
    setConfirming(false);
    command({ type: 'undo' });
  };
  return (
    <>
      <button
        className="icon-btn"
        aria-label="Undo"
        title={step ? `Undo: ${step.label}` : 'Nothing to undo'}
        disabled={!step || busy || motion !== null}
        onClick={step?.isKnown ? () => setConfirming(true) : undo}
      >
        <Undo2 size={16} />
      </button>
      {isConfirming && step && (
        <Banner title={`Undo ${step.label}?`} detail={KNOWN}>
          <button className="btn" onClick={() => setConfirming(false)}>
            Leave it
          </button>
          <button className="btn primary" onClick={undo}>
            Undo it
          </button>
        </Banner>
      )}
    </>
  );
}

function takeFocus(banner: HTMLElement | null): void {
  if (!isOccupied()) banner?.focus();
}

function Banner({
  title,
  detail,
  children,
}: {
  title: string;
  detail: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div ref={takeFocus} tabIndex={-1} className="banner row wrap g12" role="alert" aria-label="Going back">
      <Undo2 size={24} className="accent" />
      <span className="grow wraps">
        <b className="block">{title}</b>
        <span className="small muted">{detail}</span>
      </span>
      {children}
    </div>
  );
}

export function UndoRequest(): ReactNode {
  const { snapshot, me, send } = useTable();
  const { motion } = snapshot.undo;
  if (!motion) return null;
  const nameOf = (seat: string): string => snapshot.seats[seat]?.name ?? 'Somebody';
  const answer = (agree: boolean) => (): void => void send({ type: 'answer-undo', agree });
  const wish = motion.isRewind ? `rewind to ${motion.label}` : `undo: ${motion.label}`;
  const isMine = motion.by === me.id;
  const isAsked = me.role === 'gm' || motion.waitingFor.includes(me.id);
  const detail = isAsked
    ? motion.isKnown
      ? KNOWN
      : 'All that followed goes back with it.'
    : `Waiting for ${listOf(motion.waitingFor.map(nameOf))}.`;
  return (
    <Banner title={`${isMine ? 'You ask' : `${nameOf(motion.by)} asks`} to ${wish}`} detail={detail}>
      {(isMine || isAsked) && (
        <button className="btn" onClick={answer(false)}>
          {isMine ? 'Never mind' : 'Refuse'}
        </button>
      )}
      {isAsked && (
        <button className="btn primary" onClick={answer(true)}>
          Allow
        </button>
      )}
    </Banner>
  );
}
