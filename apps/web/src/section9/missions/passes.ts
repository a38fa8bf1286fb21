import type { SuggestedTest } from '@stakeout/engine/section9/public';
import type { SeenLine } from '@stakeout/protocol';
import { TRAITS, type Figure, type Section9Event } from '@stakeout/rules/section9';
import { useTable } from '../../shell/table/table.ts';

/** Who passed the latest such Test at a lead. Only the log keeps a Test's outcome. */
export function usePasses(
  test: SuggestedTest | null,
  lead: string | undefined,
  among: readonly Figure[],
): Figure[] {
  const { log } = useTable().snapshot;
  if (!test || lead === undefined) return [];
  const [events, trait] = [(log as SeenLine<Section9Event>[]).map(({ event }) => event), TRAITS[test.trait]];
  const called = events.findLastIndex(
    (event) => event.type === 'action' && event.text === `${trait} Test: ${lead}`,
  );
  if (called < 0) return [];
  const since = events.slice(called + 1);
  // A new phase or mission makes it old news.
  if (since.some(({ type }) => type === 'heading')) return [];
  const next = since.findIndex((event) => event.type === 'action' && event.text.startsWith(`${trait} Test`));
  const rolls = (next < 0 ? since : since.slice(0, next)).filter((event) => event.type === 'roll');
  return among.filter(({ name }) => {
    const kept = rolls.findLast(({ label }) => label.startsWith(`${name}: ${trait}`));
    return kept?.tone === 'good' && kept.difficulty?.parts[0]?.by === test.difficulty;
  });
}
