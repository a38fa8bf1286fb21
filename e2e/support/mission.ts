import { button, card, commit } from './table.ts';

export const tile = (scope, name) => scope.getByRole('article', { name, exact: true });
export const turnTo = (page, name) => button(page.getByRole('navigation', { name: 'Mission' }), name).click();
export const moveOn = (gm, phase) =>
  commit(gm, button(card(gm).getByRole('group', { name: 'Move on to' }), phase));
