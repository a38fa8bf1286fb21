import { memoizeRecent, must, projection, sortBy } from '../core/index.ts';
import { allModels, findModel, modelOf, suspectOf, type Board } from './board.ts';
import {
  areFoes,
  isSecret,
  teamOf,
  type Humanity,
  type Model,
  type ModelId,
  type Suspect,
  type TeamId,
} from './cast/models.ts';
import { change, haltTravel, type BoardPlay } from './play.ts';
import { primeOf } from './primes/dossiers.ts';
import { asKnownFabricant } from './primes/effects.ts';
import { tell } from './telling.ts';

const NO_SECRETS: Board['secrets'] = { humanity: {}, chips: {} };

const inTheOpen = projection({ value: (model: Model) => (isSecret(model) ? undefined : model) });

/** What a team knows. With none, it is what every player knows. */
export function boardKnownTo(board: Board, team: TeamId | undefined): Board {
  if (board.declassified) return board;
  if (!team) return { ...board, models: inTheOpen(board.models, board.terrain), secrets: NO_SECRETS };
  const only = (models: Board['models'], keep: (model: Model) => boolean): Board['models'] =>
    Object.fromEntries(Object.entries(models).filter(([, model]) => keep(model)));
  return {
    ...board,
    models: only(board.models, (model) => !isSecret(model) || teamOf(model) === team),
    lastSeen: only(board.lastSeen, (model) => teamOf(model) !== team),
    secrets: NO_SECRETS,
  };
}

/** The board as the active officer's team knows it. Its commands are judged on this. */
export const knownBoard = memoizeRecent((board: Board): Board =>
  boardKnownTo(board, board.turn ? teamOf(findModel(board, board.turn.officer)) : undefined),
);

function knownModels(whole: Board): Model[] {
  const board = knownBoard(whole);
  return sortBy([...allModels(board), ...Object.values(board.lastSeen)], ({ order }) => order);
}

/** Every suspect or rival that this officer knows of, the hidden ones as they were last seen. */
export function knownFoes(board: Board, officer: Model): Model[] {
  return knownModels(board).filter((model) => areFoes(officer, model));
}

/** Every suspect the officers know of, the hidden ones as they were last seen. */
export function knownSuspects(board: Board, ...roles: readonly string[]): Suspect[] {
  return knownModels(board)
    .filter((model) => model.side === 'suspect')
    .filter(({ role }) => roles.length === 0 || roles.includes(role));
}

export function hide(play: BoardPlay, id: ModelId): void {
  const model = modelOf(play.world, id);
  if (model.hidden) return;
  tell(play, id, model.side === 'police' ? 'is hidden.' : 'drops out of sight.');
  change(play, id, { hidden: true });
  const marker = { ...model, hidden: true };
  if (isSecret(marker)) play.edit((board) => void Object.assign(board.lastSeen, { [id]: marker }));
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
