import {
  keysOf,
  must,
  pickAtRandom,
  refuse,
  rollDie,
  type Procedure,
  type Refusal,
} from '../../core/index.ts';
import { MOST_SKILL_DICE } from '../characters/prices.ts';
import { BUMP_TABLES, BUMPS, type BumpId, type BumpTable } from './bump-tables.ts';
import type { Career } from './careers.ts';
import { careerOf, changeCareer, editCase, note, recordIn, type CasePlay, type Casework } from './case.ts';

export const EXPERIENCE_PER_BUMP = 5;

export interface BumpChoice {
  readonly officer: string;
  readonly table: BumpTable;
  /** The bump, where the table chooses them. Where it rolls, this settles Question or Intimidate. */
  readonly bump?: BumpId | undefined;
}

export function earn(play: CasePlay, officer: string, points: number): void {
  changeCareer(play, officer, { experience: careerOf(play.world.file, officer).experience + points });
  editCase(play, ({ aftermath }) => (aftermath.experience[officer] = points));
  const text = `${recordIn(play.world, officer).name} earns ${points} experience.`;
  play.emit('everyone', { type: 'outcome', text, tone: 'plain' });
}

/** Each result comes once, and one that would take a skill past its cap is as good as spent (R-62). */
export function bumpsOpenTo(work: Casework, officer: string, table?: BumpTable): BumpId[] {
  const taken = careerOf(work.file, officer).bumps.map((id) => BUMPS[id]);
  const { skills } = recordIn(work, officer).profile;
  return keysOf(BUMPS).filter((id) => {
    const bump = BUMPS[id];
    return (
      bump.table === (table ?? bump.table) &&
      !taken.some((other) => other.table === bump.table && other.face === bump.face) &&
      !(bump.skill && (skills[bump.skill] ?? 0) >= MOST_SKILL_DICE)
    );
  });
}

export function nextBumpAt({ bumps }: Career): number {
  return EXPERIENCE_PER_BUMP * (bumps.length + 1);
}

export function isDueBump(work: Casework, officer: string): boolean {
  const career = careerOf(work.file, officer);
  return !career.gone && career.experience >= nextBumpAt(career) && bumpsOpenTo(work, officer).length > 0;
}

export function bumpProblem(work: Casework, { officer, table, bump }: BumpChoice): Refusal | undefined {
  if (!isDueBump(work, officer)) return refuse(`${recordIn(work, officer).name} has no bump to take.`);
  const open = bumpsOpenTo(work, officer, table);
  if (open.length === 0) return refuse(`Nothing is left on the ${BUMP_TABLES[table]} table.`);
  if (work.rules.options.bumps === 'rolled' || (bump && open.includes(bump))) return undefined;
  return refuse(`Choose one of the bumps left on the ${BUMP_TABLES[table]} table.`);
}

/** The Investigation Campaign: The Benefits of Experience. */
export function* takeBump(play: CasePlay, choice: BumpChoice): Procedure {
  const { officer } = choice;
  const bump =
    play.world.rules.options.bumps === 'chosen' ? must(choice.bump) : yield* rollBump(play, choice);
  changeCareer(play, officer, { bumps: [...careerOf(play.world.file, officer).bumps, bump] });
  note(play, `${recordIn(play.world, officer).name} gains ${BUMPS[bump].name}.`, 'good');
}

function* rollBump(play: CasePlay, { officer, table, bump }: BumpChoice): Procedure<BumpId> {
  const open = bumpsOpenTo(play.world, officer, table);
  const faces = [...new Set(open.map((id) => BUMPS[id].face))];
  const first = yield* rollDie(`bump:${officer}`);
  // One pick among what is left has the odds of rolling again until something new comes up.
  const face = faces.includes(first) ? first : yield* pickAtRandom(`bump-again:${officer}`, faces);
  const text = `${BUMP_TABLES[table]} bumps${face === first ? '' : `, rolled again after a spent ${first}`}.`;
  play.emit('everyone', { type: 'table-roll', face, text });
  const results = open.filter((id) => BUMPS[id].face === face);
  return results.find((id) => id === bump) ?? must(results[0]);
}
