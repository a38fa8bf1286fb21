import { allModels, baseAt, isHiddenSuspect, survey } from '@stakeout/rules/department';
import { canStand } from '@stakeout/rules/geometry';
import { department, readScene } from '../src/department/index.ts';

/** The models whose base is inside a wall or another base, or off the board. */
export function misplaced({ board }) {
  const models = board ? allModels(board).filter(({ condition }) => condition !== 'escaped') : [];
  const fieldOf = (model) => ({
    ground: survey(board.terrain).ground,
    bases: models.filter((other) => other !== model).map(({ at }) => baseAt(at)),
  });
  return models.filter((model) => !canStand(fieldOf(model), model.at)).map(({ name }) => name);
}

/** The secrets that a player's view holds before the rules have revealed them. */
export function leaks(world) {
  if (!world.board || world.board.ending) return [];
  const scene = department.view(world, { seat: 'anyone', role: 'player' });
  const { models } = readScene(scene).board;
  const truth = allModels(world.board);
  const hidden = truth
    .filter(isHiddenSuspect)
    .filter(({ id }) => id in models || `model:${id}` in scene.docs);
  // Flipping every untested suspect's humanity must not show.
  const humanity = Object.fromEntries(
    Object.entries(world.board.secrets.humanity).map(([id, kind]) => [
      id,
      kind === 'human' ? 'fabricant' : 'human',
    ]),
  );
  const flipped = { ...world, board: { ...world.board, secrets: { humanity } } };
  const shows =
    JSON.stringify(department.view(flipped, { seat: 'anyone', role: 'player' })) !== JSON.stringify(scene);
  return [...hidden.map(({ name }) => name), ...(shows ? ['humanity'] : [])];
}
