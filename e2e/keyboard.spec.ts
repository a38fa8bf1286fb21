import { audit, listen } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { button, card, cardTitle, debrief, deploy, log } from './support/table.ts';

const entries = (page, list) => card(page).getByRole('group', { name: list }).getByRole('button');

test('a mission is played to its debrief by keyboard alone, from lists, and is read aloud', async ({
  server,
  newPerson,
}) => {
  const page = await newPerson();
  const heard = await listen(page);
  const hears = (words) => expect.poll(() => heard.join('\n'), { intervals: [30] }).toMatch(words);
  const settled = () => expect(page.locator('.frame')).toHaveAttribute('aria-busy', 'false');
  async function press(...keys) {
    // Shift keeps two presses of Enter from counting as drumming.
    for (const key of keys.flatMap((each) => ['Shift', each])) await page.keyboard.press(key);
    await settled();
  }
  async function tabTo(control) {
    for (let stops = 0; stops < 40; stops += 1) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press('Tab');
    }
    throw new Error('Tab never got there');
  }
  async function choose(list, name) {
    const entry = entries(page, list).filter({ hasText: name }).first();
    await press(await entry.getAttribute('aria-keyshortcuts'));
  }

  await deploy(page, server, 'Bust the Dealer', 'Ines Calloway');
  // On a 4 every die is a goal.
  await server.loadDice(4);

  await test.step('deployment', async () => {
    await hears(/Take your place\. .*within 6 cm of any edge/);
    await tabTo(button(card(page), 'List the starts'));
    await press('Enter');
    await expect(entries(page, 'Starts').first()).toContainText(
      /North side, middle Dealer is [\d.]+ cm south, in sight/,
    );
    await press('1');
    await hears(/Calloway will start there/);
    await press('Enter');
    await hears(/Calloway’s turn\. Left: 6 cm, one action, 2 Free actions/);
  });

  await test.step('facing', async () => {
    await press('f');
    await expect(entries(page, 'Turn to face').nth(0)).toContainText('North Would see nobody');
    await expect(entries(page, 'Turn to face').nth(4)).toContainText('South Would see Dealer');
    await press('3', 'Enter', 'f');
    await hears(/Facing east now/);
    await press('Escape');
  });

  await test.step('a walk by direction and distance', async () => {
    await press('m', 'ArrowLeft', '-', '-');
    await expect(entries(page, 'Direction').nth(4)).toContainText(/South 4 cm south, in sight.* A walk/);
    await press('ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter');
    await hears(/Move 4 cm\. Towards: South\. Leaves 2 cm/);
    await press('Enter');
    await hears(/Covers 4 cm/);
    await press('ArrowRight', 'ArrowRight');
    await expect(entries(page, 'Places').first()).toContainText(/[\d.]+ cm [a-z-]+, (in|out of) sight/);
    await press('ArrowRight');
    await expect(entries(page, 'Cover').first()).toContainText(/(Hard|Soft) cover/);
    await audit(page, 'a list of destinations');
    await press('Escape', 'e');
    await hears(/Round 2/);
  });

  await test.step('a shot from the list of people, with its odds and its working', async () => {
    while (!(await cardTitle(page).textContent()).endsWith('’s turn')) await press('Enter');
    await press('ArrowRight');
    await choose('People', 'Dealer');
    await expect(entries(page, 'Actions').filter({ hasText: 'Shoot' })).toContainText(/\d+% to hit, 1 IAP/);
    await choose('Actions', 'Shoot');
    await hears(/Shoot Dealer\. Stun shot, DN4\.\n7 dice against \d: \d+% to hit/);
    await press('+');
    await hears(/8 dice against/);
    await press('Enter');
    await hears(/Blaster pistol 8 goals/);
    await hears(/\+1 IAP for Calloway/);
    const shot = log(page).locator('.roll', { hasText: 'Blaster pistol' });
    await tabTo(shot.locator('summary'));
    await press('Enter');
    await expect(shot).toContainText(/Prowess3DRanged Attack\+2D.*Fate\+1DDice pool8DRolled4, 4/);
    await expect(shot).toContainText(/It had to beat Dealer’s \d goals/);
    await audit(page, 'a roll’s working');
  });

  await test.step('the chase', async () => {
    await server.loadDice(0);
    for (
      let decisions = 0;
      !/^(Mission|Loose ends)/.test(await cardTitle(page).textContent());
      decisions += 1
    ) {
      expect(decisions).toBeLessThan(150);
      if (await card(page).locator('.primary').isVisible()) await press('Enter');
      else await press((await card(page).locator('.option').count()) > 0 ? '1' : 'e');
    }
    await hears(/(Mission accomplished|Mission failed|Loose ends)\. Every secret is now on the table/);
    await expect(debrief(page)).toContainText('Arrest the dealer');
    await audit(page, 'the debrief');
  });
});
