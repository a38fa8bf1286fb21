import { keysOf, lookUpOwn, refuse, type Refusal } from '../../core/index.ts';
import { weaponOf, WEAPONS, type WeaponId } from '../combat/armory.ts';
import type { Location } from '../combat/body.ts';
import { D4, D6, D8, nameOf, type Die, type Labelled } from '../rolling/dice.ts';
import type { Specialty } from '../sheets.ts';
import { pilotOf, type Figure, type World } from '../world.ts';
import { bodyOf, isDisabled, isLost, usableArms } from '../combat/wounds.ts';
import { attachmentOf, ATTACHMENTS, fittedTo, type AttachmentId } from './attachments.ts';
import type { Weapon } from './items.ts';
import { copiesIn } from './supplies.ts';

/** A weapon in someone's hands, with all that their attachments and Skills do to it. */
export interface Wielded extends Weapon {
  readonly id: WeaponId;
  /** The weapon that is carried: this one, or the gun that it hangs from or is a round for. */
  readonly host: WeaponId | undefined;
  readonly fitted: readonly AttachmentId[];
}

const GRENADE_LAUNCHERS = keysOf(WEAPONS).filter((id) => WEAPONS[id].fires && !WEAPONS[id].reloads);
const UNDER_BARREL = ['knife-bayonet', 'under-barrel-shotgun'] as const;

/** The rank that whoever steers this body has. */
export function rankOf(world: World, figure: Figure, specialty: Specialty): number {
  return pilotOf(world, figure).sheet.specialties[specialty] ?? 0;
}

function hostOf({ weapons, sheet }: Figure, id: WeaponId): WeaponId | undefined {
  const carrying = (attachment: string): WeaponId | undefined =>
    weapons.find((gun) => fittedTo(sheet, gun).some((each) => each === attachment));
  const isLauncher = (each: WeaponId): boolean => GRENADE_LAUNCHERS.some((launcher) => launcher === each);
  if (weapons.includes(id)) return id;
  return isLauncher(id) ? (weapons.find(isLauncher) ?? carrying('under-barrel-launcher')) : carrying(id);
}

/** R61: dusters and Martial Artist each step the best die that the body has. An Injured part gives nothing. */
function unarmedDie(world: World, figure: Figure): Die {
  const { cyber } = figure.sheet;
  const parts = keysOf(cyber)
    .filter((part) => !isDisabled(figure.wounds, part))
    .map((part) => cyber[part]);
  if (figure.arms.vehicle) return D8;
  const best = cyber.torso
    ? cyber.torso === 'armored'
      ? D8
      : D6
    : parts.includes('armored')
      ? D6
      : parts.length > 0
        ? D4
        : D4 - 1;
  return (
    best +
    Number(figure.weapons.includes('knuckle-dusters')) +
    Math.min(1, rankOf(world, figure, 'martial-artist'))
  );
}

function withAttachments(weapon: Weapon, fitted: readonly AttachmentId[]): Weapon {
  const step = (id: AttachmentId): number => Number(fitted.includes(id));
  const { range, damage } = weapon;
  const further = step('holographic-sight') + 2 * step('telescopic-sight') - step('silencer');
  return {
    ...weapon,
    range: range === 'cc' ? range : Math.max(0, range + further),
    damage: damage === undefined ? damage : damage + step('hollow-point'),
    ...(fitted.includes('armor-piercing') && { ap: 2 }),
    ...(fitted.includes('tranquilizer-darts') && { nonLethal: true }),
  };
}

function bySkill(world: World, figure: Figure, id: WeaponId, weapon: Weapon): Partial<Weapon> {
  const revolvers = figure.arms.vehicle ? 0 : rankOf(world, figure, 'revolver-specialist');
  if (id === 'unarmed') return { damage: unarmedDie(world, figure) };
  if (id === 'pistol' && revolvers >= 1) return { name: 'Revolver', rof: 2 };
  if (id === 'hand-cannon' && revolvers >= 2) return { name: 'Magnum Revolver', rof: 2 };
  if (id === 'submachine-gun' && figure.sheet.cyber.torso) return { oneHanded: 'attack' };
  if (!weapon.thrown || rankOf(world, figure, 'pitcher') === 0) return {};
  return weapon.grenade ? { range: 2 } : { damage: (weapon.damage ?? D4) + 1 };
}

