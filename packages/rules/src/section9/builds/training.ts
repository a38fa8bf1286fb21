import { keysOf, lookUpOwn, memoize } from '../../core/index.ts';
import type { House } from '../house.ts';
import {
  SKILL_SUMMARIES,
  skillName,
  skillsAt,
  SPECIALTY_SUMMARIES,
  specialtyName,
} from '../psyche/catalog.ts';
import { REPEATABLES, SPECIALTIES, type Particular, type Sheet } from '../sheets.ts';

export type Schooling = Pick<Sheet, 'skills' | 'specialties' | 'particulars'>;

/** A Skill of any of the three kinds, so that ranks are bought in one way. */
export interface Course {
  readonly id: string;
  readonly kind: 'standard' | 'specialty' | 'repeatable';
  readonly name: string;
  readonly summary: string;
  readonly most: number;
  /** Its rank is a die. */
  readonly isDie: boolean;
}

/** One that somebody has. `key` tells two subjects of one Skill apart. */
export interface Training extends Course {
  readonly key: string;
  readonly rank: number;
  readonly isPrivate: boolean;
}

export const coursesOf = memoize((house: House): readonly Course[] => {
  const special = { ...SPECIALTIES, ...REPEATABLES };
  return [
    ...skillsAt(house).map((id): Course => ({
      id,
      kind: 'standard',
      name: skillName(house, id),
      summary: lookUpOwn(SKILL_SUMMARIES, id) ?? 'This table’s own Skill.',
      most: 6,
      isDie: true,
    })),
    ...keysOf(special).map((id): Course => {
      const [lines, isDie] = [SPECIALTY_SUMMARIES[id], id === 'expertise'];
      const byRank = lines.map((line, place) => (lines.length > 1 ? `${place + 1}: ${line}` : line));
      return {
        id,
        kind: id in REPEATABLES ? 'repeatable' : 'specialty',
        name: specialtyName(house, id),
        summary: isDie ? 'A die for a narrow area that no Standard Skill covers.' : byRank.join(' '),
        most: special[id].ranks,
        isDie,
      };
    }),
  ];
});

function particularKey({ kind, subject }: Pick<Particular, 'kind' | 'subject'>): string {
  return `${kind}:${subject.trim().toLowerCase()}`;
}

export function trainingsOf(house: House, { skills, specialties, particulars }: Schooling): Training[] {
  const ranks: Readonly<Record<string, number | undefined>> = { ...skills, ...specialties };
  return coursesOf(house).flatMap((course): Training[] => {
    const rank = ranks[course.id];
    if (rank) return [{ ...course, key: course.id, rank, isPrivate: false }];
    return particulars
      .filter(({ kind }) => kind === course.id)
      .map((each) => ({
        ...course,
        key: particularKey(each),
        name: `${course.name} (${each.subject})`,
        rank: each.rank,
        isPrivate: each.isPrivate,
      }));
  });
}

/** Rank 0 takes the Skill off the sheet. */
export function withRank<Owner extends Schooling>(owner: Owner, key: string, rank: number): Owner {
  if (owner.particulars.some((each) => particularKey(each) === key)) {
    const particulars = owner.particulars.map((each) =>
      particularKey(each) === key ? { ...each, rank } : each,
    );
    return { ...owner, particulars: particulars.filter((each) => each.rank > 0) };
  }
  const field = Object.hasOwn(SPECIALTIES, key) ? 'specialties' : 'skills';
  const ranks = Object.entries({ ...owner[field], [key]: rank });
  return { ...owner, [field]: Object.fromEntries(ranks.filter(([, each]) => each > 0)) };
}

/** Why these Skills cannot be on a sheet at this table. */
export function schoolingProblem(house: House, schooling: Schooling): string | undefined {
  const courses = coursesOf(house);
  const foreign = keysOf(schooling.skills).find((id) => !courses.some((course) => course.id === id));
  if (foreign) return `This table has no Skill “${foreign}”.`;
  if (schooling.particulars.some(({ subject }) => subject.trim() === ''))
    return 'Say who or what each Academic field, Contact, Expertise and Safe House is.';
  const trainings = trainingsOf(house, schooling);
  const twice = trainings.find(({ key }, place) => trainings.findIndex((each) => each.key === key) < place);
  if (twice) return `${twice.name} is listed twice.`;
  const over = trainings.find(({ rank, most }) => rank > most);
  return over && `${over.name} stops at rank ${over.most}.`;
}

/** What teammates may know. */
export function sharedPart<Owner extends Pick<Sheet, 'particulars' | 'setbacks'>>(owner: Owner): Owner {
  return {
    ...owner,
    particulars: owner.particulars.filter(({ isPrivate }) => !isPrivate),
    setbacks: owner.setbacks.filter(({ isPrivate }) => !isPrivate),
  };
}
