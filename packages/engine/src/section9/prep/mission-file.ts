import { keysOf, refuse, type Refusal, type Result } from '@stakeout/rules/core';
import type { House } from '@stakeout/rules/section9';
import { readJsonFile, writeJsonFile, type FileFormat } from '../../table/files/index.ts';
import { addedAt } from '../agents/entries.ts';
import type { MissionPlan } from '../public/plan.ts';
import { missionFiles, type MissionFile } from './file-schema.ts';
import { danglingIn } from './references.ts';
import { PREP_LIMITS, type OwnTemplate } from './schemas.ts';
import { houseIdsIn, templatesIn } from './uses.ts';

export const MISSION_FILE: FileFormat = {
  kind: 'section9-mission',
  version: 1,
  noun: 'a mission file',
  largestKb: 500,
};

const MOST_NAMED = 5;

type Plan = Omit<MissionPlan, 'id'>;

function only<Value>(
  record: Readonly<Record<string, Value>>,
  keep: (id: string) => boolean,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([id]) => keep(id)));
}

/** With the templates and house content that it uses. Whatever the table has since removed is left out. */
export function writeMissionFile(
  plan: Plan,
  own: Readonly<Record<string, OwnTemplate>>,
  house: House,
): string {
  const entries = Object.fromEntries(addedAt(house).map(({ id, entry }) => [id, entry]));
  const exists = (id: string): boolean => !id.startsWith('house-') || id in entries;
  const mission = {
    ...plan,
    issued: plan.issued.filter(exists),
    clues: plan.clues.map((clue) =>
      clue.test?.skill && !exists(clue.test.skill)
        ? { ...clue, test: { ...clue.test, skill: undefined } }
        : clue,
    ),
  };
  const cast = templatesIn(plan);
  const templates = Object.fromEntries(
    Object.entries(only(own, (id) => cast.includes(id))).map(([id, { weapons, sheet, ...rest }]) => {
      const [worn, gear] = [sheet.worn.filter(exists), sheet.gear.filter(exists)];
      const skills = Object.fromEntries(
        keysOf(sheet.skills)
          .filter(exists)
          .map((skill) => [skill, sheet.skills[skill]]),
      );
      return [id, { ...rest, weapons: weapons.filter(exists), sheet: { ...sheet, worn, gear, skills } }];
    }),
  );
  const used = houseIdsIn([mission], Object.values(templates), entries);
  return writeJsonFile(MISSION_FILE, { mission, templates, house: only(entries, (id) => used.has(id)) });
}

/** `isPrinted` says whether the game comes with a template. */
export function fileProblem(
  file: MissionFile,
  isPrinted: (template: string) => boolean,
): Refusal | undefined {
  const problems = danglingIn(file, isPrinted);
  if (problems.length === 0) return sizeProblem(file.mission);
  const more = problems.length > MOST_NAMED ? [`There are ${problems.length - MOST_NAMED} more.`] : [];
  return refuse([...problems.slice(0, MOST_NAMED), ...more].join(' '), 'malformed');
}

/** It leaves room for templates and house content, so that what can be saved can be loaded. */
export function sizeProblem(plan: Plan): Refusal | undefined {
  const json = writeJsonFile(MISSION_FILE, { mission: plan });
  const bytes = encodeURI(json).replaceAll(/%../gu, '.').length;
  return bytes > PREP_LIMITS.missionKb * 1024
    ? refuse(`A mission holds at most ${PREP_LIMITS.missionKb} KB. Split this one in two.`)
    : undefined;
}

/** A client does not know the printed templates, and leaves those for the server to check. */
export function readMissionFile(
  text: string,
  isPrinted = (template: string): boolean => !template.startsWith('own-'),
): Result<{ file: MissionFile }> {
  const read = readJsonFile(MISSION_FILE, missionFiles, text);
  if (!read.ok) return read;
  return fileProblem(read.value, isPrinted) ?? { ok: true, file: read.value };
}
