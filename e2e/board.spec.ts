import { expect, test } from './support/fixtures.ts';
import {
  actions,
  button,
  card,
  cardTitle,
  centreOf,
  commit,
  createTable,
  debrief,
  decide,
  join,
  log,
  offsetFrom,
  pick,
  pixelsPerCm,
  playUntil,
  token,
} from './support/table.ts';

/** The way into the board from the deployment edge, which the card names. */
async function inward(page) {
  const [, edge] = /of the (\w+) edge/.exec(await card(page).textContent());
  return { north: [0, 1], south: [0, -1], west: [1, 0], east: [-1, 0] }[edge];
}

async function more(page, action) {
  await button(actions(page), 'More').click();
  await page.getByRole('menuitem', { name: new RegExp(`^${action}`) }).click();
}

test('one person deploys, previews, walks, pans and zooms, and can withdraw', async ({
  server,
  newPerson,
}) => {
  const page = await newPerson({ reducedMotion: 'no-preference' });
  await createTable(page, server.url, 'Solo');
  await pick(page, 'Ines Calloway');
  await button(page, 'Start the mission').click();
  const [east, south] = await inward(page);
  const position = () => centreOf(token(page, 'Calloway'));
  const cmFrom = async ({ x, y }) =>
    Math.hypot((await position()).x - x, (await position()).y - y) / (await pixelsPerCm(page, 'Calloway'));

  const placed = await position();
  await page.mouse.click(...(await offsetFrom(page, 'Calloway', -2 * east, -2 * south)));
  await expect.poll(() => cmFrom(placed)).toBeCloseTo(2, 0);
  await page.keyboard.press('Enter');
  await expect(cardTitle(page)).toHaveText('Calloway’s turn');
  await expect(log(page)).toContainText(/Normal table.*All hidden, \d/);
  await expect(page.getByTestId('reach')).toBeVisible();

  await test.step('an action that is not available says why', async () => {
    await expect(button(actions(page), 'Grapple')).toContainText('No contact');
    await page.keyboard.press('t');
    await expect(card(page)).toContainText('is not Hostile');
    await page.keyboard.press('Escape');
  });

  await test.step('a move is previewed, then walked through the places between', async () => {
    const [start, spot] = [await position(), await offsetFrom(page, 'Calloway', 4 * east, 4 * south)];
    await page.mouse.move(...spot);
    await expect(page.getByText(/^(3\.9|4|4\.1) of 6 cm$/)).toBeVisible();
    await page.mouse.click(...spot);
    await expect(cardTitle(page)).toHaveText(/^Move (3\.9|4|4\.1) cm$/);
    await page.locator('[data-token="Calloway"]').evaluate((piece) => {
      window.steps = new Set();
      new MutationObserver(() => window.steps.add(piece.getAttribute('transform'))).observe(piece, {
        attributeFilter: ['transform'],
      });
    });
    await page.keyboard.press('Enter');
    await expect.poll(() => cmFrom(start)).toBeCloseTo(4, 0);
    expect(await page.evaluate(() => window.steps.size)).toBeGreaterThan(1);
    await expect(button(actions(page), 'Move')).toContainText(/(1\.9|2|2\.1) cm left/);
    await expect(button(actions(page), 'Run')).toContainText('Too late');
  });

  await test.step('the board zooms and pans', async () => {
    const whole = await pixelsPerCm(page, 'Calloway');
    await page.mouse.wheel(0, -400);
    await expect.poll(() => pixelsPerCm(page, 'Calloway')).toBeGreaterThan(1.5 * whole);
    const [before, middle] = [await position(), await centreOf(page.getByTestId('board'))];
    await page.mouse.move(middle.x, middle.y);
    await page.mouse.down();
    await page.mouse.move(middle.x + 60, middle.y, { steps: 4 });
    await page.mouse.up();
    await expect.poll(async () => (await position()).x - before.x).toBeCloseTo(60, 0);
    await expect(cardTitle(page)).toHaveText('Calloway’s turn');
    await button(page, 'Show the whole board').click();
    await expect.poll(() => pixelsPerCm(page, 'Calloway')).toBeCloseTo(whole);
  });

  await more(page, 'Withdraw');
  await button(card(page), 'Withdraw').click();
  await expect(debrief(page)).toContainText('The team pulled out');
});

