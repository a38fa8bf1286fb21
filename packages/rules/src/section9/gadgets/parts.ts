import { keysOf } from '../../core/index.ts';
import { ALL_LOCATIONS, LOCATIONS, type Location } from '../combat/body.ts';
import { D10, D20, D8 } from '../rolling/dice.ts';
import { SENSES, type CyberStyle, type Sheet } from '../sheets.ts';

type Sense = keyof typeof SENSES;
const STYLES: readonly CyberStyle[] = ['life-like', 'armored'];
export const MOST_ORGANS = 4;

/** A torso stands for a full cyborg body. */
export type PartId = `${CyberStyle}-${Location}` | Sense | 'organs';

export interface Part {
  readonly id: PartId;
  readonly name: string;
  readonly summary: string;
  readonly kind: 'limb' | 'cranium' | 'body' | 'sense' | 'organs';
  /** What it replaces, for a limb, a cranium or a body. */
  readonly replaces?: { readonly location: Location; readonly style: CyberStyle };
}

const SUMMARIES = {
  'life-like': {
    limb: 'Armor 1, D4 unarmed. Upgrades Muscle Tests that use it.',
    cranium: 'Armor 2, D4 headbutt. Presence rises one step.',
    body: 'Muscle, Reflexes and Presence at least D8. Upgrades Muscle and Reflexes. Triple speed.',
  },
  armored: {
    limb: 'Armor 4, D6 unarmed. Upgrades Muscle Tests that use it. Nothing is worn over it.',
    cranium: 'Armor 4, D6 headbutt. Downgrades Presence Tests. No helmet.',
    body: 'Armor 4 all over, D8 unarmed. Muscle at least D10, and Upgraded. No worn armor.',
  },
};

function bodyPart(style: CyberStyle, location: Location): Part {
  const kind = location === 'torso' ? 'body' : location === 'head' ? 'cranium' : 'limb';
  const what = { body: 'full cyborg body', cranium: 'cyber-cranium', limb: LOCATIONS[location].name }[kind];
  return {
    id: `${style}-${location}`,
    name: `${style === 'armored' ? 'Armored' : 'Life-like'} ${what}`,
    summary: SUMMARIES[style][kind],
    kind,
    replaces: { location, style },
  };
}

/** Cybernetics: Cyberware. A new agent may take any one but a body. */
export const PARTS: readonly Part[] = [
  ...STYLES.flatMap((style) => ALL_LOCATIONS.map((location) => bodyPart(style, location))),
  ...keysOf(SENSES).map((id): Part => ({
    id,
    name: `Cybernetic ${id}`,
    summary: `Upgrades Tests that rely on your ${id}.`,
    kind: 'sense',
  })),
  {
    id: 'organs',
    name: 'Cybernetic internal organs',
    summary:
      'Torso Armor 1 each time, up to 4. Upgrades Bleeding / Shock Tests. From the third, no torso armor is worn.',
    kind: 'organs',
  },
];

/** Whether fitting it would add nothing. A full body includes every other part. */
export function hasPart({ cyber, senses, organs }: Sheet, { id, kind, replaces }: Part): boolean {
  if (cyber.torso && kind !== 'body') return true;
  if (replaces) return cyber[replaces.location] === replaces.style;
  return id === 'organs' ? organs >= MOST_ORGANS : senses.some((sense) => sense === id);
}

/** R61: a full body sets floors under some Traits, and gains nothing more from the parts that it includes. */
function withBody(sheet: Sheet, style: CyberStyle): Sheet {
  const { traits } = sheet;
  const floored =
    style === 'armored'
      ? { muscle: Math.max(D10, traits.muscle) }
      : {
          muscle: Math.max(D8, traits.muscle),
          reflexes: Math.max(D8, traits.reflexes),
          presence: Math.max(D8, traits.presence),
        };
  return {
    ...sheet,
    traits: { ...traits, ...floored },
    cyber: Object.fromEntries(ALL_LOCATIONS.map((location) => [location, style])),
    senses: keysOf(SENSES),
    organs: 0,
  };
}

/** Fits one part, with what it does to the Traits on the sheet. Wounds are the caller's to mend. */
export function withPart(sheet: Sheet, part: Part): Sheet {
  const { id, kind, replaces } = part;
  if (hasPart(sheet, part)) return sheet;
  if (!replaces)
    return id === 'organs'
      ? { ...sheet, organs: sheet.organs + 1 }
      : { ...sheet, senses: keysOf(SENSES).filter((sense) => sense === id || sheet.senses.includes(sense)) };
  if (kind === 'body') return withBody(sheet, replaces.style);
  // The step of Presence belongs to the life-like face, and goes when that is replaced.
  const step = kind !== 'cranium' ? 0 : replaces.style === 'life-like' ? 1 : sheet.cyber.head ? -1 : 0;
  return {
    ...sheet,
    traits: { ...sheet.traits, presence: Math.max(0, Math.min(D20, sheet.traits.presence + step)) },
    cyber: { ...sheet.cyber, [replaces.location]: replaces.style },
  };
}
