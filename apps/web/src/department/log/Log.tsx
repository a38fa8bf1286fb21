import type { BriefingState } from '@stakeout/engine/department';
import { isGmOnly } from '@stakeout/engine/table';
import {
  EVIDENCE,
  formatCm,
  inUnits,
  SITUATION_NAMES,
  type ActivationEvent,
  type DepartmentEvent,
  type Who,
} from '@stakeout/rules/department';
import { lengthOf } from '@stakeout/rules/geometry';
import { EyeOff } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Scrollback } from '../../shell/ui/Scrollback.tsx';
import { useTable } from '../../shell/table/table.ts';
import { classes, plural } from '../../shell/ui/words.ts';
import { SUBROUTINE_LOOKS } from '../looks.ts';
import type { LogLine } from '../playback.ts';
import { Die } from './Die.tsx';
import { folded } from './folding.ts';
import { Roll, TONES } from './Roll.tsx';

export function Log({ lines }: { lines: readonly LogLine[] }): ReactNode {
  return (
    <Scrollback feed="log" label="Log" lines={lines}>
      {(shown) => {
        let actor: Who | undefined;
        return folded(shown as LogLine[]).map((line) => {
          const { event } = line;
          const continues = event.type === 'activation' && event.who.id === actor?.id;
          if (event.type === 'heading') actor = undefined;
          if (event.type === 'activation' || event.type === 'action') actor = event.who;
          return <Line key={line.id} line={line} actor={actor?.id} continues={continues} />;
        });
      }}
    </Scrollback>
  );
}

/** `actor` is whose action the line belongs to. */
const Line = memo(function Line({
  line,
  actor,
  continues,
}: {
  line: LogLine;
  actor: string | undefined;
  continues: boolean;
}): ReactNode {
  const { event } = line;
  const opens = (event.type === 'activation' && !continues) || event.type === 'action';
  return (
    <div
      className={classes(
        'line',
        event.type === 'heading' && 'heading',
        opens && 'opens',
        isGmOnly(line) && 'secret',
      )}
    >
      {isGmOnly(line) && <EyeOff size={12} className="gm" role="img" aria-label="GM only" />}
      <Entry event={event} actor={actor} />
    </div>
  );
});

function Entry({ event, actor }: { event: DepartmentEvent; actor: string | undefined }): ReactNode {
  switch (event.type) {
    case 'heading':
      return <h3 className="label divider">{event.text}</h3>;
    case 'action':
      return (
        <p>
          <b>{event.who.name}</b> {event.text}
        </p>
      );
    case 'activation':
      return <Activation event={event} />;
    case 'table-roll':
      return (
        <p className="row">
          <Die face={event.face} table />
          {event.text}
        </p>
      );
    case 'roll':
      return <Roll event={event} actor={actor} />;
    case 'moved':
      return (
        !event.offGround && (
          <p className="muted">
            {event.who.id === actor ? 'Covers' : `${event.who.name} covers`}{' '}
            <Length of={lengthOf(event.path)} />.
          </p>
        )
      );
    case 'damage':
      return (
        <p>
          {event.who.name}:{' '}
          <b className="danger">
            {event.vitalityLost > 0 ? `−${event.vitalityLost} Vitality` : 'wounded again'}
          </b>
          , {event.vitality} left.
        </p>
      );
    case 'evidence':
      return (
        <p>
          <b className="accent">
            +{event.points} {EVIDENCE[event.kind]} evidence
          </b>
        </p>
      );
    case 'iap':
      return (
        <p>
          <b className="danger">
            +{event.points} IAP for {event.who.name}.
          </b>{' '}
          {event.reason}
        </p>
      );
    case 'outcome':
      return <p className={TONES[event.tone]}>{event.text}</p>;
  }
}

function Length({ of }: { of: number }): ReactNode {
  return inUnits((useTable().snapshot.docs.briefing as BriefingState).rules, formatCm(of));
}

function Activation({
  event: { who, subroutine, situation, officersSeen, suspectsSeen, face, faces, text },
}: {
  event: ActivationEvent;
}): ReactNode {
  const look = SUBROUTINE_LOOKS[subroutine];
  return (
    <div className="stack g4">
      <div className="row wrap">
        <b className={classes(subroutine !== 'normal' && look.tone)}>{who.name}</b>
        <span className="muted">{look.text} table</span>
        <span className="muted push">
          {officersSeen === 0
            ? 'Sees no officer'
            : `Sees ${plural(officersSeen, 'officer')}, ${plural(suspectsSeen, 'suspect')}`}
        </span>
      </div>
      <p className="row">
        <Die face={face} table />
        <span>
          {SITUATION_NAMES[situation]}, {faces}: <b>{text}.</b>
        </span>
      </p>
    </div>
  );
}
