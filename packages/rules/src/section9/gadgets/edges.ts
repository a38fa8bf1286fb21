import { keysOf } from '../../core/index.ts';
import type { Edge } from '../edges.ts';
import type { Figure } from '../world.ts';
import { isDisabled, type Location } from '../wounds.ts';

/** R61: one Upgrade however many parts apply. */
const PART = { label: 'Cybernetics', group: 'cybernetics', steps: 1 } as const;
const MUSCLE = { ...PART, traits: ['muscle'] } as const;

const SENSE_USES = {
  eyes: { when: 'By sight', traits: ['awareness'], on: ['spotting'] },
  ears: { when: 'By hearing', traits: ['awareness'] },
  nose: { when: 'By smell', traits: ['awareness'] },
  tongue: { when: 'By taste', traits: ['awareness'] },
  fingertips: { when: 'By touch', traits: ['awareness', 'reflexes'] },
} as const;

/** Cybernetics: Cyberware. A part that is Injured gives nothing. */
export function cyberEdges({ sheet: { cyber, senses, organs }, wounds }: Figure): Edge[] {
  const has = (...locations: Location[]): boolean =>
    !cyber.torso && locations.some((location) => cyber[location] && !isDisabled(wounds, location));
  const edges: (Edge | false)[] = [
    cyber.torso === 'life-like' && { ...PART, id: 'cyber-body', traits: ['muscle', 'reflexes'] },
    cyber.torso === 'armored' && { ...MUSCLE, id: 'cyber-body' },
    has('left-arm', 'right-arm') && {
      ...MUSCLE,
      id: 'cyber-arm',
      when: 'Using a cyber-arm',
      on: ['melee', 'throwing'],
    },
    has('left-leg', 'right-leg') && { ...MUSCLE, id: 'cyber-leg', when: 'Kicking or jumping' },
    has('head') && { ...MUSCLE, id: 'cyber-cranium', when: 'Headbutting' },
    cyber.head === 'armored' && {
      id: 'armored-face',
      label: 'Armored cranium',
      traits: ['presence'],
      steps: -1,
    },
    organs > 0 &&
      !cyber.torso && { ...MUSCLE, id: 'cyber-organs', when: 'Against Bleeding / Shock', on: ['bleeding'] },
    ...keysOf(SENSE_USES)
      .filter((sense) => cyber.torso ?? senses.includes(sense))
      .map((sense) => ({ ...PART, id: `cyber-${sense}`, ...SENSE_USES[sense] })),
  ];
  return edges.filter((edge) => edge !== false);
}