test('the card prices an attack before it is made, and a hidden suspect is the GM’s alone', async ({
  server,
  newPerson,
}) => {
  const [gm, player] = [await newPerson(), await newPerson()];
  await join(player, await createTable(gm, server.url, 'Sam', 'I am the GM'), 'Priya');
  await pick(player, 'Mina Sato');
  await button(gm, 'Start the mission').click();
  const [east, south] = await inward(player);
  await decide(player);
  await expect(cardTitle(player)).toHaveText('Sato’s turn');

  const listed = gm.getByRole('group', { name: 'Secrets' }).getByRole('button').first();
  const name = await listed.locator('b').textContent();
  const humanity = /human|fabricant/.exec(await listed.textContent())[0];
  async function put(cm) {
    await listed.click();
    await gm.mouse.click(...(await offsetFrom(gm, 'Sato', cm * east, cm * south)));
    await commit(gm, button(card(gm), `Put ${name} there`));
  }

  await test.step('hiding leaves the player a marker that does not follow', async () => {
    await listed.click();
    await commit(gm, button(card(gm), `Hide ${name}`));
    const marker = player.locator(`[data-marker="${name}"]`);
    await expect(token(player, name)).toBeHidden();
    const lastSeen = await centreOf(marker);
    await put(6.5);
    await expect(log(gm)).toContainText(`${name} is moved by the GM`);
    await player.keyboard.press('n');
    await expect(card(player)).toContainText('Odds unknown');
    expect(await centreOf(marker)).toEqual(lastSeen);
    await expect(log(player)).not.toContainText('moved by the GM');
    await listed.click();
    await commit(gm, button(card(gm), `Reveal ${name}`));
    await expect(token(player, name)).toBeVisible();
  });

  await test.step('every die is named, the odds follow Fate, and the IAP is warned of', async () => {
    await button(actions(player), 'Shoot').click();
    await expect(cardTitle(player)).toHaveText(`Shoot ${name}`);
    await expect(card(player)).toContainText(
      /Your attack7DProwess2DRanged Attack\+1DPoint Blank, 4\.\d cm\+2DThe Edge\+2D/,
    );
    await expect(card(player)).toContainText('Their Dodge2D');
    await expect(card(player)).toContainText('Internal Affairs: +1 IAP, hit or miss');
    await button(card(player), 'One die more').click();
    // 8D against 2D.
    await expect(card(player)).toContainText('94%to hit');
    await expect(button(card(player), 'Fire 8D')).toBeVisible();
    await player.keyboard.press('Escape');
  });

  await test.step('a scan tells the player what the GM knew', async () => {
    await more(player, 'Scan');
    for (const _ of [1, 2, 3]) await player.keyboard.press('+');
    await commit(player, button(card(player), 'Scan 11D'));
    await expect(log(player).locator('.roll').last().locator('.die')).toHaveCount(11);
    await expect(log(player)).toContainText(
      humanity === 'human' ? `${name} is human` : `${name} is a fabricant`,
    );
    await expect(player.getByRole('img', { name: 'Fate 0 of 3' })).toBeVisible();
    await expect(button(actions(player), 'Shoot')).toContainText('Action spent');
  });

  await test.step('walking up to a lead stops 3 cm away and rolls their table', async () => {
    await player.mouse.click(...(await offsetFrom(player, name, 0, 0)));
    await expect(card(player)).toContainText(`Stops to approach ${name}`);
    await playUntil([player], async () =>
      (await log(player).textContent()).includes(`Sato approaches ${name}`),
    );
    await expect(player.getByText(/^1 of \d done$/)).toBeVisible();
  });
});
