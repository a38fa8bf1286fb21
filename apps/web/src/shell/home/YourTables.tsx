import { useState, type ReactNode } from 'react';
import { rememberedTables } from '../seating/memory.ts';
import { Portrait } from '../pictures/Portrait.tsx';
import { linkTo } from '../route.ts';
import { classes } from '../ui/words.ts';

export function YourTables(): ReactNode {
  const [tables] = useState(rememberedTables);
  if (tables.length === 0) return null;
  return (
    <section className="across">
      <h2 className="step">
        <span className="label">Your tables</span>
        <span className="small muted">Remembered by this browser</span>
      </h2>
      <div className="tables">
        {tables.map(({ tableId, title, summary, badge }) => (
          <div key={tableId} className="table-card row g12">
            <Portrait hair="hat" width={56} lit={badge === 'Your turn'} />
            <div className="grow">
              <h3>{title}</h3>
              <div className="small muted">{summary}</div>
              {badge && <span className={classes('tag', badge === 'Your turn' && 'solid')}>{badge}</span>}
            </div>
            <a className="btn" href={linkTo('table', tableId)}>
              Resume
            </a>
          </div>
        ))}
      </div>
    </section>
  );
}
