import { PHONE } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { chat, confirm, openPier, passUntil, piece, speak, tab, wiretap, zone } from './support/section9.ts';
import { actions, button, card, cardTitle, commit, log } from './support/table.ts';

test('a firefight: one agent closes, the other is hacked and lied to, and a Ghost-Whisper turns a roll', async ({
  server,
  newPerson,
}) => {
  const [gm, duarte, tekin] = [await newPerson(), await newPerson(PHONE), await newPerson()];
  const everyone = [gm, duarte, tekin];
  const [sentToDuarte, sentToTekin] = [wiretap(duarte), wiretap(tekin)];
  await openPier(gm, server.url, [duarte, 'Priya', 'Rui Duarte'], [tekin, 'Jonas', 'Selin Tekin']);
  await expect(piece(gm, 'Hacker')).toBeVisible();
  await expect(piece(tekin, 'Hacker')).toBeHidden();
  await speak(tekin, 'Team net', 'Lookout in the bay');
  await tab(duarte, 'Chat');
  await expect(chat(duarte)).toContainText('Lookout in the bay');
  await commit(gm, button(card(gm), 'Start an action scene'));

  await test.step('Duarte closes, and has four words', async () => {
    await passUntil(everyone, duarte, 'Duarte’s turn');
    await button(actions(duarte), 'Close').click();
    await confirm(duarte);
    await expect(duarte.getByRole('banner')).toContainText('Closed Mode');
    await speak(tekin, 'Team net', 'Duarte, do you copy');
    await expect(chat(tekin)).toContainText('not delivered to Duarte');
    await speak(duarte, 'Speech', 'Going dark now cover me');
    await expect(duarte.getByRole('status')).toContainText('5 of 4 words');
    await speak(duarte, 'Speech', 'Going dark, cover me');
    await expect(chat(tekin)).toContainText('Going dark, cover me');
    await expect(chat(tekin)).not.toContainText('Going dark now');
  });

  await test.step('Tekin misses, and pays to hit', async () => {
    await passUntil(everyone, tekin, 'Tekin’s turn');
    await server.loadDice(2);
    await piece(tekin, 'Rifleman').click();
    await confirm(tekin);
    await expect(cardTitle(tekin)).toHaveText(/Pistol: miss/);
    await button(card(tekin), 'Just succeed').click();
    await confirm(tekin);
    await tab(duarte, 'Log');
    await expect(log(duarte)).toContainText(/Pistol, success bought\d+ against \d+: hit/);
    await expect(log(duarte)).toContainText('Rifleman is hit in the');
    await expect(tekin.getByRole('img', { name: 'Ghost-Whispers: 1' })).toBeVisible();
  });

  await test.step('the hidden Hacker gets into Tekin, and speaks as Duarte', async () => {
    await passUntil(everyone, gm, 'Rifleman’s turn');
    await server.loadDice(7);
    await button(card(gm), 'Play Hacker’s turn').click();
    await button(actions(gm), 'Hack').click();
    await piece(gm, 'Tekin').click();
    await confirm(gm);
    await button(card(gm), 'Hacker is inside Tekin').click();
    const forgery = gm.getByRole('form', { name: 'Forge a message' });
    await forgery.getByLabel('From').selectOption('Duarte');
    await forgery.getByLabel('Words').fill('Fall back to the van');
    await commit(gm, button(forgery, 'Send it to Tekin'));
    await tab(tekin, 'Chat');
    await expect(chat(tekin).locator('.chat-line').last()).toHaveText(/Duarte.*Fall back to the van/);
  });

  await test.step('the Rifleman shoots back, and asks one question', async () => {
    await button(card(gm), 'Cancel').click();
    await button(card(gm), 'Play Rifleman’s turn').click();
    await server.loadDice(5);
    await piece(gm, 'Duarte').click();
    await confirm(gm);
    await expect(cardTitle(duarte)).toHaveText('You’re hit. React?');
    await expect(cardTitle(tekin)).toHaveText('Waiting for Duarte');
    await button(card(duarte), /^Take the hit/).click();
    await confirm(duarte);
    await expect(log(duarte)).toContainText(/Duarte takes .* damage/);
    await expect(cardTitle(duarte)).toHaveText('Waiting for Rifleman');
  });

  const [toDuarte, toTekin] = [await sentToDuarte(), await sentToTekin()];
  expect(toTekin).toContain('Fall back to the van');
  for (const missed of ['Fall back to the van', 'do you copy']) expect(toDuarte).not.toContain(missed);
  for (const secret of ['Goro Maddox', 'hacks Tekin', 'forged by Hacker'])
    expect(toDuarte + toTekin).not.toContain(secret);
});

test('the GM calls a Test in two clicks, and a blind one shows no odds or dice', async ({
  server,
  newPerson,
}) => {
  const [gm, tekin] = [await newPerson(), await newPerson()];
  await openPier(gm, server.url, [tekin, 'Jonas', 'Selin Tekin']);
  await button(actions(gm), 'Test').click();
  await commit(gm, button(card(gm), 'Call it openly'));
  await expect(cardTitle(tekin)).toHaveText('Awareness Test');
  await expect(card(tekin)).toContainText('50%');
  await button(card(tekin), 'Investigator D6').click();
  await expect(card(tekin)).toContainText('75%');
  await server.loadDice(5);
  await confirm(tekin);
  await expect(log(tekin)).toContainText(/Tekin: Awareness.*5 against 4: success/);

  await button(actions(gm), 'Test').click();
  await button(card(gm), 'Presence').click();
  await commit(gm, button(card(gm), 'Call it blind'));
  await expect(card(tekin)).toContainText('Blind: only the GM sees the dice.');
  await expect(card(tekin)).not.toContainText('%');
  await confirm(tekin);
  await expect(log(gm)).toContainText(/Tekin: Presence.*5 against 4/);
  await speak(gm, 'Table', 'Nothing happens');
  await expect(tekin.getByText('Nothing happens')).toBeVisible();
  await expect(log(tekin)).not.toContainText('Presence');
});

