import { keysOf, lookUpOwn, minBy, refuse, sortBy, type Refusal } from '../../core/index.ts';
import { isWeapon, ITEMS, WEAPONS, type GearId, type ItemId, type WeaponId } from '../cast/armory.ts';
import { careerOf } from '../campaign/case.ts';
import type { Briefing } from '../missions/briefing.ts';
import type { Deployed } from '../staging/deployment-order.ts';
import type { OfficerRecord } from '../cast/officers.ts';
import { SKILLS, type Skill } from '../cast/profiles.ts';
import { MATCH_ID } from '../teams/match.ts';
import { hasTrait } from '../cast/traits.ts';
import type { Outfitting } from './basket.ts';

const ARMOR: readonly ItemId[] = ['light-armor', 'heavy-armor'];

/** The issued pistol goes everywhere. */
export function isForbidden(mission: Briefing, item: ItemId): boolean {
  return item !== 'slug-pistol' && (mission.forbids?.(item) ?? false);
}

/** Character Creation: Personal Sidearm. */
export function sidearmOf({ mission }: Outfitting, { sidearm }: OfficerRecord): WeaponId {
  return isForbidden(mission, sidearm) ? 'slug-pistol' : sidearm;
}

export function itemProblem(
  outfitting: Outfitting,
  officer: OfficerRecord,
  item: ItemId,
): Refusal | undefined {
  const name = ITEMS[item].name.toLowerCase();
  if (isForbidden(outfitting.mission, item)) return refuse(`This mission forbids the ${name}.`);
  return item === sidearmOf(outfitting, officer)
    ? refuse(`${officer.name} already owns the ${name}.`)
    : undefined;
}

/** What is on the officer's list, whether or not this mission allows it. Neither a case's Budget nor a team's points are spent unasked. */
export function wishesOf({ basket, file, mission }: Outfitting, officer: OfficerRecord): readonly ItemId[] {
  return lookUpOwn(basket.items, officer.id) ?? (file || mission.id === MATCH_ID ? [] : officer.kit);
}

export function purchasesOf(outfitting: Outfitting, officer: OfficerRecord): ItemId[] {
  return wishesOf(outfitting, officer).filter((item) => !itemProblem(outfitting, officer, item));
}

/** An officer carries one of each item and wears one suit of armor. */
export function withItem(items: readonly ItemId[], item: ItemId): ItemId[] {
  const replaced = ARMOR.includes(item) ? ARMOR : [item];
  return [...items.filter((each) => !replaced.includes(each)), item];
}

/** Character Creation: Veteran. */
export function veteranSkillsOf(officer: OfficerRecord): Skill[] {
  const { skills } = officer.profile;
  return hasTrait(officer, 'veteran') ? keysOf(SKILLS).filter((skill) => (skills[skill] ?? 0) > 0) : [];
}

/** Unless one is chosen it is the smallest pool, where a floor of 3D does most good. */
export function veteranSkillOf({ basket }: Outfitting, officer: OfficerRecord): Skill | undefined {
  const { profile } = officer;
  const skills = veteranSkillsOf(officer);
  return (
    skills.find((skill) => skill === lookUpOwn(basket.veteranSkills, officer.id)) ??
    minBy(skills, (skill) => profile[SKILLS[skill].attribute] + (profile.skills[skill] ?? 0))
  );
}

/** Character Creation: Buddy Cop. */
export function partnersOf({ team }: Outfitting, officer: OfficerRecord): OfficerRecord[] {
  return hasTrait(officer, 'buddy-cop') ? team.filter(({ id }) => id !== officer.id) : [];
}

export function partnerOf(outfitting: Outfitting, officer: OfficerRecord): OfficerRecord | undefined {
  const partners = partnersOf(outfitting, officer);
  return (
    partners.find(({ id }) => id === lookUpOwn(outfitting.basket.partners, officer.id)) ??
    partners.find((other) => hasTrait(other, 'buddy-cop')) ??
    partners[0]
  );
}

/** The dearest gun comes first, and between equals the one that hits hardest. */
function inOrderOfUse(weapons: readonly WeaponId[]): WeaponId[] {
  const hardestFirst = sortBy(weapons, (id) => -WEAPONS[id].damageNumber);
  return sortBy(hardestFirst, (id) => {
    const { kind, damageNumber, budget = 0 } = WEAPONS[id];
    return kind === 'ranged' && damageNumber > 0 ? -budget : 1;
  });
}

export function deployedOfficer(outfitting: Outfitting, officer: OfficerRecord): Deployed {
  const { id, name, sex, profile } = officer;
  const items = purchasesOf(outfitting, officer);
  const [veteranSkill, partner] = [veteranSkillOf(outfitting, officer), partnerOf(outfitting, officer)];
  return {
    id,
    name,
    sex,
    profile,
    weapons: inOrderOfUse([...items.filter(isWeapon), sidearmOf(outfitting, officer)]),
    gear: items.filter((item): item is GearId => !isWeapon(item)),
    ...(outfitting.file && { vitality: profile.vitality - careerOf(outfitting.file, id).wounds }),
    ...(veteranSkill && { veteranSkill }),
    ...(partner && { partner: partner.id }),
  };
}
