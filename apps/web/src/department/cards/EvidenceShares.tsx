import { must, sum } from '@stakeout/rules/core';
import { EVIDENCE, type EvidenceType } from '@stakeout/rules/department';
import { useState, type ReactNode } from 'react';
import { Confirm } from '../../shell/ui/Card.tsx';
import { Counter } from '../../shell/ui/fields.tsx';

/** Shares evidence out between its types. Whatever is not moved stays with the first. */
export function EvidenceShares({
  points,
  types,
  onTake,
}: {
  points: number;
  types: readonly EvidenceType[];
  onTake: (answer: string) => void;
}): ReactNode {
  const [moved, setMoved] = useState<Partial<Record<EvidenceType, number>>>({});
  const [first, others] = [must(types[0]), types.slice(1)];
  const rest = points - sum(others.map((type) => moved[type] ?? 0));
  const toggles = others.flatMap((type) => (moved[type] ? [`${type}:${moved[type]}`] : []));
  return (
    <>
      <div className="row small">
        <b className="grow">{EVIDENCE[first]}</b>
        <span className="num">{rest}</span>
      </div>
      {others.map((type) => (
        <Counter
          key={type}
          label={EVIDENCE[type]}
          value={moved[type] ?? 0}
          min={0}
          max={(moved[type] ?? 0) + rest}
          onChange={(count) => setMoved({ ...moved, [type]: count })}
        />
      ))}
      <Confirm onConfirm={() => onTake(['take', ...toggles].join(' '))}>Take it</Confirm>
    </>
  );
}
