import type { ReactNode } from 'react';

/** A game's rules in brief. `ours` says what in it is not from the book. */
export function Topics({
  topics,
  ours,
}: {
  topics: readonly (readonly [string, string])[];
  ours: string;
}): ReactNode {
  return (
    <div className="stack g12">
      {topics.map(([title, text]) => (
        <section key={title}>
          <h3>{title}</h3>
          <p className="muted">{text}</p>
        </section>
      ))}
      <p className="small muted">Stakeout is unofficial, and no substitute for the book. {ours}</p>
    </div>
  );
}
