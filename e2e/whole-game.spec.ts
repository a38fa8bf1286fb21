import { expect, test } from './support/fixtures.ts';
import {
  button,
  card,
  cardTitle,
  createTable,
  debrief,
  join,
  log,
  pick,
  playUntil,
  say,
} from './support/table.ts';

test('a GM and two players play Mission 1 to its debrief, through a killed server', async ({
  server,
  newPerson,
}) => {
  const [gm, priya, jonas] = [await newPerson(), await newPerson(), await newPerson()];
  const everyone = [gm, priya, jonas];
  let jonasReceived = '';
  jonas.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => (jonasReceived += payload.toString())),
  );

  const invite = await createTable(gm, server.url, 'Sam', 'I am the GM');
  await join(priya, invite, 'Priya');
  await join(jonas, invite, 'Jonas');
  await pick(priya, 'Ines Calloway', 'Ruth Amadi');
  await pick(jonas, 'Teo Brandt');
  await button(gm, 'Start the mission').click();

  await test.step('humanity and whispers reach the GM alone', async () => {
    await expect(gm.getByRole('group', { name: 'Secrets' })).toContainText(/human|fabricant/);
    await expect(log(gm)).toContainText('is secretly');
    await priya.getByLabel('Send to').selectOption('GM');
    await say(priya, 'I do not trust Brandt');
    await expect(gm.getByText('I do not trust Brandt')).toBeVisible();
    await priya.getByRole('tab', { name: 'Log' }).click();
    await expect(jonas.getByRole('group', { name: 'Secrets' })).toBeHidden();
  });

  await test.step('a killed server comes back to the same open prompt, with no click', async () => {
    const rollButton = button(card(priya), /^Roll \d+D/);
    await playUntil([priya, jonas], () => rollButton.isVisible());
    await expect(cardTitle(gm)).toContainText('Waiting for Priya');
    await expect(cardTitle(jonas)).toContainText('Waiting for Priya');
    const look = (page) =>
      Promise.all([
        card(page).textContent(),
        log(page).locator('.line').last().textContent(),
        page.locator('.pieces').innerHTML(),
      ]);
    await Promise.all(everyone.map((page) => page.mouse.move(0, 0)));
    const before = await Promise.all(everyone.map(look));

    await server.kill();
    for (const page of everyone) await expect(page.getByText('Offline. Reconnecting')).toBeVisible();
    await server.start();
    for (const page of everyone) await expect(page.getByText('Offline. Reconnecting')).toBeHidden();
    await expect.poll(() => Promise.all(everyone.map(look))).toEqual(before);

    await priya.reload();
    await expect.poll(() => look(priya)).toEqual(before[1]);
  });

  await playUntil([priya, jonas], () => debrief(gm).isVisible());
  const report = await debrief(gm).textContent();
  expect(report).toMatch(/Investigate every lead(\d) of \1 done/);
  for (const page of [priya, jonas]) await expect(debrief(page)).toHaveText(report);
  expect(jonasReceived).toContain('"subroutine"');
  expect(jonasReceived).not.toMatch(/is secretly|do not trust/);

  for (const page of everyone) await expect(log(page).locator('.line').last()).toBeInViewport();

  await button(gm, 'Play another mission').click();
  await expect(button(jonas, 'Teo Brandt')).toHaveAttribute('aria-pressed', 'true');
});
