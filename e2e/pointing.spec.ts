import { PHONE } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { chat, openPier, piece, speak, tab, zone } from './support/section9.ts';
import {
  actions,
  button,
  card,
  centreOf,
  commit,
  createTable,
  join,
  log,
  offsetFrom,
  pick,
  say,
  token,
  tableMenu,
} from './support/table.ts';

const board = (page) => page.getByTestId('board');
const ping = (page, name) => page.getByRole('img', { name: `${name} points at the board` });
const away = (page) => page.getByRole('region', { name: 'While you were away' });

/** Counts tones and notifications, and lets a test hide the tab. */
function listen() {
  Object.assign(window, { tones: 0, notices: [], isHidden: false });
  Object.defineProperty(document, 'hidden', { get: () => window.isHidden });
  OscillatorNode.prototype.start = () => (window.tones += 1);
  OscillatorNode.prototype.stop = () => undefined;
  window.Notification = class extends EventTarget {
    static permission = 'granted';
    static requestPermission = () => Promise.resolve('granted');
    constructor(title) {
      super();
      window.notices.push(title);
    }
    close() {}
  };
}

function hide(page, isHidden) {
  return page.evaluate((hidden) => {
    window.isHidden = hidden;
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);
}

test('officers point, measure and plan, and one is called back to the table', async ({
  server,
  newPerson,
}) => {
  const [hana, ben] = [await newPerson(), await newPerson()];
  for (const page of [hana, ben]) await page.addInitScript(listen);
  await join(ben, await createTable(hana, server.url, 'Hana'), 'Ben');
  await pick(hana, 'Ines Calloway');
  await pick(ben, 'Ruth Amadi');
  await button(hana, 'Start the mission').click();
  for (const page of [hana, ben]) await commit(page, button(card(page), 'Ready'));
  await expect(log(hana)).toContainText('takes the Edge');
  const isHanas = await button(actions(hana), 'End turn').isEnabled();
  const [first, second, name, officer] = isHanas
    ? [hana, ben, 'Hana', 'Calloway']
    : [ben, hana, 'Ben', 'Amadi'];

  const middle = await centreOf(board(first));
  await first.mouse.click(middle.x, middle.y);
  await expect(board(second)).toContainText(`${name}’s plan`);
  await first.keyboard.press('.');
  await expect(ping(second, name)).toBeVisible();
  await first.keyboard.press('Escape');
  await expect(board(second)).not.toContainText('’s plan');

  await button(first, 'Ruler').click();
  const start = await centreOf(token(first, officer));
  await first.mouse.move(start.x, start.y);
  await first.mouse.down();
  await first.mouse.move(...(await offsetFrom(first, officer, start.x < middle.x ? 11 : -11, 0)), {
    steps: 4,
  });
  await first.mouse.up();
  // From the edge of a base that is 2 cm across.
  await expect(board(second)).toContainText(new RegExp(`(9\\.9|10|10\\.1) cm${name}`));
  await say(first, '/r 5D(2) TN3 # the lock');
  await say(first, '/roll 4d6kh3+2');
  await expect(chat(first)).toContainText('4d6 (keep the highest 3) + 2');
  await button(first, 'Ruler').click();
  await expect(board(second)).not.toContainText(name);

  await tableMenu(second, 'You');
  await second.getByLabel('Notify me').check();
  await second.keyboard.press('Escape');
  const tones = await second.evaluate(() => window.tones);
  await hide(second, true);
  await say(first, 'Back in five');
  await commit(first, button(actions(first), 'End turn'));
  await expect(second).toHaveTitle(/Your turn/);
  expect(await second.evaluate(() => [window.tones, window.notices])).toEqual([tones + 2, ['Your turn']]);
  await second.clock.setFixedTime(Date.now() + 300_000);
  await hide(second, false);
  await expect(away(second)).toContainText(`${name}: Back in five`);
  await expect(away(second)).not.toContainText('the lock');
  await button(away(second), 'Got it').click();
  await expect(away(second)).toBeHidden();

  await tableMenu(first, 'You');
  await first.getByLabel('Play a sound').uncheck();
  await first.goto('about:blank');
  await commit(second, button(actions(second), 'End turn'));
  await first.clock.setFixedTime(Date.now() + 3 * 86_400_000);
  await first.goBack();
  await expect(away(first)).toContainText('in the game');
  await tableMenu(first, 'You');
  await expect(first.getByLabel('Play a sound')).not.toBeChecked();
});

test('an agent on a phone rolls, whispers, plans and pings', async ({ server, newPerson }) => {
  const [gm, priya] = [await newPerson(), await newPerson(PHONE)];
  await openPier(gm, server.url, [priya, 'Priya N', 'Rui Duarte']);
  await server.loadDice(9);
  await speak(priya, 'Speech', '/gr d8 d6 vs 9');
  await tab(gm, 'Chat');
  await expect(chat(gm)).toContainText('Result 9: success');
  await say(gm, '/w priya n Nicely done');
  await expect(chat(priya)).toContainText('Nicely done');
  for (const draft of ['/r 5d6>4', '/me waves']) {
    await speak(priya, 'Team net', draft);
    await expect(priya.getByText('/r 2d6+3').last()).toBeVisible();
    await expect(priya.getByLabel('Message', { exact: true })).toHaveValue(draft);
  }

  await board(priya).scrollIntoViewIfNeeded();
  const touch = await priya.context().newCDPSession(priya);
  const touchPoints = [await centreOf(piece(priya, 'Lookout'))];
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await expect(ping(gm, 'Priya N')).toBeVisible();
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await zone(priya, 'Loading bay').getByRole('button').first().click();
  await expect(board(gm)).toContainText('Priya N’s plan: Duarte to here');
  await button(gm, 'Ping').click();
  await board(gm).click();
  await expect(ping(priya, 'Sam')).toBeVisible();
});
