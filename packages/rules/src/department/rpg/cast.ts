import { lookUpOwn, type Procedure } from '../../core/index.ts';
import type { Point } from '../../geometry/index.ts';
import type { GearId, WeaponId } from '../cast/armory.ts';
import { allModels, findModel, modelOf, withModel, type Board } from '../board.ts';
import type { OfficerBuild } from '../characters/build.ts';
import { builtProfile } from '../characters/profile.ts';
import type { HouseRules } from '../house-rules.ts';
import type { BackupKind, Humanity, Model, ModelId, Sex } from '../cast/models.ts';
import { BACKUP } from '../outfitting/backup.ts';
import { change, haltTravel, type BoardPlay } from '../play.ts';
import { PRIMES, type PrimeId } from '../primes/dossiers.ts';
import { asFabricant, type Profile, type StatBlockId } from '../cast/profiles.ts';
import { knownBoard } from '../secrets.ts';
import { newSuspect } from '../staging/spawning.ts';
import { newOfficer } from '../staging/deployment.ts';
import { settle } from '../ground/walking.ts';
import { announce } from '../telling.ts';
import { spreadApart } from './boardless.ts';
import { isBoardless } from './scenes.ts';

/** Appendix I: NPCs. All that the GM may write on one. */
export interface Npc {
  readonly name: string;
  readonly sex: Sex;
  readonly part: 'minor' | 'major' | 'backup';
  /** Without the dice that a known fabricant gains. */
  readonly profile: Profile;
  /** The first is in hand. */
  readonly weapons: readonly WeaponId[];
  readonly gear: readonly GearId[];
  readonly humanity: Humanity;
  /** The officers know the truth of it. */
  readonly known: boolean;
}

export interface CastMember extends Npc {
  readonly id: ModelId;
  readonly wounds: number;
}

export const LARGEST_CAST = 200;

export function npcId(opaque: string): ModelId {
  return `npc-${opaque}`;
}

export function isNpc(id: ModelId): boolean {
  return id.startsWith(npcId(''));
}

const PRIME_KITS: Readonly<Record<PrimeId, Pick<Npc, 'weapons' | 'gear'>>> = {
  nick: { weapons: ['assault-rifle'], gear: ['light-armor'] },
  steve: { weapons: ['blaster-pistol'], gear: ['light-armor'] },
  'rmb-0': { weapons: ['assault-rifle'], gear: [] },
  christian: { weapons: ['knife'], gear: [] },
  john: { weapons: ['sniper-rifle'], gear: [] },
  'tom-droga': { weapons: ['slug-pistol'], gear: [] },
};

function withoutFabricantDice(profile: Profile): Profile {
  const skills = {
    ...profile.skills,
    'melee-attack': Math.max(0, (profile.skills['melee-attack'] ?? 0) - 1),
  };
  return { ...profile, prowess: Math.max(1, profile.prowess - 1), skills };
}

/** A prime suspect keeps their own name and sex. */
export function npcFrom(rules: HouseRules, block: StatBlockId, person: Pick<Npc, 'name' | 'sex'>): Npc {
  const plain = { ...person, profile: rules.statBlocks[block], gear: [], humanity: 'human' } as const;
  if (block === 'minor-suspect' || block === 'major-suspect') {
    const part = block === 'minor-suspect' ? 'minor' : 'major';
    return { ...plain, part, weapons: ['slug-pistol'], known: false };
  }
  const prime = lookUpOwn(PRIMES, block);
  if (!prime) {
    const { weapons, gear } = BACKUP[block as BackupKind].issue;
    return { ...plain, part: 'backup', weapons, gear, known: true };
  }
  const { id, name, sex, hatesFabricants } = prime;
  const npc: Npc = { ...plain, ...PRIME_KITS[id], name, sex, part: 'major', known: true };
  return hatesFabricants
    ? npc
    : { ...npc, humanity: 'fabricant', profile: withoutFabricantDice(npc.profile) };
}

export function builtNpc(rules: HouseRules, build: OfficerBuild): Npc {
  return {
    name: build.name,
    sex: build.sex,
    part: 'major',
    profile: builtProfile(build, rules),
    weapons: [build.sidearm],
    gear: [],
    humanity: build.traits.includes('fabricant') ? 'fabricant' : 'human',
    known: false,
  };
}

/** What a model takes from the GM's sheet. */
function sheetOf(
  member: CastMember,
): Pick<Model, 'name' | 'sex' | 'profile' | 'weapon' | 'gear' | 'vitality'> {
  const { name, sex, part, profile, weapons, gear, humanity, known, wounds } = member;
  return {
    name,
    sex,
    profile: part !== 'backup' && known && humanity === 'fabricant' ? asFabricant(profile) : profile,
    weapon: weapons[0] ?? 'fists',
    gear,
    vitality: Math.max(0, profile.vitality - wounds),
  };
}

/** Backup is a stand-in for nobody, and so belongs to no player. */
export function embody(board: Board, member: CastMember, at: Point, facing = 0): Model {
  const { id, part, weapons, humanity, known } = member;
  // Counting only those in sight keeps the number from giving a hidden one away.
  const order = Math.max(-1, ...allModels(knownBoard(board)).map((model) => model.order)) + 1;
  return part === 'backup'
    ? newOfficer(board, { ...sheetOf(member), id, weapons, standIn: true }, order, at, facing)
    : newSuspect(board, id, order, {
        ...sheetOf(member),
        at,
        facing,
        rank: part,
        humanity: known ? humanity : 'unknown',
      });
}

export function isOnStage(board: Board | null, id: ModelId): boolean {
  const model = board && findModel(board, id);
  return Boolean(model) && model?.condition !== 'escaped';
}

/** Wounds and what has been found out stay with an NPC from scene to scene. */
export function asPlayed(board: Board, member: CastMember): CastMember {
  const model = findModel(board, member.id);
  if (!model) return member;
  const wounds = model.profile.vitality - model.vitality;
  const known = model.side === 'police' || model.humanity !== 'unknown';
  return wounds === member.wounds && known === member.known ? member : { ...member, wounds, known };
}

export function* bringOn(play: BoardPlay, model: Model, humanity: Humanity): Procedure {
  const board = withModel(play.world, model);
  play.edit(({ models, secrets }) => {
    Object.assign(models, isBoardless(board) ? spreadApart(board).models : board.models);
    if (model.side === 'suspect') secrets.humanity[model.id] = humanity;
  });
  announce(play, model.id, model.hidden ? 'lies in wait.' : 'enters the scene.');
  if (!model.hidden) haltTravel(play);
  if (play.world.round > 0) yield* settle(play);
}

export function takeOff(play: BoardPlay, id: ModelId): void {
  announce(play, id, 'leaves the scene.');
  // Backup may have a place in this round's turn order.
  if (modelOf(play.world, id).side === 'police' && play.world.round > 0)
    return change(play, id, { condition: 'escaped' });
  return play.edit(({ models, lastSeen, secrets }) => {
    delete models[id];
    delete lastSeen[id];
    delete secrets.humanity[id];
  });
}

/** Carries the GM's edits over to someone who is in the scene. */
export function recast(play: BoardPlay, member: CastMember): void {
  const { id, part, weapons, humanity, known } = member;
  if (part === 'backup') return change(play, id, { ...sheetOf(member), weapons });
  change(play, id, { ...sheetOf(member), rank: part, humanity: known ? humanity : 'unknown' });
  return play.edit(({ secrets }) => void (secrets.humanity[id] = humanity));
}
