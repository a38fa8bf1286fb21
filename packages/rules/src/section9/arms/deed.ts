import { atOnce } from '../../core/index.ts';
import type { Cost, Deed } from '../plans.ts';
import type { WorldPlay } from '../world.ts';

/** A deed with no roll, whose note is also what its card says. */
export function plainDeed(
  id: string,
  name: string,
  note: string,
  cost: Cost,
  effect: (play: WorldPlay, values: Readonly<Record<string, string>>) => void,
  fields?: Deed['fields'],
): Deed {
  return {
    id,
    name,
    note,
    cost,
    fields,
    plan: (values) => ({
      ok: true,
      title: name,
      detail: `${note}.`,
      cost,
      resolve: (play) => atOnce(() => effect(play, values)),
    }),
  };
}

export function namesOf(some: readonly { id: string; name: string }[]): (readonly [string, string])[] {
  return some.map(({ id, name }) => [id, name]);
}
