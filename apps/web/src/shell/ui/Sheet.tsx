import { createContext, use, useMemo, useState, type ReactNode } from 'react';
import { onDemand, OverPage } from '../on-demand.tsx';

const SheetDialog = onDemand('SheetDialog', () => import('./SheetDialog.tsx'), OverPage);

interface OpenSheetControls {
  readonly close: () => void;
}

const SheetContext = createContext<OpenSheetControls | undefined>(undefined);

/** The sheet that this component is in, if any. */
export function useSheet(): OpenSheetControls | undefined {
  return use(SheetContext);
}

export interface SheetProps {
  readonly title: string;
  /** The content and look of the button that opens it. */
  readonly label: ReactNode;
  readonly className: string;
  readonly children: ReactNode;
}

export function Sheet({ title, label, className, children }: SheetProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={className}
        aria-label={title}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {label}
      </button>
      {isOpen && (
        <OpenSheet title={title} onClose={() => setOpen(false)}>
          {children}
        </OpenSheet>
      )}
    </>
  );
}

/** The sheet without its button. The dialog library is fetched when the first one opens. */
export function OpenSheet({
  title,
  children,
  onClose,
}: Pick<SheetProps, 'title' | 'children'> & { onClose: () => void }): ReactNode {
  return (
    <SheetContext value={useMemo(() => ({ close: onClose }), [onClose])}>
      <SheetDialog title={title} onClose={onClose}>
        {children}
      </SheetDialog>
    </SheetContext>
  );
}

export function CloseButton({
  className,
  onClick,
  children,
}: {
  className: string;
  onClick?: () => void;
  children: ReactNode;
}): ReactNode {
  const sheet = useSheet();
  return (
    <button
      type="button"
      className={className}
      onClick={() => {
        onClick?.();
        sheet?.close();
      }}
    >
      {children}
    </button>
  );
}
