import type { ReactNode } from 'react';
import { COVERS } from '../../covers.baked.tsx';

export function Cover({ game }: { game: string }): ReactNode {
  // The markup is the build's own, and holds nothing that a user wrote.
  return <span className="contents" dangerouslySetInnerHTML={{ __html: COVERS[game] ?? '' }} />;
}
