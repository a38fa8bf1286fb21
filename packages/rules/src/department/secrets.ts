import { memoize, must, sortBy } from '../core/index.ts';
import { change, haltTravel, modelOf, suspectOf, suspects, type Board, type BoardPlay } from './board.ts';
import { tell } from './events.ts';
import { isHiddenSuspect, type Humanity, type ModelId, type Suspect } from './models.ts';
import { primeOf } from './primes/dossiers.ts';
import { asKnownFabricant } from './primes/effects.ts';

const NO_SECRETS: Board['secrets'] = { humanity: {}, chips: {} };

/** The board as the officers know it. Players see this, and their commands are judged on it. */
export const knownBoard = memoize((board: Board): Board =>
  board.declassified
    ? board
    : {
        ...board,
        models: Object.fromEntries(
          Object.entries(board.models).filter(([, model]) => !isHiddenSuspect(model)),
        ),
        secrets: NO_SECRETS,
      },
);

/** Every suspect the officers know of, the hidden ones as they were last seen. */
export function knownSuspects(board: Board, ...roles: readonly string[]): Suspect[] {
  return sortBy(
    [...suspects(knownBoard(board)), ...Object.values(board.lastSeen)],
    ({ order }) => order,
  ).filter(({ role }) => roles.length === 0 || roles.includes(role));
}

export function hide(play: BoardPlay, id: ModelId): void {
  const model = modelOf(play.world, id);
  if (model.hidden) return;
  tell(play, id, model.side === 'police' ? 'is hidden.' : 'drops out of sight.');
  change(play, id, { hidden: true });
  if (model.side === 'suspect')
    play.edit((board) => void Object.assign(board.lastSeen, { [id]: { ...model, hidden: true } }));
}

/** Ends a model's hiding, saying why. */
export function reveal(play: BoardPlay, id: ModelId, text: string, applies = true): void {
  const model = modelOf(play.world, id);
  if (!model.hidden || !applies) return;
  haltTravel(play);
  change(play, id, { hidden: false });
  play.edit((board) => void delete board.lastSeen[id]);
  tell(play, id, text, model.side === 'police' ? 'bad' : 'good');
}

export function learnHumanity(play: BoardPlay, id: ModelId, humanity: Humanity): void {
  const gains = humanity === 'fabricant' && asKnownFabricant(primeOf(play.world), suspectOf(play.world, id));
  change(play, id, { humanity, ...gains });
}

export function revealHumanity(play: BoardPlay, id: ModelId): void {
  const humanity = must(play.world.secrets.humanity[id], 'humanity');
  learnHumanity(play, id, humanity);
  tell(
    play,
    id,
    humanity === 'fabricant' ? 'is a fabricant: +1D Prowess, +1D Melee Attack.' : 'is human.',
    'good',
  );
}
