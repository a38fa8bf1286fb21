import type { Die } from '../rolling/dice.ts';

/** Levels run from 1, a D4, to 5, a D12. */
export interface Aspect {
  readonly name: string;
  readonly permanent: number;
  readonly temporary: number;
}

export type Side = 0 | 1;
export const SIDES: readonly Side[] = [0, 1];
export const FULL_GAUGE = 5;

/** What a Compel does to the dice (R16). */
export type CompelEffect = 'downgrade' | 'exploited';

export interface Synthesis {
  readonly aspects: readonly [Aspect, Aspect];
  readonly crisis: { readonly aspect: Side; readonly isUltimate: boolean } | null;
  /** A Resolution waits for the player's choice. */
  readonly isResolving: boolean;
  readonly isRetired: boolean;
  /** An accepted Compel, until a roll uses it up. */
  readonly compel: { readonly aspect: Side; readonly effect: CompelEffect } | null;
  /** Declared with an action, until its first Test takes the die. */
  readonly invoking: Side | null;
}

export const ASPECT_PAIRS = [
  ['Individuality', 'Enlightenment'],
  ['Duty', 'Family'],
  ['Hope', 'Cynicism'],
  ['The Team', 'The Mission'],
  ['Sacrifice', 'Survival'],
  ['Justice', 'Order'],
  ['Freedom', 'Power'],
  ['Ambition', 'Compassion'],
  ['Humanity', 'Technology'],
  ['Tradition', 'Progress'],
  ['Confront the Past', 'Bury the Past'],
  ['Revenge', 'Resolution'],
  ['Belonging', 'Solitude'],
  ['Detachment', 'Compassion'],
] as const;

/** Synthesis Conflict. The first is the more influential, except in a pair that follows a Resolution. */
export function newSynthesis(stronger: string, weaker: string, lead = 1): Synthesis {
  return {
    aspects: [
      { name: stronger, permanent: 1, temporary: lead },
      { name: weaker, permanent: 1, temporary: 0 },
    ],
    crisis: null,
    isResolving: false,
    isRetired: false,
    compel: null,
    invoking: null,
  };
}

export function levelOf({ permanent, temporary }: Aspect): number {
  return permanent + temporary;
}

export function aspectDie(aspect: Aspect): Die {
  return levelOf(aspect) - 1;
}

export function isRetired({ synthesis }: { readonly synthesis: Synthesis | null }): boolean {
  return synthesis?.isRetired ?? false;
}

function withAspects(
  synthesis: Synthesis,
  changes: (aspect: Aspect, side: Side) => Partial<Aspect>,
): Synthesis {
  const [first, second] = synthesis.aspects;
  return {
    ...synthesis,
    aspects: [
      { ...first, ...changes(first, 0) },
      { ...second, ...changes(second, 1) },
    ],
  };
}

function isFull(aspect: Aspect): boolean {
  return levelOf(aspect) >= FULL_GAUGE;
}

/** One more level. Past D12 it is a Crisis (R17), or a Resolution if both sides are full (R18). */
export function raised(synthesis: Synthesis, side: Side): Synthesis {
  const { aspects, crisis, isResolving } = synthesis;
  if (!isFull(aspects[side]))
    return withAspects(synthesis, ({ temporary }, each) => ({
      temporary: temporary + Number(each === side),
    }));
  if (isResolving) return synthesis;
  if (aspects.every(isFull)) return { ...synthesis, crisis: null, isResolving: true };
  const isUltimate = aspects[side].permanent === FULL_GAUGE;
  return crisis ? synthesis : { ...synthesis, crisis: { aspect: side, isUltimate } };
}

function settled(synthesis: Synthesis, gaining: readonly Side[]): Synthesis {
  return withAspects({ ...synthesis, crisis: null, isResolving: false }, ({ permanent }, side) => ({
    permanent: Math.min(FULL_GAUGE, permanent + Number(gaining.includes(side))),
    temporary: 0,
  }));
}

/** Synthesis Conflict: Crisis. */
export function afterCrisis(synthesis: Synthesis): Synthesis {
  const { crisis } = synthesis;
  return crisis ? { ...settled(synthesis, [crisis.aspect]), isRetired: crisis.isUltimate } : synthesis;
}

/** R18: with both sides wholly permanent, only full resolution is left. */
export function mayStayInFlux({ aspects }: Synthesis): boolean {
  return aspects.some(({ permanent }) => permanent < FULL_GAUGE);
}

export function inFlux(synthesis: Synthesis): Synthesis {
  return settled(synthesis, SIDES);
}

/** Downtime: meditation moves one temporary level to the other side, which must have room (R18). */
export function meditationProblem({ aspects }: Synthesis, from: Side): string | undefined {
  const [source, other] = [aspects[from], aspects[from === 0 ? 1 : 0]];
  if (source.temporary === 0) return `${source.name} has no temporary level to move`;
  return isFull(other) ? `${other.name} is full` : undefined;
}

export function meditated(synthesis: Synthesis, from: Side): Synthesis {
  return withAspects(synthesis, ({ temporary }, side) => ({
    temporary: temporary + (side === from ? -1 : 1),
  }));
}
