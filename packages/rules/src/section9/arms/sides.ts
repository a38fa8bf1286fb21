import type { Deed } from '../plans.ts';
import { announce } from '../narration.ts';
import { changeArms, type Figure, type World } from '../world.ts';
import { plainDeed } from './deed.ts';

/** The GM's say over whom an NPC fights for. A vehicle has Refit instead. */
export function sideDeeds(_world: World, { id, kind, puppetOf, arms }: Figure): Deed[] {
  if (kind !== 'npc' || puppetOf !== null || arms.chassis) return [];
  const isAlly = arms.side === 'agents';
  return [
    plainDeed(
      'change-sides',
      isAlly ? 'Turn on the agents' : 'Side with the agents',
      'Turrets and mines spare their own side, and a Squad Leader can give it orders',
      'free',
      (play) => {
        changeArms(play, id, { side: isAlly ? null : 'agents' });
        announce(play, id, isAlly ? 'turns on the agents.' : 'sides with the agents.');
      },
    ),
  ];
}
