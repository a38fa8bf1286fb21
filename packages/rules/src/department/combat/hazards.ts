import { minBy, type Procedure } from '../../core/index.ts';
import {
  ahead,
  bearing,
  CM,
  corners,
  distanceTo,
  distanceToRegion,
  edges,
  goStraight,
  nearestOn,
  nearestRoom,
  rounded,
  TOLERANCE,
  within,
  type Disc,
  type Point,
} from '../../geometry/index.ts';
import { modelOf, type Board } from '../board.ts';
import { change, changeTurn, haltTravel, type BoardPlay } from '../play.ts';
import { announce, tell } from '../telling.ts';
import { sufferHarm } from './damage.ts';
import { isStanding, type Model, type ModelId } from '../cast/models.ts';
import { fieldFor } from '../ground/movement.ts';
import { goalRoll } from '../dice/pools.ts';
import { choose, orderedRoll } from '../dice/rolls.ts';
import { reveal } from '../secrets.ts';
import { levelAt, streetOf, type Level } from '../ground/survey.ts';
import { displace } from '../ground/making-room.ts';

const BURNING = { tn: 3, damageNumber: 3, plight: 'is burning' };
const DROWNING = { tn: 1, damageNumber: 4, pierces: Infinity, plight: 'is drowning' };
const KNOCKBACK = { fromDamage: 4, tn: 4, length: 2 * CM };
const SHAKE_OFF_STUN = 3;

export function isInPatch({ terrain }: Board, { at, radius }: Disc, kind: 'fire' | 'water'): boolean {
  // A touch of flame is enough, but it takes wading in to drown.
  const reach = kind === 'fire' ? radius + TOLERANCE : 0;
  return (
    levelAt(terrain, at).heightCm === 0 &&
    terrain.patches.some((patch) => patch.kind === kind && distanceToRegion(patch, at) <= reach)
  );
}

function* passes(
  play: BoardPlay,
  id: ModelId,
  basis: 'prowess' | 'reaction',
  tn: number,
  title: string,
  stakes: string,
): Procedure<boolean> {
  const model = modelOf(play.world, id);
  const roll =
    basis === 'prowess'
      ? goalRoll(play.world, model, 'footing', 'Prowess', { attribute: basis })
      : goalRoll(play.world, model, 'footing', 'Reaction', { derived: basis });
  return (yield* orderedRoll(play, roll, { tn }, `${model.name} ${title}`, stakes)).verdict === 'passed';
}

/** Actions and Combat: Burning. It is tested on arriving at a fire, and on starting a turn at one. */
export function* riskFire(play: BoardPlay, id: ModelId): Procedure {
  const model = modelOf(play.world, id);
  if (model.burning || !isStanding(model) || !isInPatch(play.world, model, 'fire')) return;
  if (yield* passes(play, id, 'reaction', BURNING.tn, 'touches the flames', 'Fail, and catch fire.')) return;
  reveal(play, id, 'is no longer hidden.');
  change(play, id, { burning: true });
  tell(play, id, 'catches fire.', 'bad');
  haltTravel(play);
}

/** What comes before a model's own actions. Returns the Free actions that it used. */
export function* startOfTurn(play: BoardPlay, id: ModelId): Procedure<number> {
  if (!isStanding(modelOf(play.world, id))) return 0;
  if (modelOf(play.world, id).burning) {
    announce(play, id, 'is burning.');
    yield* sufferHarm(play, id, BURNING);
  } else yield* riskFire(play, id);
  const model = modelOf(play.world, id);
  if (!model.stunned || !isStanding(model)) return 0;
  announce(play, id, 'is stunned.');
  const roll = goalRoll(play.world, model, 'recover', 'Resolve', { derived: 'resolve' });
  const { verdict } = yield* orderedRoll(
    play,
    roll,
    { tn: SHAKE_OFF_STUN },
    `${model.name} is stunned`,
    'Pass to shake it off. Otherwise move or act, but not both.',
  );
  if (verdict === 'passed') {
    change(play, id, { stunned: false });
    tell(play, id, 'shakes it off.');
  }
  return 1;
}

