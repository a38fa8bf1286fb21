import { PHONE } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { confirm, openPier, piece } from './support/section9.ts';
import { actions, button, card, cardTitle, commit, log } from './support/table.ts';

const psyche = (page) => page.getByRole('region', { name: 'Conflict and Setbacks' });
const gauge = (page) => psyche(page).getByRole('img', { name: /Technology/ });

test('an agent Invokes, is Compelled into a Crisis, and reaches a Resolution', async ({
  server,
  newPerson,
}) => {
  const [gm, tekin, duarte] = [await newPerson(), await newPerson(), await newPerson(PHONE)];
  await openPier(gm, server.url, [tekin, 'Jonas', 'Selin Tekin'], [duarte, 'Priya', 'Rui Duarte']);
  await piece(gm, 'Tekin').click();
  await server.loadDice(3);

  await test.step('the GM imposes a Setback, and Tekin Invokes', async () => {
    await button(actions(gm), /^Test/).click();
    await button(card(gm), /Dissociated/).click();
    await button(card(gm), 'Difficulty: less').click();
    await confirm(gm);
    await expect(button(card(tekin), /Dissociated/)).toBeDisabled();
    await expect(card(tekin).locator('.chance')).toContainText('50%');
    await button(card(tekin), 'Technology D6').click();
    await expect(card(tekin).locator('.chance')).toContainText('83%');
    await confirm(tekin);
    await expect(gauge(tekin)).toHaveAccessibleName(/Technology D8/);
  });

  await test.step('Duarte asks for a Test from the sheet', async () => {
    await button(duarte, 'Sheet of Duarte').first().click();
    await button(duarte.getByRole('dialog'), /Muscle/)
      .first()
      .click();
    await duarte.getByLabel('For', { exact: true }).fill('Lift the shutter');
    await button(duarte, 'Ask the GM').click();
    await expect(cardTitle(gm)).toHaveText('Duarte asks to Test Muscle');
    await button(card(gm), 'Difficulty: less').click();
    await confirm(gm);
    await expect(card(duarte)).toContainText('Lift the shutter. Difficulty 3');
    await expect(cardTitle(duarte)).toBeInViewport();
    await confirm(duarte);
    await expect(log(gm)).toContainText('Duarte: Muscle');
  });

  await test.step('Tekin Invokes on a hack', async () => {
    await button(actions(tekin), /^Hack/).click();
    await button(card(tekin), 'Humanity D4').click();
    await expect(card(tekin).locator('.pools')).toContainText('Humanity');
    await confirm(tekin);
    await expect(cardTitle(tekin)).toHaveText('Hack: Narrow failure');
    await confirm(tekin);
  });

  async function fill(aspect, levels) {
    await button(psyche(gm), 'Set the gauge').click();
    const group = psyche(gm).getByRole('group', { name: `Aspect ${aspect}` });
    for (let level = 0; level < levels; level += 1) await button(group, 'Temporary: more').click();
    await commit(gm, button(gm, 'Save the gauge'));
  }

  async function compel(text) {
    await psyche(gm).getByRole('button', { name: 'Compel', exact: true }).click();
    await gm.getByLabel('What it asks').fill(text);
    await commit(gm, button(gm, 'Offer it'));
    await expect(cardTitle(tekin)).toHaveText('Technology compels you');
    await expect(log(duarte)).not.toContainText(text);
    await button(card(tekin), /^Accept/).click();
    await confirm(tekin);
    await expect(log(duarte)).toContainText(text);
  }

  await test.step('a Compel tips her into Crisis, and the GM ends it', async () => {
    await fill(1, 2);
    await compel('Trust the feed over your own eyes');
    await expect(psyche(tekin)).toContainText('Crisis of Technology');
    await commit(gm, button(gm, 'End the Crisis'));
    await expect(gauge(tekin)).toHaveAccessibleName(/Technology D6, 2 permanent and 0 temporary/);
  });

  await test.step('with both sides full, she takes new Aspects', async () => {
    await fill(1, 3);
    await fill(2, 4);
    await compel('Stay inside the net');
    await button(tekin, 'Take new Aspects').click();
    await tekin.getByLabel('First Aspect').fill('Hope');
    await tekin.getByLabel('Against').fill('Cynicism');
    await commit(tekin, button(tekin, 'Resolve it'));
    await expect(psyche(gm).getByRole('img', { name: /Hope D4.*Cynicism D4/ })).toBeVisible();
  });

  await test.step('the GM gives her a private Setback', async () => {
    await button(gm, 'Add a Setback').click();
    await psyche(gm).getByLabel('Detail').fill('a smuggler');
    await psyche(gm).getByLabel('Known to').selectOption({ label: 'Their player only' });
    await commit(gm, button(psyche(gm), 'Save'));
    await expect(psyche(tekin)).toContainText('Debt (a smuggler)');
    await expect(log(duarte)).not.toContainText('smuggler');
  });
});
