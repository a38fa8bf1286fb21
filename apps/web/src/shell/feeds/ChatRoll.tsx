import type { LooseRoll } from '@stakeout/engine/table';
import { ArrowRight, RotateCw } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';

export function ChatRoll({ roll, label }: { roll: LooseRoll; label: string }): ReactNode {
  return (
    <div className="chat-roll stack g4">
      <p className="small muted">
        {label && <bdi>{label} · </bdi>}
        {roll.reading}
      </p>
      <div className="row wrap g12">
        {roll.groups.map((group, position) => (
          <span key={position} className="row wrap g4">
            {group.map(({ sides, face, worth, after }, index) => (
              <Fragment key={index}>
                {after === 'explosion' && (
                  <ArrowRight size={10} className="muted" aria-label="explodes into" />
                )}
                {after === 're-roll' && <RotateCw size={10} className="muted" aria-label="re-rolled as" />}
                <span
                  className="loose-die"
                  data-worth={worth}
                  role="img"
                  aria-label={`D${sides}: ${face}${worth === 'nothing' ? ', not counted' : ''}`}
                >
                  {face}
                  <small>d{sides}</small>
                </span>
              </Fragment>
            ))}
          </span>
        ))}
      </div>
      <b className="title">{roll.result}</b>
    </div>
  );
}