/** Actions and Combat: Drowning. Armor is no help. */
export function* endOfTurn(play: BoardPlay, id: ModelId): Procedure {
  const model = modelOf(play.world, id);
  if (!isStanding(model) || !isInPatch(play.world, model, 'water')) return;
  if (model.burning) change(play, id, { burning: false });
  if (
    !(yield* passes(
      play,
      id,
      'prowess',
      DROWNING.tn,
      'is in deep water',
      'Fail, and resist DN4 without armor.',
    ))
  )
    yield* sufferHarm(play, id, DROWNING);
}

function endMovement(play: BoardPlay, id: ModelId): void {
  if (play.world.turn?.officer === id) changeTurn(play, (turn) => (turn.moveLeft = 0));
}

export function stun(play: BoardPlay, id: ModelId): void {
  if (play.world.turn?.acted) endMovement(play, id);
  change(play, id, { stunned: true });
  tell(play, id, 'is stunned.');
}

export function knockDown(play: BoardPlay, id: ModelId): void {
  const model = modelOf(play.world, id);
  if (!isStanding(model) || model.prone) return;
  change(play, id, { prone: true });
  tell(play, id, 'is knocked down.');
}

/** Actions and Combat: Falling. */
export function fallDamage(heightCm: number): number {
  return heightCm > 1 ? 1 + Math.floor(heightCm / 2) : 0;
}

/** Lands the model near `at`, on the level that `at` is on, and hurts it if that is a drop. */
export function* land(
  play: BoardPlay,
  id: ModelId,
  at: Point,
  level: Level = levelAt(play.world.terrain, at),
): Procedure {
  const model = modelOf(play.world, id);
  const heightCm = levelAt(play.world.terrain, model.at).heightCm - level.heightCm;
  displace(
    play,
    id,
    nearestRoom({ ...fieldFor(play.world, model, { into: at }), ground: level.ground }, at) ?? model.at,
  );
  const damageNumber = fallDamage(heightCm);
  if (damageNumber > 0) {
    tell(play, id, `falls ${heightCm} cm.`, 'bad');
    yield* sufferHarm(play, id, { damageNumber, plight: `falls ${heightCm} cm` });
    knockDown(play, id);
    // They begin their next turn on the ground.
    endMovement(play, id);
  }
  yield* riskFire(play, id);
}

/** Actions and Combat: Trip. Within 1 cm of a drop, it takes TN2 Prowess to stay up there. */
export function* trip(play: BoardPlay, id: ModelId): Procedure {
  knockDown(play, id);
  const { at, radius } = modelOf(play.world, id);
  const { area, heightCm } = levelAt(play.world.terrain, at);
  const brink =
    area && heightCm > 0 ? minBy(edges(corners(area)), (side) => distanceTo(side, at)) : undefined;
  if (!brink || !within(distanceTo(brink, at) - radius, 1)) return;
  if (yield* passes(play, id, 'prowess', 2, 'is at the edge', 'Fail, and fall.')) return;
  yield* land(play, id, nearestOn(brink, at), streetOf(play.world.terrain));
}

/** Actions and Combat: Optional Rule: Knockback. It goes by the damage before the cap. */
export function* knockBack(play: BoardPlay, attacker: Model, id: ModelId, damage: number): Procedure {
  const model = modelOf(play.world, id);
  if (!play.world.rules.options.knockback || damage < KNOCKBACK.fromDamage || !isStanding(model)) return;
  const isWanted =
    attacker.side === 'suspect' ||
    (yield* choose(
      attacker.id,
      'knockback',
      `Knock ${model.name} back?`,
      'Unless they pass TN4 Prowess, they go back 2 cm and down.',
      {
        push: { label: 'Knock them back' },
        leave: { label: 'Leave them there' },
      },
    )) === 'push';
  if (
    !isWanted ||
    (yield* passes(play, id, 'prowess', KNOCKBACK.tn, 'reels', 'Fail, and be knocked back and down.'))
  )
    return;
  const heading = bearing(attacker.at, model.at);
  const tip = rounded(ahead(model.at, heading, KNOCKBACK.length));
  const { heightCm } = levelAt(play.world.terrain, model.at);
  if (heightCm > 0 && levelAt(play.world.terrain, tip).heightCm < heightCm)
    return yield* land(play, id, tip, streetOf(play.world.terrain));
  displace(
    play,
    id,
    goStraight(fieldFor(play.world, model, { into: 'anything' }), model.at, heading, KNOCKBACK.length),
  );
  knockDown(play, id);
  return yield* riskFire(play, id);
}
