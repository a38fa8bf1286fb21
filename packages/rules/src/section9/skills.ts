import type { HouseId } from './ids.ts';

/** Skills & Setbacks: Standard Skills. Rank 1 is a D4 and rank 6 a D20. */
export const SKILLS = {
  athletics: 'Athletics',
  bureaucrat: 'Bureaucrat',
  composed: 'Composed',
  'cybernetics-expert': 'Cybernetics Expert',
  deceptive: 'Deceptive',
  'demolitions-expert': 'Demolitions Expert',
  dexterous: 'Dexterous',
  driver: 'Driver',
  'machine-guns': 'Machine Guns',
  pistols: 'Pistols/SMGs',
  rifles: 'Rifles/Shotguns',
  insightful: 'Insightful',
  investigator: 'Investigator',
  mechanic: 'Mechanic',
  medic: 'Medic',
  'melee-expert': 'Melee Expert',
  perceptive: 'Perceptive',
  persuasive: 'Persuasive',
  pilot: 'Pilot',
  resilient: 'Resilient',
  stealthy: 'Stealthy',
  streetwise: 'Streetwise',
  tactician: 'Tactician',
  'tech-expert': 'Tech Expert',
  'unarmed-expert': 'Unarmed Expert',
} as const;

export type Skill = keyof typeof SKILLS | HouseId;
