import { press } from './support/agents.ts';
import { audit, listen, TABLET } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { tile, turnTo } from './support/mission.ts';
import { createSection9, passUntil } from './support/section9.ts';
import { button, card, cardTitle, commit, join, log, pick } from './support/table.ts';

/** Gets to a control with Tab, the shorter way round, and presses Enter. */
async function operate(page, control) {
  const key = await control.evaluate((target) =>
    target.compareDocumentPosition(document.activeElement) === Node.DOCUMENT_POSITION_FOLLOWING
      ? 'Shift+Tab'
      : 'Tab',
  );
  for (let stops = 0; stops < 100; stops += 1) {
    if (await control.evaluate((target) => target === document.activeElement)) break;
    await page.keyboard.press(key);
  }
  await expect(control).toBeFocused();
  await page.keyboard.press('Enter');
}

test('a scene is played by keyboard from the list of zones, and read out', async ({ server, newPerson }) => {
  const [gm, tekin] = [await newPerson(TABLET), await newPerson()];
  const heard = await listen(tekin);
  const hears = (words) => expect.poll(() => heard.join('\n')).toMatch(words);
  /** Picks an order from the list, and confirms it once its card has been read out. */
  async function order(name, words) {
    await operate(tekin, button(tekin.getByRole('main'), name));
    await hears(words);
    await expect(card(tekin)).toBeFocused();
    // A second Enter that soon would be taken for drumming.
    await tekin.keyboard.press('Shift');
    await tekin.keyboard.press('Enter');
  }
  await join(tekin, await createSection9(gm, server.url, 'The Night Shift (starter mission)'), 'Priya');
  await pick(tekin, 'Selin Tekin');
  await press(gm, 'Begin');
  await turnTo(gm, 'Run sheet');
  await commit(gm, button(tile(gm, 'The sleep server'), 'Open'));
  await hears(/Stillwater closes at six/);
  await tekin.keyboard.press('l');
  await expect(tile(tekin, 'Laundry')).toContainText('Hatch to Server room (locked)');
  await expect(tekin.getByTestId('board')).toBeHidden();

  await test.step('a hacked lock opens its door, and the roll shows its working', async () => {
    await order('Move to Laundry', /Move to Laundry\. Tekin/);
    await hears(/Tekin moves to Laundry/);
    await server.loadDice(7);
    await order('Hack Hatch lock', /Hack Hatch lock\. Tekin\. Match the Barrier/);
    await hears(/Tekin: Hack.*Infiltration/);
    await hears(/Hatch unlocks/);
    await operate(tekin, log(tekin).locator('summary').last());
    await expect(log(tekin).locator('.working')).toContainText(/Short range\s*Upgrade.*D10 rolls 7/);
    await expect(log(tekin).locator('.working')).not.toContainText('Barrier');
    await tekin.keyboard.press('Tab');
    await expect(tekin.locator('.term-tip')).toContainText('breaking into machines');
    await audit(tekin, 'section9-list');
  });

  await test.step('the server’s clue is on the GM’s card, and can be taken back', async () => {
    await order('Hack Sleep server', /Hack Sleep server\./);
    await press(card(gm), 'Tekin is inside Sleep server');
    await commit(gm, button(tile(card(gm), 'The shift roster'), 'Give to Tekin'));
    await hears(/Tekin finds a clue: The shift roster/);
    await audit(gm, 'section9-access');
    await commit(gm, button(card(gm), 'Take back from Tekin'));
    await hears(/The GM takes back: The shift roster/);
    await press(card(gm), 'Cancel');
  });

  await test.step('a turn, its odds, its result and a question are announced', async () => {
    await order('Move to Cedar lobby', /Move to Cedar lobby\./);
    await hears(/Tekin moves to Cedar lobby/);
    await server.loadDice(3);
    await commit(gm, button(card(gm), 'Start an action scene'));
    await hears(/Tekin’s turn\. A move and an action/);
    await order(/^Attack Watchman 97%/, /Attack Watchman\..*97% to hit/);
    await hears(/3 against 2: hit/);
    await tekin.keyboard.press('e');
    await hears(/Waiting for Watchman/);
    await passUntil([gm], gm, 'Watchman’s turn');
    await server.loadDice(5);
    await gm.keyboard.press('a');
    await expect(cardTitle(gm)).toHaveText('Attack Tekin');
    await gm.keyboard.press('Enter');
    await hears(/You’re hit\. React\? Watchman rolled 5/);
    await tekin.keyboard.press('2');
    await tekin.keyboard.press('Enter');
    await hears(/Tekin takes \d damage/);
  });
});
