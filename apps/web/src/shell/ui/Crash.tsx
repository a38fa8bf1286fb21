import { Component, type ReactNode } from 'react';
import { NoticePage } from './Notice.tsx';

/** Without it, a fault in any screen leaves the page blank. */
export class Crash extends Component<{ children: ReactNode }, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): { hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  // React would only log what a boundary has caught.
  override componentDidCatch(error: Error): void {
    reportError(error);
  }

  override render(): ReactNode {
    if (!this.state.hasCrashed) return this.props.children;
    return (
      <NoticePage title="This screen has failed">
        <p className="muted">
          The game is safe on the server. Reload to carry on. If it fails again, the browser’s console has the
          cause.
        </p>
        <button className="btn primary" onClick={() => location.reload()}>
          Reload
        </button>
      </NoticePage>
    );
  }
}
