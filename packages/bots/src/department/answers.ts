import type { OpenPrompt } from '@stakeout/engine/table';
import { minBy, must } from '@stakeout/rules/core';
import { chanceOf, type PromptBody } from '@stakeout/rules/department';

/** Letting the dealer walk loses the mission, and the ledgers cost IAP for nothing that it needs. */
const SHUNNED: ReadonlySet<string> = new Set(['accept', 'buy']);

/** Fate comes back each round, so it takes the best odds, and among choices the first, which is never lethal. */
export function answer({ body, options }: OpenPrompt<PromptBody>): string {
  if (body.kind === 'evidence') return 'even';
  if (body.kind === 'choice') return options.find((option) => !SHUNNED.has(option)) ?? must(options[0]);
  return must(minBy(options, (option) => -(chanceOf(body.check, Number(option)) ?? 0)));
}
