import { expect, test } from './support/fixtures.ts';
import {
  actions,
  button,
  card,
  cardTitle,
  commit,
  debrief,
  decide,
  deploy,
  log,
  offsetFrom,
  playUntil,
} from './support/table.ts';

/** Keeps taking a suggestion of that kind, or ending the turn, until the log says so. */
async function pursue(page, errand, logged) {
  for (let step = 0; step < 40; step += 1) {
    if (logged.test(await log(page).textContent())) return;
    const suggestion = card(page).locator('.option', { hasText: errand }).first();
    if (await suggestion.isVisible()) await suggestion.click();
    else if ((await cardTitle(page).textContent()).endsWith('’s turn'))
      await commit(page, button(actions(page), 'End turn'));
    else await decide(page);
  }
  throw new Error(`The log never said ${logged}`);
}

test('[D-PRIME-8] an officer questions her way to Christian, and talks him down', async ({
  server,
  newPerson,
}) => {
  const page = await newPerson();
  // On a 4 every die is a goal.
  await server.loadDice(4);
  await deploy(page, server, 'Operation Facelift', 'Ruth Amadi');
  await commit(page, card(page).locator('.primary'));
  await pursue(page, /Question|find|Look for/, /is identified/);
  await expect(page.locator('[data-mark="cleared"]')).toHaveCount(1);
  await pursue(page, 'Deduce', /The shortlist: Guest 3/);
  await pursue(page, /Question|find|Look for/, /has answered/);
  await pursue(page, 'Unmask', /Guest 3 is Christian/);
  await commit(page, button(actions(page), 'End turn'));
  await button(actions(page), 'Negotiate').click();
  await expect(cardTitle(page)).toHaveText('Talk Christian down');
  await expect(card(page)).toContainText('Pushing too hard');
  for (const held of [1, 2, 3]) {
    await button(card(page), 'One die fewer').click();
    await expect(card(page)).toContainText(`Hold back ${held}D`);
  }
  await commit(page, button(card(page), 'Negotiate 5D'));
  await expect(debrief(page)).toContainText('Mission accomplished');
});

test('[D-PRIME-12] the team sets out barricades, and subdues rioters to test the mob', async ({
  server,
  newPerson,
}) => {
  const page = await newPerson();
  // Board 1 has its gates to the south.
  await server.loadDice(1);
  await deploy(page, server, 'Defend the Plant', 'Ines Calloway', 'Marco Reyes', 'Teo Brandt');
  await expect(page.getByRole('region', { name: 'Suspects' })).toHaveText(/^SuspectsRioter × 12 .*Hostile$/);
  await button(card(page), 'East–west').click();
  for (const [east, left] of [
    [-5, 1],
    [5, 0],
  ]) {
    await page.mouse.click(...(await offsetFrom(page, 'Calloway', east, -3.5)));
    await expect(card(page)).toContainText(`Barricades: ${left} left`);
  }
  // Back to the seed's own dice.
  await server.loadDice(0);
  await commit(page, card(page).locator('.primary'));
  await playUntil([page], () => page.locator('[data-mob="12"]').isVisible());
  await playUntil([page], async () => /Break TN4/.test(await log(page).textContent()));
  await expect(log(page)).toContainText(/it (holds|breaks)/);
});
