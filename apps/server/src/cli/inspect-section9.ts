import { isPrinted } from '@stakeout/engine/section9/prep';
import {
  admitAgent,
  AGENT_FILE,
  MISSION_FILE,
  PLAN_SHELVES,
  readAgentFile,
  readMissionFile,
} from '@stakeout/engine/section9/public';
import type { Result } from '@stakeout/rules/core';
import { agentName, firstDay, PLAIN_HOUSE, trainingsOf } from '@stakeout/rules/section9';

export type Inspection = Result<{ json: object; line: string }>;

function inspectAgent(text: string): Inspection {
  const file = readAgentFile(text);
  if (!file.ok) return file;
  const house = { ...PLAIN_HOUSE, skills: file.houseSkills };
  // What gear can be had is up to the table that loads it.
  const admitted = admitAgent(file, house, Infinity);
  if (!admitted.ok) return admitted;
  const { build, service, houseSkills } = file;
  const { sheet, whispers } = service?.career ?? firstDay(house, build);
  const [name, needed] = [agentName(build), Object.values(houseSkills)];
  const skills = Object.fromEntries(trainingsOf(house, sheet).map((each) => [each.name, each.rank]));
  const [missions, loadout] = [service?.missions ?? 0, build.loadout.map(({ id }) => id)];
  const needs = needed.length > 0 ? ` Needs the house Skills: ${needed.join(', ')}.` : '';
  const left =
    admitted.leftBehind.length > 0
      ? ` By the book, some gear is left behind: ${admitted.leftBehind.join(' ')}`
      : '';
  return {
    ok: true,
    json: {
      kind: AGENT_FILE.kind,
      name,
      missions,
      whispers,
      skills,
      loadout,
      houseSkills: needed,
      leftBehind: admitted.leftBehind,
    },
    line: `${name} is ${service ? `an agent of Section 9. Missions: ${missions}.` : 'a legal recruit of Section 9.'}${needs}${left}`,
  };
}

function inspectMission(text: string): Inspection {
  const read = readMissionFile(text, isPrinted);
  if (!read.ok) return read;
  const { mission, templates, house } = read.file;
  const counts = PLAN_SHELVES.map((shelf) => [shelf, mission[shelf].length] as const);
  const [npcs, entries] = [templates, house].map((each) =>
    Object.values<{ name: string }>(each).map(({ name }) => name),
  );
  const brings = [...(npcs ?? []), ...(entries ?? [])].join(', ');
  return {
    ok: true,
    json: {
      kind: MISSION_FILE.kind,
      title: mission.title,
      ...Object.fromEntries(counts),
      templates: npcs,
      house: entries,
    },
    line: `“${mission.title}” is a mission for Section 9 (${counts.map((each) => each.join(': ')).join(', ')}).${brings && ` It brings: ${brings}.`}`,
  };
}

/** By the `kind` that a file declares. */
export const SECTION9_INSPECTORS: Readonly<Record<string, (text: string) => Inspection>> = {
  [AGENT_FILE.kind]: inspectAgent,
  [MISSION_FILE.kind]: inspectMission,
};
