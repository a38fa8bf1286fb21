import { useEffect, type ReactNode } from 'react';
import { linkTo } from '../route.ts';
import { forgetTable, inviteFollowedTo } from '../seating/memory.ts';
import { NoticePage } from '../ui/Notice.tsx';

export function NoSeat(): ReactNode {
  return (
    <NoticePage title="This browser has no seat at that table">
      <p className="muted">
        Ask the host for the invite link. If you already have a seat on another device, open its personal link
        here.
      </p>
      <a className="btn" href={linkTo()}>
        Go to the home page
      </a>
    </NoticePage>
  );
}

export function Connecting({ problem }: { problem: string | null }): ReactNode {
  return (
    <NoticePage title="Taking your seat…">
      <output className="muted">
        {problem &&
          `${problem} Trying again. Keep this page open, and tell whoever runs the server if it lasts.`}
      </output>
    </NoticePage>
  );
}

/** The server's first sentence says what has happened, and the rest what to do. */
export function TurnedAway({ tableId, problem }: { tableId: string; problem: string }): ReactNode {
  const [cause = problem, ...advice] = problem.split(/\.(?: |$)/).filter(Boolean);
  const invite = inviteFollowedTo(tableId);
  useEffect(() => void (document.title = 'Stakeout'), []);
  const forget = (): void => forgetTable(tableId);
  return (
    <NoticePage title={cause}>
      <p className="muted">
        {advice.length > 0
          ? `${advice.join('. ')}.`
          : `To sit down again, ${invite ? 'use' : 'ask the host for'} the invite link.`}
      </p>
      {invite && (
        <a className="btn primary" href={linkTo('join', invite)} onClick={forget}>
          Use the invite to take a new seat
        </a>
      )}
      <a className="btn" href={linkTo()} onClick={forget}>
        Forget this seat and go home
      </a>
    </NoticePage>
  );
}
