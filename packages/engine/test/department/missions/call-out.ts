import { range, seededDice } from '@stakeout/rules/core';
import { missionOf, READY_MADE_OFFICERS } from '@stakeout/rules/department';
import { department } from '../../../src/department/index.ts';
import { applyCommand } from '../../../src/table/index.ts';
import { build } from '../briefing-room.ts';
import { briefing } from '../skirmish.ts';

const BACKUP = ['state-police', 'riot-officer', 'lab-technician'];

export function surroundings(seed) {
  let ids = 0;
  return { dice: seededDice(seed), newId: (key) => `${key}-${(ids += 1)}`, now: 0, isOnline: () => true };
}

/** A table at that mission's briefing, with a team of this size and as much of the backup as the mission allows. */
export function calledOut(mission, { size = 1, backup = 0, options = {} } = {}) {
  const table = briefing()
    .send('host', { type: 'choose-mission', mission })
    .send('host', { type: 'set-options', options });
  const team = range(1, size).map((n) => READY_MADE_OFFICERS[n - 1]?.id ?? `officer-${n}`);
  for (const [index, id] of team.entries()) {
    if (index >= READY_MADE_OFFICERS.length)
      table.send('host', { type: 'save-officer', id, build: build({ name: `Vance ${index}` }) });
    table.send('host', { type: 'assign', character: id, seat: index % 2 === 0 ? 'host' : 'guest' });
  }
  for (const n of range(1, missionOf({ mission }).forbids?.('backup') ? 0 : backup))
    table.send('host', { type: 'hire-backup', officer: team[n % size], kind: BACKUP[n % 3] });
  return table;
}

/** The world once the mission is laid out, with dice from this seed. */
export function laidOut({ state }, seed) {
  const applied = applyCommand(department, state, 'host', { type: 'start-mission' }, surroundings(seed));
  if (!applied.ok) throw new Error(`Refused: ${applied.reason}`);
  return applied.state.world;
}
