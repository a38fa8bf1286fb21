const ARROWS = { menuitem: ['ArrowUp', 'ArrowDown'], tab: ['ArrowLeft', 'ArrowRight'] } as const;

/** Moves the focus among a group's items by arrow, Home, End or a menu item's initial. Returns the item reached. */
export function moveFocus(group: Element, key: string, role: keyof typeof ARROWS): HTMLElement | undefined {
  const items = [...group.querySelectorAll<HTMLElement>(`[role=${role}]`)];
  const at = items.findIndex((item) => item === document.activeElement);
  const [back, on] = ARROWS[role];
  const index = { Home: 0, End: -1, [back]: Math.max(at, 0) - 1, [on]: (at + 1) % items.length }[key];
  const hasInitial = ({ textContent }: HTMLElement): boolean =>
    role === 'menuitem' && textContent[0]?.toLowerCase() === key.toLowerCase();
  const next = index === undefined ? [...items.slice(at + 1), ...items].find(hasInitial) : items.at(index);
  next?.focus();
  return next;
}
