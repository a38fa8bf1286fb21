import { lookUpOwn, refuse, type Refusal } from '../../core/index.ts';
import type { Briefing } from '../missions/briefing.ts';
import type { WarrantId } from '../staging/deployment-order.ts';
import { primeBehind, primeOf } from '../primes/dossiers.ts';
import { primeIn, type Finding, type Outfitting } from './basket.ts';

export type Price = Partial<Briefing['cost']>;

interface Warrant {
  readonly name: string;
  readonly summary: string;
  readonly cost: Price;
}

/** Missions: Warrants. */
export const WARRANTS: Readonly<Record<WarrantId, Warrant>> = {
  humanity: {
    name: 'Humanity',
    summary: 'Learn now whether the major suspect is a fabricant. It cannot be taken back.',
    cost: { place: 1 },
  },
  arrest: {
    name: 'Arrest',
    summary: 'Serve it in play on one suspect of your choice, to take them in without IAP.',
    cost: { people: 1 },
  },
  'shoot-on-sight': {
    name: 'Shoot on Sight',
    summary: 'A major suspect known to be a fabricant may be knocked out unprovoked, without IAP.',
    cost: { people: 1, place: 1 },
  },
  'enhanced-surveillance': {
    name: 'Enhanced Surveillance',
    summary: 'Deploy 6 cm further in.',
    cost: { budget: 2 },
  },
};

export const MOST_WARRANTS = 2;

/** The book gives 4+ to each side in turn. */
export function findingOn(face: number): Finding {
  return { face, humanity: face >= 4 ? 'human' : 'fabricant' };
}

export function findingOf({ mission, basket }: Outfitting): Finding | undefined {
  return lookUpOwn(basket.findings, mission.id);
}

export function warrantsOf(outfitting: Outfitting): WarrantId[] {
  return [...(findingOf(outfitting) ? (['humanity'] as const) : []), ...outfitting.basket.warrants];
}

export function warrantProblem(outfitting: Outfitting, warrant: WarrantId): Refusal | undefined {
  const held = warrantsOf(outfitting);
  if (held.includes(warrant)) return refuse('The team already has that warrant.');
  if (warrant === 'humanity' || warrant === 'shoot-on-sight') {
    if (primeOf({ prime: primeIn(outfitting) })?.hatesFabricants)
      return refuse('Every suspect in this case is human.');
    if (!outfitting.mission.major) return refuse('This mission has no major suspect to name.');
  }
  //
  const isKnown = primeBehind(outfitting.mission.id) !== null;
  if (warrant === 'humanity' && isKnown) return refuse('The prime suspect is known to be a fabricant.');
  if (warrant === 'shoot-on-sight' && !isKnown) {
    const finding = findingOf(outfitting);
    if (!finding) return refuse('A Humanity warrant must first show a fabricant.');
    if (finding.humanity === 'human') return refuse('The major suspect is human.');
  }
  return held.length < MOST_WARRANTS ? undefined : refuse('A mission allows two warrants.');
}
