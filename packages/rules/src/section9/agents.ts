import type { AgentBuild } from './builds/build.ts';
import type { Loadout } from './builds/loadout.ts';

import type { Setback } from './sheets.ts';

const USUAL = { player: '', hand: 'right', part: null, specialties: {}, particulars: [] } as const;

function carrying(...ids: readonly string[]): Loadout {
  return ids.map((id) => ({ id }));
}

function flaw(kind: Setback['kind'], detail = ''): Setback[] {
  return [{ kind, detail, isPrivate: false }];
}

/** Our own. */
export const READY_MADE_AGENTS: readonly (AgentBuild & { readonly id: string })[] = [
  {
    ...USUAL,
    id: 'imai',
    firstName: 'Kaede',
    name: 'Imai',
    role: 'Infiltrator',
    pitch: 'Gets close unseen, and ends it there.',
    backStory:
      'Six years under cover in the harbor syndicates cost her an arm, and the habit of answering to her own name. Section 9 pulled her out the night that her handler sold her.',
    look: 'bob',
    raised: 'muscle',
    lowered: 'presence',
    aspects: ['Solitude', 'Belonging'],
    part: 'life-like-right-arm',
    skills: { 'melee-expert': 3, stealthy: 3, athletics: 2, pistols: 2 },
    specialties: { assassin: 1, nimble: 1 },
    setbacks: flaw('loner'),
    loadout: carrying(
      'sword',
      'submachine-gun',
      'throwing-knives',
      'flash-bang',
      'smoke-grenade',
      'smart-weave',
    ),
  },
  {
    ...USUAL,
    id: 'duarte',
    firstName: 'Rui',
    name: 'Duarte',
    role: 'Breacher',
    pitch: 'First through the door, and still standing after.',
    backStory:
      'A peacekeeping sapper from Recife, who held up a collapsing stairwell until a Japanese consul’s family was out. The consul found him a new arm, a visa and a job.',
    look: 'none',
    raised: 'reflexes',
    lowered: 'hacking',
    aspects: ['Sacrifice', 'Survival'],
    part: 'armored-left-arm',
    skills: { rifles: 3, athletics: 2, 'demolitions-expert': 2, resilient: 2, 'unarmed-expert': 1 },
    specialties: { tough: 2 },
    setbacks: flaw('reckless'),
    loadout: carrying(
      'assault-rifle',
      'combat-knife',
      'frag-grenade',
      'frag-grenade',
      'ballistic-vest',
      'combat-helmet',
    ),
  },
  {
    ...USUAL,
    id: 'tekin',
    firstName: 'Selin',
    name: 'Tekin',
    role: 'Hacker',
    pitch: 'Borrows eyes, and sometimes whole bodies.',
    backStory:
      'She lived in Section 9’s own network for eleven days before anyone noticed. The choice was a cell or a desk, and she still checks now and then that the desk is real.',
    look: 'bun',
    raised: 'hacking',
    lowered: 'muscle',
    aspects: ['Technology', 'Humanity'],
    skills: {
      'tech-expert': 3,
      'cybernetics-expert': 3,
      pistols: 2,
      investigator: 2,
      deceptive: 2,
      perceptive: 1,
    },
    specialties: { 'counter-hacker': 2 },
    setbacks: flaw('dissociated'),
    loadout: carrying(
      'pistol',
      'stun-gun',
      'smoke-grenade',
      'ballistic-vest',
      'smart-weave',
      'signal-jammer',
    ),
  },
  {
    ...USUAL,
    id: 'hadley',
    firstName: 'Noor',
    name: 'Hadley',
    role: 'Medic',
    pitch: 'Talks people down, and patches up the rest.',
    backStory:
      'She ran a clinic in the refugee district on borrowed money, and once talked a gunman out of its waiting room. Section 9 hired her the next morning. The lenders still call.',
    look: 'curls',
    raised: 'barrier',
    lowered: 'hacking',
    aspects: ['Compassion', 'Detachment'],
    skills: {
      medic: 3,
      persuasive: 3,
      insightful: 2,
      pistols: 2,
      composed: 2,
      'melee-expert': 2,
      resilient: 1,
    },
    setbacks: flaw('debt', 'the clinic’s lenders'),
    loadout: carrying(
      'hand-cannon',
      'stun-baton',
      'gas-grenade',
      'flash-bang',
      'ballistic-vest',
      'combat-helmet',
      'first-aid-kit',
      'gas-mask',
    ),
  },
  {
    ...USUAL,
    id: 'baek',
    firstName: 'Joon',
    name: 'Baek',
    role: 'Marksman',
    pitch: 'Takes a breath, and picks where it lands.',
    backStory:
      'A border sniper who refused one order, and crossed the strait with proof of who had given it. Section 9 offered asylum in return for the proof and the eye.',
    look: 'crop',
    raised: 'reflexes',
    lowered: 'presence',
    aspects: ['Justice', 'Order'],
    skills: { rifles: 3, perceptive: 3, pistols: 2, stealthy: 2, tactician: 2, athletics: 1 },
    specialties: { nimble: 2 },
    setbacks: flaw('emotionless'),
    loadout: carrying(
      'rifle',
      'pistol',
      'pistol',
      'combat-knife',
      'ballistic-vest',
      'smart-weave',
      'combat-helmet',
    ),
  },
];
