import { keysOf, refuse, type Result } from '../../core/index.ts';
import { D12, D20, D8, nameOf, type Die } from '../rolling/dice.ts';
import type { House } from '../house.ts';
import { setbackName } from '../psyche/catalog.ts';
import { REPEATABLES, TRAITS, type Sheet } from '../sheets.ts';
import type { AnyTrait } from './build.ts';
import { coursesOf, schoolingProblem, trainingsOf, withRank } from './training.ts';

const HIGHEST_BARRIER = 20;

/** Running the Game: Gaining experience. Any part may be left out. */
export interface Advancement {
  readonly trait: AnyTrait | null;
  /** By `Training.key`. A third takes the place of `learn` or `ease`. */
  readonly raise: readonly string[];
  readonly learn: { readonly id: string; readonly subject: string; readonly isPrivate: boolean } | null;
  /** The Setback at that place on the sheet is lost, or with `to`, becomes milder. It needs the GM's say. */
  readonly ease: { readonly place: number; readonly to: string | null } | null;
}

function bodyCap({ cyber }: Sheet): { die: Die; unless: string } {
  if (cyber.torso) return { die: D20, unless: '' };
  return keysOf(cyber).some((location) => location !== 'head')
    ? { die: D12, unless: ' without a full cyborg body' }
    : { die: D8, unless: ' without a cyber-arm or cyber-leg' };
}

/** Why a Trait can rise no further. */
export function traitCapOf(sheet: Sheet, trait: AnyTrait): string | undefined {
  if (trait === 'barrier')
    return sheet.barrier >= HIGHEST_BARRIER ? `Barrier stops at ${HIGHEST_BARRIER}.` : undefined;
  const { die, unless } =
    trait === 'muscle' || trait === 'reflexes' ? bodyCap(sheet) : { die: D20, unless: '' };
  return sheet.traits[trait] >= die ? `${TRAITS[trait]} stops at ${nameOf(die)}${unless}.` : undefined;
}

export function withTraitRaised(sheet: Sheet, trait: AnyTrait): Sheet {
  return trait === 'barrier'
    ? { ...sheet, barrier: Math.min(HIGHEST_BARRIER, sheet.barrier + 2) }
    : { ...sheet, traits: { ...sheet.traits, [trait]: sheet.traits[trait] + 1 } };
}

export function traitValue(sheet: Sheet, trait: AnyTrait): string {
  return trait === 'barrier' ? String(sheet.barrier) : nameOf(sheet.traits[trait]);
}

export function traitName(trait: AnyTrait): string {
  return trait === 'barrier' ? 'Barrier' : TRAITS[trait];
}

type Advanced = Result<{ sheet: Sheet; gains: readonly { text: string; isPrivate: boolean }[] }>;

function learning(
  house: House,
  sheet: Sheet,
  { id, subject, isPrivate }: Advancement['learn'] & {},
): Advanced {
  const course = coursesOf(house).find((each) => each.id === id);
  if (!course) return refuse('There is no such Skill.');
  const kind = keysOf(REPEATABLES).find((each) => each === id);
  if (!kind)
    return trainingsOf(house, sheet).some((each) => each.id === id)
      ? refuse(`${course.name} is not new to this agent.`)
      : { ok: true, sheet: withRank(sheet, id, 1), gains: [{ text: `${course.name} 1`, isPrivate: false }] };
  const particulars = [...sheet.particulars, { kind, subject, rank: 1, isPrivate }];
  const problem = schoolingProblem(house, { skills: {}, specialties: {}, particulars });
  const gains = [{ text: `${course.name} (${subject}) 1`, isPrivate }];
  return problem ? refuse(problem) : { ok: true, sheet: { ...sheet, particulars }, gains };
}

function easing(house: House, sheet: Sheet, { place, to }: Advancement['ease'] & {}): Advanced {
  const setback = sheet.setbacks[place];
  if (!setback) return refuse('There is no such Setback.');
  if (to === null && sheet.setbacks.length === 1) return refuse('An agent always keeps one Setback.');
  if (to?.trim() === '') return refuse('Say how the Setback becomes milder.');
  const setbacks =
    to === null ? sheet.setbacks.toSpliced(place, 1) : sheet.setbacks.with(place, { ...setback, detail: to });
  const text = `${setbackName(house, setback)} ${to === null ? 'overcome' : `eased: ${to}`}`;
  return { ok: true, sheet: { ...sheet, setbacks }, gains: [{ text, isPrivate: setback.isPrivate }] };
}

/** R15: the raised Skills are all different, and stay within their maximum ranks. */
export function advanced(house: House, before: Sheet, { trait, raise, learn, ease }: Advancement): Advanced {
  if (raise.length > 3 || Number(raise.length === 3) + Number(learn !== null) + Number(ease !== null) > 1)
    return refuse('After two Skills, choose one: a third Skill, a new Skill or a Setback.');
  if (new Set(raise).size < raise.length) return refuse('Each raised Skill is a different one.');
  const cap = trait && traitCapOf(before, trait);
  if (cap) return refuse(cap);
  let sheet = trait ? withTraitRaised(before, trait) : before;
  const gains = trait ? [{ text: `${traitName(trait)} ${traitValue(sheet, trait)}`, isPrivate: false }] : [];
  for (const key of raise) {
    const training = trainingsOf(house, before).find((each) => each.key === key);
    if (!training) return refuse('Only a Skill that the agent has can be raised.');
    const { name, rank, most, isPrivate } = training;
    if (rank >= most) return refuse(`${name} stops at rank ${most}.`);
    sheet = withRank(sheet, key, rank + 1);
    gains.push({ text: `${name} ${rank + 1}`, isPrivate });
  }
  const last = learn ? learning(house, sheet, learn) : ease && easing(house, sheet, ease);
  if (!last) return gains.length > 0 ? { ok: true, sheet, gains } : refuse('Choose something to improve.');
  return last.ok ? { ...last, gains: [...gains, ...last.gains] } : last;
}
