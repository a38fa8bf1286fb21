import type { Procedure } from '../../core/index.ts';
import type { FigureId } from '../ids.ts';
import { nameOf } from '../rolling/dice.ts';
import { announce, GM_ONLY, onlyTo, tell } from '../narration.ts';
import { choose } from '../rolling/prompts.ts';
import { award, points } from '../rolling/whispers.ts';
import { change, figureOf, type WorldPlay } from '../world.ts';
import {
  afterCrisis,
  aspectDie,
  inFlux,
  newSynthesis,
  raised,
  type CompelEffect,
  type Side,
  type Synthesis,
} from './gauge.ts';
import { changeSynthesis, conflictOf, raiseAspect, TEAM } from './invoke.ts';

export interface Compel {
  readonly figure: FigureId;
  readonly aspect: Side;
  readonly effect: CompelEffect | null;
  readonly points: number;
  readonly text: string;
}

export const COMPEL_EFFECTS: Readonly<Record<CompelEffect, string>> = {
  downgrade: 'Their next Test is Downgraded',
  exploited: 'The next roll against them is Upgraded',
};

const EFFECTS_ON_YOU: Readonly<Record<CompelEffect, string>> = {
  downgrade: 'Your next Test is Downgraded.',
  exploited: 'The next roll against you is Upgraded.',
};

/** What one more level would bring. */
export function nextLevelOf(synthesis: Synthesis, side: Side): string {
  const after = raised(synthesis, side);
  const aspect = after.aspects[side];
  if (after === synthesis) return `${aspect.name} stays full`;
  if (after.isResolving && after.aspects === synthesis.aspects) return 'A Resolution begins';
  if (after.crisis && !synthesis.crisis)
    return `${after.crisis.isUltimate ? 'An Ultimate' : 'A'} Crisis begins`;
  return `${aspect.name} rises to ${nameOf(aspectDie(aspect))}`;
}

/** Synthesis Conflict: Compel. The team hears of it only if it is accepted, and refusing is free (R16). */
export function* compel(
  play: WorldPlay,
  { figure: id, aspect: side, effect, points: reward, text }: Compel,
): Procedure {
  const synthesis = conflictOf(play.world, figureOf(play.world, id));
  if (!synthesis) return;
  const { name } = synthesis.aspects[side];
  announce(play, id, `is offered a Compel of ${name}.`, GM_ONLY);
  const terms = [
    `${nextLevelOf(synthesis, side)}.`,
    effect ? EFFECTS_ON_YOU[effect] : '',
    reward > 0 ? `You gain ${points(reward)}.` : '',
  ];
  const { option } = yield* choose({
    id: 'compel',
    of: id,
    title: `${name} compels you`,
    detail: text,
    choices: {
      accept: { label: 'Accept', detail: terms.filter((term) => term !== '').join(' ') },
      refuse: { label: 'Refuse', detail: 'It costs nothing, and the team is not told.' },
    },
    fallback: 'refuse',
    compel: side,
  });
  if (option === 'refuse') return tell(play, id, `refuses a Compel of ${name}.`, 'plain', onlyTo(id));
  announce(play, id, `is compelled by ${name}${text ? `: ${text}` : '.'}`, TEAM);
  raiseAspect(play, id, side);
  if (effect) changeSynthesis(play, id, { compel: { aspect: side, effect } });
  if (reward > 0) award(play, id, reward);
}

/** Synthesis Conflict: Crisis. The GM says when it is over (R17). */
export function endCrisis(play: WorldPlay, id: FigureId): void {
  const { synthesis } = figureOf(play.world, id);
  if (!synthesis?.crisis) return;
  const { name } = synthesis.aspects[synthesis.crisis.aspect];
  change(play, id, { synthesis: afterCrisis(synthesis) });
  const words = synthesis.crisis.isUltimate
    ? `is consumed by ${name}, and retires from play.`
    : `comes through the Crisis, with one more permanent level of ${name}.`;
  announce(play, id, words, TEAM);
}

export type Resolution =
  | { readonly choice: 'flux' | 'leave' }
  | { readonly choice: 'renew'; readonly aspects: readonly [string, string] };

/** Synthesis Conflict: Resolution. */
export function resolveConflict(play: WorldPlay, id: FigureId, resolution: Resolution): void {
  const { synthesis } = figureOf(play.world, id);
  if (!synthesis) return;
  const outcome = (next: Synthesis, words: string): void => {
    change(play, id, { synthesis: next });
    announce(play, id, words, TEAM);
  };
  if (resolution.choice === 'renew') {
    const [first, second] = resolution.aspects;
    outcome(
      newSynthesis(first, second, 0),
      `resolves the old conflict, and now faces ${first} against ${second}.`,
    );
  } else if (resolution.choice === 'flux') {
    outcome(inFlux(synthesis), 'takes a step toward synthesis, and both Aspects deepen.');
  } else {
    outcome({ ...synthesis, isResolving: false, isRetired: true }, 'finds peace, and leaves Section 9.');
  }
}
