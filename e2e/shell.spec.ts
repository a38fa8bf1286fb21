import { audit, listen, PHONE } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { openPier, tab } from './support/section9.ts';
import { actions, button, card, cardTitle, commit, deploy, pick, say } from './support/table.ts';

const close = (page) => button(page.getByRole('dialog').last(), /^Close$/).click();

for (const [device, options] of [
  ['phone', PHONE],
  ['desktop', {}],
] as const) {
  test(`the shell’s screens pass the audit on a ${device}`, async ({ server, newPerson }) => {
    const [host, guest] = [await newPerson(options), await newPerson(options)];
    const check = (name, page = host) => audit(page, `${name}-${device}`);
    await host.goto(server.url);
    await host.getByLabel('Your name').fill('Hana');
    await check('home');
    await button(host, 'Create the table').click();
    const invite = await host.getByLabel('Invite link').inputValue();
    await guest.goto(invite);
    await guest.getByLabel('Your name').fill('Bartholomew Featherstone');
    await check('join', guest);
    await button(guest, 'Take a seat').click();
    await pick(guest, 'Ruth Amadi');
    await pick(host, 'Ines Calloway');
    await check('lobby', guest);
    await button(host, 'Start the mission').click();
    await commit(host, button(card(host), 'Ready'));

    await button(host, /^Table$/).click();
    for (const name of ['Characters', 'You', 'File', 'People']) {
      await tab(host, name);
      await check(`menu-${name}`);
    }
    await close(host);

    await tab(host, 'Handouts');
    await button(host, 'New handout').click();
    await host.getByLabel('Title').fill('A torn receipt');
    await host.getByLabel('Text').fill('Two coffees');
    await check('handout-form');
    await button(host, 'Keep it, unseen').click();
    await button(host.getByRole('article'), 'Bartholomew').click();
    await button(host.getByRole('article'), 'A torn receipt').click();
    await button(host, 'Edit the handout').click();
    await host.getByLabel('Text').fill('Three coffees');
    await button(host, 'Save the changes').click();
    await expect(host.getByRole('dialog')).toHaveCount(1);
    await check('handout');
    await close(host);
    await check('handouts');
    await tab(guest, 'Handouts');
    await expect(guest.getByRole('article')).toContainText('Three coffees');

    await say(guest, '/r 2d6+1');
    await button(guest, 'Pause the game').click();
    await check('paused-chat', guest);
    await button(guest, 'Lines and Veils').click();
    await check('lines-and-veils', guest);
    await close(guest);
    await button(host, 'Carry on').click();

    await commit(guest, button(card(guest), 'Ready'));
    await host.getByRole('heading', { name: 'Round 1', level: 1 }).waitFor();
    await button(guest, /^Undo$/).click();
    await button(host, /^Allow/).waitFor();
    await check('undo-request');
    await button(host, /^Allow/).click();
    await tab(host, 'Log');
    await check('undone');
    await button(host, 'History').click();
    await button(host, /before the undo/).click();
    await check('history');
    await button(host, /^Replay$/).click();
    await host.getByLabel('Moment').fill('2');
    await check('replay');
    await button(host, 'Back to the table').click();

    await button(host, /^Table$/).click();
    await button(host, /Change Bartholomew/).click();
    await check('seat-menu');
    await host.getByRole('menuitem', { name: 'Remove' }).click();
    await host.getByRole('menuitem', { name: 'Yes, remove' }).click();
    const removed = guest.getByRole('heading', { name: 'The host has removed you' });
    await removed.waitFor();
    await guest.goto(invite);
    await guest.getByRole('link', { name: 'take a new seat' }).waitFor();
    await check('removed', guest);
    await guest.getByRole('link', { name: 'take a new seat' }).click();
    await expect(button(guest, 'Take a seat')).toBeVisible();
    await host.goto(server.url);
    await host.getByRole('link', { name: 'Resume' }).waitFor();
    await check('home-again');
  });
}

test('a screen reader hears turns, results and chat, and focus follows the game', async ({
  server,
  newPerson,
}) => {
  const [gm, ana] = [await newPerson(), await newPerson()];
  const heard = await listen(ana);
  await openPier(gm, server.url, [ana, 'Ana', 'Rui Duarte']);
  await say(gm, 'Ready?');
  await expect.poll(() => heard).toContain('Dispatch: Ready?');
  await tab(ana, 'Chat');
  await server.loadDice(4);
  await commit(gm, button(card(gm), 'Start an action scene'));
  await expect.poll(() => heard.join('\n')).toMatch(/Duarte: Initiative.*\nRound 1\n(.*\n)*Duarte’s turn\./);
  await expect(card(ana)).toBeFocused();

  await ana.getByRole('link', { name: 'Skip to the chat' }).press('Enter');
  await expect(ana.getByLabel('Message', { exact: true })).toBeFocused();
  await button(actions(ana), 'End turn').press('Enter');
  await expect.poll(() => heard.at(-1)).toMatch(/^Waiting for/);
  await expect(card(ana)).toBeFocused();
});

test('a phone says what the table waits for while the card is out of sight', async ({
  server,
  newPerson,
}) => {
  const page = await newPerson(PHONE);
  await deploy(page, server, 'Grass the Neighborhood', 'Ruth Amadi');
  const signpost = page.locator('.signpost');
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(signpost).toHaveAttribute('data-title', 'Take your place');
  await audit(page, 'signpost');
  await signpost.tap();
  await expect(cardTitle(page)).toBeInViewport();
  await expect(signpost).toBeHidden();

  await server.kill();
  await expect(page.getByRole('alert')).toContainText('Offline');
  await audit(page, 'offline');
});
