import sharp from 'sharp';
import { PHONE, TABLET } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { button, cardTitle, centreOf, createTable, pick, pixelsPerCm, token } from './support/table.ts';

const board = (page) => page.getByTestId('board');

/** Each step is where every finger is. They lift after the last, or once `whileHeld` is done. */
async function touch(page, steps, whileHeld) {
  const session = await page.context().newCDPSession(page);
  for (const [index, fingers] of steps.entries())
    await session.send('Input.dispatchTouchEvent', {
      type: index === 0 ? 'touchStart' : 'touchMove',
      touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
    });
  await whileHeld?.();
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** The share of the board's pixels on the screen that are green. */
async function greenShare(page) {
  const pixels = await sharp(await board(page).screenshot())
    .removeAlpha()
    .raw()
    .toBuffer();
  let green = 0;
  for (let at = 0; at < pixels.length; at += 3) if (pixels[at + 1] > 110 && pixels[at] < 70) green += 1;
  return (3 * green) / pixels.length;
}

test('a 9,000 × 12,000 picture without walls shows on a phone and a tablet, and both drag, pinch and long-press it', async ({
  server,
  newPerson,
}) => {
  const picture = sharp({ create: { width: 9000, height: 12_000, channels: 3, background: '#10d040' } })
    .jpeg()
    .toBuffer();
  const page = await newPerson(PHONE);
  await createTable(page, server.url, 'Sam');
  await pick(page, 'Ines Calloway');
  await button(page, 'Your boards').click();
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Upload a picture').click();
  await (await choosing).setFiles({ name: 'field.jpg', mimeType: 'image/jpeg', buffer: await picture });
  await button(page, 'Add the board').click();
  await button(page, 'Play on this board').click();
  await button(page, 'Start the mission').click();
  await expect(cardTitle(page)).toHaveText('Take your place');

  for (const [device, { viewport }] of Object.entries({ PHONE, TABLET }))
    await test.step(device, async () => {
      await page.setViewportSize(viewport);
      await button(page, 'Show the whole board').tap();
      await expect.poll(() => greenShare(page)).toBeGreaterThan(0.4);
      if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/touch-${device}.png` });

      const box = await board(page).boundingBox();
      for (const tool of await page.locator('.tools button').all()) {
        const { x, y, width, height } = await tool.boundingBox();
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
        expect(
          x >= box.x + box.width - 1 || y >= box.y + box.height - 1,
          'a tool is clear of the board',
        ).toBe(true);
      }

      const [{ x, y }, whole] = [await centreOf(board(page)), await pixelsPerCm(page, 'Calloway')];
      await touch(
        page,
        [40, 60, 80, 100].map((apart) => [
          [x - apart, y],
          [x + apart, y],
        ]),
      );
      await expect.poll(async () => (await pixelsPerCm(page, 'Calloway')) / whole).toBeCloseTo(2.5, 1);

      const officerX = async () => (await centreOf(token(page, 'Calloway'))).x;
      const before = await officerX();
      await touch(
        page,
        [0, 30, 60].map((by) => [[x + by, y]]),
      );
      await expect.poll(async () => (await officerX()) - before).toBeCloseTo(60, 0);

      const ping = page.getByRole('img', { name: 'Sam points at the board' });
      const at = [x + (device === 'PHONE' ? 20 : -20), y];
      const pingedX = async () => ((await ping.count()) > 0 ? (await centreOf(ping.last())).x : 0);
      await touch(page, [[at]], () => expect.poll(pingedX).toBeCloseTo(at[0], 0));
      // None of the three counted as a tap, which would have moved her.
      expect((await officerX()) - before).toBeCloseTo(60, 0);
    });
});
