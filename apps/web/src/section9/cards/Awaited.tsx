import type { ReactNode } from 'react';
import { useScene } from '../scene.ts';

/** What the viewer has asked of the team or the GM. */
export function Awaited(): ReactNode {
  return useScene().awaited.map((what) => (
    <p key={what} className="refused">
      Waiting for {what}.
    </p>
  ));
}
