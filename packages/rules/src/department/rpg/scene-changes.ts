import { must } from '../../core/index.ts';
import { CM, nearestRoom } from '../../geometry/index.ts';
import { allModels, officers, withModel, type Board } from '../board.ts';
import { generateClub } from '../boards/club.ts';
import type { Deployed, DeploymentOrder } from '../staging/deployment-order.ts';
import { deploymentProblem, emptyBoard, newOfficer, startOnDrawnBoard } from '../staging/deployment.ts';
import type { HouseRules } from '../house-rules.ts';
import { gapBetween, isHiddenSuspect, isStanding, type Model } from '../cast/models.ts';
import { fieldFor } from '../ground/movement.ts';
import { fullFate } from '../dice/pools.ts';
import { headingTo, streetMouth, type Edge, type Scale, type Terrain } from '../ground/terrain.ts';
import { spreadApart } from './boardless.ts';
import { BOARD_SCENE, BOARDLESS_SCENE } from './scenes.ts';

export const SETTINGS = { street: 'City streets', club: 'Nightclub' } as const;
export type Setting = keyof typeof SETTINGS;

/** Guarding a door is left to the GM's NPCs. */
function terrainOf(setting: Setting, seed: number, scale: Scale): Terrain {
  if (setting === 'street') return BOARD_SCENE.terrain(seed, scale);
  const club = generateClub(seed, scale);
  return {
    ...club,
    doors: club.doors.map((door) => (door.state === 'guarded' ? { ...door, state: 'shut' } : door)),
  };
}

function openStage(rules: HouseRules): Board {
  return emptyBoard(BOARDLESS_SCENE, rules, BOARDLESS_SCENE.terrain(0, rules.options.scale), 'west');
}

/** Anyone with no Vitality left starts out cold. */
export function firstScene(
  rules: HouseRules,
  { budget, warrants }: DeploymentOrder,
  team: readonly Deployed[],
): Board {
  const stage = { ...openStage(rules), budget, warrants };
  const models = team.map((deployed, order): Model => {
    const officer = newOfficer(stage, deployed, order, { x: 0, y: 0 }, 0);
    return officer.vitality > 0 ? officer : { ...officer, condition: 'knocked-out' };
  });
  return spreadApart(models.reduce(withModel, stage));
}

/** Wounds last. Fate comes back, and whatever was only a matter of the moment passes. */
function rested({ rules }: Board, model: Model): Model {
  const calm = { hidden: false, prone: false, stunned: false, burning: false };
  if (model.side === 'suspect')
    return { ...model, ...calm, stoodUp: false, questioned: false, lastSawOfficerAt: null };
  const condition = model.condition === 'restrained' ? 'standing' : model.condition;
  // A weapon that was knocked away is picked up afterwards.
  const weapon = model.weapon === 'fists' ? (model.weapons[0] ?? model.weapon) : model.weapon;
  return {
    ...model,
    ...calm,
    condition,
    weapon,
    fate: fullFate(rules, model),
    heading: null,
    askedAssociates: false,
  };
}

function carriedTo(empty: Board, { budget, evidence, warrants }: Board): Board {
  return { ...empty, budget, evidence, warrants };
}

/** Everyone in sight stays for whatever is said next, prisoners included. */
export function nextScene(board: Board): Board {
  const staying = allModels(board).filter(
    (model) => !isHiddenSuspect(model) && model.condition !== 'escaped',
  );
  const stage = { ...carriedTo(openStage(board.rules), board), secrets: board.secrets };
  return spreadApart(staying.map((model) => rested(board, model)).reduce(withModel, stage));
}

export function generatedStage(rules: HouseRules, setting: Setting, seed: number, edge: Edge): Board {
  return emptyBoard(BOARD_SCENE, rules, terrainOf(setting, seed, rules.options.scale), edge);
}

/** The team, lined up at the edge of an empty board. The suspects are the GM's to place. */
export function sceneOnBoard(before: Board, stage: Board): Board {
  const { terrain, deployEdge: edge } = stage;
  const mouth = streetMouth(terrain, edge, (BOARD_SCENE.deploy.withinCm / 2) * CM);
  return officers(before).reduce(
    (board, officer) => {
      const at = terrain.drawn
        ? startOnDrawnBoard(board)
        : nearestRoom(
            fieldFor(board),
            mouth,
            (spot) =>
              !deploymentProblem(board, spot) &&
              officers(board).every((other) => gapBetween(other, { at: spot }) >= CM / 2),
          );
      const fresh = newOfficer(
        board,
        { ...officer, veteranSkill: undefined, partner: undefined },
        officer.order,
        must(at, 'room to deploy'),
        (headingTo(edge) + 180) % 360,
      );
      const hidden = fresh.hidden && isStanding(officer);
      return withModel(board, { ...rested(board, officer), at: fresh.at, facing: fresh.facing, hidden });
    },
    carriedTo(stage, before),
  );
}
