import type { Chapter, Replay, TimelineMark } from '@stakeout/protocol';
import { Download, Eye, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Warning } from '../ui/Notice.tsx';
import { seatsInOrder, useTable } from '../table/table.ts';
import { useEnquiry, when } from './enquiry.ts';
import { saveReport } from './report.ts';
import { useSheet } from '../ui/Sheet.tsx';

export function Timeline(): ReactNode {
  const found = useEnquiry('chapters', {});
  const [chosen, setChosen] = useState<number>();
  if (!found) return <p className="muted">Reading the table’s history…</p>;
  if (!found.ok) return <Warning>{found.reason}</Warning>;
  const open = chosen ?? found.chapters.findLastIndex(({ isUndone }) => !isUndone);
  return (
    <ol className="timeline stack" aria-label="Timeline">
      {[...found.chapters.entries()].toReversed().map(([index, chapter]) => (
        <li key={index} className="stack">
          <button className="row" aria-expanded={index === open} onClick={() => setChosen(index)}>
            <b className="grow wraps">{chapter.label}</b>
            {chapter.isUndone && <span className="tag">Undone</span>}
            <time className="small muted nowrap">{when.format(chapter.at)}</time>
          </button>
          {index === open && <Marks index={index} chapter={chapter} />}
        </li>
      ))}
    </ol>
  );
}

/** A round that is played again is told from its first playing. */
function numbered(marks: readonly TimelineMark[]): TimelineMark[] {
  return marks.map((mark, index) => {
    const earlier = marks.slice(0, index).filter(({ depth, label }) => depth === 1 && label === mark.label);
    return mark.depth === 1 && earlier.length > 0
      ? { ...mark, label: `${mark.label} (${earlier.length + 1})` }
      : mark;
  });
}

function Marks({ index: chapter, chapter: { isReleased } }: { index: number; chapter: Chapter }): ReactNode {
  const { snapshot, me, send, enquire, openReplay } = useTable();
  const sheet = useSheet();
  const found = useEnquiry('marks', { chapter });
  const [picked, setPicked] = useState<number>();
  const [release, setRelease] = useState<'open' | 'asked' | 'done'>(isReleased ? 'done' : 'open');
  const [problem, setProblem] = useState<string>();
  if (!found?.ok) return found && <Warning>{found.reason}</Warning>;

  const isGm = me.role === 'gm';
  const mayRewind = isGm || (me.isHost && seatsInOrder(snapshot).every(({ role }) => role !== 'gm'));
  const isOpen = found.isDeclassified && !isGm;
  const withReplay = (declassified: boolean, then: ((replay: Replay) => void) | undefined) => (): void =>
    void enquire('replay', { chapter, declassified }).then((replay) =>
      replay.ok ? then?.(replay) : setProblem(replay.reason),
    );
  const marks = numbered(found.marks);
  const target = picked === undefined ? undefined : marks[picked];
  return (
    <>
      <div className="row wrap g4">
        <button className="btn compact" onClick={withReplay(false, openReplay)}>
          <Play size={14} />
          Replay
        </button>
        <button className="btn compact" onClick={withReplay(false, saveReport)}>
          <Download size={14} />
          Report
        </button>
        {isOpen && (
          <>
            <button className="btn compact" onClick={withReplay(true, openReplay)}>
              <Eye size={14} />
              Replay declassified
            </button>
            <button className="btn compact" onClick={withReplay(true, saveReport)}>
              <Download size={14} />
              Report declassified
            </button>
          </>
        )}
        {isGm && release === 'open' && (
          <button className="btn compact" onClick={() => setRelease('asked')}>
            <Eye size={14} />
            Release its secrets
          </button>
        )}
      </div>
      {release === 'asked' && (
        <>
          <Warning title="This cannot be undone">
            Everyone will be able to replay it through your eyes, up to this moment, with all that is still
            hidden or unplayed in it.
          </Warning>
          <div className="row">
            <button className="btn grow" onClick={() => setRelease('open')}>
              Keep them
            </button>
            <button
              className="btn grow danger"
              onClick={() =>
                void send({ type: 'release', chapter }).then((sent) => sent && setRelease('done'))
              }
            >
              Release them
            </button>
          </div>
        </>
      )}
      {release === 'done' && isGm && <p className="small muted">Its secrets have been released.</p>}
      {problem && <Warning>{problem}</Warning>}
      {mayRewind && (
        <div className="marks" role="group" aria-label="Go back to">
          <span className="label">Go back to</span>
          {[...marks.entries()].map(([index, { depth, label }]) => [
            depth < 2 && <i key={`break ${index}`} />,
            <button
              key={index}
              className="btn chip"
              data-depth={depth}
              aria-pressed={index === picked}
              onClick={() => setPicked(index)}
            >
              {depth === 0 ? 'The start' : label}
            </button>,
          ])}
        </div>
      )}
      {target && (
        <div className="rewind stack">
          <p className="small muted">
            Whatever was revealed since {when.format(target.at)} stays known. Nothing is deleted, so you can
            come forward again.
            {!isGm && ' Every player here has to agree.'}
          </p>
          <button
            className="btn primary"
            onClick={() =>
              void send({ type: 'rewind', chapter, mark: picked }).then((sent) => sent && sheet?.close())
            }
          >
            Rewind to {target.label}
          </button>
        </div>
      )}
    </>
  );
}
