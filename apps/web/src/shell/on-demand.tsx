import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { Warning } from './ui/Notice.tsx';

type Frame = ComponentType<{ readonly children: ReactNode }>;

function InPlace({ children }: { children: ReactNode }): ReactNode {
  return children;
}

export function AsPage({ children }: { children: ReactNode }): ReactNode {
  return <main className="panel lone stack g16">{children}</main>;
}

export function OverPage({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="toasts">
      <div className="panel">{children}</div>
    </div>
  );
}

/**
 * A component whose code is fetched when it is first shown.
 * React's `lazy` would hold each one back for 300 ms, and take the page down if the fetch failed.
 */
export function onDemand<Name extends string, Module extends Record<Name, (props: never) => ReactNode>>(
  name: Name,
  load: () => Promise<Module>,
  Waiting: Frame = InPlace,
): Module[Name] {
  let Loaded: ComponentType | undefined;
  function OnDemand(props: object): ReactNode {
    const [status, setStatus] = useState(Loaded ? 'ready' : 'loading');
    useEffect(() => {
      if (status !== 'loading') return;
      load().then(
        (module) => {
          Loaded = module[name] as unknown as ComponentType;
          return setStatus('ready');
        },
        () => setStatus('failed'),
      );
    }, [status]);
    if (Loaded) return <Loaded {...props} />;
    return (
      <Waiting>{status === 'failed' ? <Failure /> : <output className="muted">Loading…</output>}</Waiting>
    );
  }
  return OnDemand as unknown as Module[Name];
}

/** Browsers remember a failed import, so only a reload tries again. */
function Failure(): ReactNode {
  return (
    <Warning title="This part did not load">
      The connection dropped, or the server has been updated.{' '}
      <button className="btn compact" onClick={() => location.reload()}>
        Reload
      </button>
    </Warning>
  );
}
