import { newId, type Procedure } from '@stakeout/rules/core';
import {
  announce,
  CHASSIS,
  D10,
  D12,
  D20,
  D4,
  D6,
  FRESH_ARMS,
  FRESH_VEHICLE,
  newFigure,
  PLACEABLES,
  placeDevice,
  putOnMap,
  sheet,
  takeControls,
  VEHICLES,
  type Figure,
  type Placeable,
  type WorldPlay,
} from '@stakeout/rules/section9';
import type { AddMachine } from './commands.ts';

const MIND = { awareness: D10, presence: D4, hacking: D6 };
const CAMOUFLAGE = ['thermal-optical-camouflage'] as const;

/** Armored Vehicles. Weapons are in the order of their mounts: right arm, left arm, torso. */
const PROFILES: Readonly<Record<(typeof VEHICLES)[number], Pick<Figure, 'sheet' | 'weapons'>>> = {
  'battle-suit': {
    sheet: sheet({ traits: { ...MIND, muscle: D12, reflexes: D10 }, barrier: 11 }),
    // The book leaves the choice to the GM.
    weapons: ['light-machine-gun', 'shotgun', 'grenade-launcher'],
  },
  fuchikoma: {
    sheet: sheet({
      traits: { ...MIND, muscle: D12, reflexes: D10 },
      barrier: 11,
      worn: CAMOUFLAGE,
      gear: ['grapnel-ascender'],
    }),
    weapons: ['heavy-machine-gun', 'heavy-machine-gun', 'grenade-launcher'],
  },
  'spider-tank': {
    sheet: sheet({ traits: { ...MIND, muscle: D20, reflexes: D6 }, barrier: 11, worn: CAMOUFLAGE }),
    weapons: ['rotary-cannon', 'rotary-cannon', 'missile-launcher'],
  },
};

/** Our own (R67). */
const PILOT: Pick<Figure, 'kind' | 'name' | 'sheet' | 'weapons'> = {
  kind: 'npc',
  name: 'Pilot',
  sheet: sheet({ skills: { pilot: 3, 'machine-guns': 2, 'demolitions-expert': 1 }, worn: ['combat-helmet'] }),
  weapons: ['pistol'],
};

/** The Difficulty of spotting a mine that nobody at the table laid. */
const LAID_MINE = 6;

function isPlaceable(model: string): model is Placeable {
  return PLACEABLES.some((item) => item === model);
}

export function vehicleCast(
  model: (typeof VEHICLES)[number],
  crew: AddMachine['crew'],
): Pick<Figure, 'kind' | 'name' | 'sheet' | 'weapons' | 'arms'> {
  const vehicle = { ...FRESH_VEHICLE, ai: crew === 'hostile' || crew === 'friendly' };
  const side = crew === 'empty' ? null : crew === 'friendly' ? 'agents' : 'foes';
  const arms = { ...FRESH_ARMS, chassis: model, side, vehicle } as const;
  return { ...PROFILES[model], kind: 'npc', name: CHASSIS[model].name, arms };
}

export function* addMachine(play: WorldPlay, { model, crew, zone, hidden }: AddMachine): Procedure {
  const side = crew === 'friendly' ? 'agents' : 'foes';
  if (isPlaceable(model)) {
    const placed = { item: model, by: null, on: null, concealment: LAID_MINE };
    const isHidden = hidden || (model === 'trip-mine' && side === 'foes');
    return announce(play, yield* placeDevice(play, placed, side, { zone, hidden: isHidden }), 'is in place.');
  }
  const id = yield* newId(hidden ? 'hidden-figure' : 'figure');

  putOnMap(play, newFigure({ ...vehicleCast(model, crew), id, zone, hidden }));
  if (crew === 'piloted') {
    const pilot = yield* newId('hidden-figure');
    putOnMap(play, newFigure({ ...PILOT, id: pilot, zone, hidden: true }));
    takeControls(play, pilot, id, false);
  }
  return announce(play, id, 'arrives.');
}
