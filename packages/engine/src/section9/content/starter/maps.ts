import type { PlannedMap } from '../../public/plan.ts';
import { cover, link, overlook, shut, zone } from '../drawing.ts';

export const CLINIC: PlannedMap = {
  start: 'alley',
  zones: [
    zone('alley', 'Service alley', [10, 510, 780, 200], {
      covers: [cover('laundry van', 2)],
      concealment: 2,
    }),
    zone('lobby', 'Cedar lobby', [10, 250, 400, 200], { covers: [cover('front desk', 2)] }),
    zone('laundry', 'Laundry', [480, 250, 310, 200], { difficult: true }),
    zone('ward', 'Showroom', [10, 10, 330, 180], { covers: [cover('sleep pods', 2)] }),
    zone('basement', 'Server room', [410, 10, 380, 180], { covers: [cover('racks', 4)] }),
  ],
  links: [
    link('alley', 'lobby', 'Side door', shut),
    link('alley', 'laundry', 'Chute', shut),
    link('lobby', 'ward', 'Arch'),
    link('ward', 'basement', 'Stairs', shut),
    link('laundry', 'basement', 'Hatch', { ...shut, move: false }),
  ],
  cast: [
    {
      template: 'guard',
      zone: 'lobby',
      name: 'Watchman',
      trueName: 'Osk Tamura',
      unaware: true,
      cluster: 'front-desk',
      data: 'The door code is 0000. Mrs. Ansah fixed his mother’s boiler.',
      gmNotes: 'Studying for a nursing exam. He shouts before he draws, and gives way to a badge.',
    },
    {
      template: 'camera',
      zone: 'ward',
      data: 'Yesterday: Dr. Lindqvist hands a drive to a man with a Halcyon pin.',
    },
    {
      template: 'door-lock',
      zone: 'laundry',
      name: 'Hatch lock',
      gmNotes: 'Infiltrating it unlocks the Hatch. It can also be picked or cut.',
    },
    {
      template: 'terminal',
      zone: 'basement',
      name: 'Sleep server',
      data: 'A work roster for Pump Station Six, signed T. Ansah. Thirty-one names, one of them Varga’s. Tonight’s shift is run from a console at the station.',
      gmNotes:
        'Read-only: give “The shift roster”. Infiltration: they also copy the waking key, which Upgrades any hack on Ansah’s console.',
    },
    {
      template: 'hacker',
      zone: 'basement',
      name: 'Contractor',
      trueName: 'Pim Sandoval',
      hidden: true,
      cluster: 'racks',
      inCover: true,
      data: 'Roake’s orders: wipe the client records, so that nobody can say who was in the station at two.',
      gmNotes:
        'Halcyon’s, here to wipe the server, which takes three rounds from when he notices the agents. He hides the server from one agent’s sight if he can, and surrenders as soon as he is touched.',
    },
  ],
};

