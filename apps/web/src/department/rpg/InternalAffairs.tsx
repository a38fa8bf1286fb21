import type { Threshold } from '@stakeout/rules/department';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { SESSION_LIMITS } from '../../catalog.baked.tsx';
import { Counter, Text } from '../../shell/ui/fields.tsx';
import { Warning } from '../../shell/ui/Notice.tsx';
import { Sheet } from '../../shell/ui/Sheet.tsx';
import { Term } from '../../shell/ui/Term.tsx';
import { classes } from '../../shell/ui/words.ts';
import { GLOSSARY } from '../glossary.ts';
import { useCrew } from '../mission.ts';
import { useSendAndClose, useSession } from './session.ts';

/** The team's one total, what it has brought on them, and for the GM what the rules would add. */
export function InternalAffairs(): ReactNode {
  const [{ iap, thresholds, referrals, isGm }, { command, busy }] = [useSession(), useCrew()];
  const reached = thresholds.findLast((threshold) => threshold.iap <= iap);
  const next = thresholds.find((threshold) => threshold.iap > iap);
  return (
    <section className="stack" aria-label="Internal Affairs">
      <div className="row">
        <span className={classes('num team-iap', reached && 'danger')}>{iap}</span>
        <span className="grow">
          <b className="block">
            Team <Term of={GLOSSARY.iap} />
          </b>
          <span className="small muted">{next ? `Trouble at ${next.iap}` : 'No threshold left'}</span>
        </span>
        <Sheet
          title={isGm ? 'Award IAP' : 'Thresholds'}
          className="btn chip"
          label={isGm ? 'Award' : 'Thresholds'}
        >
          {isGm ? (
            <>
              <Award />
              <ThresholdEditor />
            </>
          ) : (
            thresholds.map((threshold) => (
              <p key={threshold.iap}>
                <b>{threshold.iap} IAP.</b> {threshold.consequence}
              </p>
            ))
          )}
        </Sheet>
      </div>
      {reached && <Warning title={`${reached.iap} IAP reached`}>{reached.consequence}</Warning>}
      {referrals.map(({ id, points, reason }) => (
        <div key={id} className="gm-box stack g4 small">
          <p>{reason}</p>
          <div className="row g4">
            {[true, false].map((award) => (
              <button
                key={String(award)}
                className="btn chip"
                disabled={busy}
                onClick={() => command({ type: 'judge-referral', id, award })}
              >
                {award ? `Charge ${points} IAP` : 'Waive'}
              </button>
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}

function Award(): ReactNode {
  const [{ iap }, send] = [useSession(), useSendAndClose()];
  const [points, setPoints] = useState(1);
  const [reason, setReason] = useState('');
  return (
    <div className="stack">
      <Counter
        label="Points"
        detail={`The team has ${iap}.`}
        value={points}
        min={1}
        max={10}
        onChange={setPoints}
      />
      <Text label="What for" value={reason} maxLength={SESSION_LIMITS.reason} onChange={setReason} />
      <div className="row">
        <button className="btn primary" onClick={() => send({ type: 'award-iap', points, reason })}>
          Add {points} IAP
        </button>
        <button
          className="btn"
          disabled={points > iap}
          onClick={() => send({ type: 'award-iap', points: -points, reason })}
        >
          Strike {points} off
        </button>
      </div>
    </div>
  );
}

function ThresholdEditor(): ReactNode {
  const [session, send] = [useSession(), useSendAndClose()];
  const [thresholds, setThresholds] = useState(session.thresholds);
  const edit = (place: number, threshold: Threshold): void =>
    setThresholds(thresholds.with(place, threshold));
  const highest = Math.max(0, ...thresholds.map(({ iap }) => iap));
  return (
    <div className="stack">
      <h3 className="label divider">Thresholds</h3>
      {thresholds.map((threshold, place) => (
        <div key={place} className="threshold">
          <Counter
            label={`Threshold ${place + 1}`}
            value={threshold.iap}
            min={1}
            max={SESSION_LIMITS.iap}
            onChange={(iap) => edit(place, { ...threshold, iap })}
          />
          <button
            className="icon-btn"
            aria-label={`Remove threshold ${place + 1}`}
            onClick={() => setThresholds(thresholds.toSpliced(place, 1))}
          >
            <X size={16} />
          </button>
          <textarea
            className="field"
            rows={2}
            aria-label={`Consequence ${place + 1}`}
            value={threshold.consequence}
            maxLength={SESSION_LIMITS.consequence}
            onChange={({ target }) =>
              edit(place, { ...threshold, consequence: target.value.replaceAll('\n', ' ') })
            }
          />
        </div>
      ))}
      <div className="row">
        <button
          className="btn"
          disabled={thresholds.length >= SESSION_LIMITS.thresholds}
          onClick={() =>
            setThresholds([
              ...thresholds,
              { iap: Math.min(SESSION_LIMITS.iap, highest + 1), consequence: '' },
            ])
          }
        >
          Add a threshold
        </button>
        <button
          className="btn push"
          disabled={thresholds === session.thresholds}
          onClick={() => send({ type: 'set-thresholds', thresholds })}
        >
          Save the thresholds
        </button>
      </div>
    </div>
  );
}
