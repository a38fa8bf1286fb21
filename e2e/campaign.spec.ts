import { audit, PHONE } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { button, card, commit, debrief, join, pick, playUntil } from './support/table.ts';

const region = (page, name) => page.getByRole('region', { name, exact: true });
const officer = (page, name) => region(page, 'Officers').getByRole('group', { name });
const held = (page, kind) => region(page, 'Dossier').getByRole('group', { name: kind });
const budget = (page) => page.getByTitle('Budget', { exact: true }).locator('.num');
const step = (page) => page.locator('[aria-current=step]');
const action = (page) => region(page, 'Station action');
const ready = (page) => button(region(page, 'Officers'), 'Ready for Internal Affairs');

/** Returns the invite link. */
async function createCampaign(page, server) {
  await page.goto(server.url);
  await page.getByLabel('Your name').fill('Sam');
  await button(page, 'Investigation campaign').click();
  await button(page, 'Create the table').click();
  return page.getByLabel('Invite link').inputValue();
}

async function playOut(host, ...others) {
  await playUntil([host, ...others], () => debrief(host).isVisible());
  await commit(host, button(card(host), 'File the report'));
}

test('two players work a case for three turns, through a killed server', async ({ server, newPerson }) => {
  const [host, guest] = [await newPerson(), await newPerson(PHONE)];
  const invite = await createCampaign(host, server);
  await join(guest, invite, 'Priya');
  await button(host, 'Rmb-0').click();
  await expect(guest.getByRole('heading', { level: 1 })).toHaveText('The case against Rmb-0.');
  await button(host, /^80$/).click();
  await pick(host, 'Ruth Amadi', 'Marco Reyes');
  await pick(guest, 'Ines Calloway');
  await button(host, 'Open the case').click();

  await test.step('the first mission and its kit come out of the Budget', async () => {
    await expect(button(guest, 'Bust the Dealer')).toBeDisabled();
    await expect(button(guest, 'Bust the Dealer')).toContainText('Short of evidence: 1 People');
    await audit(guest, 'choose-mission');
    await button(guest, 'Grass the Neighborhood').click();
    await button(guest.getByRole('group', { name: 'Kit of Calloway' }), 'Suggested kit').click();
    await expect(host.locator('.set-off .budget-left')).toHaveText('72');
    await audit(guest, 'outfit');
    // On a 2 the first lead has to be leaned on. On 4s that works, and gives 1 People.
    await server.loadDice(2);
    await button(host, 'Start the mission').click();
    const isRolling = (page) => button(card(page), /^Roll \d+D/).isVisible();
    await playUntil([host, guest], async () => (await isRolling(host)) || isRolling(guest));
    await server.loadDice(4);
    await playOut(host, guest);
    await expect(budget(guest)).toHaveText('72');
    await expect(held(guest, 'People')).toContainText('1 / 2');
  });

  await test.step('both act at the station, and it survives a restart', async () => {
    await button(host, 'Post-battle').click();
    await expect(region(host, 'Post-battle')).toContainText('+2 experience');
    await button(host, 'On to the station').click();
    await expect(button(action(host), /^5D Best/)).toHaveAttribute('aria-pressed', 'true');
    await button(action(host), /^3D/).click();
    await host.keyboard.press('Enter');
    await expect(officer(guest, 'Ruth Amadi')).toContainText('+3 Budget');
    await expect(action(host)).toContainText('How hard does Reyes ask?');

    await server.kill();
    await expect(guest.getByText('Offline. Reconnecting')).toBeVisible();
    await server.start();
    for (const page of [host, guest]) await expect(page.getByText('Offline. Reconnecting')).toBeHidden();
    await guest.reload();
    await expect(budget(guest)).toHaveText('75');

    // Three sixes are six goals, one past the threshold.
    await server.loadDice(6);
    await button(action(guest), /^3D/).click();
    await commit(guest, button(action(guest), 'Roll 3D'));
    await expect(officer(host, 'Ines Calloway')).toContainText('Pushed too hard: 2 IAP');
    await guest.locator('.station-result summary').click();
    await expect(guest.locator('.station-result p')).toHaveText(
      /^Intuition 2D, Negotiate \+1D: 6 goals against TN2\[5\]/,
    );
  });

  await test.step('Internal Affairs sits when the last officer is ready', async () => {
    await commit(guest, ready(guest));
    await ready(host).click();
    await expect(host.getByRole('alert')).toContainText('A free action is left for Reyes.');
    await server.loadDice(4);
    await button(host, 'Leave anyway').click();
    await expect(
      region(guest, 'Internal Affairs').getByRole('group', { name: 'Ines Calloway' }),
    ).toContainText(/2 goals.*Ongoing Investigation/);
    await audit(guest, 'internal-affairs');
    await button(guest, 'Begin campaign turn 2').click();
  });

  await test.step('the second turn spends the evidence, and brings in a major suspect', async () => {
    await expect(button(host, 'Grass the Neighborhood')).toContainText('Played once');
    await button(host, 'Bust the Dealer').click();
    await button(host, 'Start the mission').click();
    await playOut(host, guest);
    await expect(held(host, 'People')).toContainText('0 / 2');
    await audit(guest, 'station');
    await audit(host, 'station-on-a-desktop');
    await button(guest, 'Ask for Budget').click();
    await commit(guest, action(guest).locator('.primary'));
    await action(host).getByLabel('1st').selectOption('Financial');
    await commit(host, button(action(host), 'Question Dealer with 4D'));
    await expect(held(guest, 'Financial')).toContainText('1 / 0');
    await expect(button(guest.getByRole('group', { name: 'Prisoners' }), 'Dealer')).toBeDisabled();
  });

  await test.step('a spectator only looks, and the host stands in for someone away', async () => {
    const watcher = await newPerson();
    await join(watcher, invite, 'Noor', 'watch');
    await expect(region(watcher, 'Station')).toContainText('Waiting for');
    await expect(watcher.locator('.case-step, .case-officers').locator('button:enabled')).toHaveCount(0);
    await expect(button(host, 'Finish for Calloway')).toBeHidden();
    await guest.goto('about:blank');
    await commit(host, button(host, 'Finish for Calloway'));
    await ready(host).click();
    await button(host, 'Leave anyway').click();
    await expect(step(watcher)).toContainText('Internal Affairs');
  });

  await test.step('the team goes on without her, and a bump stays up until it has been read', async () => {
    await button(host, 'Begin campaign turn 3').click();
    await button(host, 'Change the team').click();
    for (const name of ['Priya is away', 'Marco Reyes'])
      await commit(host, button(region(host, 'Team'), name));
    await button(host, /^Done$/).click();
    await button(host, 'The Murder Sweep').click();
    await button(host, 'Start the mission').click();
    await playOut(host);
    await audit(host, 'post-battle');
    await button(host, 'Roll on General').click();
    await expect(step(host)).toContainText('Station');
    await expect(region(host, 'Post-battle')).toContainText('+1D Process Evidence');
    await button(host, 'On to the station').click();
    await ready(host).click();
    await button(host, 'Leave anyway').click();
  });

  await test.step('a dropped case ends with its history, and another can be opened', async () => {
    await button(host, 'Begin campaign turn 4').click();
    await button(host, 'Drop the case').click();
    await button(host, 'Give it up for good').click();
    await expect(region(host, 'Ending')).toContainText('Rmb-0 gets away');
    await expect(region(host, 'Ending').getByRole('img')).toHaveAccessibleName(/: 80, 75, \d+, \d+$/);
    await expect(region(host, 'History')).toContainText('Bust the Dealer');
    await audit(host, 'ending');
    await button(host, 'Start another case').click();
    await button(host, 'Close the file').click();
    await expect(button(host, 'Open the case')).toBeEnabled();
  });
});
