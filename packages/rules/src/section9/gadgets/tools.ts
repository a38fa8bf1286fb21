import { keysOf, lookUpOwn } from '../../core/index.ts';
import { nameAt, type House } from '../house.ts';
import type { HouseId } from '../ids.ts';

export interface Gear {
  readonly name: string;
  readonly kind: 'tool' | 'medical';
  /** Every base cost is our own. The book prints only what a better version adds. */
  readonly cost: number;
  readonly bulky: boolean;
  readonly singleUse: boolean;
  readonly summary: string;
  /** The book describes it, but does not name it. */
  readonly nameIsOurs: boolean;
  /** The item of which this is the better version, for 1 more. */
  readonly variantOf?: string;
}

function tool(name: string, cost: number, summary: string, rest: Partial<Gear> = {}): Gear {
  return { name, kind: 'tool', cost, summary, bulky: false, singleUse: false, nameIsOurs: true, ...rest };
}

function medical(name: string, cost: number, summary: string, singleUse: boolean): Gear {
  return tool(name, cost, summary, { kind: 'medical', singleUse });
}

const NAMED = { nameIsOurs: false };

/** Weapons & Gadgets: Tools, Medical. */
export const GEAR = {
  'breaching-torch': tool(
    'Breaching Torch',
    2,
    'Cuts a way through a door or wall, in a round for each point of its Armor.',
  ),
  'covert-insectron': tool(
    'Covert Insectron',
    4,
    'A flying spy the size of a wasp, with a camera, a Data Injector and one sleep dart.',
  ),
  'covert-transmitter': tool(
    'Covert Transmitter',
    1,
    'A bug that sends you whatever is said in its zone.',
    NAMED,
  ),
  'video-transmitter': tool(
    'Covert Transmitter with video',
    2,
    'A bug that lets you watch its zone as well as hear it.',
    { ...NAMED, variantOf: 'covert-transmitter' },
  ),
  'data-injector': tool(
    'Data Injector',
    1,
    'Once plugged in, it makes a wired hack with its programmer’s Hacking die.',
    NAMED,
  ),
  'deployable-cover': tool(
    'Deployable Cover',
    2,
    'Unfolds in one action into waist-high cover with Armor 4.',
    { bulky: true },
  ),
  'electronic-lockpick': tool('Electronic Lockpick', 1, 'Upgrades Tests to open a lock, keyed or coded.'),
  'gas-mask': tool('Gas Mask', 1, 'Gas does nothing to you.', NAMED),
  'grapnel-launcher': tool('Grapnel Launcher', 1, 'Fires a climbing line up to 2 zones high.'),
  'grapnel-ascender': tool(
    'Grapnel Launcher with ascender',
    2,
    'Fires a line up to 2 zones high and winches you up it, with no Test.',
    { variantOf: 'grapnel-launcher' },
  ),
  'handheld-flashlight': tool('Handheld Flashlight', 1, 'Lights dark zones up to Range 1, for everyone.'),
  'interceptor-nanomachines': tool(
    'Interceptor Nanomachines',
    3,
    'Inject someone to see and hear what they do, or to scramble their senses.',
    { singleUse: true },
  ),
  'laser-microphone': tool('Laser Microphone', 1, 'Listens to a neighbouring zone, even through its wall.'),
  'mechanical-toolkit': tool(
    'Mechanical Toolkit',
    1,
    'For work on vehicles and machinery. It can take 2 off the Difficulty.',
  ),
  'motion-tracker': tool('Motion Tracker', 2, 'Finds whatever moves within Range 2, camouflaged or not.'),
  'night-vision-goggles': tool('Night-Vision Goggles', 1, 'Darkness hides nothing from you up to Range 4.'),
  'proximity-sensor': tool(
    'Proximity Sensor',
    1,
    'Left in a zone, it warns of anyone who comes in, aloud or silently.',
  ),
  'signal-jammer': tool('Signal Jammer', 3, 'Cuts all ordinary wireless within Range 6, your team’s too.'),
  'tech-toolkit': tool(
    'Tech Toolkit',
    1,
    'For work on computers and cybernetics. It can take 2 off the Difficulty.',
  ),
  'thermal-imager': tool('Thermal Imager', 2, 'Shows warm bodies up to Range 5, even behind thin walls.'),
  'attack-coupling': tool('Wired Attack Coupling', 2, 'Upgrades your hacks over a cable once more.'),
  'harpoon-coupling': tool(
    'Wired Attack Coupling with harpoon',
    3,
    'Upgrades wired hacks, and a Called Shot plugs it in from a distance.',
    { variantOf: 'attack-coupling' },
  ),
  'active-bandage': medical(
    'Active Bandage',
    1,
    'Brings an Injured location to 1 HP, or makes a Destroyed one bleed at Difficulty 2.',
    true,
  ),
  'diagnostic-nanites': medical(
    'Diagnostic Nanites',
    1,
    'Shows all that ails a patient, and gives a re-roll when treating them.',
    true,
  ),
  'field-surgery-kit': medical(
    'Field Surgery Kit',
    2,
    'For operating far from a hospital. It can take 2 off the Difficulty.',
    false,
  ),
  'first-aid-kit': medical(
    'First Aid Kit',
    1,
    'Lets anyone give first aid. It can take 2 off the Difficulty.',
    false,
  ),
  'stimulant-injector': medical(
    'Stimulant Injector',
    1,
    'One location has full HP until the scene ends, and then 1 at most.',
    true,
  ),
  'tranquilizer-shot': medical(
    'Tranquilizer Shot',
    1,
    'Puts someone to sleep for D4 hours. If they resist, it takes a Challenge.',
    true,
  ),
} satisfies Record<string, Gear>;

export type BookGearId = keyof typeof GEAR;
export type GearId = BookGearId | HouseId;

export function gearIds({ tools }: House): GearId[] {
  return [...keysOf(GEAR), ...keysOf(tools)];
}

/** An item as this table names and prices it. One that the table has since deleted does nothing. */
export function gearOf(house: House, id: GearId): Gear {
  const added = lookUpOwn(house.tools, id);
  const gear =
    lookUpOwn<Gear>(GEAR, id) ??
    (added
      ? tool(added.name, added.cost, `Upgrades: ${added.helpsWith}`, { ...NAMED, bulky: added.bulky })
      : tool('Retired tool', 0, 'This table no longer uses it.', NAMED));
  return { ...gear, name: nameAt(house, id, gear.name), cost: house.costs[id] ?? gear.cost };
}
