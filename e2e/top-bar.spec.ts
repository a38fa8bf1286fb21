import { expect, test } from './support/fixtures.ts';
import { createSection9, tab } from './support/section9.ts';
import { button, card, createTable, join, pick } from './support/table.ts';

async function expectBarToFit(page) {
  for (const width of [390, 1024, 1280, 1440]) {
    await page.setViewportSize({ width, height: 900 });
    await expect(button(page, /^Table$/), `at ${width} px`).toBeInViewport({ ratio: 1 });
    const spill = await page.locator('.topbar').evaluate((bar) => bar.scrollWidth - bar.clientWidth);
    expect(spill, `at ${width} px`).toBe(0);
  }
}

test('a Section 9 GM’s top bar fits, and a handout is given in the lobby', async ({ server, newPerson }) => {
  const [gm, ana] = [await newPerson(), await newPerson()];
  await join(ana, await createSection9(gm, server.url, 'The Night Shift (starter mission)'), 'Ana');
  await expectBarToFit(gm);
  await tab(gm, 'Handouts');
  await button(gm, 'New handout').click();
  await gm.getByLabel('Title').fill('Before we start');
  await gm.getByLabel('Text').fill('Bring a pencil.');
  await button(gm, 'Keep it, unseen').click();
  await button(gm.getByRole('article', { name: 'Before we start' }), 'Ana').click();
  await tab(ana, 'Handouts');
  await expect(button(ana, 'Before we start')).toContainText('Bring a pencil.');

  await pick(ana, 'Rui Duarte');
  await button(gm, 'Begin').click();
  await card(gm).waitFor();
  for (const page of [gm, ana]) await expectBarToFit(page);
});

test('a Department top bar fits, and a portrait leaves a suspect’s status showing', async ({
  server,
  newPerson,
}) => {
  const [gm, ben] = [await newPerson(), await newPerson()];
  await join(ben, await createTable(gm, server.url, 'Sam', 'I am the GM'), 'Ben');
  await expectBarToFit(gm);
  await pick(ben, 'Ruth Amadi');
  await button(gm, 'Start the mission').click();
  await button(card(ben), 'Ready').click();
  await expect(ben.getByRole('heading', { level: 1 })).toHaveText('Round 1');
  for (const page of [gm, ben]) await expectBarToFit(page);

  await gm.locator('.token:has(.badge.secret) .base').first().click({ force: true });
  await button(card(gm), /portrait$/).click();
  const chooser = gm.waitForEvent('filechooser');
  await button(gm, 'Choose a picture').click();
  await (await chooser).setFiles('../docs/images/station.png');
  await expect(ben.locator('.token:has(image) .badge.status')).toBeVisible();
});
