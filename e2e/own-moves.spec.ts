import { expect, test } from './support/fixtures.ts';
import { openPier, piece, zone } from './support/section9.ts';
import { button, card, cardTitle, createTable, join, offsetFrom, pick } from './support/table.ts';

/** Puts a line that can be held up between a page and the server. What the page sends then waits on the way. */
async function slowLine(page) {
  let held;
  await page.routeWebSocket(/./, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => (held ? held.push(() => server.send(message)) : server.send(message)));
  });
  return {
    hold: () => (held = []),
    release() {
      for (const send of held) send();
      held = undefined;
    },
  };
}

const frame = (page) => page.locator('.frame');
const placeOf = (page, name) => page.locator(`[data-token="${name}"]`).getAttribute('transform');

async function pause(page) {
  await button(page, 'Pause the game').click();
}

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`an officer walks before the server answers, and is put back if it refuses (motion: ${reducedMotion})`, async ({
    server,
    newPerson,
  }) => {
    const [page, friend] = [await newPerson({ reducedMotion }), await newPerson()];
    const line = await slowLine(page);
    await join(friend, await createTable(page, server.url, 'Sam'), 'Priya', 'Watch');
    await pick(page, 'Ines Calloway');
    await button(page, 'Start the mission').click();
    const [, edge] = /of the (\w+) edge/.exec(await card(page).textContent());
    const inward = { north: [0, 2], south: [0, -2], west: [2, 0], east: [-2, 0] }[edge];
    await page.keyboard.press('Enter');
    await expect(cardTitle(page)).toHaveText('Calloway’s turn');

    async function walkUnanswered() {
      const start = await placeOf(page, 'Calloway');
      await page.mouse.click(...(await offsetFrom(page, 'Calloway', ...inward)));
      await expect(cardTitle(page)).toHaveText(/^Move/);
      const end = await page.locator('.ghost').last().getAttribute('transform');
      line.hold();
      await page.keyboard.press('Enter');
      await expect.poll(() => placeOf(page, 'Calloway')).toBe(end);
      expect(await placeOf(friend, 'Calloway')).toBe(start);
      return { start, end };
    }

    const first = await walkUnanswered();
    await page.locator('[data-token="Calloway"]').evaluate((token) => {
      window.jumps = 0;
      new MutationObserver(() => (window.jumps += 1)).observe(token, { attributeFilter: ['transform'] });
    });
    line.release();
    await expect.poll(() => placeOf(friend, 'Calloway')).toBe(first.end);
    await expect(cardTitle(page)).toHaveText('Calloway’s turn');
    expect(await page.evaluate(() => window.jumps), 'the walk is not played twice').toBe(0);

    const second = await walkUnanswered();
    await pause(friend);
    await expect(page.getByText(/paused/i).first()).toBeVisible();
    line.release();
    await expect.poll(() => placeOf(page, 'Calloway')).toBe(second.start);
  });
}

test('an agent changes zone before the server answers, and is put back if it refuses', async ({
  server,
  newPerson,
}) => {
  const [gm, page] = [await newPerson(), await newPerson()];
  const line = await slowLine(page);
  await openPier(gm, server.url, [page, 'Priya', 'Rui Duarte']);
  const duarte = '[aria-label="Duarte"]';
  const zoneOf = (viewer) =>
    viewer.getByTestId('board').locator(`section:has(${duarte})`).getAttribute('aria-label');
  await expect(piece(page, 'Duarte')).toBeVisible();
  const [start, end] = [await zoneOf(page), 'Loading bay'];
  expect(start).not.toBe(end);

  async function moveUnanswered(from, to) {
    await zone(page, to).locator('.zone-name').click();
    line.hold();
    await card(page).locator('.primary').click();
    await expect.poll(() => zoneOf(page)).toBe(to);
    expect(await zoneOf(gm)).toBe(from);
  }

  await moveUnanswered(start, end);
  line.release();
  await expect.poll(() => zoneOf(gm)).toBe(end);
  await expect(frame(page)).toHaveAttribute('aria-busy', 'false');

  await moveUnanswered(end, start);
  await pause(gm);
  await expect(page.getByText(/paused/i).first()).toBeVisible();
  line.release();
  await expect.poll(() => zoneOf(page)).toBe(end);
});
