import type { Order } from '../actions/order-kinds.ts';
import { WEAPONS } from '../cast/armory.ts';
import { hasGun, isSetToStun } from '../combat/attacks.ts';
import type { Officer } from '../cast/models.ts';

export type Force = 'lethal' | 'wounding';

/** How an order could cost its target Vitality, if it could. Fists are lethal force too. */
export function forceOf(officer: Officer, order: Order): Force | undefined {
  if (order.type === 'charge') return order.attack === 'blow' ? 'lethal' : undefined;
  if (order.type === 'strike' || order.type === 'coup-de-grace') return 'lethal';
  const { nonLethal, damageNumber } = WEAPONS[officer.weapon];
  if (order.type !== 'shoot' || !hasGun(officer) || damageNumber === 0) return undefined;
  return nonLethal || isSetToStun(officer) ? 'wounding' : 'lethal';
}
