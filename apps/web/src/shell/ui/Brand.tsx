import type { ReactNode } from 'react';
import { linkTo } from '../route.ts';

export function Brand(): ReactNode {
  return (
    <a className="brand" href={linkTo()} aria-label="Stakeout">
      <span className="mark" />
      <span className="wordmark">Stakeout</span>
    </a>
  );
}
