import { audit } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import {
  actions,
  button,
  card,
  cardTitle,
  commit,
  createTable,
  decide,
  join,
  log,
  offsetFrom,
  pick,
  token,
} from './support/table.ts';

const marker = (page, name) => page.locator(`[data-marker="${name}"]`);
const option = (page, text) => card(page).locator('.option', { hasText: text });
const confirm = (page) => commit(page, card(page).locator('.primary'));

test('two rivals close in, one hides and slips away, and the last one standing wins', async ({
  server,
  newPerson,
}) => {
  const [sam, kit] = [await newPerson(), await newPerson()];
  await join(kit, await createTable(sam, server.url, 'Sam'), 'Kit');
  await button(sam, 'Rival teams').click();
  await pick(sam, 'Ines Calloway');
  await expect(button(sam, 'Start the match')).toBeDisabled();
  await pick(kit, 'Teo Brandt');
  await button(sam.getByRole('region', { name: 'Blue team' }), 'Gear').click();
  await button(sam, 'Assault rifle').click();
  await button(sam, 'Done').click();
  await expect(kit.getByRole('group', { name: 'Balance' })).toContainText('Blue53 of 100');
  await audit(sam, 'rival-teams');
  await button(sam, 'Start the match').click();
  await expect(card(kit)).toContainText('east edge');
  // Beside the arcade, whose corner is cover.
  await kit.mouse.click(...(await offsetFrom(kit, 'Brandt', 1, 6)));
  await confirm(sam);
  await confirm(kit);
  await expect(kit.getByRole('heading', { name: 'Round 1 of 8' }).first()).toBeVisible();

  /** Sam holds position until it is Brandt's turn. */
  async function untilBrandt() {
    await expect(async () => {
      if (!(await cardTitle(sam).textContent()).startsWith('Waiting'))
        await commit(sam, button(actions(sam), 'End turn'));
      await expect(cardTitle(kit)).toHaveText('Brandt’s turn', { timeout: 500 });
    }).toPass();
  }

  await untilBrandt();
  await option(kit, /hide/i).click();
  await confirm(kit);
  await expect(marker(sam, 'Brandt')).toBeVisible();
  await expect(token(sam, 'Brandt')).toHaveCount(0);

  await untilBrandt();
  const heard = await log(sam).textContent();
  await kit.mouse.click(...(await offsetFrom(kit, 'Brandt', -4, 0)));
  await confirm(kit);
  await expect(log(kit)).toContainText(/Brandt is hidden.*Brandt moves/);
  await expect(log(sam)).toHaveText(heard);
  await commit(kit, button(actions(kit), 'End turn'));

  // From here both take whatever their card suggests first.
  const result = sam.getByRole('region', { name: 'Result' });
  await expect(async () => {
    for (const page of [sam, kit])
      if (!/^Waiting|wins$|draw$/.test(await cardTitle(page).textContent())) await decide(page);
    expect(await result.isVisible()).toBe(true);
  }).toPass({ intervals: [10], timeout: 60_000 });
  await expect(result).toContainText('last team standing');
  await expect(log(kit)).toContainText('shoots at');
  await button(card(sam), 'Set up a rematch').click();
  await expect(kit.getByRole('group', { name: 'Balance' })).toContainText('Blue53 of 100');
});
