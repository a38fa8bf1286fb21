/** Appendix I: Gameplay. What befalls the whole team once its IAP gets this far. */
export interface Threshold {
  readonly iap: number;
  readonly consequence: string;
}

export const SAMPLE_THRESHOLDS: readonly Threshold[] = [
  {
    iap: 5,
    consequence:
      'A week’s suspension. No service weapons, no power of arrest, and no cover from the Department.',
  },
  {
    iap: 7,
    consequence: 'Suspension, and a lawsuit. It costs the team 10 Budget, or a month without backup.',
  },
  {
    iap: 10,
    consequence:
      'One officer, of the GM’s choosing, is to be fired, unless the team can pull strings or cut a deal.',
  },
];

export function thresholdsCrossed(thresholds: readonly Threshold[], from: number, to: number): Threshold[] {
  return thresholds.filter(({ iap }) => from < iap && iap <= to);
}
