import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { classes } from './words.ts';

interface WorkbenchProps {
  readonly title: string;
  /** Budgets and buttons, which stay in view. */
  readonly bar?: ReactNode;
  /** Closing then asks first. */
  readonly hasChanges?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A dialog that takes the whole screen, for long work such as building a character. */
export function Workbench({ title, bar, hasChanges, onClose, children }: WorkbenchProps): ReactNode {
  const [isLeaving, setLeaving] = useState(false);
  const leave = (): void => (hasChanges ? setLeaving(true) : onClose());
  return (
    <ModalOverlay isOpen onOpenChange={leave} className="workbench">
      <Modal>
        <Dialog>
          <div className="workbench-bar">
            <Heading slot="title">{title}</Heading>
            {bar && <div className="workbench-tools">{bar}</div>}
            <button type="button" className="icon-btn" aria-label="Close" onClick={leave}>
              <X size={18} />
            </button>
          </div>
          <div className="workbench-page">{children}</div>
          <ModalOverlay isOpen={isLeaving} isDismissable onOpenChange={setLeaving} className="scrim">
            <Modal className="sheet">
              <Dialog role="alertdialog" className="stack g16">
                <Heading slot="title">Discard your changes?</Heading>
                <div className="row">
                  <button type="button" className="btn primary" onClick={() => setLeaving(false)}>
                    Keep going
                  </button>
                  <button type="button" className="btn" onClick={onClose}>
                    Discard
                  </button>
                </div>
              </Dialog>
            </Modal>
          </ModalOverlay>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}

export function Budget({ label, spent, total }: { label: string; spent: number; total: number }): ReactNode {
  const left = total - spent;
  return (
    <div className={classes('budget-meter', left < 0 && 'over')} role="status" aria-label={label}>
      <span className="label">{label}</span>{' '}
      <span>
        <span className="num">{Math.abs(left)}</span>{' '}
        <span className="small muted">{left < 0 ? 'over' : `of ${total} left`}</span>
      </span>
      <span className="track" style={{ backgroundSize: `${(100 * spent) / Math.max(1, total)}%` }} />
    </div>
  );
}
