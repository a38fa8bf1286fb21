import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import {
  button,
  card,
  cardTitle,
  commit,
  createTable,
  debrief,
  join,
  pick,
  playUntil,
  token,
} from './support/table.ts';

const region = (page, name) => page.getByRole('region', { name, exact: true });
const officer = (page, name) => region(page, 'Officers').getByRole('group', { name });
const casualty = (page, name) => region(page, 'Post-battle').getByRole('group', { name });
const budget = (page) => page.getByTitle('Budget', { exact: true }).locator('.num');

/** Opens a case, and plays a first turn in which the GM hands out that evidence and leaves that Budget. */
async function workUpTo(server, gm, player, { prime, officers, evidence, left }) {
  await join(player, await createTable(gm, server.url, 'Sam', 'I am the GM'), 'Priya');
  await button(gm, /^Campaign/).click();
  await button(gm, prime).click();
  await pick(player, ...officers);
  await button(gm, 'Open the case').click();
  await button(player, 'The Murder Sweep').click();
  await server.loadDice(1);
  await button(gm, 'Start the mission').click();
  await playUntil([player], async () => (await cardTitle(player).textContent()).endsWith('’s turn'));
  await button(gm, 'Budget and evidence').click();
  await gm.getByRole('dialog').getByLabel('Budget', { exact: true }).fill(String(left));
  await gm.keyboard.press('Enter');
  await expect(budget(player)).toHaveText(String(left));
  for (const [kind, points] of Object.entries(evidence))
    for (let point = 0; point < points; point += 1) await commit(gm, button(gm, `${kind} evidence: more`));
  await gm.keyboard.press('Escape');
  await player.keyboard.press('w');
  await commit(player, button(card(player), /^Withdraw/));
  await button(gm, 'File the report').click();
  await button(region(player, 'Officers'), 'Ready for Internal Affairs').click();
  await button(player, 'Leave anyway').click();
  await button(player, 'Begin campaign turn 2').click();
}

test('after a lost finale, one casualty burns Fate to live and the other is replaced', async ({
  server,
  newPerson,
}) => {
  const [gm, priya] = [await newPerson(), await newPerson()];
  await workUpTo(server, gm, priya, {
    prime: 'Rmb-0',
    officers: ['Ruth Amadi', 'Marco Reyes'],
    evidence: { People: 2, Place: 4, Physical: 4 },
    left: 50,
  });
  await button(priya, /^Finale.*Dragnet/).click();
  await button(gm, 'Start the mission').click();
  await gm.getByLabel('Keep these out of the debrief').click();
  // On 1s every token makes for an officer and draws blood, and nobody passes a KO check.
  await playUntil([priya], () => debrief(priya).isVisible());
  await expect(card(priya)).toContainText('The GM is holding the secrets back.');
  await expect(debrief(priya)).not.toContainText('Declassified');
  await button(gm, 'File the report').click();

  await expect(casualty(priya, 'Ruth Amadi')).toContainText('The roll is D6 − 1');
  await button(casualty(priya, 'Ruth Amadi'), 'Burn Fate: more').click();
  await commit(priya, button(priya, 'Burn 1 Fate and roll'));
  await commit(priya, button(casualty(priya, 'Marco Reyes'), 'Roll the D6'));
  await expect(officer(gm, 'Ruth Amadi')).toContainText(/Laid up.*1 Fate burned/);
  await expect(officer(gm, 'Marco Reyes')).toContainText('Dead');
  // 10 for the finale, and 3 for the one who lives.
  await expect(budget(priya)).toHaveText('37');
  await button(priya, 'On to Internal Affairs').click();
  await button(priya, 'Begin campaign turn 3').click();
  await expect(region(priya, 'Team')).toContainText('Reyes is dead. Who takes the desk?');
  await expect(region(priya, 'Desk turn')).toBeVisible();

  await button(priya, 'Build an officer').click();
  await priya.getByLabel('Surname').fill('Novak');
  for (const choice of [/^Pacification/, '+1 Ranged Attack', '+1 Intimidate', '−1 Question'])
    await button(region(priya, 'Training'), choice).click();
  await button(priya, 'Save the officer').click();
  await expect(officer(gm, 'Novak')).toContainText('Priya');
  await button(priya, 'The Murder Sweep').click();
  await button(gm, 'Start the mission').click();
  await expect(token(priya, 'Novak')).toBeVisible();
  await expect(token(priya, 'Amadi’s stand-in')).toBeVisible();
});

test('a finale bought with the last of the Budget closes the case', async ({ server, newPerson }) => {
  const [gm, priya] = [await newPerson(), await newPerson()];
  await workUpTo(server, gm, priya, {
    prime: 'Tom Droga',
    officers: ['Teo Brandt', 'Marco Reyes'],
    evidence: { People: 6, Place: 5, Electronic: 1, Financial: 1, Physical: 2 },
    left: 2,
  });
  await expect(button(priya, 'The Murder Sweep')).toBeDisabled();
  await button(priya, /^Finale.*Defend the Plant/).click();
  await expect(gm.getByRole('alert')).toContainText('Last chance');
  await button(gm, 'Start the mission').click();
  // On 4s the better grappler wins, and four rioters subdued break the mob.
  await server.loadDice(4);
  await playUntil([priya], () => debrief(priya).isVisible());
  await expect(debrief(priya)).toContainText(/Rioter × \d+At large/);
  await button(gm, 'File the report').click();
  await expect(region(priya, 'Ending')).toContainText('Tom Droga is finished');
  await priya.setViewportSize({ width: 390, height: 844 });
  await audit(priya, 'case-won');
});
