import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Dialog, DialogTrigger, Heading, Modal, ModalOverlay } from 'react-aria-components';

export interface SheetProps {
  readonly title: string;
  /** The content and look of the button that opens it. */
  readonly label: ReactNode;
  readonly className: string;
  readonly children: ReactNode;
}

export function Sheet({ title, label, className, children }: SheetProps): ReactNode {
  return (
    <DialogTrigger>
      <Button className={className} aria-label={title}>
        {label}
      </Button>
      <OpenSheet title={title}>{children}</OpenSheet>
    </DialogTrigger>
  );
}

/** The sheet without its button. Outside a `Sheet`, it is open until `onClose`. */
export function OpenSheet({
  title,
  children,
  onClose,
}: Pick<SheetProps, 'title' | 'children'> & { onClose?: () => void }): ReactNode {
  return (
    <ModalOverlay isDismissable {...(onClose && { isOpen: true, onOpenChange: onClose })} className="scrim">
      <Modal className="sheet">
        <Dialog className="stack g16">
          <header className="row">
            <Heading slot="title">{title}</Heading>
            <Button slot="close" className="icon-btn push" aria-label="Close">
              <X size={18} />
            </Button>
          </header>
          {children}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
