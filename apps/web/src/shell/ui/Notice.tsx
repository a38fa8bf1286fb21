import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Brand } from './Brand.tsx';

export function Warning({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <div className="warning small" role="alert">
      <TriangleAlert size={16} className="danger" />
      <div>
        {title && <b className="danger block">{title}</b>}
        {children}
      </div>
    </div>
  );
}

/** A page with one thing to say or ask. */
export function NoticePage({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="page">
      <header className="topbar">
        <Brand />
      </header>
      <main className="panel lone stack g16">
        <h1>{title}</h1>
        {children}
      </main>
    </div>
  );
}
