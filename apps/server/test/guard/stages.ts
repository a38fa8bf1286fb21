import { simulate } from '@stakeout/bots';
import { findGame } from '@stakeout/engine';
import { STARTER_MISSION_ID } from '@stakeout/engine/section9/public';
import { applyCommand, openTable, viewTable } from '@stakeout/engine/table';
import { seededDice, seededRandom } from '@stakeout/rules/core';
import { READY_MADE_BUILDS } from '@stakeout/rules/department';
import { byType, generate, pick, wordsIn } from './generate.ts';

/** The host plays, and is not the GM. `player` runs the character that a command names. */
const ROLES = { spectator: 'spectator', player: 'player', other: 'player', host: 'player', gm: 'gm' };
export const PEOPLE = ['stranger', ...Object.keys(ROLES)];
const SEATS = Object.fromEntries(
  Object.entries(ROLES).map(([name, role], order) => [
    name,
    { name, role, order, isHost: name === 'host', standing: {} },
  ]),
);

let ids = 0;
export function send(state, seat, command) {
  const surroundings = {
    dice: seededDice(7),
    newId: () => `i${(ids += 1)}`,
    now: 0,
    seq: 1,
    isOnline: () => true,
  };
  return applyCommand(findGame(state.game)!, state, seat, command, surroundings);
}

export function viewOf(state, seat) {
  return viewTable(findGame(state.game)!, state, seat, () => true);
}

export function after(state, ...steps) {
  return steps.reduce((now, [seat, command]) => {
    const applied = send(now, seat, command);
    if (!applied.ok) throw new Error(`${command.type}: ${applied.reason}`);
    return applied.state;
  }, state);
}

function promptsIn({ world: { paused, jobs = [] } }) {
  return [paused, ...jobs].flatMap((open) => open?.prompts ?? []);
}

/** `player` gets whoever is being asked, and `other` the rest. */
function seated(state, characters = Object.keys(state.control)) {
  const subject = promptsIn(state).find(({ of }) => characters.includes(of))?.of ?? characters[0];
  const control = Object.fromEntries(characters.map((id) => [id, id === subject ? 'player' : 'other']));
  return { ...state, seats: SEATS, control };
}

export function opened(id, setup) {
  const game = findGame(id)!;
  const { state }: any = openTable(game, setup, false);
  return seated(state, game.characters(state.world).slice(0, 2));
}

/** The first table of each kind in a game that bots play. */
function played(game, setup, commands, kindOf) {
  const kinds = new Map();
  let left = commands;
  const watch = (state) => {
    const isAsking = promptsIn(state).some(({ of }) => of in state.control);
    const kind = JSON.stringify([kindOf(state.world), isAsking]);
    if (!kinds.has(kind)) kinds.set(kind, seated(state));
    if ((left -= 1) === 0) throw new Error('That is enough.');
  };
  simulate({ game, setup, players: 2, runs: 1, seed: 3, watch });
  return [...kinds.values()];
}

function departmentStages() {
  const story = after(opened('department', { mode: 'rpg' }), ['gm', { type: 'open-story' }]);
  return [
    opened('department', { mission: 'grass-the-neighborhood' }),
    opened('department', { mode: 'competitive' }),
    opened('department', { mode: 'rpg' }),
    story,
    firstAccepted(story, 'gm', 'call-test'),
    ...played('department', { mode: 'campaign' }, 250, ({ stage, campaign }) => [
      stage.value,
      campaign.value,
    ]),
  ];
}

function section9Stages() {
  const [lobby, begin] = [opened('section9', { mission: STARTER_MISSION_ID }), ['gm', { type: 'begin' }]];
  return [
    lobby,
    after(lobby, begin),
    after(opened('section9', {}), begin),
    ...played('section9', { map: 'pier-14' }, 80, ({ flow }) => flow.value),
  ];
}

export const STAGES = { department: departmentStages, section9: section9Stages };

export function subjectOf({ control }): string {
  return Object.keys(control).find((id) => control[id] === 'player')!;
}

/** Makes commands about the player's character, out of the words on that table. */
export function commandMaker(state, random, hints = {}) {
  const words = wordsIn([state.world, viewOf(state, 'gm')]);
  const under = (...keys) => keys.flatMap((key) => [...(words.get(key) ?? [])]);
  const all = under(...words.keys());
  const subject = subjectOf(state);
  const prompt = promptsIn(state).find(({ of }) => of === subject);
  const given = {
    ...Object.fromEntries(
      ['officer', 'officers', 'figure', 'agent', 'character', 'as', 'of'].map((key) => [key, subject]),
    ),
    ticket: prompt?.ticket,
    option: prompt?.fallback,
    id: state.world.session?.tests[0]?.id,
    build: state.game === 'department' ? { ...READY_MADE_BUILDS.calloway, name: 'Novak' } : undefined,
    ...hints,
  };
  const lists = new Map();
  const likely = (field) => {
    if (!lists.has(field))
      lists.set(
        field,
        [under(field, `${field}s`), under('tokens'), under('zones'), under('id'), all].filter(
          ({ length }) => length > 0,
        ),
      );
    return lists.get(field);
  };
  const source = {
    random,
    hint: (field) => given[field],
    word: (field) => pick(random, random(0, 1) ? likely(field)[0] : pick(random, likely(field))),
  };
  return (type, schema) => {
    for (let tries = 1; ; tries += 1) {
      const command = { ...generate(schema, source), type };
      if (tries === 20 || schema.safeParse(command).success) return command;
    }
  };
}

function firstAccepted(state, seat, type) {
  const [make, schema] = [
    commandMaker(state, seededRandom(1)),
    byType(findGame(state.game)!.commands).get(type),
  ];
  const tries = Array.from({ length: 20 }, () => send(state, seat, make(type, schema)));
  return tries.find((applied) => applied.ok)!.state;
}
