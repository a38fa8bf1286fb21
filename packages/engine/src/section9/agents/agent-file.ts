import { keysOf, lookUpOwn, refuse, type Result } from '@stakeout/rules/core';
import {
  ALL_LOCATIONS,
  allowanceOf,
  drawAll,
  isLost,
  judgeAgent,
  LOCATIONS,
  schoolingProblem,
  strokesOn,
  unequipped,
  type AgentBuild,
  type Career,
  type House,
} from '@stakeout/rules/section9';
import { z } from 'zod';
import { readJsonFile, writeJsonFile, type FileFormat } from '../../table/files/index.ts';
import { agentBuilds, label, services, type Service } from './schemas.ts';

export const AGENT_FILE: FileFormat = {
  kind: 'section9-agent',
  version: 1,
  noun: 'an agent file',
  largestKb: 64,
};

const files = z.strictObject({
  agent: agentBuilds,
  service: services.nullable().default(null),
  houseSkills: z.record(z.templateLiteral(['house-', z.string()]), label).default({}),
});

export interface Papers {
  /** As they were built, but with the load-out that they now use. */
  readonly build: AgentBuild;
  /** Null for someone who has never played. */
  readonly service: Service | null;
}

export interface AgentFile extends Papers {
  /** The names of the house Skills that it uses. */
  readonly houseSkills: House['skills'];
}

function skillsIn({ build, service }: Papers): string[] {
  return keysOf(service?.career.sheet.skills ?? build.skills);
}

export function writeAgentFile(house: House, papers: Papers): string {
  const { build: agent, service } = papers;
  const used = Object.entries(house.skills).filter(([id]) => skillsIn(papers).includes(id));
  return writeJsonFile(AGENT_FILE, {
    agent,
    service: service && {
      ...service,
      career: { ...service.career, sheet: unequipped(service.career.sheet) },
    },
    houseSkills: Object.fromEntries(used),
  });
}

/** Checks the file's form. Whether a table can take the agent is for `admitAgent`. */
export function readAgentFile(text: string): Result<AgentFile> {
  const file = readJsonFile(AGENT_FILE, files, text);
  if (!file.ok) return file;
  const { agent: build, service, houseSkills } = file.value;
  return { ok: true, build, service, houseSkills };
}

/** A veteran has outgrown the budgets, and a GM may have changed anything, so only the impossible is refused. */
function careerProblem(house: House, { sheet, wounds }: Career): string | undefined {
  const overfull = ALL_LOCATIONS.find((location) => {
    const { lethal, nonLethal } = strokesOn(wounds, location);
    return lethal + nonLethal > 2 * LOCATIONS[location].dots;
  });
  if (overfull) return `A dot takes two strokes at most (service.career.wounds.${overfull}).`;
  if (isLost(wounds, 'head')) return 'This agent is dead (service.career.wounds.head).';
  const problem = schoolingProblem(house, sheet);
  return problem && `${problem.slice(0, -1)} (service.career.sheet).`;
}

export function papersProblem(house: House, { build, service }: Papers, score: number): string | undefined {
  const problems = judgeAgent(house, build, score).filter(({ step }) => !service || step === 'name');
  return (
    problems.map(({ reason }) => reason).join(' ') ||
    (service ? careerProblem(house, service.career) : undefined)
  );
}

/** The agent as this table would run them. Gear belongs to the armory, so what this one cannot supply is left behind. */
export function admitAgent(
  file: AgentFile,
  house: House,
  score: number,
): Result<Papers & { leftBehind: string[] }> {
  const lacking = skillsIn(file).find((id) => id.startsWith('house-') && !Object.hasOwn(house.skills, id));
  if (lacking) {
    const name = lookUpOwn(file.houseSkills, lacking) ?? lacking;
    return refuse(`This table lacks the Skill “${name}”. The GM can add it in the table settings.`);
  }
  const { service } = file;
  const allowance = allowanceOf(house, service?.career.sheet ?? file.build, score);
  const { loadout, problems: leftBehind } = drawAll(allowance, file.build.loadout);
  const papers = { build: { ...file.build, loadout }, service };
  const problem = papersProblem(house, papers, score);
  return problem ? refuse(problem) : { ok: true, ...papers, leftBehind };
}
