import { keysOf, lookUpOwn, refuse, type Refusal } from '../../core/index.ts';
import { armorOf, asHoused, type BookWeaponId } from '../combat/armory.ts';
import type { House } from '../house.ts';
import type { Sheet } from '../sheets.ts';
import type { Item } from './items.ts';

export interface Attachment extends Item {
  /** R59: a weapon takes one of each slot. */
  readonly slot?: 'ammunition' | 'sight' | 'under-barrel';
  readonly fits: readonly BookWeaponId[];
  /** It also goes on any head or torso armor. */
  readonly fitsArmor?: boolean;
}

const SMALL_ARMS = ['hand-cannon', 'pistol', 'rifle', 'submachine-gun'] as const;
const RIFLES = ['assault-rifle', 'rifle'] as const;
const BIG_RIFLES = ['anti-materiel-rifle', 'anti-tank-rifle'] as const;
const MACHINE_GUNS = ['heavy-machine-gun', 'light-machine-gun'] as const;

/** Weapons & Gadgets: Attachments & ammunition. */
const attachments = {
  'armor-piercing': {
    name: 'Armor-piercing ammunition',
    cost: 1,
    slot: 'ammunition',
    fits: [...RIFLES, 'hand-cannon', 'light-machine-gun', 'mini-gun', 'shotgun', 'submachine-gun'],
    summary: 'AP 2, but a 2 jams the gun as a 1 does.',
  },
  'hollow-point': {
    name: 'Hollow-point ammunition',
    cost: 2,
    slot: 'ammunition',
    fits: [...SMALL_ARMS, 'assault-rifle'],
    summary: 'Damage is one step higher, but Armor counts double.',
  },
  'tranquilizer-darts': {
    name: 'Tranquilizer Darts',
    cost: 1,
    slot: 'ammunition',
    fits: ['pistol', 'rifle'],
    summary: 'Non-lethal. From a location with every dot marked, it spreads to another.',
  },
  bipod: {
    name: 'Bipod',
    cost: 1,
    fits: [...BIG_RIFLES, ...RIFLES, 'light-machine-gun'],
    summary: 'Once it is set up, aiming takes only your move.',
  },
  'disguised-casing': {
    name: 'Disguised Weapon Casing',
    cost: 1,
    fits: [...SMALL_ARMS, 'shotgun'],
    summary: 'The gun passes for a briefcase, and fires from inside it.',
  },
  'holographic-sight': {
    name: 'Holographic Sight',
    cost: 1,
    slot: 'sight',
    fits: [...SMALL_ARMS, ...MACHINE_GUNS, 'assault-rifle'],
    summary: 'Range is 1 more.',
  },
  'laser-sight': {
    name: 'Laser Sight',
    cost: 1,
    slot: 'sight',
    fits: [...SMALL_ARMS, 'anti-materiel-rifle', 'assault-rifle', 'shotgun', 'stun-gun'],
    summary: 'A Called Shot adds 2 instead of 4, but the dot warns its target.',
  },
  'telescopic-sight': {
    name: 'Telescopic Sight',
    cost: 1,
    slot: 'sight',
    fits: [...BIG_RIFLES, ...RIFLES, ...MACHINE_GUNS],
    summary: 'Range is 2 more. From 3 zones away, a Called Shot adds 2 instead of 4.',
  },
  'mounted-flashlight': {
    name: 'Mounted Flashlight',
    cost: 1,
    fits: [...SMALL_ARMS, ...MACHINE_GUNS, 'assault-rifle', 'shotgun'],
    fitsArmor: true,
    summary: 'Lights the dark up to Range 1, and shows where you are.',
  },
  silencer: {
    name: 'Silencer',
    cost: 1,
    fits: [...SMALL_ARMS, 'anti-materiel-rifle', 'assault-rifle'],
    summary: 'Nobody outside your zone notices the shot. Range is 1 less.',
  },
  'knife-bayonet': {
    name: 'Knife Bayonet',
    cost: 1,
    slot: 'under-barrel',
    fits: RIFLES,
    summary: 'A D4 blade on the end of the gun.',
  },
  'under-barrel-launcher': {
    name: 'Under-barrel Grenade Launcher',
    cost: 1,
    slot: 'under-barrel',
    fits: [...RIFLES, 'shotgun'],
    summary: 'Fires the grenades that you carry at Range 3. An action reloads it.',
  },
  'under-barrel-shotgun': {
    name: 'Under-barrel Shotgun',
    cost: 1,
    slot: 'under-barrel',
    fits: RIFLES,
    summary: 'One shotgun shell at a time. An action reloads it.',
  },
} satisfies Record<string, Attachment>;

export type AttachmentId = keyof typeof attachments;
export const ATTACHMENTS: Readonly<Record<AttachmentId, Attachment>> = attachments;

export function attachmentOf(house: House, id: AttachmentId): Attachment {
  return asHoused(house, id, ATTACHMENTS[id]);
}

/** What is on one weapon or piece of armor. */
export function fittedTo({ fitted }: Pick<Sheet, 'fitted'>, host: string): AttachmentId[] {
  return keysOf(ATTACHMENTS).filter((id) => lookUpOwn(fitted, host)?.includes(id));
}

/** What could go on it. */
export function attachmentsFor(house: House, host: string): AttachmentId[] {
  const { head, torso } = armorOf(house, host).armor;
  return keysOf(ATTACHMENTS).filter((id) => {
    const { fits, fitsArmor } = ATTACHMENTS[id];
    return fits.some((weapon) => weapon === host) || (fitsArmor && (head ?? torso));
  });
}

/** Why one more attachment cannot join those that are on a weapon or a piece of armor. */
export function fitProblem(
  house: House,
  host: string,
  already: readonly string[],
  id: AttachmentId,
): Refusal | undefined {
  const { name, slot } = attachmentOf(house, id);
  if (!attachmentsFor(house, host).includes(id)) return refuse(`${name} does not fit that`);
  if (already.includes(id)) return refuse(`${name} is already fitted`);
  return slot && already.some((other) => lookUpOwn(ATTACHMENTS, other)?.slot === slot)
    ? refuse(
        `A weapon takes one ${{ ammunition: 'kind of ammunition', sight: 'sight', 'under-barrel': 'under-barrel attachment' }[slot]}`,
      )
    : undefined;
}
