import { expect, test } from './support/fixtures.ts';
import { openPier, piece, zone } from './support/section9.ts';
import { button, card, cardTitle, commit, createTable, join, offsetFrom, pick } from './support/table.ts';

/** While the line is held, what the page sends waits on the way, so no answer can come. */
function slowLine(page) {
  const hold = () => {
    // oxlint-disable-next-line typescript/unbound-method -- it is bound to its socket below
    const [{ send }, held] = [WebSocket.prototype, []];
    WebSocket.prototype.send = function (data) {
      held.push(send.bind(this, structuredClone(data)));
    };
    window.release = () => {
      WebSocket.prototype.send = send;
      for (const pass of held) pass();
    };
  };
  return { hold: () => page.evaluate(hold), release: () => page.evaluate(() => window.release()) };
}

const frame = (page) => page.locator('.frame');
const placeOf = (page, name) => page.locator(`[data-token="${name}"]`).getAttribute('transform');

async function pause(page) {
  await button(page, 'Pause the game').click();
}

/** Returns the way to a spot so many centimetres further into the board. */
async function takeFirstTurn(page, cm) {
  await pick(page, 'Ines Calloway');
  await commit(page, button(page, 'Start the mission'));
  const [, edge] = /of the (\w+) edge/.exec(await card(page).textContent());
  await page.keyboard.press('Enter');
  await expect(cardTitle(page)).toHaveText('Calloway’s turn');
  return { north: [0, cm], south: [0, -cm], west: [cm, 0], east: [-cm, 0] }[edge];
}

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`an officer walks before the server answers, and is put back if it refuses (motion: ${reducedMotion})`, async ({
    server,
    newPerson,
  }) => {
    const [page, friend] = [await newPerson({ reducedMotion }), await newPerson()];
    const line = slowLine(page);
    await join(friend, await createTable(page, server.url, 'Sam'), 'Priya', 'Watch');
    const inward = await takeFirstTurn(page, 2);

    async function walkUnanswered() {
      const start = await placeOf(page, 'Calloway');
      await page.mouse.click(...(await offsetFrom(page, 'Calloway', ...inward)));
      await expect(cardTitle(page)).toHaveText(/^Move/);
      const end = await page.locator('.ghost').last().getAttribute('transform');
      await line.hold();
      await card(page).locator('.primary').click();
      await expect.poll(() => placeOf(page, 'Calloway')).toBe(end);
      expect(await placeOf(friend, 'Calloway')).toBe(start);
      return { start, end };
    }

    const first = await walkUnanswered();
    await page.locator('[data-token="Calloway"]').evaluate((token) => {
      window.jumps = 0;
      new MutationObserver(() => (window.jumps += 1)).observe(token, { attributeFilter: ['transform'] });
    });
    await line.release();
    await expect.poll(() => placeOf(friend, 'Calloway')).toBe(first.end);
    await expect(cardTitle(page)).toHaveText('Calloway’s turn');
    expect(await page.evaluate(() => window.jumps), 'the walk is not played twice').toBe(0);

    const second = await walkUnanswered();
    await pause(friend);
    await expect(page.getByText(/paused/i).first()).toBeVisible();
    await line.release();
    await expect.poll(() => placeOf(page, 'Calloway')).toBe(second.start);
  });
}

test('a run that falls short ends where the server says', async ({ server, newPerson }) => {
  const page = await newPerson({ reducedMotion: 'no-preference' });
  const line = slowLine(page);
  await createTable(page, server.url, 'Sam');
  const inward = await takeFirstTurn(page, 8);
  const start = await placeOf(page, 'Calloway');
  await server.loadDice(1);
  await page.mouse.click(...(await offsetFrom(page, 'Calloway', ...inward)));
  await expect(cardTitle(page)).toHaveText(/^Run (7\.9|8|8\.1) cm/);
  const cmGone = async () => {
    const [from, to] = [start, await placeOf(page, 'Calloway')].map((at) => at.match(/[\d.]+/g));
    return Math.hypot(to[0] - from[0], to[1] - from[1]) / 100;
  };
  await line.hold();
  await card(page).locator('.primary').click();
  await expect.poll(cmGone).toBeCloseTo(8, 0);
  await line.release();
  await expect.poll(cmGone).toBeCloseTo(6, 0);
});

test('an agent changes zone before the server answers, and is put back if it refuses', async ({
  server,
  newPerson,
}) => {
  const [gm, page] = [await newPerson(), await newPerson()];
  const line = slowLine(page);
  await openPier(gm, server.url, [page, 'Priya', 'Rui Duarte']);
  const zoneOf = (viewer) =>
    viewer
      .getByTestId('board')
      .locator('section', { has: viewer.getByRole('button', { name: 'Duarte', exact: true }) })
      .getAttribute('aria-label');
  await expect(piece(page, 'Duarte')).toBeVisible();
  const [start, end] = [await zoneOf(page), 'Loading bay'];
  expect(start).not.toBe(end);

  async function moveUnanswered(from, to) {
    await zone(page, to).locator('.zone-name').click();
    await line.hold();
    await card(page).locator('.primary').click();
    await expect.poll(() => zoneOf(page)).toBe(to);
    expect(await zoneOf(gm)).toBe(from);
  }

  await moveUnanswered(start, end);
  await line.release();
  await expect.poll(() => zoneOf(gm)).toBe(end);
  await expect(frame(page)).toHaveAttribute('aria-busy', 'false');

  await moveUnanswered(end, start);
  await pause(gm);
  await expect(page.getByText(/paused/i).first()).toBeVisible();
  await line.release();
  await expect.poll(() => zoneOf(page)).toBe(end);
});
