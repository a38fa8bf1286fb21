import { must } from '../../core/index.ts';
import { isInside, within, type Point } from '../../geometry/index.ts';
import { findModel, modelOf, tally, type Board, type Site } from '../board.ts';
import { gapBetween, type Model, type ModelId, type Suspect } from '../cast/models.ts';
import type { Attack } from '../combat/attack-kinds.ts';
import type { Modifier } from '../dice/checks.ts';
import { isDrone } from '../finales/night-of-the-fabricant/tenements.ts';
import { roomOf } from '../ground/terrain.ts';
import type { IapCharge } from '../play.ts';

/** Where a mission bends the basic rules. Those rules call these, so these may only read the board. */
interface LocalRules {
  /** Whether every doorway is a wall to this model. */
  readonly isShutOut?: (board: Board, model: ModelId) => boolean;
  readonly holdsFire?: (board: Board, suspect: Suspect) => boolean;
  /** Where a model senses only what is in front of it. */
  readonly isDeafening?: (board: Board, at: Point) => boolean;
  readonly modifiers?: (board: Board, model: Model) => Modifier[];
  /** Its own price for force, which replaces the usual one for unjustified force. */
  readonly priceOfForce?: (board: Board, attack: Attack, target: Suspect) => IapCharge[] | undefined;
}

const NONE: LocalRules = {};
/** */
const FORCE_IS_FREE: LocalRules = { priceOfForce: () => [] };

const BY_MISSION: Readonly<Record<string, LocalRules>> = {
  'meet-the-snitch': {
    priceOfForce(_board, { lethal }, { role, lead }) {
      if (role === 'snitch' && lead === 'open')
        return [{ points: 1, reason: 'The snitch has done nothing wrong yet.', when: 'always' }];
      return role === 'rioter' && lethal
        ? [{ points: 1, reason: 'Lethal force on a rioter.', when: 'always' }]
        : undefined;
    },
  },
  'the-murder-sweep': {
    modifiers: (board, model) =>
      tally(board, 'distracted') > 0 && within(gapBetween(model, sceneOf(board)), 12)
        ? [{ label: 'Distracting crowd', dice: -1 }]
        : [],
  },
  'the-nightclub': {
    holdsFire: (board, { role, at }) =>
      (role === 'guard' || isIndoors(board, at)) && hasDancers(board) && tally(board, 'shots-fired') === 0,
    isDeafening: (board, at) => hasDancers(board) && isIndoors(board, at),

    priceOfForce(board, { kind, roll }, { name, hasAttacked }) {
      const inHall =
        kind === 'shot' &&
        hasDancers(board) &&
        isInside(roomOf(board.terrain, 'hall'), modelOf(board, roll.by).at);
      const charges: (IapCharge | false)[] = [
        !hasAttacked && {
          points: 2,
          reason: `There is no warrant on ${name}, who has attacked nobody.`,
          when: 'always',
        },
        inHall && { points: 1, reason: 'Shooting in a crowded club.', when: 'always' },
      ];
      return charges.filter((charge) => charge !== false);
    },
  },
  'compound-buster': FORCE_IS_FREE,
  'night-of-the-fabricant': {
    ...FORCE_IS_FREE,
    isShutOut(board, id) {
      const model = findModel(board, id);
      return model?.side === 'suspect' && isDrone(model);
    },
  },
  dragnet: FORCE_IS_FREE,
  'defend-the-eagle': FORCE_IS_FREE,
};

export function localRulesOf({ mission }: Board): LocalRules {
  return BY_MISSION[mission] ?? NONE;
}

function hasDancers({ crowds }: Board): boolean {
  return crowds.some(({ room }) => room);
}

function isIndoors({ terrain }: Board, at: Point): boolean {
  return terrain.rooms.some((room) => isInside(room, at));
}

export const SCENE = 'murder-scene';

export function sceneOf({ sites }: Board): Site {
  return must(
    sites.find(({ id }) => id === SCENE),
    'murder scene',
  );
}