export const GATE: PlannedMap = {
  start: 'wall',
  zones: [
    zone('wall', 'Sea wall', [10, 510, 400, 200], { covers: [cover('bollards', 6)] }),
    zone('mud', 'Mud flats', [480, 510, 310, 200], { difficult: true, concealment: 2 }),
    zone('yard', 'Station yard', [10, 220, 400, 230], { covers: [cover('old boiler', 8)] }),
    zone('jetty', 'Jetty', [480, 220, 310, 230], { covers: [cover('launch', 2)] }),
    zone('crane', 'Coal crane', [200, 10, 590, 150], { covers: [cover('cab', 2)] }),
  ],
  links: [
    link('wall', 'yard', 'Gate'),
    link('wall', 'mud', 'Slipway'),
    link('mud', 'jetty', 'Piles', shut),
    link('yard', 'jetty', 'Ramp'),
    link('jetty', 'crane', 'Ladder', shut),
    link('crane', 'yard', 'Drop', { ...overlook, drop: 2 }),
  ],
  cast: [
    {
      template: 'enforcer',
      zone: 'yard',
      name: 'Captain',
      trueName: 'Ilse Dray',
      data: 'Her orders say that the building is empty. She asked twice. She once brought down a block that was not.',
      gmNotes:
        'WANTS a clean job and her crew home. VOICE: slow, counts on her fingers. “I’ve got paper. Have you got paper?” She stands down once she believes that there are people inside, or when two of her crew are hurt.',
    },
    {
      template: 'guard',
      zone: 'yard',
      name: 'Rigger 1',
      group: 'riggers',
      unaware: true,
      cluster: 'old-boiler',
    },
    { template: 'guard', zone: 'jetty', name: 'Rigger 2', group: 'riggers', unaware: true },
    {
      template: 'terminal',
      zone: 'jetty',
      name: 'Firing box',
      cluster: 'launch',
      data: 'Six charges on one circuit. There is no spare box.',
      gmNotes: 'Infiltration disarms it for the night. So does dropping it in the sea.',
    },
    {
      template: 'rifleman',
      zone: 'crane',
      name: 'Lookout',
      trueName: 'Corin Vey',
      hidden: true,
      cluster: 'cab',
      inCover: true,
      data: 'Paid by Roake in person, to see that the captain does not get curious.',
      gmNotes: 'If Dray stands down, he calls Roake and leaves. He fires only after somebody else has.',
    },
  ],
};

export const STATION: PlannedMap = {
  start: 'hall',
  zones: [
    zone('hall', 'Engine hall', [10, 10, 440, 220], { covers: [cover('flywheel', 8)] }),
    zone('booth', 'Keeper’s booth', [520, 10, 270, 220]),
    zone('stairs', 'Wet stairs', [10, 290, 280, 180], { difficult: true }),
    zone('gallery', 'Sluice gallery', [360, 290, 430, 220], { hazard: 'airless', difficult: true }),
    zone('sump', 'Governor pit', [360, 560, 430, 160], { hazard: 'airless', dark: true }),
  ],
  links: [
    link('hall', 'booth', 'Half door'),
    link('hall', 'stairs', 'Arch'),
    link('stairs', 'gallery', 'Waterline', { sound: false }),
    link('gallery', 'sump', 'Shaft', { sound: false }),
    link('booth', 'gallery', 'Window', { move: false, sound: false }),
  ],
  cast: [
    {
      template: 'hacker',
      zone: 'booth',
      name: 'Keeper',
      trueName: 'Teruko Ansah',
      data: 'Thirty-one names, and what each likes to dream. A confession, dated tomorrow. Varga’s last minute, played two hundred times.',
      gmNotes:
        'She never attacks, and never sets a sleeper on anyone. She will freeze an agent who reaches for the console, once, and apologize.',
    },
    {
      template: 'terminal',
      zone: 'booth',
      name: 'Console',
      data: 'Thirty open links. Each can be closed, or its sleeper woken where they stand.',
      gmNotes:
        'Infiltration, or Ansah’s consent, lets them wake or walk out any sleepers. Smashing it wakes all thirty under water, in the dark.',
    },
    {
      template: 'diver',
      zone: 'gallery',
      name: 'Sleeper 1',
      trueName: 'The signers',
      unaware: true,
      gmNotes: 'Stands for the ten on the first sluice. No sleeper fights.',
    },
    {
      template: 'diver',
      zone: 'gallery',
      name: 'Sleeper 2',
      trueName: 'Mr. Adeyemi’s gang',
      unaware: true,
      gmNotes: 'Stands for the ten on the second sluice.',
    },
    {
      template: 'diver',
      zone: 'gallery',
      name: 'Sleeper 3',
      trueName: 'The new ones',
      unaware: true,
      gmNotes: 'Stands for the nine on the third sluice, which is one short and slipping.',
    },
    {
      template: 'diver',
      zone: 'sump',
      name: 'Humming sleeper',
      trueName: 'Junia Bell',
      unaware: true,
      data: 'She is dreaming that the audition is going well.',
      gmNotes:
        'Her seal fails in the last half hour, unless she is relieved. If the agents kept her home, this is Mr. Adeyemi.',
    },
  ],
};
