import type { Procedure } from '../../core/index.ts';
import type { Board } from '../board.ts';
import type { Objective } from '../missions/briefing.ts';
import { arrestOf } from '../missions/happenings.ts';
import type { Suspect } from '../cast/models.ts';
import type { BoardPlay } from '../play.ts';
import { PRIMES, type PrimeId } from '../primes/dossiers.ts';
import { knownSuspects } from '../secrets.ts';
import { castAsPrime, spawn, type Casting } from '../staging/spawning.ts';

/** Puts a prime suspect who had no model on the board. He is a known fabricant. */
export function* flushOut(play: BoardPlay, prime: PrimeId, casting: Omit<Casting, 'name'>): Procedure {
  const id = yield* spawn(play, { name: PRIMES[prime].name, humanity: 'fabricant', ...casting });
  castAsPrime(play, id, prime);
}

/** The prime suspect as the officers know him, once he has been flushed out. */
export function quarryOf(board: Board): Suspect | undefined {
  return knownSuspects(board, 'prime')[0];
}

/** Destroying him does as well as an arrest. */
export function takedownOf(quarry: Suspect, text: string): Objective {
  return quarry.condition === 'dead'
    ? { text, progress: 'Destroyed', status: 'met' }
    : arrestOf(quarry, text);
}
