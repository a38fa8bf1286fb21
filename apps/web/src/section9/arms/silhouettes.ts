import type { Figure, HitLocation } from '@stakeout/rules/section9';

/** A damage diagram's drawing, and where each location's dots go. Each faces the reader, so its right side is on the left. */
export interface Silhouette {
  readonly height: number;
  readonly origin: string;
  readonly leaders: string;
  /** Between one dot and the next. */
  readonly pitch: number;
  readonly perRow: number;
  readonly parts: Readonly<
    Partial<Record<HitLocation, { shape: string; flipped?: boolean; x: number; y: number }>>
  >;
}

const RIGHT_COLUMN = 184;

function limbs(limb: 'arm' | 'leg', shape: string, y: number): Silhouette['parts'] {
  return {
    [`right-${limb}`]: { shape, x: 0, y },
    [`left-${limb}`]: { shape, flipped: true, x: RIGHT_COLUMN, y },
  };
}

const HUMAN: Silhouette = {
  height: 220,
  origin: '126 2',
  leaders: 'M40 8h72M178 8h-12l-26 56M60 84h24M178 84h-12M56 160h48M178 160h-32',
  pitch: 18,
  perRow: 4,
  parts: {
    head: { shape: 'M0 0c9 0 13 6 13 14 0 7-2 13-7 17v7H-6v-7c-5-4-7-10-7-17C-13 6-9 0 0 0z', x: 0, y: 12 },
    torso: { shape: 'M-8 41H8l17 5-1 28-5 26 2 24L0 135l-21-11 2-24-5-26-1-28z', x: RIGHT_COLUMN, y: 12 },
    ...limbs('arm', 'M-28 46l-9 4-5 16-2 30-5 24v26l4 9 6-4 1-27 8-26 3-26z', 88),
    ...limbs('leg', 'M-21 128l19 10-2 42-2 12-1 40 1 12h-17l4-12-3-36 1-16-3-30z', 164),
  },
};

const MACHINE = { pitch: 14, perRow: 5 };

const SUIT: Silhouette = {
  ...MACHINE,
  height: 230,
  origin: '127 8',
  leaders: 'M78 8h30l8 10M178 8h-8l-24 50M60 84h16M56 160h42M178 160h-22',
  parts: {
    head: { shape: 'M-10 8h20l6 8v14l-6 6h-20l-6-6V16zM-9 19H9v6H-9z', x: 0, y: 12 },
    torso: { shape: 'M-24 39h48l7 12-3 40-12 16 6 19-22 10-22-10 6-19-12-16-3-40z', x: RIGHT_COLUMN, y: 12 },
    ...limbs('arm', 'M-29 36l-19-3-8 12 3 20 4 3-3 24-4 6v40l6 12h12l4-12V98l-3-6 3-24V52z', 88),
    ...limbs('leg', 'M-24 130l20 10-2 36 2 8-2 40 3 14h-34l8-14-4-40 4-8-2-28z', 164),
  },
};

const REAR_LEG = 'M-24 166l-18-2-14 22 2 44 10 8 6-8-1-38 8-10 9-1z';

const SPIDER: Silhouette = {
  ...MACHINE,
  height: 304,
  origin: '127 36',
  leaders: 'M78 8h24l18 50M178 8h-8l-30 110M60 84h28M178 84h-12M66 160h10M62 236h16',
  parts: {
    head: {
      shape: 'M0 26c14 0 22 10 22 22 0 7-3 12-7 16h-30c-4-4-7-9-7-16 0-12 8-22 22-22zM0 38a6 6 0 1 0 .1 0z',
      x: 0,
      y: 12,
    },
    torso: {
      shape: 'M-16 68h32l9 18v36l-9 14 8 16v46l-12 20h-24l-12-20v-46l8-16-9-14V86z',
      x: RIGHT_COLUMN,
      y: 12,
    },
    ...limbs('arm', 'M-21 70l-13-4-10-20 1-30 3-16h5l3 16v26l9 14z', 88),
    ...limbs('leg', 'M-28 100l-16-10-13 14-1 40 8 10 7-10v-32l15 6z', 164),
    'rear-right-leg': { shape: REAR_LEG, x: 0, y: 240 },
    'rear-left-leg': { shape: REAR_LEG, flipped: true, x: RIGHT_COLUMN, y: 240 },
  },
};

const CASING: Silhouette = {
  ...MACHINE,
  height: 76,
  origin: '150 4',
  leaders: 'M46 8h60l14 8',
  parts: {
    torso: { shape: 'M-30 8h44l6 6h34v8H20l-6 10H4v8l24 36h-8L0 48l-20 28h-8l24-36v-8h-26z', x: 0, y: 12 },
  },
};

export function silhouetteOf({ arms: { chassis, vehicle } }: Figure): Silhouette {
  if (!chassis) return HUMAN;
  return chassis === 'battle-suit' ? SUIT : vehicle ? SPIDER : CASING;
}
