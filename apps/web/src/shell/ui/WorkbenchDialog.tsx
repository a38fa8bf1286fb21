import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';

interface WorkbenchProps {
  readonly title: string;
  /** Budgets and buttons, which stay in view. */
  readonly bar?: ReactNode;
  /** Closing then asks first. */
  readonly hasChanges?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function WorkbenchDialog({ title, bar, hasChanges, onClose, children }: WorkbenchProps): ReactNode {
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
