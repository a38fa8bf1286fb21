/** These costs are our own. */
export const GEAR = {
  'first-aid-kit': { name: 'First Aid Kit', cost: 1 },
  'gas-mask': { name: 'Gas Mask', cost: 1 },
  'signal-jammer': { name: 'Signal Jammer', cost: 3 },
} as const;
export type GearId = keyof typeof GEAR;
