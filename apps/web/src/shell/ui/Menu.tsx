import { createContext, use, useId, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { moveFocus } from './roving.ts';
import { classes } from './words.ts';

const GAP_PX = 8;

const Close = createContext<(() => void) | undefined>(undefined);

interface MenuButtonProps {
  readonly label: ReactNode;
  /** For a button without text. */
  readonly name?: string;
  readonly className: string;
  readonly menuClassName?: string;
  readonly disabled?: boolean;
  /** For a menu that a hotkey opens too. */
  readonly isOpen?: boolean;
  readonly onOpenChange?: (isOpen: boolean) => void;
  readonly children: ReactNode;
}

/** React Aria's menus and tabs would add an eighth to a table's download, so these two are our own. */
export function MenuButton(props: MenuButtonProps): ReactNode {
  const [isOpenByItself, setOpen] = useState(false);
  const { label, name, className, disabled, isOpen = isOpenByItself, onOpenChange = setOpen } = props;
  const [id, button, layer] = [useId(), useRef<HTMLButtonElement>(null), useRef<HTMLDivElement>(null)];
  const isShown = isOpen && !disabled;

  useLayoutEffect(() => {
    const [anchor, menu] = [button.current, layer.current?.firstElementChild];
    if (!isShown || !anchor || !(menu instanceof HTMLElement)) return undefined;
    const follow = (): void => place(menu, anchor.getBoundingClientRect());
    layer.current?.showPopover();
    follow();
    moveFocus(menu, 'Home', 'menuitem');
    addEventListener('resize', follow);
    return () => removeEventListener('resize', follow);
  }, [isShown, button, layer]);

  function close(): void {
    button.current?.focus();
    onOpenChange(false);
  }

  return (
    <>
      <button
        ref={button}
        id={id}
        type="button"
        className={className}
        aria-label={name}
        aria-haspopup="menu"
        aria-expanded={isShown}
        disabled={disabled}
        onClick={() => onOpenChange(true)}
      >
        {label}
      </button>
      {isShown && (
        // It covers the page, so that the click which dismisses the menu does nothing else.
        <div
          ref={layer}
          popover="manual"
          className="menu-layer"
          role="presentation"
          onClick={({ target, currentTarget }) => target === currentTarget && close()}
        >
          <div
            role="menu"
            tabIndex={-1}
            aria-labelledby={id}
            className={classes('popover', props.menuClassName)}
            onKeyDown={(event) => {
              if (event.ctrlKey || event.metaKey || event.altKey) return;
              if (event.key === 'Escape' || event.key === 'Tab') close();
              else if (!moveFocus(event.currentTarget, event.key, 'menuitem')) return;
              event.preventDefault();
              event.stopPropagation();
            }}
          >
            <Close value={close}>{props.children}</Close>
          </div>
        </div>
      )}
    </>
  );
}

/** Under the button, unless it does not fit there and there is more room above. */
function place(menu: HTMLElement, { top, bottom, right }: DOMRect): void {
  const [above, below] = [top - 2 * GAP_PX, innerHeight - bottom - 2 * GAP_PX];
  const isAbove = menu.scrollHeight > below && above > below;
  menu.style.maxHeight = `${isAbove ? above : below}px`;
  menu.style.top = `${isAbove ? top - GAP_PX - menu.offsetHeight : bottom + GAP_PX}px`;
  menu.style.left = `${Math.max(GAP_PX, Math.min(right, innerWidth - GAP_PX) - menu.offsetWidth)}px`;
}

interface MenuItemProps {
  readonly className?: string;
  /** For what cannot be taken back: the item turns into these words, and has to be chosen again. */
  readonly confirmation?: string;
  readonly onAction: () => void;
  readonly children: ReactNode;
}

export function MenuItem({ className, confirmation, onAction, children }: MenuItemProps): ReactNode {
  const close = use(Close);
  const [isAsking, setAsking] = useState(false);
  return (
    <button
      type="button"
      role="menuitem"
      className={classes(className, isAsking && 'danger')}
      onPointerMove={({ currentTarget }) => currentTarget.focus({ preventScroll: true })}
      onBlur={() => setAsking(false)}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      onClick={({ detail }) => {
        if (confirmation && !isAsking) return setAsking(true);
        // The second half of a double click is no answer.
        if (isAsking && detail > 1) return undefined;
        close?.();
        return onAction();
      }}
    >
      {isAsking ? confirmation : children}
    </button>
  );
}
