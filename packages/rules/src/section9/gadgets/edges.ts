import { keysOf } from '../../core/index.ts';
import type { Location } from '../combat/body.ts';
import { D20 } from '../rolling/dice.ts';
import type { Edge } from '../rolling/edges.ts';
import type { Figure, World } from '../world.ts';
import { isDisabled } from '../combat/wounds.ts';
import { gearLeft } from './carrying.ts';
import { gearOf, type GearId } from './tools.ts';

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
function cyberEdges({ sheet: { cyber, senses, organs }, wounds }: Figure): Edge[] {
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
    has('left-leg', 'right-leg') && {
      ...MUSCLE,
      id: 'cyber-leg',
      when: 'Kicking or jumping',
      on: ['unarmed'],
    },
    has('head') && { ...MUSCLE, id: 'cyber-cranium', when: 'Headbutting', on: ['unarmed'] },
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

const KIT_USES = {
  'mechanical-toolkit': 'Working on vehicles or machinery',
  'tech-toolkit': 'Working on computers or cybernetics',
  'field-surgery-kit': 'Operating in the field',
  'first-aid-kit': 'Treating a basic injury or illness',
} as const;

/** Weapons & Gadgets. Whether a kit helps is a judgement, so each is a box to tick, but surgery always helps with bleeding. */
function gearEdges(world: World, figure: Figure): Edge[] {
  const { house } = world;
  const carried = (id: GearId, effect: Omit<Edge, 'id' | 'label'>): Edge | false =>
    gearLeft(figure).includes(id) && { id, label: gearOf(house, id).name, ...effect };
  const patient = Object.values(world.figures).find(({ kit, zone }) => kit.diagnosed && zone === figure.zone);
  const edges: (Edge | false)[] = [
    ...keysOf(KIT_USES).map((id) =>
      carried(id, {
        when: KIT_USES[id],
        difficulty: -2,
        group: 'kit',
        on: id === 'field-surgery-kit' ? ['first-aid'] : [],
      }),
    ),
    carried('electronic-lockpick', { when: 'Opening a lock', steps: 1 }),
    ...keysOf(house.tools).map((id) => carried(id, { when: house.tools[id]?.helpsWith, steps: 1 })),
    patient !== undefined && {
      id: 'diagnosis',
      label: 'Diagnosis',
      when: `Treating ${patient.name}`,
      freeReroll: true,
    },
    figure.kit.camouflage === 'on' && {
      id: 'camouflage',
      label: 'Camouflage',
      when: 'Sneaking or hiding',
      on: ['hiding'],
      die: D20,
    },
    figure.kit.scrambled && { id: 'scrambled', label: 'Scrambled senses', traits: ['awareness'], steps: -1 },
  ];
  return edges.filter((edge) => edge !== false);
}

export function gadgetEdges(world: World, figure: Figure): Edge[] {
  return [...cyberEdges(figure), ...gearEdges(world, figure)];
}
