import { ask, range, readAnswer, type Procedure, type Prompt } from '../../core/index.ts';
import type { Trait } from '../sheets.ts';
import type { Rolled } from './dice.ts';

export interface Choice {
  readonly label: string;
  readonly detail?: string;
  readonly warning?: string;
  /** In Ghost-Whispers. */
  readonly cost?: number;
  /** The chance of `odds.of` with no Upgrade bought, with one, and so on. */
  readonly odds?: {
    readonly of: string;
    readonly byUpgrades: readonly number[];
    /** The same with each Aspect Invoked. */
    readonly invoking?: readonly (readonly number[])[];
    readonly bad?: boolean;
  };
}

/** What a roller decides before a Test. Each box is a Skill's id, an edge, an Aspect or a bought Upgrade. */
export interface TestForm {
  readonly figure: string;
  readonly trait: Trait;
  readonly boxes: readonly string[];
  readonly suggested: readonly string[];
  /** They count whether or not they are ticked. */
  readonly imposed: readonly string[];
  /** Null where it is a secret, or another's roll. */
  readonly difficulty: number | null;
  readonly steps: number;
}

export interface PromptBody {
  /** The body that the question concerns. The rest of the table is told to wait for it, not for whoever steers it. */
  readonly about: string;
  readonly title: string;
  readonly detail: string;
  readonly choices: Readonly<Record<string, Choice>>;
  readonly rolled?: Rolled;
  readonly test?: TestForm;
  /** A Test that waits for the GM to set its Difficulty. */
  readonly ruling?: TestForm;
  /** The Aspect that is being Compelled. */
  readonly compel?: 0 | 1;
  /** Who is kept waiting by it, and what they are told that they wait for. */
  readonly awaited?: { readonly by: string; readonly what: string };
  /** A request for Ghost-Whispers, and how many are still lacking. */
  readonly pool?: { readonly short: number; readonly purpose: string };
}

export type Topic =
  | 'defense'
  | 'npc-defense'
  | 'npc-readied'
  | 'whisper-own'
  | 'whisper-defense'
  | 'whisper-location'
  | 'whisper-damage';

export interface Question extends Partial<
  Pick<PromptBody, 'about' | 'detail' | 'rolled' | 'test' | 'ruling' | 'compel' | 'awaited' | 'pool'>
> {
  readonly id: string;
  readonly of: string;
  readonly title: string;
  readonly choices: PromptBody['choices'];
  readonly fallback: string;
  readonly toggles?: readonly string[];
  readonly standing?: { readonly topic: Topic; readonly picks: Readonly<Record<string, string>> };
}

export function toPrompt({
  id,
  of,
  fallback,
  toggles,
  standing,
  about = of,
  detail = '',
  ...body
}: Question): Prompt<PromptBody> {
  return {
    id: `${id}:${of}`,
    of,
    options: Object.keys(body.choices),
    fallback,
    ...(toggles && { toggles }),
    ...(standing && { standing }),
    body: { about, detail, ...body },
  };
}

export function* choose(question: Question): Procedure<{ option: string; ticked: string[] }> {
  return readAnswer(yield* ask(toPrompt(question)));
}

export function* agrees(
  id: string,
  of: string,
  title: string,
  detail: string,
  yes: string,
  no: string,
  awaited?: PromptBody['awaited'],
): Procedure<boolean> {
  return (
    (yield* choose({
      id,
      of,
      title,
      detail,
      choices: { yes: { label: yes }, no: { label: no } },
      fallback: 'no',
      ...(awaited && { awaited }),
    })).option === 'yes'
  );
}

/** Upgrades are bought before a roll by ticking one box each. */
export const MOST_UPGRADES = 4;

export function upgradeToggles(points: number): string[] {
  return range(1, Math.min(MOST_UPGRADES, points)).map((n) => `upgrade-${n}`);
}

export function upgradesIn(ticked: readonly string[]): number {
  return ticked.filter((toggle) => toggle.startsWith('upgrade-')).length;
}
