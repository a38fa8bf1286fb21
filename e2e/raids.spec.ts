import { expect, test } from './support/fixtures.ts';
import {
  actions,
  button,
  card,
  cardTitle,
  commit,
  createTable,
  debrief,
  decide,
  log,
  pick,
} from './support/table.ts';

async function callOut(page, server, finale) {
  await createTable(page, server.url, 'Sam');
  await button(page, finale).click();
  await pick(page, 'Ines Calloway');
  await button(page, 'Start the mission').click();
  await expect(cardTitle(page)).toHaveText('Take your place');
}

/** Takes the first of these suggestions that is on the card, turn after turn, until the log says so. */
async function pursue(page, errands, logged) {
  for (let step = 0; step < 120; step += 1) {
    await expect(cardTitle(page)).not.toHaveText(/The suspects act/);
    if (logged.test(await log(page).textContent())) return;
    if (!(await cardTitle(page).textContent()).endsWith('’s turn')) {
      await decide(page);
      continue;
    }
    const offered = await Promise.all(errands.map((errand) => button(card(page), errand).count()));
    const errand = errands.find((_, index) => offered[index] > 0);
    await (errand
      ? button(card(page), errand).first().click()
      : commit(page, button(actions(page), 'End turn')));
  }
  throw new Error(`The log never said ${logged}`);
}

test('[D-PRIME-2] an officer opens the compound, takes the stairs and arrests Nick', async ({
  server,
  newPerson,
}) => {
  const page = await newPerson();
  await server.loadDice(4);
  await callOut(page, server, 'Compound Buster');
  await expect(page.getByRole('group', { name: 'Alarm' })).toContainText('Quiet');
  await pursue(page, ['Pick the lock'], /opens the compound/);
  await pursue(page, ['to the bottom floor', /^Take the stairs \d/], /Bottom floor: Nick/);
  await expect(button(page, /^Bottom floor/)).toHaveAttribute('aria-pressed', 'true');
  await pursue(page, ['Nick'], /Nick is .*apprehended/);
  await expect(debrief(page)).toContainText('Mission accomplished');
});

test('[D-PRIME-4] an officer stops two creators, and Steve runs for the third', async ({
  server,
  newPerson,
}) => {
  const page = await newPerson();
  // On a 3 no die is a goal, so no knife lands. The first building has the button, and he bolts from the second.
  await server.loadDice(3);
  await callOut(page, server, 'Night of the Fabricant');
  await pursue(page, ['Go to'], /A big red button/);
  await expect(page.getByText('1 of 3 stopped')).toBeVisible();
  await pursue(page, ['Go to'], /There he goes/);
  await pursue(page, [], /Steve bolts into/);
  await expect(page.getByText('In Cedar House')).toBeVisible();
});
