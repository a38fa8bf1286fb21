import type { Procedure } from '@stakeout/rules/core';
import { announce, type WorldPlay } from '@stakeout/rules/section9';
import type { Cast } from '../content/templates.ts';
import { addCast } from '../staging.ts';

/** It carries the template itself, since a procedure sees only the world. */
export interface PrepCall {
  readonly name: 'prep';
  readonly cast: Cast;
  readonly zone: string;
  readonly hidden: boolean;
}

export function* performPrep(play: WorldPlay, { cast, zone, hidden }: PrepCall): Procedure {
  announce(play, yield* addCast(play, cast, { zone, hidden }), 'arrives.');
}