export function wielded(world: World, figure: Figure, id: WeaponId): Wielded {
  const host = hostOf(figure, id);
  const fitted = fittedTo(figure.sheet, id).filter(
    (each) => ATTACHMENTS[each].slot !== 'ammunition' || !figure.arms.plainRounds.includes(id),
  );
  const weapon = withAttachments(weaponOf(world.house, id), fitted);
  const isSlung = weapon.fires && host && !weaponOf(world.house, host).fires;
  return {
    ...weapon,
    ...bySkill(world, figure, id, weapon),
    ...(isSlung && { name: `Under-barrel launcher (${weapon.grenade})`, reloads: true }),
    id,
    host,
    fitted,
  };
}

/** What a launcher has left of the rounds that it came with, and of those bought for it. */
export function roundsFor({ weapons, arms }: Figure, id: WeaponId): { own: number; extra: number } {
  const { round = '', comesWith = 0 } = lookUpOwn(WEAPONS, id)?.fires ?? {};
  return {
    own: Math.max(0, copiesIn(weapons, id) * comesWith - copiesIn(arms.fired, id)),
    extra: copiesIn(weapons, round),
  };
}

export function shotsLeft(figure: Figure, id: WeaponId): number {
  const { own, extra } = roundsFor(figure, id);
  return own + extra;
}

/** Everything that they could attack with, whether or not it is ready. */
export function attacksOf(world: World, figure: Figure): WeaponId[] {
  const carried = figure.weapons.filter((id) => {
    const { kind, placed } = weaponOf(world.house, id);
    return kind !== 'round' && id !== 'knuckle-dusters' && (!placed || figure.arms.placed !== null);
  });
  const added = [...UNDER_BARREL, ...GRENADE_LAUNCHERS.filter((id) => shotsLeft(figure, id) > 0)];
  return [...new Set<WeaponId>([...carried, ...added.filter((id) => hostOf(figure, id)), 'unarmed'])];
}

const MOUNTS = ['right-arm', 'left-arm'] as const;

/** A vehicle's first two weapons are on its arms, and the rest on its torso. This is the best that still works. */
function mountOf(vehicle: Figure, { id, host }: Wielded): Location | undefined {
  const [body, { wounds, weapons, arms }] = [bodyOf(vehicle), vehicle];
  const mounts: Location[] =
    id === 'unarmed'
      ? [...MOUNTS]
      : weapons.flatMap((each, index) => (each === host ? [MOUNTS[index] ?? 'torso'] : []));
  const working = mounts.filter((mount) =>
    mount === 'torso' ? !arms.vehicle?.torsoWeaponOut : !isLost(wounds, mount, body),
  );
  return working.find((mount) => !isDisabled(wounds, mount, body)) ?? working[0];
}

/** It takes a hand, so it is slung while either arm is Injured. */
export function holdsShield(figure: Figure): boolean {
  return (
    figure.sheet.worn.includes('ballistic-shield') &&
    figure.arms.shield !== 'slung' &&
    usableArms(figure).length === 2
  );
}

export function isOnBipod({ sheet, arms }: Figure, id: WeaponId): boolean {
  return arms.setUp.includes(id) && fittedTo(sheet, id).includes('bipod');
}

