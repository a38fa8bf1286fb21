import { useId, type ReactNode } from 'react';
import { moveFocus } from './roving.ts';

interface TabsProps<Id> {
  readonly name: string;
  readonly className: string;
  readonly panelClassName?: string;
  readonly tabs: readonly { readonly id: Id; readonly label: ReactNode }[];
  readonly selected: Id;
  readonly onSelect: (id: Id) => void;
  /** The selected tab's panel. */
  readonly children: ReactNode;
}

export function Tabs<Id extends string>(props: TabsProps<Id>): ReactNode {
  const { name, className, panelClassName, tabs, selected, onSelect, children } = props;
  const panel = useId();
  return (
    <div className={className}>
      <div role="tablist" className="tabs" aria-label={name}>
        {tabs.map(({ id, label }) => (
          <button
            key={id}
            type="button"
            role="tab"
            tabIndex={id === selected ? 0 : -1}
            aria-selected={id === selected}
            {...(id === selected && { id: `${panel}-tab`, 'aria-controls': panel, 'data-selected': true })}
            onClick={() => onSelect(id)}
            onKeyDown={(event) => {
              const list = event.currentTarget.parentElement;
              const next = list && !event.altKey && moveFocus(list, event.key, 'tab');
              if (!next) return;
              event.preventDefault();
              next.click();
            }}
          >
            {label}
          </button>
        ))}
      </div>
      <div
        key={selected}
        id={panel}
        role="tabpanel"
        className={panelClassName}
        aria-labelledby={`${panel}-tab`}
      >
        {children}
      </div>
    </div>
  );
}
