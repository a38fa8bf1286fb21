import { readFile } from 'node:fs/promises';
import { budget, buildAgent, draw, loadAgent, openLobby, press } from './support/agents.ts';
import { expect, test } from './support/fixtures.ts';
import { button, log } from './support/table.ts';

const sheet = (page) => page.getByRole('article', { name: 'Agent sheet' });

test('an agent is built by clicking, saved to a file, and armed and advanced at another table', async ({
  server,
  newPerson,
}) => {
  const [sam, priya] = [await newPerson(), await newPerson()];
  await openLobby(sam, server.url, [priya, 'Priya']);
  await buildAgent(priya, {
    firstName: 'Zoë',
    name: 'Arai',
    up: 'Reflexes',
    down: 'Barrier',
    aspects: 'Duty / Family',
    gear: ['Submachine Gun', 'Ballistic Vest'],
    part: 'Cybernetic eyes',
    skills: { 'Pistols/SMGs': 3, Perceptive: 2, Nimble: 1 },
    setbacks: ['Enemy'],
  });
  await expect(button(priya, 'Zoë Arai')).toHaveAttribute('aria-pressed', 'true');
  await press(priya, 'Sheet of Arai');
  const downloading = priya.waitForEvent('download');
  await press(priya, 'Save to a file');
  const saved = await readFile(await (await downloading).path(), 'utf8');

  await openLobby(sam, server.url, [priya, 'Priya']);
  const file = (text) => ({ name: 'arai.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await loadAgent(priya, file(saved.replace('"pistols": 3', '"pistols": 5')));
  await expect(priya.getByRole('alert')).toContainText('arai.json: Pistols/SMGs starts at rank 3 at most.');
  await loadAgent(priya, file(`\uFEFF${saved.replaceAll('\n', '\r\n')}`));
  await expect(button(priya, 'Zoë Arai')).toHaveAttribute('aria-pressed', 'true');
  await press(sam, 'Begin');

  await button(priya, /^Armory/)
    .first()
    .click();
  await expect(budget(priya, 'Requisition')).toContainText('5 of 12 left');
  await draw(priya, 'Frag Grenade');
  await priya.getByText('Attachments for the Submachine Gun').click();
  await press(priya.getByRole('dialog'), /^Holographic Sight/, 'Sign for it');
  await expect(log(sam)).toContainText('Arai requisitions: Frag Grenade, Holographic Sight.');

  await press(sam, 'Roster', 'Advancements to take: more');
  await button(priya, /^Advance/)
    .first()
    .click();
  await press(
    priya.getByRole('dialog'),
    /^Barrier/,
    'Next',
    /^Pistols/,
    /^Nimble/,
    'Next',
    /^Perceptive/,
    'Take the advancement',
  );
  await expect(log(priya)).toContainText('Arai advances: Barrier 6, Pistols/SMGs 4, Nimble 2, Perceptive 3.');

  await press(priya, 'Sheet of Arai');
  await expect(button(sheet(priya), /^Submachine Gun/)).toContainText('Range 3');
  await press(sheet(priya), /^Perceptive D8/);
  await press(priya.getByRole('dialog', { name: 'Roll a Test' }), 'Enter a Difficulty');
  await server.loadDice(5);
  await press(priya.getByRole('dialog', { name: 'Roll a Test' }), /^Roll$/);
  await expect(log(sam)).toContainText(/Arai: Awareness.*5 against 4/);
});
