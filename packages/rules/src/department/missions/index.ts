import { must, type Play } from '../../core/index.ts';
import type { Board } from '../board.ts';
import { compoundBuster } from '../finales/compound-buster/index.ts';
import { defendTheEagle } from '../finales/defend-the-eagle/index.ts';
import { defendThePlant } from '../finales/defend-the-plant/index.ts';
import { dragnet } from '../finales/dragnet/index.ts';
import { nightOfTheFabricant } from '../finales/night-of-the-fabricant/index.ts';
import { operationFacelift } from '../finales/operation-facelift/index.ts';
import type { BoardPlay, Mission } from '../play.ts';
import { RPG_SCENES } from '../rpg/scenes.ts';
import { rivalTeams } from '../teams/rival-teams.ts';
import { bustTheDealer } from './bust-the-dealer.ts';
import { bustTheLab } from './bust-the-lab.ts';
import { grassTheNeighborhood } from './grass-the-neighborhood.ts';
import { meetTheSnitch } from './meet-the-snitch.ts';
import { theMurderSweep } from './the-murder-sweep.ts';
import { theNightclub } from './the-nightclub.ts';
import type { DepartmentEvent } from '../events.ts';

export const MISSIONS: readonly Mission[] = [
  grassTheNeighborhood,
  meetTheSnitch,
  theMurderSweep,
  bustTheDealer,
  theNightclub,
  bustTheLab,
];

export const FINALES: readonly Mission[] = [
  compoundBuster,
  nightOfTheFabricant,
  dragnet,
  operationFacelift,
  defendTheEagle,
  defendThePlant,
];

const BY_ID = new Map(
  [...MISSIONS, ...FINALES, ...RPG_SCENES, rivalTeams].map((mission) => [mission.id, mission]),
);
/** Those that a host can choose. */
export const MISSION_IDS = [...MISSIONS, ...FINALES].map(({ id }) => id);

export function kindOf({ id, number }: Pick<Mission, 'id' | 'number'>): string {
  if (!MISSION_IDS.includes(id)) return id === rivalTeams.id ? 'Match' : 'Scene';
  return number === undefined ? 'Finale' : `Mission ${number}`;
}

export function missionOf({ mission }: Pick<Board, 'mission'>): Mission {
  return must(BY_ID.get(mission), `mission ${mission}`);
}

/** A class, since getters in an object literal would keep each command's board alive until a full collection. */
class MissionPlay implements BoardPlay {
  readonly edit: BoardPlay['edit'];
  readonly replace: BoardPlay['replace'];
  readonly emit: BoardPlay['emit'];
  private readonly bare: Play<Board, DepartmentEvent>;

  constructor(bare: Play<Board, DepartmentEvent>) {
    this.bare = bare;
    this.edit = (recipe) => bare.edit(recipe);
    this.replace = (world) => bare.replace(world);
    this.emit = (audience, event) => bare.emit(audience, event);
  }

  get world(): Board {
    return this.bare.world;
  }

  get mission(): Mission {
    return missionOf(this.world);
  }
}

export function withMission(play: Play<Board, DepartmentEvent>): BoardPlay {
  return new MissionPlay(play);
}