/** Why this many copies of a weapon cannot be used now. */
export function readinessProblem(
  world: World,
  figure: Figure,
  weapon: Wielded,
  copies: number,
): Refusal | undefined {
  const { id, name, host, fires, reloads, mount, oneHanded } = weapon;
  const { weapons, jammedWeapons, arms } = figure;
  if (
    id !== 'unarmed' &&
    (!host || !attacksOf(world, figure).includes(id) || copiesIn(weapons, host) < copies)
  )
    return refuse(`${figure.name} has no ${name} to use`);
  if (arms.vehicle && !mountOf(figure, weapon)) return refuse(`The ${name} is out of action`);
  if (!host) return undefined;
  if (id !== 'knife-bayonet' && copiesIn(weapons, host) - copiesIn(jammedWeapons, host) < copies)
    return refuse(`The ${name} is jammed`);
  if (fires && shotsLeft(figure, id) === 0) return refuse(`The ${name} has no shots left`);
  if (reloads && arms.unloaded.includes(host)) return refuse(`Reload the ${name} first`);
  if (arms.chassis) return undefined;
  if (mount && !arms.setUp.includes(id)) return refuse(`Mount the ${name} first`);
  return holdsShield(figure) && !oneHanded && id !== 'hand-cannon' && id !== 'submachine-gun'
    ? refuse(`The ${name} takes both hands: sling the shield first`)
    : undefined;
}

export type Hand = 'both' | 'main' | 'off';

/** R32, R45: what the way it is held does to the attack roll and the damage die. */
export function gripOf(
  world: World,
  figure: Figure,
  weapon: Wielded,
  hand: Hand,
): { attack: Labelled[]; damage: number } {
  if (figure.arms.chassis) {
    const mount = figure.arms.vehicle && mountOf(figure, weapon);
    const isDamaged = (part: Location): number => Number(isDisabled(figure.wounds, part, bodyOf(figure)));
    return {
      attack: [
        { label: 'Damaged arm', by: mount && mount !== 'torso' ? -isDamaged(mount) : 0 },
        { label: 'Damaged sensors', by: -isDamaged('head') },
      ],
      damage: 0,
    };
  }
  const [arms, ambidextrous] = [usableArms(figure), rankOf(world, figure, 'ambidextrous')];
  const single = hand !== 'both' || arms.length === 1 || holdsShield(figure);
  const isOffHand =
    hand === 'off' || (ambidextrous === 0 && arms.length === 1 && arms[0] !== `${figure.sheet.hand}-arm`);
  const attack = [
    { label: 'One hand', by: single && (weapon.oneHanded ?? 'attack') === 'attack' ? -1 : 0 },
    { label: 'Off hand', by: isOffHand && weapon.oneHanded && weapon.id !== 'unarmed' ? -1 : 0 },
  ];
  const damage = single && weapon.oneHanded === 'damage' ? -1 : 0;
  return hand !== 'both' && ambidextrous >= 2
    ? { attack: [{ label: 'Two weapons', by: Math.min(damage, ...attack.map(({ by }) => by)) }], damage: 0 }
    : { attack, damage };
}

/** Such as "Range 3 · D8 · ROF 2". */
export function statLine({ kind, range, damage, rof, ap, placed }: Weapon): string {
  const hasReach = kind !== 'round' && !(placed && kind === 'explosive');
  return [
    hasReach && (range === 'cc' ? 'Close combat' : `Range ${range}`),
    damage !== undefined && nameOf(damage),
    rof && `ROF ${rof}`,
    ap && `AP ${ap}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** One line for each weapon that they carry, with what is on it and what it has left. */
export function armamentLines(world: World, figure: Figure): string[] {
  return [...new Set(figure.weapons)].map((id) => {
    const { name, fitted, fires } = wielded(world, figure, id);
    const copies = copiesIn(figure.weapons, id);
    const notes = [
      ...fitted.map((each) => attachmentOf(world.house, each).name),
      ...(fires && !figure.veiled ? [`${shotsLeft(figure, id)} left`] : []),
      ...(figure.arms.unloaded.includes(id) ? ['needs reloading'] : []),
    ];
    return `${name}${copies > 1 ? ` ×${copies}` : ''}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
  });
}
