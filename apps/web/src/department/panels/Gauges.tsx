import type { Gauge } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { Explained } from '../Explained.tsx';

export function Gauges({ gauges = [] }: { gauges: readonly Gauge[] | undefined }): ReactNode {
  return gauges.map(({ label, value, hint }) => (
    <div key={label} className="small" role="group" aria-label={label}>
      <div className="row">
        <span className="muted">{label}</span>
        <b className="push">{value}</b>
      </div>
      {hint && (
        <div className="muted">
          <Explained>{hint}</Explained>
        </div>
      )}
    </div>
  ));
}
