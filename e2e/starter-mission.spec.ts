import { buildAgent, press } from './support/agents.ts';
import { audit, PHONE, TABLET } from './support/audit.ts';
import { expect, test } from './support/fixtures.ts';
import { moveOn, tile, turnTo } from './support/mission.ts';
import { confirm, createSection9, passUntil, wiretap } from './support/section9.ts';
import { button, card, cardTitle, commit, join, log, pick } from './support/table.ts';

const desk = (page, name) => page.getByRole('main').getByRole('region', { name, exact: true });
const [FLAT, CLUE, CLUE_TEXT] = ['The Varga apartment', 'Nineteen nights', 'Varga left home just after one'];

test('the starter mission, from a built agent and the briefing to advancement', async ({
  server,
  newPerson,
}) => {
  const [gm, arai, duarte] = [await newPerson(TABLET), await newPerson(), await newPerson(PHONE)];
  const everyone = [gm, arai, duarte];
  const [sentToArai, sentToDuarte] = [wiretap(arai), wiretap(duarte)];

  await test.step('one player builds an agent, and the other picks one', async () => {
    const invite = await createSection9(gm, server.url, 'The Night Shift (starter mission)');
    await join(arai, invite, 'Jonas');
    await join(duarte, invite, 'Priya');
    await buildAgent(arai, {
      name: 'Arai',
      up: 'Reflexes',
      down: 'Barrier',
      aspects: 'Duty / Family',
      gear: ['Submachine Gun'],
      skills: { 'Pistols/SMGs': 3, Perceptive: 2, Nimble: 1 },
      setbacks: ['Enemy'],
    });
    await pick(duarte, 'Rui Duarte');
    await press(gm, 'Begin');
    for (const page of everyone) await expect(desk(page, 'Briefing')).toContainText('The Night Shift');
    await expect(button(desk(arai, 'Briefing'), /^Armory/)).toBeVisible();
    await audit(duarte, 'section9-briefing');
  });

  await test.step('the first clue reaches one player only', async () => {
    await moveOn(gm, 'Investigation');
    await press(tile(arai, FLAT), 'Visit');
    await expect(arai.getByLabel('What do you look for?')).toBeFocused();
    await arai.keyboard.type('When did he come and go?');
    await commit(arai, button(arai, /^Go$/));
    await expect(card(gm)).toContainText('When did he come and go?');
    await expect(cardTitle(arai)).toHaveText('Waiting for the GM');
    await server.loadDice(5);
    await commit(gm, button(tile(card(gm), CLUE), 'Test Awareness'));
    await expect(cardTitle(arai)).toHaveText('Awareness Test');
    await confirm(arai);
    await expect(log(gm)).toContainText('5 against 4');
    await commit(gm, button(tile(card(gm), CLUE), 'Arai passed: give the clue'));
    await expect(tile(arai, CLUE)).toContainText(CLUE_TEXT);
    await commit(gm, button(card(gm), 'Done here'));
    // Frames arrive in order, so by now Duarte has had all that was sent before.
    await expect(tile(duarte, FLAT)).toContainText('Followed up');
    for (const secret of [CLUE, CLUE_TEXT]) {
      expect(await sentToArai()).toContain(secret);
      expect(await sentToDuarte()).not.toContain(secret);
    }
    expect(await sentToArai()).not.toContain('On a failure they get it anyway');
    await commit(arai, button(tile(arai, CLUE), 'Show Duarte'));
    await expect(tile(duarte, CLUE)).toContainText('From Arai');
    expect(await sentToDuarte()).toContain(CLUE_TEXT);
  });

  await test.step('it leads to an action scene', async () => {
    await turnTo(gm, 'Run sheet');
    await expect(tile(gm, CLUE)).toContainText('Duarte has it');
    await commit(gm, button(tile(gm, 'The Tide Steps'), 'Take back'));
    await expect(tile(duarte, 'The Tide Steps')).toBeHidden();
    await audit(gm, 'section9-run-sheet');
    await commit(gm, button(tile(gm, CLUE), 'Open “The sleep server”'));
    await expect(cardTitle(duarte)).toHaveText('Action');
    await expect(duarte.getByTestId('board')).toContainText('Arai');
    // The map's tools leave it the whole width of a tablet's stage.
    expect((await gm.getByTestId('board').boundingBox()).width).toBeGreaterThan(440);
    await commit(gm, button(card(gm), 'Start an action scene'));
    await passUntil(everyone, duarte, 'Duarte’s turn');
    await audit(duarte, 'section9-turn');
    await commit(gm, button(gm, 'End the scene'));
  });

  await test.step('the team rests', async () => {
    await moveOn(gm, 'Downtime');
    await commit(gm, button(card(gm), 'regroup'));
    await press(tile(gm, 'Arai'), 'Medical treatment');
    await expect(button(gm, 'Rest for 8 hours')).toBeVisible();
    // This scene starts at 23:00, and the next at 01:50.
    await commit(gm, button(card(gm), 'Open “Slack water”'));
    await commit(gm, button(gm, 'Rest for 2 hours'));
    await expect(duarte.getByTitle('Game clock')).toContainText('Day 2 01:00');
    await commit(arai, button(tile(arai, 'Arai'), /^Reflect/));
    await expect(tile(gm, 'Arai')).toContainText('has 5 Ghost-Whispers');
    await commit(
      duarte,
      button(tile(duarte, 'Duarte'), /^Meditate/)
        .and(duarte.locator(':enabled'))
        .first(),
    );
    await expect(log(gm)).toContainText('Duarte meditates');
  });

  await test.step('the team is rewarded and advances, and the mission is filed', async () => {
    await moveOn(gm, 'Denouement');
    await commit(gm, button(gm, 'Reward the team'));
    await expect(desk(duarte, 'Denouement')).toContainText('Requisition +2');
    await press(tile(arai, 'Arai'), /^Advance/);
    const steps = [/^Barrier/, 'Next', /^Pistols/, /^Nimble/, 'Next', /^Perceptive/, 'Take the advancement'];
    await press(arai.getByRole('dialog'), ...steps);
    await expect(log(gm)).toContainText('Arai advances: Barrier 6, Pistols/SMGs 4, Nimble 2, Perceptive 3.');
    await expect(tile(gm, 'Arai')).toContainText('Ready');
    await expect(tile(gm, 'Duarte')).toContainText('Still to advance');
    await gm.getByLabel('How it ended').fill('The pumps held.');
    await commit(gm, button(gm, 'File the mission'));
    await expect(tile(desk(duarte, 'Past missions'), 'The Night Shift')).toContainText('The pumps held.');
    await expect(button(tile(duarte, 'Duarte'), /^Advance/)).toBeVisible();
    await commit(gm, button(desk(gm, 'The next mission'), 'Start'));
    await expect(desk(arai, 'Briefing')).toContainText('Mission 2');
  });

  await test.step('a mission started by mistake is abandoned', async () => {
    await gm.getByText('Abandon this mission').click();
    await commit(gm, button(gm, 'Abandon it for good'));
    await expect(arai.getByRole('main')).toContainText('Requisition 14 · 1 mission on file');
  });
});
