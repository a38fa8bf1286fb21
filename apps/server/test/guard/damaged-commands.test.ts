import { findGame } from '@stakeout/engine';
import { accessoryCommands, safetyCommands, tableCommands, undoCommands } from '@stakeout/engine/table';
import { seededRandom } from '@stakeout/rules/core';
import { expect, test } from 'vitest';
import { byType, damage, pick } from './generate.ts';
import { commandMaker, PEOPLE, send, STAGES, viewOf } from './stages.ts';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const COMMANDS = Number(process.env.FUZZ_RUNS ?? 500);

function freeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

test.for(Object.keys(STAGES))('%s obeys or refuses any command, and never throws', (game) => {
  const random = seededRandom(SEED);
  const schemas = [
    ...byType(findGame(game)!.commands, tableCommands, safetyCommands, undoCommands, accessoryCommands),
  ].filter(([type]) => !['set-pause', 'set-role', 'remove-seat'].includes(type));
  const counts = { obeyed: 0, malformed: 0, refused: 0 };
  const inherited = Object.getOwnPropertyNames(Object.prototype);
  for (const start of STAGES[game]()) {
    // Whatever changed a frozen state would throw.
    let state = freeze(start);
    const before = JSON.stringify(start);
    let make = commandMaker(state, random);
    for (let sent = 1; sent <= COMMANDS; sent += 1) {
      const sound = make(...(pick(random, schemas) as [string, unknown]));
      const command = random(0, 1) ? sound : damage(sound, random);
      const sender = pick(random, [...PEOPLE, 'gm', 'gm', 'gm', 'gm', 'player']);
      try {
        const reply = send(state, sender, command);
        if (reply.ok) {
          state = freeze(reply.state);
          for (const seat of ['gm', 'player', 'spectator']) viewOf(state, seat);
        } else if (!reply.reason) throw new Error('The refusal has no reason.');
        counts[reply.ok ? 'obeyed' : reply.code === 'malformed' ? 'malformed' : 'refused'] += 1;
      } catch (cause) {
        throw new Error(`${sender} sent ${JSON.stringify(command).slice(0, 500)}`, { cause });
      }
      if (sent % 250 === 0) make = commandMaker(state, random);
    }
    expect(JSON.stringify(start)).toBe(before);
  }
  expect(Object.getOwnPropertyNames(Object.prototype)).toEqual(inherited);
  for (const count of Object.values(counts)) expect(count).toBeGreaterThan(COMMANDS / 5);
});
