import { keysOf } from '@stakeout/rules/core';
import {
  billOf,
  describeEvidence,
  findingOf,
  inUnits,
  shortfall,
  warrantProblem,
  WARRANTS,
  warrantsOf,
  type Outfitting,
} from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { Explained } from '../Explained.tsx';
import { Die } from '../log/Die.tsx';
import { useBriefingCommands } from './commands.ts';
import { Offer } from './Offer.tsx';

export function Warrants({ outfitting }: { outfitting: Outfitting }): ReactNode {
  const { send } = useBriefingCommands();
  const { evidenceLeft } = billOf(outfitting);
  const { people, place } = evidenceLeft;
  const finding = findingOf(outfitting);
  return (
    <div className="stack" role="group" aria-label="Warrants">
      <div className="row wrap">
        <h3 className="label">
          <Explained>Warrants</Explained>
        </h3>
        <span className="small muted push">
          <Explained>{`Two at most. Evidence for them: ${people} People, ${place} Place`}</Explained>
        </span>
      </div>
      <div className="offers">
        {keysOf(WARRANTS).map((warrant) => {
          const { name, summary, cost } = WARRANTS[warrant];
          const held = warrantsOf(outfitting).includes(warrant);
          const lacking = describeEvidence(shortfall(evidenceLeft, cost));
          const problem =
            warrantProblem(outfitting, warrant)?.reason ??
            (lacking ? `Short of evidence: ${lacking}.` : undefined);
          return (
            <Offer
              key={warrant}
              name={name}
              summary={inUnits(outfitting.rules, summary)}
              cost={cost}
              held={held}
              final={warrant === 'humanity'}
              problem={held ? undefined : problem}
              onPress={() => void send({ type: held ? 'return-warrant' : 'buy-warrant', warrant })}
            />
          );
        })}
      </div>
      {finding && (
        <p className="row finding" role="status">
          <Die face={finding.face} table />
          <span>
            The major suspect, {outfitting.mission.major}, is{' '}
            <b>{finding.humanity === 'human' ? 'human' : 'a fabricant'}</b>.{' '}
            <span className="muted">4+ is human.</span>
          </span>
        </p>
      )}
    </div>
  );
}
