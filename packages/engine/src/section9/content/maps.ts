import type { Figure, Link, Zone } from '@stakeout/rules/section9';
import type { MapId } from '../public/settings.ts';
import { cover, link, overlook, shut, zone } from './drawing.ts';
import type { TemplateId } from './templates.ts';

export interface ReadyMap {
  readonly start: string;
  readonly zones: readonly Zone[];
  readonly links: readonly Link[];
  readonly cast: readonly (Pick<Figure, 'zone'> & Partial<Figure> & { readonly template: TemplateId })[];
}

/** Laid out on 800 by 720. */
export const MAPS: Readonly<Record<MapId, ReadyMap>> = {
  'pier-14': {
    start: 'quay',
    zones: [
      zone('quay', 'Quay', [10, 520, 480, 190], { covers: [cover('van', 2)] }),
      zone('bay', 'Loading bay', [10, 220, 330, 250], { covers: [cover('barrier', 4)] }),
      zone('floor', 'Warehouse floor', [410, 220, 380, 250], { covers: [cover('crates', 2)] }),
      zone('catwalk', 'Catwalk', [150, 10, 640, 160], { covers: [cover('railing', 2)] }),
      zone('fuel', 'Fuel store', [560, 520, 230, 190], { hazard: 'blaze' }),
    ],
    links: [
      link('quay', 'bay', 'Gate'),
      link('bay', 'floor', 'Shutter'),
      link('floor', 'catwalk', 'Stairs'),
      link('catwalk', 'bay', 'Drop', overlook),
      link('quay', 'fuel', 'Hatch', shut),
      link('fuel', 'floor', 'Door', shut),
    ],
    cast: [
      {
        template: 'thug',
        zone: 'bay',
        name: 'Lookout',
        unaware: true,
        data: 'The shipment leaves at four. The boss never comes in person.',
      },
      { template: 'rifleman', zone: 'catwalk', cluster: 'railing', inCover: true },
      {
        template: 'enforcer',
        zone: 'floor',
        trueName: 'Goro Maddox',
        data: 'Paid from an account at the harbour authority.',
      },
      {
        template: 'hacker',
        zone: 'floor',
        hidden: true,
        trueName: 'Wren Ishikawa-Dole',
        gmNotes: 'Behind the crates. Feeds one agent lies before anyone is found.',
      },
      { template: 'camera', zone: 'bay' },
    ],
  },
  'data-vault': {
    start: 'garage',
    zones: [
      zone('garage', 'Garage', [10, 510, 470, 200], { covers: [cover('pillar', 8)], concealment: 2 }),
      zone('lobby', 'Lobby', [10, 250, 470, 210], { covers: [cover('front desk', 2)] }),
      zone('duct', 'Service duct', [550, 400, 240, 310], { difficult: true }),
      zone('offices', 'Offices', [10, 10, 380, 190], { covers: [cover('partition', 1)] }),
      zone('vault', 'Server vault', [550, 10, 240, 340], {
        hazard: 'alarm',
        hazardHidden: true,
        covers: [cover('racks', 4)],
      }),
    ],
    links: [
      link('garage', 'lobby', 'Ramp'),
      link('lobby', 'offices', 'Stairs'),
      link('offices', 'vault', 'Glass door', { sound: false }),
      link('garage', 'duct', 'Grille', shut),
      link('duct', 'vault', 'Vent', shut),
    ],
    cast: [
      { template: 'guard', zone: 'lobby', name: 'Guard 1', group: 'guards', unaware: true },
      {
        template: 'guard',
        zone: 'lobby',
        name: 'Guard 2',
        group: 'guards',
        unaware: true,
        cluster: 'front-desk',
      },
      {
        template: 'signaller',
        zone: 'offices',
        gmNotes: 'Switches the jammer on once anyone is hacked or hurt.',
      },
      { template: 'android', zone: 'vault', hidden: true, trueName: 'Custodian unit 7' },
      {
        template: 'terminal',
        zone: 'vault',
        data: 'Twelve cyberbrains were sold with a back door. One buyer is a minister.',
      },
    ],
  },
  'night-market': {
    start: 'gate',
    zones: [
      zone('gate', 'Market gate', [10, 510, 420, 200], { covers: [cover('taxi', 2)] }),
      zone('stalls', 'Stalls', [10, 230, 420, 230], { concealment: 2, covers: [cover('food cart', 1)] }),
      zone('canal', 'Canal', [500, 510, 290, 200], { difficult: true }),
      zone('parlor', 'Parts parlor', [500, 230, 290, 230], { covers: [cover('counter', 2)] }),
      zone('roof', 'Rooftops', [200, 10, 590, 170], { covers: [cover('parapet', 6)] }),
    ],
    links: [
      link('gate', 'stalls', 'Arch'),
      link('stalls', 'parlor', 'Curtain'),
      link('gate', 'canal', 'Steps'),
      link('canal', 'parlor', 'Back door', shut),
      link('parlor', 'roof', 'Ladder', shut),
      link('roof', 'stalls', 'Drop', { ...overlook, drop: 2 }),
    ],
    cast: [
      { template: 'civilian', zone: 'stalls', name: 'Vendor', cluster: 'food-cart' },
      { template: 'gunner', zone: 'stalls' },
      {
        template: 'thug',
        zone: 'parlor',
        name: 'Dealer',
        trueName: 'Ansel Kurosawa-Pike',
        data: 'The stolen bodies come in by the canal every ninth day.',
      },
      {
        template: 'assassin',
        zone: 'roof',
        hidden: true,
        gmNotes: 'Here to silence the dealer, not the agents.',
      },
      { template: 'door-lock', zone: 'parlor' },
    ],
  },
};
