import { expect } from '@playwright/test';

export const button = (scope, name) => scope.getByRole('button', { name });
export const card = (page) => page.getByRole('region', { name: 'Decision' });
export const cardTitle = (page) => card(page).getByRole('heading');
export const log = (page) => page.getByRole('log', { name: 'Log' });
export const actions = (page) => page.getByRole('navigation', { name: 'Actions' });
export const debrief = (page) => page.getByRole('region', { name: 'Debrief' });
export const token = (page, name) => page.locator(`[data-token="${name}"] .base`);

/** Returns the invite link. */
export async function createTable(page, url, name, mode = 'No GM') {
  await page.goto(url);
  await button(page, mode).click();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Create the table').click();
  return page.getByLabel('Invite link').inputValue();
}

export async function join(page, invite, name, as = 'Take a seat') {
  await page.goto(invite);
  await page.getByLabel('Your name').fill(name);
  await button(page, as).click();
  await expect(button(page, /^Table$/)).toBeVisible();
}

export async function pick(page, ...officers) {
  for (const officer of officers) {
    await button(page, officer).click();
    await expect(button(page, officer)).toHaveAttribute('aria-pressed', 'true');
  }
}

export async function deploy(page, server, mission, ...officers) {
  await createTable(page, server.url, 'Sam');
  await button(page, mission).click();
  await pick(page, ...officers);
  await commit(page, button(page, 'Start the mission'));
  await expect(cardTitle(page)).toHaveText('Take your place');
}

export async function say(page, text) {
  await page.getByLabel('Message').fill(text);
  await page.getByLabel('Message').press('Enter');
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Clicks a button that sends a command, and waits for the reply. */
export async function commit(page, locator) {
  await locator.click();
  await expect(page.locator('.frame')).toHaveAttribute('aria-busy', 'false');
}

async function hasDecision(page) {
  const title = await cardTitle(page).textContent();
  return !/^(Waiting for|The suspects act|Mission |Loose ends)/.test(title);
}

/** Makes one decision as a plain player would: confirm what is planned, or take the first suggestion, or end the turn. */
export async function decide(page) {
  await card(page).waitFor();
  const [confirm, suggestion] = [card(page).locator('.primary'), card(page).locator('.option').first()];
  if (await confirm.isVisible()) return commit(page, confirm);
  if (await suggestion.isVisible()) return commit(page, suggestion);
  return commit(page, button(actions(page), 'End turn'));
}

/** Lets whoever the table is waiting for decide, until `done` holds. */
export async function playUntil(pages, done) {
  for (let decisions = 0; decisions < 600; decisions += 1) {
    let next;
    await expect
      .poll(
        async () => {
          if (await done()) return (next = 'done');
          for (const page of pages) if (await hasDecision(page)) return (next = page);
          return undefined;
        },
        { intervals: [20] },
      )
      .toBeDefined();
    if (next === 'done') return;
    await decide(next);
  }
  throw new Error('The game did not get there in 600 decisions');
}

/** Tokens are drawn 12 units to the centimetre. */
export async function pixelsPerCm(page, name) {
  return token(page, name).evaluate((base) => base.getScreenCTM().a * 12);
}

/** Where on the screen a point lies that is so many centimetres from a model's centre. */
export async function offsetFrom(page, name, eastCm, southCm) {
  const [{ x, y }, scale] = [await centreOf(token(page, name)), await pixelsPerCm(page, name)];
  return [x + eastCm * scale, y + southCm * scale];
}

export async function tableMenu(page, tab) {
  await button(page, /^Table$/).click();
  await page.getByRole('dialog').getByRole('tab', { name: tab }).click();
}
