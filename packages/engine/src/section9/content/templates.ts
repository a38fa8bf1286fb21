import { D10, D12, D20, D4, D8, sheet, type Figure } from '@stakeout/rules/section9';

export type Cast = Pick<Figure, 'kind' | 'name' | 'sheet'> & Partial<Figure> & { readonly summary: string };

const npc = { kind: 'npc' } as const;
const device = { kind: 'device' } as const;

function fullBody(style: 'life-like' | 'armored'): Figure['sheet']['cyber'] {
  return {
    head: style,
    torso: style,
    'left-arm': style,
    'right-arm': style,
    'left-leg': style,
    'right-leg': style,
  };
}

/** Our own, built from the book's typical Trait values (R67). */
export const TEMPLATES = {
  civilian: {
    ...npc,
    name: 'Civilian',
    summary: 'Unarmed and untrained',
    sheet: sheet({ traits: { awareness: D4, muscle: D4, reflexes: D4, hacking: D4 }, barrier: 4 }),
  },
  diver: {
    ...npc,
    name: 'Diver',
    summary: 'Unarmed, in a life-like body with a re-breather',
    sheet: sheet({
      traits: { muscle: D8, reflexes: D8, presence: D8, hacking: D4 },
      barrier: 5,
      worn: ['diving-suit'],
      cyber: fullBody('life-like'),
    }),
  },
  thug: {
    ...npc,
    name: 'Thug',
    summary: 'Pistol and knife, cheap Barrier',
    weapons: ['pistol', 'combat-knife'],
    sheet: sheet({
      traits: { awareness: D4, hacking: D4 },
      barrier: 4,
      skills: { 'melee-expert': 1 },
      worn: ['heavy-jacket'],
    }),
  },
  guard: {
    ...npc,
    name: 'Guard',
    summary: 'Pistol, baton and vest',
    weapons: ['pistol', 'stun-baton'],
    sheet: sheet({
      traits: { hacking: D4 },
      barrier: 5,
      skills: { pistols: 1, perceptive: 1 },
      worn: ['ballistic-vest'],
    }),
  },
  gunner: {
    ...npc,
    name: 'Gunner',
    summary: 'Sprays a submachine gun',
    weapons: ['submachine-gun'],
    sheet: sheet({ traits: { hacking: D4 }, barrier: 5, skills: { pistols: 1 }, worn: ['heavy-jacket'] }),
  },
  rifleman: {
    ...npc,
    name: 'Rifleman',
    summary: 'Patient, and accurate at range',
    weapons: ['rifle', 'combat-knife'],
    sheet: sheet({ skills: { rifles: 2, perceptive: 2 }, worn: ['ballistic-vest'] }),
  },
  enforcer: {
    ...npc,
    name: 'Enforcer',
    summary: 'Shotgun, hammer and an armored arm',
    weapons: ['shotgun', 'breaching-hammer'],
    sheet: sheet({
      traits: { muscle: D10, hacking: D4 },
      skills: { 'melee-expert': 2, resilient: 2 },
      specialties: { tough: 1 },
      cyber: { 'right-arm': 'armored' },
    }),
  },
  commando: {
    ...npc,
    name: 'Commando',
    summary: 'Assault rifle, grenades, full kit',
    weapons: ['assault-rifle', 'combat-knife', 'frag-grenade', 'flash-bang'],
    sheet: sheet({
      traits: { reflexes: D8 },
      barrier: 8,
      skills: { rifles: 3, 'demolitions-expert': 2, athletics: 2 },
      worn: ['ballistic-vest', 'combat-helmet', 'smart-weave'],
    }),
  },
  hacker: {
    ...npc,
    name: 'Hacker',
    summary: 'Strikes back at a botched hack',
    weapons: ['stun-gun'],
    sheet: sheet({
      traits: { hacking: D10, muscle: D4 },
      barrier: 8,
      skills: { 'tech-expert': 3, 'cybernetics-expert': 2 },
      specialties: { 'counter-hacker': 1 },
    }),
  },
  assassin: {
    ...npc,
    name: 'Assassin',
    summary: 'Deadly to the unaware, fast on cyber-legs',
    weapons: ['sword', 'throwing-knives', 'smoke-grenade'],
    sheet: sheet({
      traits: { reflexes: D8, muscle: D8 },
      barrier: 8,
      skills: { 'melee-expert': 3, stealthy: 3 },
      specialties: { assassin: 1, nimble: 1 },
      cyber: { 'left-leg': 'life-like', 'right-leg': 'life-like' },
    }),
  },
  signaller: {
    ...npc,
    name: 'Signaller',
    summary: 'Carries a Signal Jammer and gas',
    weapons: ['pistol', 'gas-grenade'],
    sheet: sheet({
      skills: { 'tech-expert': 2, 'demolitions-expert': 1 },
      worn: ['ballistic-vest'],
      gear: ['signal-jammer', 'gas-mask'],
    }),
  },
  android: {
    ...npc,
    name: 'Android',
    summary: 'Life-like body, three zones a move',
    weapons: ['hand-cannon'],
    sheet: sheet({
      traits: { muscle: D8, reflexes: D12, presence: D8 },
      barrier: 7,
      skills: { pistols: 2, 'unarmed-expert': 3 },
      cyber: fullBody('life-like'),
    }),
  },
  'heavy-cyborg': {
    ...npc,
    name: 'Heavy cyborg',
    summary: 'Armor 4 all over, and a machine gun',
    weapons: ['light-machine-gun'],
    sheet: sheet({
      traits: { muscle: D20, presence: D4 },
      barrier: 10,
      skills: { 'machine-guns': 2, resilient: 3 },
      cyber: fullBody('armored'),
    }),
  },
  camera: { ...device, name: 'Camera', summary: 'Sees and hears its zone', sheet: sheet({ barrier: 4 }) },
  'door-lock': {
    ...device,
    name: 'Door lock',
    summary: 'Opens its zone’s locked doors to an infiltrator',
    isLock: true,
    sheet: sheet({ barrier: 5 }),
  },
  terminal: { ...device, name: 'Terminal', summary: 'Holds data to be read', sheet: sheet({ barrier: 7 }) },
  bug: { ...device, name: 'Bug', summary: 'Relays speech to its owner', sheet: sheet({ barrier: 6 }) },
  jammer: {
    ...device,
    name: 'Jammer',
    summary: 'Cuts all wireless within 6 zones',
    jamming: true,
    sheet: sheet({ barrier: 6, gear: ['signal-jammer'] }),
  },
} satisfies Record<string, Cast>;

export type TemplateId = keyof typeof TEMPLATES;
