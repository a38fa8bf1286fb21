import { findGame } from '@stakeout/engine';
import { accessoryCommands, safetyCommands, tableCommands, undoCommands } from '@stakeout/engine/table';
import { seededRandom } from '@stakeout/rules/core';
import { describe, expect, test } from 'vitest';
import { byType } from './generate.ts';
import { after, commandMaker, PEOPLE, send, STAGES, subjectOf, viewOf } from './stages.ts';

const ANYONE = 'spectator player other host gm';
const PLAYERS = 'player other host gm';
const OWNER = 'player gm';
const LEADERS = 'host gm';
const GM = 'gm';

/** Who may send each command, at a table where everyone is present. A new command needs its place here. */
const GAME_ROWS = {
  department: {
    [PLAYERS]: `save-officer remove-officer buy-item return-item buy-warrant return-warrant hire-backup
      dismiss-backup choose-veteran-skill choose-partner take-mission change-mission desk-turn next-turn
      place-piece clear-pieces`,
    [OWNER]: `roll-injury take-bump station-action station-done roll-test halt deploy ready move travel climb
      jump deed run charge shoot strike grapple trip disarm coup-de-grace question intimidate negotiate
      verbal-test scan arrest associates notice hide face set-stun end-turn withdraw answer`,
    'player host gm': 'join-team',
    [LEADERS]: `choose-mission choose-mode choose-guide choose-prime set-terms set-options set-stat reset-stat-block
      save-trait remove-trait save-maneuver remove-maneuver open-case file-report drop-case close-case add-map
      edit-map rename-map scale-map bin-map restore-map destroy-map choose-map start-mission reroll-board
      new-mission`,
    [GM]: `open-story close-story new-scene start-fight lay-board end-scene add-npc edit-npc remove-npc bring-on
      take-off npc-order roll-npc-tables end-npc-phase name-range name-cover call-test cancel-test award-iap
      judge-referral set-thresholds hold-secrets declassify gm-move gm-hide gm-override`,
  },
  section9: {
    [PLAYERS]: 'enlist-agent pin pin-note move-pin annotate-pin unpin link-pins unlink-pins',
    [OWNER]: `move attack ready aim hack first-aid offer-access plug set-mode set-jammer clear-jam improvise
      unplug deed rebuild-agent describe-agent dismiss-agent field-agent bench-agent retire-agent requisition
      save-loadout take-issued return-issued advance implant visit call-off-visit pass-clue share-clue meditate
      reflect roll-test resolve-conflict end-turn exploit say set-notes answer`,
    [GM]: `add-machine edit-figure place remove-figure add-zone edit-zone remove-zone set-link load-map
      set-access refresh-turn trigger-readied move-earlier tell award bargain fall rest issue-gear withdraw-gear
      set-requisition set-refunds set-advancements rule-on-advancement set-options set-starting-whispers
      rename-entry reprice-entry save-entry remove-entry start-mission improvise-mission set-clock pass-time
      set-phase open-scene regroup take-back-clue take-back-lead reveal-lead improvise-lead give-clue improvise-clue end-visit speak-as
      take-rest reward-team abandon-mission file-mission prep-new prep-copy prep-load prep-bin prep-restore
      prep-erase prep-head prep-reward prep-gear prep-add prep-move prep-remove prep-put-back prep-scene prep-lead prep-clue
      prep-handout prep-tie prep-map prep-add-template prep-template prep-remove-template compel end-crisis
      lift-compel restore-assets set-gauge set-setback reward-setback add-figure cancel begin start-scene
      end-scene next-round call-test`,
  },
};

/** Who was obeyed, and who got past the question of permission, though the rules may then have said no. */
function outcomeOf(state, command) {
  const replies = PEOPLE.map((person) => send(state, person, command));
  const those = (holds) => PEOPLE.filter((_, index) => holds(replies[index])).join(' ');
  return {
    obeyed: those(({ ok }) => ok),
    admitted: those(({ code }) => code !== 'not-allowed' && code !== 'malformed'),
  };
}

