import type { ReactNode } from 'react';
import { linkTo } from './route.ts';

export function Brand(): ReactNode {
  return (
    <a className="brand" href={linkTo()}>
      <img src="./mark.svg" alt="" width={22} height={22} />
      Stakeout
    </a>
  );
}
