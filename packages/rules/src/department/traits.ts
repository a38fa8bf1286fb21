import type { Purpose } from './pools.ts';

export interface Trait {
  readonly name: string;
  readonly source: string;
  readonly points: number;
  readonly summary: string;
  readonly dice?: Readonly<Partial<Record<Purpose, number>>>;
  readonly rerolls?: Readonly<Partial<Record<Purpose, number>>>;
  readonly ignoresCrowds?: boolean;
}

const source = 'Character Creation: Special Traits';

const traits = {
  'born-on-the-streets': {
    name: 'Born on the Streets',
    source,
    points: 1,
    summary: 'Crowds cost no extra movement.',
    ignoresCrowds: true,
  },
  'by-the-book': {
    name: 'By the Book',
    source,
    points: 2,
    summary: 'Clears IAP at the station. No effect during a mission.',
  },
  'iron-will': { name: 'Iron Will', source, points: 1, summary: '+1D on KO checks.', dice: { knockout: 1 } },
  'king-kong': {
    name: 'King Kong',
    source,
    points: 2,
    summary: '+1D to resist damage.',
    dice: { resist: 1 },
  },
  'sharp-senses': {
    name: 'Sharp Senses',
    source,
    points: 1,
    summary: '+2D to spot someone hiding.',
    dice: { notice: 2 },
  },
  tough: { name: 'Tough', source, points: 1, summary: '2 re-rolls on KO checks.', rerolls: { knockout: 2 } },
} satisfies Record<string, Trait>;

export type TraitId = keyof typeof traits;
export const TRAITS: Readonly<Record<TraitId, Trait>> = traits;
