import { expect } from '@playwright/test';
import { createSection9 } from './section9.ts';
import { button, join } from './table.ts';

const step = (page, name) => page.getByRole('dialog').getByRole('region', { name, exact: true });
export const budget = (page, name) => page.getByRole('status', { name });

export async function press(scope, ...names) {
  for (const name of names) await button(scope, name).click();
}

/** The GM creates a table, and each `[page, name]` sits down in its lobby. */
export async function openLobby(gm, url, ...players) {
  const invite = await createSection9(gm, url, 'Raid on Pier 14 (map only)');
  for (const [page, name] of players) await join(page, invite, name);
}

/** Draws items in the builder or the armory, each by the start of its name. */
export async function draw(page, ...names) {
  for (const name of names) {
    await page.getByLabel('Search the armory').fill(name);
    await press(page.getByRole('group', { name: 'In stock' }), new RegExp(`^${name}`));
  }
  await page.getByLabel('Search the armory').fill('');
}

/** Fills in the open builder, and leaves it open. */
async function fillInAgent(
  page,
  { firstName = '', name, up, down, aspects, gear = [], part, skills = {}, setbacks },
) {
  await page.getByLabel('First name').fill(firstName);
  await page.getByLabel('Surname').fill(name);
  if (up) await press(page.getByRole('group', { name: up }), /8$/);
  if (down) await press(page.getByRole('group', { name: down }), /4$/);
  if (aspects) await press(step(page, 'Synthesis Conflict'), aspects);
  await draw(page, ...gear);
  if (part) await press(step(page, 'Cybernetics').first(), new RegExp(`^${part}`));
  for (const [skill, rank] of Object.entries(skills))
    await press(page, ...Array.from({ length: rank }, () => `${skill}: more`));
  for (const setback of setbacks) await press(step(page, 'Setbacks').first(), new RegExp(`^${setback}`));
}

/** Builds an agent from the lobby or the open roster. The player then has them. */
export async function buildAgent(page, choices) {
  await press(page, 'Build an agent');
  await fillInAgent(page, choices);
  await press(page, 'Save the agent');
  if (await button(page, 'Save anyway').isVisible()) await press(page, 'Save anyway');
  await expect(page.getByRole('dialog', { name: 'Build an agent' })).toBeHidden();
}

export async function loadAgent(page, file) {
  const chooser = page.waitForEvent('filechooser');
  await press(page, 'Load an agent');
  await (await chooser).setFiles(file);
}
