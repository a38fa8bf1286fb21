import { keysOf } from '../../core/index.ts';
import type { Edge } from '../rolling/edges.ts';
import type { House } from '../house.ts';
import type { Particular, Setback, SETBACKS, Specialty } from '../sheets.ts';
import { pilotOf, type Figure, type World } from '../world.ts';
import { guiseName, type Guise } from './assets.ts';
import { particularName, setbackName, specialtyName } from './catalog.ts';

type Effect = Omit<Edge, 'id' | 'label'>;

/** Skills & Setbacks: Specialty Skills, as far as they touch Tests. */
const SPECIALTY_EDGES = {
  alert: (rank) => (rank > 1 ? { on: ['initiative'], freeReroll: true } : undefined),
  'criminal-background': () => ({ when: 'Understanding or dealing with criminals', freeReroll: true }),
  'face-in-the-crowd': () => ({ when: 'Hiding in plain sight', freeReroll: true }),
  fearless: (rank) => ({
    when: 'Holding your nerve',
    traits: ['presence'],
    difficulty: -3,
    freeReroll: rank > 1,
  }),
  intimidating: (rank) => ({ when: 'Coercing or frightening', opponentSteps: -1, freeReroll: rank > 1 }),
  'light-footed': () => ({
    when: 'Jumping, balancing or falling',
    traits: ['muscle'],
    on: ['falling'],
    steps: 1,
  }),

  respected: () => ({ when: 'Understanding or dealing with the authorities', freeReroll: true }),
} satisfies Partial<Record<Specialty, (rank: number) => Effect | undefined>>;

/** Skills & Setbacks: Setbacks. Each Downgrades the Tests that it gets in the way of. */
const SETBACK_EDGES: Readonly<Record<keyof typeof SETBACKS | 'custom', Effect>> = {
  addict: { when: 'High, craving or in withdrawal' },
  arrogant: { when: 'Sizing others up, or backing down' },
  compliant: { when: 'Standing up to authority' },
  crude: { when: 'In polite company' },
  debt: { when: 'Your creditors have a hold on you' },
  dissociated: { when: 'Focusing on what is really there' },
  distinctive: { when: 'Blending in or passing as someone else' },
  emotionless: { when: 'Showing warmth or reaching someone' },
  enemy: { when: 'Where your enemy has influence' },
  gullible: { when: 'Seeing through a lie, or telling one' },
  hedonist: { when: 'A good time is on offer' },
  'hot-headed': { when: 'Staying calm, or bargaining with an opponent' },
  huge: { when: 'Hiding, squeezing in or seeming harmless', on: ['hiding'] },
  infamous: { when: 'With people who know your name' },
  loner: { when: 'Cooperating or winning trust' },
  nihilist: { when: 'Comforting, inspiring or pressing on' },
  oblivious: { when: 'Noticing things', on: ['spotting'] },
  'old-wound': { when: 'Moving quickly or delicately' },
  paranoid: { when: 'Fearing the worst' },
  phobia: { when: 'Faced with what you dread' },
  reckless: { when: 'Taking care or thinking ahead' },
  small: { when: 'Climbing, lifting or intimidating' },
  traumatized: { when: 'Reminded of what happened' },
  wanted: { when: 'Dealing with the authorities' },
  zealot: { when: 'Against your creed, or among unbelievers' },
  custom: { when: 'It gets in the way' },
};

const GUISE_EDGES: Readonly<Record<Guise['kind'], Effect>> = {
  disguise: { when: 'Deceptive or Stealthy, relying on it', freeReroll: true },
  mask: { when: 'Passing as them', steps: 1, freeReroll: true },
  forgery: { when: 'Showing it', steps: 1, group: 'forgery' },
};

function setbackEdge(house: House, setback: Setback, index: number): Edge {
  const { kind, isPrivate } = setback;
  const id = kind === 'custom' ? `setback-${index}` : `${kind}-${index}`;
  return { id, label: setbackName(house, setback), steps: -1, isPrivate, ...SETBACK_EDGES[kind] };
}

function particularEffect({ kind, subject, rank }: Particular): Effect | undefined {
  if (kind === 'academic')
    return { when: 'In that field', difficulty: -3, freeReroll: rank > 1, group: 'academic' };
  if (kind === 'expertise') return { when: 'In that area', die: rank - 1 };
  return kind === 'contact' && rank > 1
    ? { when: `Talking ${subject} into helping`, traits: ['presence'], freeReroll: true }
    : undefined;
}

/** A puppet's own habits and flaws are asleep. */
export function skillEdges(world: World, figure: Figure): Edge[] {
  if (figure.puppetOf !== null) return [];
  const [{ house }, { sheet, assets }] = [world, pilotOf(world, figure)];
  const { specialties, particulars, setbacks } = sheet;
  return [
    ...keysOf(SPECIALTY_EDGES).flatMap((id) => {
      const effect: Effect | undefined = specialties[id] ? SPECIALTY_EDGES[id](specialties[id]) : undefined;
      return effect ? [{ id, label: specialtyName(house, id), ...effect }] : [];
    }),
    ...particulars.flatMap((particular, index) => {
      const [effect, { kind, isPrivate }] = [particularEffect(particular), particular];
      return effect
        ? [{ id: `${kind}-${index}`, label: particularName(house, particular), isPrivate, ...effect }]
        : [];
    }),
    ...assets.guises.map((guise, index) => ({
      id: `${guise.kind}-${index}`,
      label: guiseName(guise),
      ...GUISE_EDGES[guise.kind],
    })),
    ...setbacks.map((setback, index) => setbackEdge(house, setback, index)),
  ];
}
