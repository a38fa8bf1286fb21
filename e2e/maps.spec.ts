import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { button, createTable, join, pick, token } from './support/table.ts';

const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==';

/** Cropped at 2,3. It has one room, whose door is from cell 3,5 to 4,5 of the picture. */
const MAP = JSON.stringify({
  resolution: { map_origin: { x: 2, y: 3 }, map_size: { x: 16, y: 16 }, pixels_per_grid: 1 },
  line_of_sight: [points([5, 8], [4, 8], [4, 5], [8, 5], [8, 8], [6, 8])],
  portals: [{ bounds: points([5, 8], [6, 8]), closed: true }],
  image: PIXEL,
});

async function upload(page, label, name, content) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, label).click();
  await (
    await choosing
  ).setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

/** Where a point of the editor's board is on the screen, given in centimetres of a 60 cm board. */
async function spot(page, x, y) {
  const box = await page.getByTestId('sheet').boundingBox();
  return [box.x + (box.width * x) / 60, box.y + (box.height * y) / 60];
}

async function drag(page, from, to) {
  await page.mouse.move(...(await spot(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await spot(page, ...to)), { steps: 3 });
  await page.mouse.up();
}

async function swipe(page, from, to) {
  const touch = await page.context().newCDPSession(page);
  for (const [type, at] of [['touchStart', from], ['touchMove', to], ['touchEnd']]) {
    const [x, y] = at ? await spot(page, ...at) : [];
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints: at ? [{ x, y }] : [] });
  }
}

const tool = (page, name) => button(page.getByRole('group', { name: 'Tools' }), name).click();
const selected = (page) => page.getByRole('region', { name: 'Selected piece' });
const choice = (page, name) => button(page.getByRole('group', { name: 'Board' }), name);

test('a host imports a map, edits it and starts a mission on it', async ({ server, newPerson }) => {
  const [host, guest] = [await newPerson(), await newPerson()];
  await join(guest, await createTable(host, server.url, 'Sam'), 'Priya');
  await button(host, 'Your boards').click();
  await upload(host, 'Import a map', 'cut.dd2vtt', MAP.slice(0, 200));
  await expect(host.getByRole('alert')).toContainText('cut.dd2vtt: This file is cut short');
  await upload(host, 'Import a map', '倉庫.DD2VTT', `\uFEFF${MAP}`);
  await expect(host.getByLabel('One cell is')).toHaveValue('3');
  await host.getByLabel('One cell is').fill('3.75');
  await button(host, 'Add the board').click();

  await host.mouse.click(...(await spot(host, 13, 18.75)));
  await expect(selected(host)).toContainText('Door, 3.8 cm');
  await button(selected(host), 'Window').click();
  await expect(selected(host)).toContainText('Window, 3.8 cm');
  await tool(host, 'Building');
  await drag(host, [40, 40], [50, 48]);
  await expect(selected(host)).toContainText('Building, 10 × 8 cm');
  await tool(host, 'Select');
  await drag(host, [45, 44], [47, 46]);
  await expect(host.locator('.scenery rect[x="42"][y="42"]').first()).toBeAttached();
  await drag(host, [52, 50], [54, 54]);
  await expect(selected(host)).toContainText('Building, 12 × 12 cm');
  await host.keyboard.press('Delete');
  await expect(selected(host)).toBeHidden();
  await tool(host, 'Undo');
  await expect(selected(host)).toContainText('Building, 12 × 12 cm');

  await button(host, 'All boards').click();
  await button(host, 'Delete 倉庫').click();
  await button(host, 'Restore').click();
  await button(host, 'Edit 倉庫').click();
  await button(host, 'Play on this board').click();
  await pick(guest, 'Teo Brandt');
  await button(host, 'The Nightclub').first().click();
  await expect(choice(guest, '倉庫')).toContainText('needs the club’s hall');
  await expect(button(host, 'Start the mission')).toBeDisabled();
  await button(host, 'Bust the Dealer').click();
  await button(host, 'Start the mission').click();
  await expect(token(guest, 'Dealer')).toBeAttached();
  await expect(guest.locator('.scenery image')).toHaveAttribute('href', /^blob:/);
  await expect(guest.locator('.scenery rect[x="42"][y="42"][width="12"]').first()).toBeAttached();
});

test('a picture becomes a board that is drawn on by touch', async ({ server, newPerson }) => {
  const host = await newPerson({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });
  await createTable(host, server.url, 'Sam');
  await button(host, 'Your boards').click();
  await upload(host, 'Upload a picture', 'yard.png', Buffer.from(PIXEL, 'base64'));
  await expect(host.getByLabel('Width')).toHaveValue('60');
  await button(host, 'Add the board').click();
  await tool(host, 'Wall');
  await swipe(host, [10, 20], [40, 20]);
  await expect(selected(host)).toContainText('Wall, 30 cm');
  await tool(host, 'Select');
  await swipe(host, [40, 20], [50, 20]);
  await expect(selected(host)).toContainText('Wall, 40 cm');
  await tool(host, 'Door');
  await host.touchscreen.tap(...(await spot(host, 30, 21)));
  await expect(selected(host)).toContainText('Door, 3.2 cm');
  await audit(host, 'board-editor');

  await test.step('and by keyboard', async () => {
    await button(host, /^Building/).press('Enter');
    await button(host, 'Add one in the middle').press('Enter');
    await expect(selected(host)).toContainText('Building, 8 × 8 cm');
    await host.keyboard.press('Shift+ArrowRight');
    await expect(selected(host)).toContainText('Building, 8.5 × 8 cm');
    await host.getByRole('combobox', { name: 'Piece' }).selectOption({ index: 0 });
    await expect(selected(host)).toContainText('Wall, 40 cm');
  });
});
