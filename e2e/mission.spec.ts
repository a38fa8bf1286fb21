import { PHONE } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { moveOn, tile, turnTo } from './support/mission.ts';
import { chat, openPier, speak, tab } from './support/section9.ts';
import { button, card, cardTitle, centreOf, commit } from './support/table.ts';

async function improvise(scope, gm, what, fields, confirm) {
  await button(scope, `Improvise a ${what}`).click();
  const dialog = gm.getByRole('dialog');
  for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label).fill(value);
  await button(dialog, confirm).click();
  await expect(dialog).toBeHidden();
}

test('a mission made up on the spot, with a clue board and a clock', async ({ server, newPerson }) => {
  const [gm, imai, duarte] = [await newPerson(), await newPerson(), await newPerson(PHONE)];
  await openPier(gm, server.url, [imai, 'Jonas', 'Kaede Imai'], [duarte, 'Priya', 'Rui Duarte']);
  await turnTo(gm, 'Missions');
  await improvise(gm, gm, 'mission', { Title: 'Cold Cargo', Briefing: 'Find the crate.' }, 'Start');
  await expect(duarte.getByRole('region', { name: 'Briefing' })).toContainText('Find the crate.');

  await test.step('a witness is questioned', async () => {
    await moveOn(gm, 'Investigation');
    await improvise(gm, gm, 'person', { Name: 'Night clerk', 'What the players see': 'Tired.' }, 'Reveal');
    await button(tile(duarte, 'Night clerk'), 'Question').click();
    await commit(duarte, button(duarte, /^Go$/));
    await speak(gm, 'Night clerk, to Duarte', 'It left at four.');
    await tab(duarte, 'Chat');
    await expect(chat(duarte)).toContainText('It left at four.');
    await improvise(
      card(gm),
      gm,
      'clue',
      { Title: 'Gate pass', 'What it says': 'Stamped 04:02.' },
      'Hand it',
    );
    await commit(gm, button(card(gm), 'Done here'));
  });

  await test.step('the clue is pinned, moved, linked and annotated', async () => {
    await commit(imai, button(tile(imai, 'Night clerk'), 'Pin'));
    await turnTo(imai, 'Clues');
    await turnTo(duarte, 'Clues');
    await expect(tile(duarte, 'Gate pass')).toContainText('Stamped 04:02.');
    await expect(tile(imai, 'Gate pass')).toBeHidden();
    await commit(duarte, button(duarte, 'Pin for everyone'));
    const pass = (page) => button(page.getByRole('region', { name: 'Clue board' }), /^clue Gate pass/);
    await expect(pass(imai)).toHaveCSS('top', '20px');
    const { x, y } = await centreOf(pass(imai));
    await imai.mouse.move(x, y);
    await imai.mouse.down();
    await imai.mouse.move(x + 40, y + 100, { steps: 4 });
    await imai.mouse.up();
    await expect(pass(duarte)).toHaveCSS('top', '120px');
    await pass(imai).press('ArrowDown');
    await expect(pass(duarte)).toHaveCSS('top', '140px');
    await pass(imai).click();
    await imai.getByLabel('Link to').selectOption({ label: 'Night clerk' });
    await imai.getByLabel('Because').fill('he stamped it');
    await imai.getByLabel('Note', { exact: true }).fill('Two minutes late');
    await imai.getByLabel('A theory or a question').fill('Who drove?');
    await commit(imai, button(imai, 'Pin a note'));
    for (const words of ['he stamped it', 'Two minutes late', 'Who drove?'])
      await expect(duarte.getByRole('region', { name: 'Clue board' })).toContainText(words);
  });

  await test.step('the GM sets the clock, and a round adds three seconds', async () => {
    await button(gm, 'Game clock').click();
    await gm.getByLabel('Time', { exact: true }).fill('22:30');
    await button(gm.getByRole('dialog'), 'Set').click();
    await expect(duarte.getByTitle('Game clock')).toContainText('22:30');
    await button(gm, '+ 4 hours').click();
    await expect(imai.getByTitle('Game clock')).toHaveText('Day 2 02:30');
    await button(gm.getByRole('dialog'), 'Close').click();
    await commit(gm, button(card(gm), 'A fight breaks out'));
    await expect(imai.getByTitle('Game clock')).toHaveText('Day 2 02:30:03');
    await expect(duarte.getByTestId('board')).toBeVisible();
    await commit(gm, button(gm, 'End the scene'));
    await expect(cardTitle(imai)).toHaveText('Action');
  });
});