describe.for(Object.keys(GAME_ROWS))('%s', (game) => {
  const schemas = byType(findGame(game)!.commands);
  const rows = Object.entries<string>(GAME_ROWS[game]).flatMap(([who, types]) =>
    types.split(/\s+/).map((type) => ({ type, who })),
  );
  const stages = STAGES[game]().map((state) => ({
    state,
    make: commandMaker(state, seededRandom(1), { seat: 'player' }),
  }));

  test('every command has one row', () => {
    expect(rows.map(({ type }) => type).toSorted()).toEqual([...schemas.keys()].toSorted());
  });

  test.for(rows)('$type is for $who', ({ type, who }) => {
    const outcomes = stages.flatMap(({ state, make }) =>
      [1, 2].map(() => outcomeOf(state, make(type, schemas.get(type)))),
    );
    const obeyed = outcomes.flatMap((outcome) => outcome.obeyed.split(' '));
    expect(obeyed.filter((person) => person && !who.split(' ').includes(person))).toEqual([]);
    // At some stage, the line falls exactly where the row draws it.
    expect(outcomes.flatMap(Object.values)).toContain(who);
  });
});

describe('the table', () => {
  const [, begun] = STAGES.section9();
  const character = subjectOf(begun);
  const spare = findGame('section9')!.characters(begun.world).at(-1);
  const picture = { id: 'pic', width: 1, height: 1 };
  const [map, paper] = [begun.world.world.title, { title: 'Note', text: 'Run.', picture: null }];
  const boundary = { kind: 'line', text: 'Spiders' };
  const [{ id: topic, byDefault: policy }] = findGame('section9')!.standingTopics;
  const prepared = after(
    begun,
    ['gm', { type: 'prepare-handout', ...paper }],
    ['gm', { type: 'set-backdrop', map, picture, width: 500 }],
    ['gm', { type: 'call-bot', character: spare }],
    ['player', { type: 'set-mode', figure: character, closed: true }],
  );
  const [{ id }] = viewOf(prepared, 'gm').handouts;
  const state = after(prepared, ['gm', { type: 'hand-out', id, seats: ['player'] }]);
  const asked = after(state, ['player', { type: 'undo' }]);

  const ROWS = {
    chat: [ANYONE, { text: 'Hello' }],
    'roll-dice': [ANYONE, { formula: '2d6' }],
    'set-standing-answer': [ANYONE, { topic, policy }],
    'add-boundary': [ANYONE, boundary],
    'set-pause': [ANYONE, { paused: true }],
    'remove-boundary': [LEADERS, boundary],
    assign: ['player host gm', { character, seat: null }],
    'set-role': ['player host', { seat: 'player', role: 'spectator' }],
    'remove-seat': ['host', { seat: 'player' }],
    'hand-over': ['host', { seat: 'player' }],
    undo: [OWNER, {}],
    'answer-undo': [GM, { agree: true }, asked],
    // The server finds the place on the timeline, so here these two get no further than the permission.
    rewind: [GM, { chapter: 0, mark: 0 }, state, 'admitted'],
    release: [GM, { chapter: 0 }, state, 'admitted'],
    'call-bot': [OWNER, { character }],
    'take-from-bot': ['player other host', { character: spare }],
    'dismiss-bot': [PLAYERS, { seat: state.control[spare!] }],
    'prepare-handout': [GM, paper],
    'hand-out': [GM, { id, seats: ['other'] }],
    'take-back-handout': [GM, { id, seats: ['player'] }],
    'edit-handout': [GM, { id, ...paper, title: 'Second thoughts' }],
    'discard-handout': [GM, { id }],
    'open-handout': ['player', { id }],
    'set-portrait': [OWNER, { of: character, picture }],
    'set-backdrop': [GM, { map, picture, width: 600 }],
    'size-backdrop': [GM, { map, width: 600 }],
    'clear-backdrop': [GM, { map }],
  };

  test('every command has a row', () => {
    const types = byType(tableCommands, safetyCommands, undoCommands, accessoryCommands).keys();
    expect(Object.keys(ROWS).toSorted()).toEqual([...types].toSorted());
  });

  test.for(Object.keys(ROWS))('%s', (type) => {
    const [who, fields, at = state, measure = 'obeyed'] = ROWS[type];
    expect(outcomeOf(at, { type, ...fields })[measure]).toBe(who);
  });
});
