import type { ReactNode } from 'react';
import { linkTo } from './route.ts';

export function Brand(): ReactNode {
  return (
    <a className="brand" href={linkTo()}>
      <span className="mark" />
      Stakeout
    </a>
  );
}
