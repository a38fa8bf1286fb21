import type { Route } from '../../shell/feeds/Composer.tsx';
import { listOf } from '../../shell/ui/words.ts';
import type { Scene } from '../scene.ts';

/** The GM speaks as any person of the mission: to everyone, or to those who came to ask. */
export function voicesFor({ missions: { plan, current }, world }: Scene): Route[] {
  if (!plan || !current) return [];
  return plan.people.flatMap(({ id: person, name }) => {
    const askers = current.visits.filter(({ lead }) => lead === person).map(({ agent }) => agent);
    const names = listOf(askers.map((id) => world.figures[id]?.name ?? ''));
    const unnamed = current.leads.some(({ id }) => id === person) ? '' : ', as “A voice”';
    const voice = (to: string[] | null): Route => ({
      id: `${person} ${to ? 'aside' : 'aloud'}`,
      label: to ? `${name}, to ${names}` : name,
      placeholder: `Say as ${name}`,
      hint: `${to ? names : 'Everyone'} will hear${unnamed}.`,
      command: (text) => ({ type: 'speak-as', person, text, to }),
    });
    return [voice(null), ...(askers.length > 0 ? [voice(askers)] : [])];
  });
}
