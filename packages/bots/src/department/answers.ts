import type { OpenPrompt } from '@stakeout/engine/table';
import { minBy, must } from '@stakeout/rules/core';
import { chanceOf, type Board, type Case, type PromptBody } from '@stakeout/rules/department';
import { mostWanted, plus } from './campaign/needs.ts';

/** Letting the dealer walk loses the mission, and the ledgers cost IAP for nothing that it needs. */
const SHUNNED: ReadonlySet<string> = new Set(['accept', 'buy']);

/** Fate comes back each round, so it takes the best odds, and among choices the first, which is never lethal. */
export function answer(board: Board, file: Case | null, { body, options }: OpenPrompt<PromptBody>): string {
  if (body.kind === 'evidence') {
    if (!file) return 'even';
    const kinds = mostWanted(
      { ...file, evidence: plus(file.evidence, board.evidence) },
      body.points,
      body.types,
    );
    const shares = [...Map.groupBy(kinds, (kind) => kind)].map(([kind, { length }]) => `${kind}:${length}`);
    return ['take', ...shares].join(' ');
  }
  if (body.kind === 'choice') return options.find((option) => !SHUNNED.has(option)) ?? must(options[0]);
  return must(minBy(options, (option) => -(chanceOf(body.check, Number(option)) ?? 0)));
}
