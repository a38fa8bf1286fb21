import { expect, test } from './support/fixtures.ts';
import { openPier, wiretap } from './support/section9.ts';
import { button, cardTitle, createTable, pick } from './support/table.ts';

/** Words that only one part of the code has. */
const ONLY_IN = {
  department: 'night-of-the-fabricant',
  section9: 'The order was to move or attack',
  mapEditor: 'Generate streets',
  zod: 'ZodError',
};

async function partsIn(received) {
  const text = await received();
  return Object.keys(ONLY_IN).filter((part) => text.includes(ONLY_IN[part]));
}

test('the home page loads neither game, a table only its own, and an editor when it is opened', async ({
  server,
  newPerson,
}) => {
  const [host, gm, player] = [await newPerson(), await newPerson(), await newPerson()];
  const [toHost, toGm] = [wiretap(host), wiretap(gm)];
  await host.goto(server.url);
  await expect(host.locator('.game-card [data-token]').first()).toBeVisible();
  expect(await partsIn(toHost)).toEqual([]);

  await createTable(host, server.url, 'Sam');
  expect(await partsIn(toHost)).toEqual(['department']);
  await button(host, 'Your boards').click();
  await expect(button(host, 'Generate streets')).toBeVisible();
  expect(await partsIn(toHost)).toEqual(['department', 'mapEditor', 'zod']);

  await openPier(gm, server.url, [player, 'Priya', 'Rui Duarte']);
  expect(await partsIn(toGm)).toEqual(['section9']);
});

test('scripts are compressed and cached for good', async ({ server, newPerson }) => {
  const page = await newPerson();
  const script = page.waitForResponse(/assets\/index-.*\.js$/);
  await page.goto(server.url);
  const headers = await (await script).allHeaders();
  expect(headers['content-encoding']).toMatch(/^(gzip|br)$/);
  expect(headers['cache-control']).toMatch(/max-age=31536000.*immutable/);
});

test('a click is kept while its editor loads, and a part that fails to load says so', async ({
  server,
  newPerson,
}) => {
  const page = await newPerson();
  await createTable(page, server.url, 'Sam');
  await pick(page, 'Ines Calloway');
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route(/OfficerBuilder.*\.js$/, (route) => released.then(() => route.continue()));
  await button(page, 'Build an officer').click();
  await expect(page.getByText('Loading…')).toBeVisible();
  release();
  await expect(page.getByRole('dialog')).toBeVisible();

  await page.reload();
  await page.route(/MissionScreen.*\.js$/, (route) => route.abort(), { times: 1 });
  await button(page, 'Start the mission').click();
  await expect(page.getByRole('alert')).toContainText('This part did not load');
  await button(page, 'Reload').click();
  await expect(cardTitle(page)).toBeVisible();
});
