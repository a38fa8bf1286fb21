import { allModels, baseAt, isHiddenSuspect, levelAt, solidSites } from '@stakeout/rules/department';
import { canStand } from '@stakeout/rules/geometry';
import { department, readScene } from '../../src/department/index.ts';

/** The models whose base is inside a wall, a piece of equipment or another base, or off the board. */
export function misplaced({ board }) {
  const models = board ? allModels(board).filter(({ condition }) => condition !== 'escaped') : [];
  const fieldOf = (model) => ({
    ground: levelAt(board.terrain, model.at).ground,
    bases: [
      ...models.filter((other) => other !== model).map(({ at }) => baseAt(board, at)),
      ...solidSites(board),
    ],
  });
  return models.filter((model) => !canStand(fieldOf(model), model.at)).map(({ name }) => name);
}

const playersView = (world) => department.view(world, { seat: 'anyone', role: 'player' });
const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

/** The secrets that a player's view holds before the rules have revealed them. */
export function leaks(world) {
  const { board } = world;
  if (!board || board.ending) return [];
  const scene = playersView(world);
  const { models } = readScene(scene).board;
  const hidden = allModels(board)
    .filter(isHiddenSuspect)
    .filter(({ id }) => id in models || `model:${id}` in scene.docs);
  // Changing every secret of one kind must not show.
  const otherwise = {
    humanity: mapValues(board.secrets.humanity, (kind) => (kind === 'human' ? 'fabricant' : 'human')),
    chips: mapValues(board.secrets.chips, (chip) => (chip === 'lab' ? 'blank' : 'lab')),
  };
  const seen = JSON.stringify(scene.docs);
  const shows = (kind) => {
    const secrets = { ...board.secrets, [kind]: otherwise[kind] };
    return JSON.stringify(playersView({ ...world, board: { ...board, secrets } }).docs) !== seen;
  };
  return [
    ...hidden.map(({ name }) => name),
    ...Object.keys(otherwise).filter((kind) => Object.keys(otherwise[kind]).length > 0 && shows(kind)),
  ];
}
