import { expect } from '@playwright/test';
import { actions, button, card, cardTitle, commit, join, pick } from './table.ts';

export const chat = (page) => page.getByRole('log', { name: 'Chat' });
export const zone = (page, name) => page.getByTestId('board').getByRole('region', { name });
export const piece = (page, name) =>
  page.getByTestId('board').getByRole('button', { name: new RegExp(`^${name} ?(,|$)`) });
export const confirm = (page) => commit(page, card(page).locator('.primary'));
export const tab = (page, name) => page.getByRole('tab', { name }).click();

/** Everything that reaches a page: socket frames, and the scripts that it loads. */
export function wiretap(page) {
  const received = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => received.push(payload.toString('latin1'))),
  );
  page.on('response', (response) => received.push(response.text().catch(() => '')));
  return async () => (await Promise.all(received)).join('');
}

/** Returns the invite link. */
export async function createSection9(gm, url, scenario) {
  await gm.goto(url);
  await button(gm, 'Section 9').click();
  await gm.getByRole('combobox').selectOption({ label: scenario });
  await gm.getByLabel('Your name').fill('Sam');
  await button(gm, 'Create the table').click();
  return gm.getByLabel('Invite link').inputValue();
}

/** The GM opens Pier 14, and each `[page, name, agent]` sits down. */
export async function openPier(gm, url, ...players) {
  const invite = await createSection9(gm, url, 'Raid on Pier 14 (map only)');
  for (const [page, name, agent] of players) {
    await join(page, invite, name);
    await pick(page, agent);
  }
  await button(gm, 'Begin').click();
  for (const page of [gm, ...players.map(([each]) => each)])
    await expect(cardTitle(page)).toHaveText('Free play');
}

/** Takes every default answer, and ends everyone else's turn, until this page's card has that title. */
export async function passUntil(pages, page, title) {
  await expect(async () => {
    for (const each of pages) {
      if ((await cardTitle(page).textContent()) === title) return;
      const shown = await cardTitle(each).textContent();
      if (shown === title) continue;
      if (await card(each).locator('.choice').first().isVisible()) await confirm(each);
      else if (shown.endsWith('’s turn')) await commit(each, button(actions(each), 'End turn'));
    }
    throw new Error(`Not yet: ${title}`);
  }).toPass({ intervals: [20], timeout: 60_000 });
}

export async function speak(page, route, text) {
  await page.getByLabel('Send to').selectOption({ label: route });
  await page.getByLabel('Message', { exact: true }).fill(text);
  await page.getByLabel('Message', { exact: true }).press('Enter');
}