test('the GM adds a zone and a hidden NPC mid-round, and sees what a player sees', async ({
  server,
  newPerson,
}) => {
  const [gm, tekin] = [await newPerson(), await newPerson()];
  await openPier(gm, server.url, [tekin, 'Jonas', 'Selin Tekin']);
  await commit(gm, button(card(gm), 'Start an action scene'));
  await button(actions(gm), 'Zones').click();
  await button(card(gm), 'Quay').click();
  await card(gm).getByLabel('New zone').fill('<b>Slipway</b>');
  await commit(gm, button(card(gm), 'Add, linked'));
  await expect(zone(tekin, '<b>Slipway</b>')).toBeVisible();

  await button(actions(gm), 'Add').click();
  await card(gm).getByRole('combobox').first().selectOption({ label: '<b>Slipway</b>' });
  await button(card(gm), 'Hidden').click();
  await commit(gm, button(card(gm), /^Commando/));
  await expect(button(zone(gm, '<b>Slipway</b>'), 'Commando')).toBeVisible();

  await gm.getByLabel('View as').selectOption('As Jonas');
  await expect(gm.getByText('This is exactly what Jonas is sent.')).toBeVisible();
  await expect(piece(gm, 'Lookout')).toBeVisible();
  await expect(piece(gm, 'Commando')).toBeHidden();
  await gm.getByLabel('View as').selectOption('GM');

  await button(actions(gm), 'Reveal').click();
  await commit(gm, button(card(gm), 'They spot Commando'));
  await expect(piece(tekin, 'Commando')).toBeVisible();
  await commit(gm, button(card(gm), 'Take back: hide Commando again'));
  await expect(piece(tekin, 'Commando')).toBeHidden();
  await expect(tekin.getByRole('list', { name: 'Initiative' })).not.toContainText('Commando');
  await button(card(gm), 'Cancel').click();

  await button(gm.getByRole('list', { name: 'Initiative' }), 'Commando').click();
  await commit(gm, button(gm.getByRole('complementary').first(), 'Hidden'));
  await expect(piece(tekin, 'Commando')).toBeVisible();
  await expect(tekin.getByRole('list', { name: 'Initiative' })).toContainText('Commando');

  await button(gm.getByRole('list', { name: 'Initiative' }), 'Tekin').click();
  await button(gm, 'Edit Tekin').click();
  await gm.getByText('Strokes of damage').click();
  for (const [press, strokes] of [
    ['more', 1],
    ['more', 2],
    ['less', 1],
  ]) {
    await commit(gm, button(gm, `The torso: ${press}`));
    await expect(tekin.getByRole('img', { name: `torso: ${strokes} of 8 strokes` })).toBeVisible();
  }
});

test('a question waits behind the GM’s tools, and wipes no form', async ({ server, newPerson }) => {
  const [gm, tekin] = [await newPerson(), await newPerson()];
  await openPier(gm, server.url, [tekin, 'Jonas', 'Selin Tekin']);
  await piece(gm, 'Tekin').click();
  await commit(gm, button(gm, 'Award Tekin a Ghost-Whisper'));
  await expect(tekin.getByRole('img', { name: 'Ghost-Whispers: 5' })).toBeVisible();
  await button(gm, /^Edit/).click();
  await gm.getByText('Set what they have hacked').click();
  await gm.getByRole('dialog').getByLabel('Camera').selectOption('Infiltration');
  await gm.getByRole('dialog').getByLabel('Enforcer').selectOption('Ghost line reached');
  await gm.keyboard.press('Escape');
  await expect(piece(gm, 'Hacker')).toContainText('Seen by Tekin');

  await button(card(tekin), 'Tekin is inside Camera').click();
  await expect(cardTitle(tekin)).toHaveText('Tekin is inside Camera');
  await expect(button(card(tekin), 'Burn the Ghost')).toBeHidden();
  await button(card(tekin), 'Cancel').click();
  await button(card(tekin), 'Tekin is inside Enforcer').click();
  await button(actions(gm), 'Test').click();
  await card(gm).getByLabel('For', { exact: true }).fill('Half a thought');
  await commit(tekin, button(card(tekin), 'Burn the Ghost'));
  await expect(card(tekin)).toContainText('Waiting for the GM to approve burning Enforcer’s Ghost');
  await expect(cardTitle(gm)).toHaveText('Call for a Test');
  await button(gm, /^Answer Tekin would burn/).click();
  await button(card(gm), /^Let it happen/).click();
  await confirm(gm);
  await expect(card(gm).getByLabel('For', { exact: true })).toHaveValue('Half a thought');
  await expect(log(tekin)).toContainText('Enforcer drops dead');
  await expect(cardTitle(tekin)).toHaveText('Free play');
});

test('a phone shows its agent’s points and the newest line without scrolling', async ({
  server,
  newPerson,
}) => {
  const [gm, duarte] = [await newPerson(), await newPerson(PHONE)];
  await openPier(gm, server.url, [duarte, 'Priya', 'Rui Duarte']);
  await commit(gm, button(card(gm), 'Start an action scene'));
  await expect(duarte.getByRole('banner').getByRole('img', { name: 'Ghost-Whispers: 4' })).toBeInViewport();
  const [feed, composer] = [await log(duarte).boundingBox(), await duarte.locator('.composer').boundingBox()];
  expect(feed.y + feed.height).toBeLessThanOrEqual(composer.y + 1);
  await expect(duarte.getByLabel('Message', { exact: true })).toBeInViewport({ ratio: 1 });
});
