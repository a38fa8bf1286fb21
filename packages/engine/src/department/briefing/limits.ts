export interface Bounds {
  readonly min: number;
  readonly max: number;
}

export const MODES = ['campaign', 'mission', 'competitive', 'rpg'] as const;
export type Mode = (typeof MODES)[number];

/** The forms and the server share these. */
export const HOUSE_LIMITS = {
  builtOfficers: 12,
  traits: 12,
  maneuvers: 6,
  bonuses: 4,
  nameLength: 30,
  startingBudget: { min: 1, max: 999 },
  attribute: { min: 1, max: 6 },
  skill: { min: 0, max: 6 },
  vitality: { min: 1, max: 8 },
  moveCm: { min: 2, max: 12 },
  points: { min: 0, max: 10 },
  modifier: { min: -3, max: 3 },
  gain: { min: 0, max: 3 },
} as const;
