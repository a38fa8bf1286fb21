import { expect, test } from './support/fixtures.ts';
import { confirm, openPier, passUntil, piece } from './support/section9.ts';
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
  tableMenu,
  token,
} from './support/table.ts';

/** Runs in the page. It notes each flash with its ends, each die that tumbles, and each voice that sounds. */
function watch() {
  Object.assign(window, { flashes: [], tumbles: 0, voices: 0 });
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
      if (node.matches?.('.flash')) {
        const origin = document.querySelector('.surface').getBoundingClientRect();
        const [x, y, length, turn] = ['left', 'top', 'width', 'rotate'].map((key) =>
          parseFloat(node.style[key]),
        );
        const figureAt = (along) =>
          document
            .elementsFromPoint(origin.x + x + along * Math.cos(turn), origin.y + y + along * Math.sin(turn))
            .map((each) => each.closest('[data-figure]'))
            .map((figure) => figure?.dataset.token ?? figure?.querySelector('.name').textContent)
            .find(Boolean);
        const kind = node.className.split('-')[1];
        window.flashes.push(`${kind} ${figureAt(0)}${kind === 'tracer' ? ` to ${figureAt(length)}` : ''}`);
      }
  }).observe(document, { childList: true, subtree: true });
  addEventListener(
    'animationstart',
    ({ target }) => void (target.closest('[role=log] svg') && (window.tumbles += 1)),
  );
  for (const source of [AudioScheduledSourceNode, AudioBufferSourceNode])
    source.prototype.start = () => (window.voices += 1);
  AudioScheduledSourceNode.prototype.stop = () => undefined;
}

const noted = (page) => page.evaluate(() => ({ flashes, tumbles, voices }));
const flashesOn = (page) => expect.poll(async () => (await noted(page)).flashes);

/** The GM asks for less motion and turns sound on; the player has the defaults. */
async function watchers(newPerson) {
  const pages = [await newPerson(), await newPerson({ reducedMotion: 'no-preference' })];
  for (const page of pages) await page.addInitScript(watch);
  return pages;
}

async function turnSoundOn(page) {
  await tableMenu(page, 'You');
  await page.getByLabel('Sound effects').check();
  await page.keyboard.press('Escape');
  await page.evaluate(() => (window.voices = 0));
}

async function expectOnlyNews(gm, player, line) {
  expect((await noted(player)).tumbles).toBeGreaterThan(0);
  await expect.poll(async () => (await noted(gm)).voices).toBeGreaterThan(4);
  expect(await noted(gm)).toMatchObject({ flashes: [], tumbles: 0 });
  expect((await noted(player)).voices).toBe(0);
  await expect(player.locator('.flash')).toHaveCount(0);

  await player.reload();
  await expect(log(player)).toContainText(line);
  await player.evaluate(
    () => new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 200)),
  );
  expect(await noted(player)).toEqual({ flashes: [], tumbles: 0, voices: 0 });
}

test('an officer’s shot, its hit and a reveal are shown once, and heard by whoever asks', async ({
  server,
  newPerson,
}) => {
  const [gm, player] = await watchers(newPerson);
  await join(player, await createTable(gm, server.url, 'Sam', 'I am the GM'), 'Priya');
  await player.evaluate(() => localStorage.setItem('stakeout.sound', 'off'));
  await pick(player, 'Mina Sato');
  await button(gm, 'Start the mission').click();
  const [, edge] = /of the (\w+) edge/.exec(await card(player).textContent());
  const inward = { north: [0, 6.5], south: [0, -6.5], west: [6.5, 0], east: [-6.5, 0] }[edge];
  await decide(player);
  await expect(cardTitle(player)).toHaveText('Sato’s turn');
  await turnSoundOn(gm);

  const listed = gm.getByRole('group', { name: 'Secrets' }).getByRole('button').first();
  const name = await listed.locator('b').textContent();
  await listed.click();
  await commit(gm, button(card(gm), `Hide ${name}`));
  await listed.click();
  await gm.mouse.click(...(await offsetFrom(gm, 'Sato', ...inward)));
  await commit(gm, button(card(gm), `Put ${name} there`));
  await listed.click();
  await commit(gm, button(card(gm), `Reveal ${name}`));
  await expect(token(player, name)).toBeVisible();
  await flashesOn(player).toContain(`reveal ${name}`);

  await server.loadDice(4);
  await button(actions(player), 'Shoot').click();
  await commit(player, button(card(player), /^Fire/));
  await flashesOn(player).toEqual(expect.arrayContaining([`tracer Sato to ${name}`, `hit ${name}`]));
  await expectOnlyNews(gm, player, /Dodge.*hit/);
});

test('so are an agent’s', async ({ server, newPerson }) => {
  const [gm, player] = await watchers(newPerson);
  await openPier(gm, server.url, [player, 'Jonas', 'Selin Tekin']);
  await player.evaluate(() => localStorage.setItem('stakeout.sound', 'off'));
  await turnSoundOn(gm);
  await button(actions(gm), 'Reveal').click();
  await commit(gm, button(card(gm), /Hacker/).first());
  await flashesOn(player).toContain('reveal Hacker');
  await button(card(gm), 'Cancel').click();

  await commit(gm, button(card(gm), 'Start an action scene'));
  await passUntil([gm, player], player, 'Tekin’s turn');
  await server.loadDice(2);
  await piece(player, 'Rifleman').click();
  await confirm(player);
  await flashesOn(player).toContain('tracer Tekin to Rifleman');
  await button(card(player), 'Just succeed').click();
  await confirm(player);
  await flashesOn(player).toContain('hit Rifleman');
  await expectOnlyNews(gm, player, 'Rifleman is hit');
});
