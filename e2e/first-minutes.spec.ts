import { audit, listen, PHONE } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { actions, button, card, cardTitle, commit, debrief, log, pick } from './support/table.ts';

const guide = (page) => page.getByRole('region', { name: 'Guide' });
const lesson = (page) => guide(page).getByRole('heading');

/** Returns a function that says how many clicks and taps the page has had since. */
async function countClicks(page) {
  let clicks = 0;
  await page.exposeFunction('clicked', () => (clicks += 1));
  await page.addInitScript(() => addEventListener('pointerdown', () => clicked(), true));
  return () => clicks;
}

test('a newcomer on a phone rolls within six taps, and follows the guide to its end', async ({
  server,
  newPerson,
}) => {
  const page = await newPerson(PHONE);
  const clicks = await countClicks(page);
  const heard = await listen(page);
  await page.goto(server.url);
  await button(page, 'Guided first mission').click();
  await page.keyboard.type('Sam');
  await button(page, 'Create the table').click();
  await button(page, 'Give me a team').click();
  await expect(page.locator('.pick[aria-pressed=true]')).toHaveCount(3);
  await audit(page, 'guided-lobby');
  await button(page, 'Start the mission').click();
  await expect(lesson(page)).toHaveText('The job');
  await audit(page, 'guided-deployment');
  await commit(page, page.locator('button[data-guide-step]'));
  await expect(log(page).locator('.roll').first()).toBeVisible();
  expect(clicks()).toBeLessThanOrEqual(6);

  const taught = ['The job'];
  async function readLessons() {
    while (await lesson(page).isVisible()) {
      const title = await lesson(page).textContent();
      taught.push(title);
      await button(guide(page), 'Got it').click();
      await expect(guide(page).getByRole('heading', { name: title })).toBeHidden();
    }
  }

  await test.step('it keeps its place through a reload, hidden or not', async () => {
    await readLessons();
    expect(taught).toEqual(['The job', 'Hiding', 'The goal roll', 'Initiative and the Edge', 'Your turn']);
    expect(heard.join('\n')).toMatch(/Guide\. The goal roll\. \w+ rolled \d+ goal/);
    // The choice is made in sight of the whole board, and neither covers the other.
    const [board, suggestion] = [page.getByTestId('board'), card(page).locator('.option').first()];
    await expect(suggestion).toBeInViewport({ ratio: 1 });
    await expect(board).toBeInViewport({ ratio: 1 });
    const { y, height } = await board.boundingBox();
    expect((await suggestion.boundingBox()).y).toBeGreaterThan(y + height);
    await button(page, 'Hide the guide').click();
    await page.reload();
    await button(page, 'Show the guide').click();
    await expect(guide(page)).toContainText('5 of 19 read');
    await button(page, 'Earlier lesson').click();
    await expect(lesson(page)).toHaveText('Your turn');
    await button(guide(page), 'Got it').click();
  });

  await test.step('doing what it points at ends the mission, and every lesson comes once', async () => {
    // On 4s every lead is a witness who talks, which keeps the mission short.
    await server.loadDice(4);
    while (!(await debrief(page).isVisible())) {
      await commit(page, page.locator('button[data-guide-step]'));
      await readLessons();
    }
    await readLessons();
    expect(new Set(taught).size).toBe(19);
    expect(taught).toHaveLength(19);
    expect(heard.join('\n')).toMatch(/Interviews\. This Question roll needs 2 goals/);
    expect(heard.join('\n')).toMatch(/Under attack\. One for next time/);
    expect(taught.at(-1)).toBe('What a campaign adds');
    await button(page, 'Start a campaign').click();
    await expect(button(page, 'Open the case')).toBeVisible();
  });
});

test('in Section 9, neither the GM nor a friend clicks more than six times before the first roll', async ({
  server,
  newPerson,
}) => {
  const [gm, friend] = [await newPerson(), await newPerson()];
  const [gmClicks, friendClicks] = [await countClicks(gm), await countClicks(friend)];
  await gm.goto(server.url);
  await button(gm, 'Section 9').click();
  await gm.keyboard.type('Sam');
  await button(gm, 'Create the table').click();
  await button(gm, /^Copy$/).click();

  await friend.goto(await gm.getByLabel('Invite link').inputValue());
  await expect(friend.getByLabel('Your name')).toBeFocused();
  await friend.keyboard.type('Priya');
  await button(friend, 'Take a seat').click();
  await pick(friend, 'Rui Duarte');

  await button(gm, 'Begin').click();
  await button(actions(gm), /^Test/).click();
  await button(gm, 'Call it openly').click();
  await expect(cardTitle(friend)).toHaveText('Awareness Test');
  await commit(friend, card(friend).locator('.primary'));
  await expect(log(gm)).toContainText(/\d+ against 4/);
  expect([gmClicks(), friendClicks()]).toEqual([6, 3]);
});

test('in The Department, the first roll is four clicks from the home page', async ({ server, newPerson }) => {
  const page = await newPerson();
  const clicks = await countClicks(page);
  await page.goto(server.url);
  await expect(page.getByLabel('Your name')).toBeFocused();
  await page.keyboard.type('Sam');
  await button(page, 'Create the table').click();
  await pick(page, 'Ines Calloway');
  await button(page, 'Start the mission').click();
  await button(card(page), 'Ready').click();
  await expect(log(page)).toContainText('wins initiative');
  await expect(guide(page)).toBeHidden();
  expect(clicks()).toBe(4);
});
