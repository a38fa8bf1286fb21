import { newId, rollDie, type Procedure } from '../core/index.ts';
import type { Point } from '../geometry/index.ts';
import { allModels, type BoardPlay, type ModelId, type Officer, type Suspect } from './board.ts';
import type { OfficerRecord } from './officers.ts';
import { MINOR_SUSPECT } from './profiles.ts';
import { WEAPONS } from './armory.ts';

type Casting = Pick<Suspect, 'name' | 'at' | 'facing'> & Partial<Suspect>;

/** Normal and unarmed unless the mission says otherwise. */
export function minorSuspect(id: ModelId, order: number, casting: Casting): Suspect {
  return {
    id,
    order,
    side: 'suspect',
    profile: MINOR_SUSPECT,
    weapon: 'fists',
    gear: [],
    vitality: MINOR_SUSPECT.vitality,
    condition: 'standing',
    hidden: false,
    subroutine: 'normal',
    humanity: 'unknown',
    lead: 'none',
    wanted: false,
    hasAttacked: false,
    submits: false,
    questioned: false,
    scanned: false,
    lastSawOfficerAt: null,
    ...casting,
  };
}

/** Humanity is one secret D6, rolled now: 4+ is human. */
export function* spawnMinorSuspect(play: BoardPlay, casting: Casting): Procedure<ModelId> {
  const suspect = minorSuspect(yield* newId('suspect'), allModels(play.world).length, casting);
  const face = yield* rollDie(`true-humanity:${suspect.id}`);
  const humanity = face >= 4 ? 'human' : 'fabricant';
  play.edit((board) => {
    Object.assign(board.models, { [suspect.id]: suspect });
    board.secrets.humanity[suspect.id] = humanity;
  });
  play.emit('gm', {
    type: 'table-roll',
    face,
    text: `${suspect.name} is secretly ${humanity === 'human' ? 'human' : 'a fabricant'}.`,
  });
  return suspect.id;
}

/** Officers start hidden, with Fate equal to Logic and any blaster on stun. */
export function officerOnBoard(
  { id, name, profile, weapon, gear }: OfficerRecord,
  order: number,
  at: Point,
  facing: number,
): Officer {
  return {
    id,
    name,
    order,
    side: 'police',
    profile,
    weapon,
    gear,
    at,
    facing,
    vitality: profile.vitality,
    condition: 'standing',
    hidden: true,
    fate: profile.logic,
    iap: 0,
    setToStun: WEAPONS[weapon].canSetToStun ?? false,
  };
}
