import { keysOf, lookUpOwn, refuse, type Result } from '@stakeout/rules/core';
import {
  BACKGROUNDS,
  CIRCUMSTANCE_NAMES,
  DERIVED,
  DIVISIONS,
  HAIR_LOOKS,
  judgeBuild,
  LONGEST_OFFICER_NAME,
  LONGEST_PITCH,
  ROLL_TAG_NAMES,
  SKILLS,
  TRAININGS,
  WEAPONS,
  type HouseRules,
  type OfficerBuild,
  type Trait,
} from '@stakeout/rules/department';
import { z } from 'zod';
import { oneLine, readJsonFile, writeJsonFile, type FileFormat } from '../table/files/index.ts';
import { shortId } from '../table/index.ts';

export const OFFICER_FILE: FileFormat = {
  kind: 'department-officer',
  version: 1,
  noun: 'an officer file',
  largestKb: 64,
};
const MOST_TRAITS = 50;

const skill = z.enum(keysOf(SKILLS));
/** Wider than the rules allow, so that `judgeBuild` gets to explain which one is broken. */
const amount = z.int().min(-99).max(99);

export const officerBuilds: z.ZodType<OfficerBuild> = z.strictObject({
  firstName: oneLine('A name', LONGEST_OFFICER_NAME),
  name: oneLine('A name', LONGEST_OFFICER_NAME),
  sex: z.enum(['female', 'male']),
  hair: z.enum(HAIR_LOOKS),
  pitch: oneLine('A pitch', LONGEST_PITCH),
  attributes: z.strictObject({ prowess: amount, intuition: amount, logic: amount }),
  background: z.enum(keysOf(BACKGROUNDS)).nullable(),
  trainings: z
    .array(
      z.strictObject({
        id: z.enum(keysOf(TRAININGS)),
        perks: z.array(z.enum([...skill.options, 'deduction'])).max(12),
        pitfall: skill.nullable(),
      }),
    )
    .max(5),
  division: z.enum(keysOf(DIVISIONS)),
  skills: z.partialRecord(skill, amount),
  traits: z.array(shortId).max(MOST_TRAITS),
  sidearm: z.enum(keysOf(WEAPONS)),
});

const bonuses = z.strictObject({
  on: z.enum(keysOf(ROLL_TAG_NAMES)),
  dice: amount.exactOptional(),
  rerolls: amount.exactOptional(),
  when: z.enum(keysOf(CIRCUMSTANCE_NAMES)).exactOptional(),
});

const carriedTraits = z.strictObject({
  name: oneLine('A trait’s name', 80),
  points: amount,
  summary: z.string().max(1000),
  bonuses: z.array(bonuses).max(50).exactOptional(),
  skills: z.partialRecord(skill, amount).exactOptional(),
  raised: z.partialRecord(z.enum(keysOf(DERIVED)), amount).exactOptional(),
  vitality: amount.exactOptional(),
  moveCm: amount.exactOptional(),
});

const files = z.strictObject({
  officer: officerBuilds,
  penAndPaper: z.boolean().optional(),
  houseTraits: z.record(shortId.startsWith('house-'), carriedTraits).default({}),
});

export interface OfficerFile {
  readonly build: OfficerBuild;
  /** The house traits that it uses, as the table that saved it defined them. */
  readonly traits: Readonly<Record<string, Trait>>;
  /** It was built for a pen-and-paper game. A table goes by its own way to play. */
  readonly penAndPaper?: boolean | undefined;
}

export function writeOfficerFile(build: OfficerBuild, rules: HouseRules): string {
  const houseTraits = Object.fromEntries(
    Object.entries(rules.traits).filter(([id]) => build.traits.includes(id)),
  );
  const penAndPaper = rules.penAndPaper || undefined;
  return writeJsonFile(OFFICER_FILE, { penAndPaper, officer: build, houseTraits });
}

/** Checks the file's form. Whether a table can take the officer is for `admitOfficer`. */
export function readOfficerFile(text: string): Result<OfficerFile> {
  const file = readJsonFile(OFFICER_FILE, files, text);
  if (!file.ok) return file;
  const { officer, houseTraits, penAndPaper } = file.value;
  return { ok: true, build: officer, traits: houseTraits, ...(penAndPaper && { penAndPaper }) };
}

/** Two tables give one trait different ids, and may give one id to different traits, so its name decides. */
function idAtTable(rules: HouseRules, id: string, { name }: Trait): string | undefined {
  const namesakes = Object.entries(rules.traits)
    .filter(([, trait]) => trait.name.toLowerCase() === name.toLowerCase())
    .map(([each]) => each);
  return namesakes.includes(id) ? id : namesakes[0];
}

/** The officer as this table would run them: legal, and with its own definitions of any house traits. */
export function admitOfficer(file: OfficerFile, rules: HouseRules): Result<{ build: OfficerBuild }> {
  const traits: string[] = [];
  for (const id of file.build.traits) {
    const carried = lookUpOwn(file.traits, id);
    const here = carried && idAtTable(rules, id, carried);
    if (carried && here === undefined) {
      return refuse(
        `This table lacks the house trait “${carried.name}” (cost ${carried.points}). Add it to the house rules, then load the file again.`,
      );
    }
    traits.push(here ?? id);
  }
  const build = { ...file.build, traits };
  const reasons = judgeBuild(build, rules).problems.map(({ reason }) => reason);
  return reasons.length > 0 ? refuse(reasons.join(' ')) : { ok: true, build };
}
