import { BLANK_BUILD } from '@stakeout/rules/department';
import { z } from 'zod';
import {
  applyBriefing,
  briefingCommands,
  deploymentOrderOf,
  startBriefing,
} from '../../src/department/briefing.ts';
import { parse } from '../../src/table/index.ts';

const commands = z.discriminatedUnion('type', briefingCommands);
const ROLES = { host: 'player', guest: 'player', ref: 'gm', fan: 'spectator' };

/** A legal officer with points to spare. */
export const build = (changes = {}) => ({
  ...BLANK_BUILD,
  firstName: 'Jo',
  name: 'Vance',
  trainings: [{ id: 'pacification', perks: ['ranged-attack', 'intimidate'], pitfall: 'question' }],
  ...changes,
});

/** A briefing, driven through its commands. The host runs Calloway, whose suggested kit costs 3 Budget. */
export class BriefingRoom {
  control = { calloway: 'host' };
  events = [];

  constructor(mission = 'grass-the-neighborhood') {
    this.briefing = startBriefing({ mission });
  }

  get order() {
    const signedOut = deploymentOrderOf(this.briefing, this.control);
    if (!signedOut.ok) throw new Error(signedOut.reason);
    return signedOut.order;
  }

  deployed(id) {
    return this.order.team.find((member) => member.id === id);
  }

  attempt(command, { seat = 'host', face } = {}) {
    const parsed = parse(commands, command);
    if (!parsed.ok) return parsed;
    const dice = (key) => {
      if (!face) throw new Error(`No die is scripted for ${key}`);
      return face;
    };
    const actor = { seat, role: ROLES[seat], leads: seat === 'host' || seat === 'ref' };
    return applyBriefing(this.briefing, actor, parsed.value, { control: this.control, dice });
  }

  send(command, options) {
    const applied = this.attempt(command, options);
    if (!applied.ok) throw new Error(`Refused: ${applied.reason}`);
    this.briefing = applied.briefing;
    this.events.push(...applied.events);
    return this;
  }

  whyNot(command, options) {
    return this.attempt(command, options).reason;
  }

  /** Builds an officer and puts them on the team. */
  recruit(id, changes, seat = 'host') {
    this.send({ type: 'save-officer', id, build: build(changes) }, { seat });
    this.control[id] = seat;
    return this;
  }
}
