import { expect, test } from './support/fixtures.ts';
import { actions, button, card, cardTitle, commit, decide, deploy, log, token } from './support/table.ts';

const confirm = (page) => commit(page, card(page).locator('.primary'));

/** Keeps taking that suggestion, queueing any long walk, until the log says so. */
async function pursue(page, errand, logged) {
  for (let step = 0; step < 40; step += 1) {
    if (logged.test(await log(page).textContent())) return;
    const [suggestion, queue] = [
      card(page).locator('.option', { hasText: errand }),
      button(card(page), 'Keep going'),
    ];
    if (await suggestion.first().isVisible()) await suggestion.first().click();
    else if ((await cardTitle(page).textContent()).endsWith('’s turn'))
      await commit(page, button(actions(page), 'End turn'));
    else await ((await queue.isVisible()) ? commit(page, queue) : decide(page));
  }
  throw new Error(`The log never said ${logged}`);
}

test('an officer talks her way into The Nightclub, bugs an office and leaves', async ({
  server,
  newPerson,
}) => {
  const page = await newPerson();
  // Board 7 has its offices to the west. On a 4 every die is a goal, and every guard looks east.
  await server.loadDice(7);
  await deploy(page, server, 'The Nightclub', 'Ruth Amadi');
  await server.loadDice(4);
  await confirm(page);
  await pursue(page, 'Talk your way past', /waves the team in/);
  await pursue(page, 'Plant a bug', /plants a bug/);
  await pursue(page, 'Leave by', /The bug is live/);
  await pursue(page, 'Leave by', /gives 4 evidence/);

  await button(card(page), 'Financial: more').click();
  await confirm(page);
  const debrief = page.getByRole('region', { name: 'Debrief' });
  await expect(debrief).toContainText('Mission accomplished');
  await expect(debrief).toContainText('5Electronic1Financial');
});

test('an officer changes floors in Bust the Lab, and turns its chips over', async ({ server, newPerson }) => {
  const page = await newPerson();
  await deploy(page, server, 'Bust the Lab', 'Teo Brandt');
  const floor = (n) => button(page.getByRole('group', { name: 'Floors' }), `Floor ${n}`);
  // Each chip is drawn first from the bag, so the lab is on floor 1 and the guards on 2 and 3.
  await server.loadDice(1);
  await commit(page, button(card(page), 'Roll another board'));
  await confirm(page);
  await expect(floor(1)).toHaveAttribute('aria-pressed', 'true');

  await button(card(page), 'Take the stairs to floor 4').click();
  await confirm(page);
  await expect(floor(4)).toHaveAttribute('aria-pressed', 'true');
  await expect(token(page, 'Brandt')).toBeInViewport();
  await pursue(page, 'Search this floor', /The floor is empty/);
  await expect(floor(4)).toContainText('Empty');
  await expect(floor(1)).toContainText('?');

  await pursue(page, 'Take the stairs', /Round 3 · Initiative/);
  await button(card(page), 'Take the stairs to floor 1').click();
  await confirm(page);
  await pursue(page, 'Search this floor', /The lab!/);
  await expect(floor(2)).toContainText('Guards');
  await expect(token(page, 'Cook 1')).toBeInViewport();
  await expect(page.getByText('5 of 5 whole')).toBeVisible();
});

test('an officer crawls, gets up, and crosses the block to force a gate', async ({ server, newPerson }) => {
  const page = await newPerson();
  await deploy(page, server, 'The Murder Sweep', 'Teo Brandt');
  // Every die is a goal, and no crowd has anything to say.
  await server.loadDice(4);
  await confirm(page);
  const more = async (name) => {
    await button(actions(page), 'More').click();
    await page.getByRole('menuitem', { name }).click();
  };

  await more('Drop prone');
  await confirm(page);
  await card(page).locator('.option', { hasText: 'Process the murder scene' }).click();
  await expect(cardTitle(page)).toHaveText('Crawl 3 cm');
  await button(card(page), 'Cancel').click();
  await button(card(page), 'Get up').click();
  await confirm(page);
  await expect(button(actions(page), 'Move')).toContainText('4 cm left');

  for (let step = 0; step < 30 && !/shatters/.test(await log(page).textContent()); step += 1) {
    if ((await cardTitle(page).textContent()).endsWith('’s turn')) await more(/^Force the .*gate/);
    const isRefused = (await cardTitle(page).textContent()).endsWith('not now');
    await (isRefused ? commit(page, button(actions(page), 'End turn')) : decide(page));
  }
  await expect(log(page)).toContainText(/Brandt shatters the .*gate/);
});
