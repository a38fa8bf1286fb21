import type { StandingTopic } from '@stakeout/engine/table';
import type { ReactNode } from 'react';
import { useTable } from './table.ts';

export function StandingAnswer({
  topic: { id, name, policies, byDefault },
}: {
  topic: StandingTopic;
}): ReactNode {
  const { snapshot, send } = useTable();
  return (
    <label className="row small">
      <span className="grow muted">{name}</span>
      <select
        className="field compact"
        value={snapshot.table.standing[id] ?? byDefault}
        onChange={({ target }) => void send({ type: 'set-standing-answer', topic: id, policy: target.value })}
      >
        {Object.entries(policies).map(([policy, label]) => (
          <option key={policy} value={policy}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}
