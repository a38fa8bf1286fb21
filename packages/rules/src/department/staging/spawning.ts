import { must, newId, rollDie, seededRandom, type Procedure } from '../../core/index.ts';
import { allModels, suspectOf, suspects, type Board } from '../board.ts';
import type { ModelId, Suspect } from '../cast/models.ts';
import { change, haltTravel, type BoardPlay } from '../play.ts';
import { primeOf, PRIMES, type PrimeId } from '../primes/dossiers.ts';
import { learnHumanity, revealHumanity } from '../secrets.ts';

export type Casting = Pick<Suspect, 'name' | 'at' | 'facing'> & Partial<Suspect>;

export const UNHURT = { condition: 'standing', prone: false, stunned: false, burning: false } as const;

/** Minor, Normal and unarmed unless the mission says otherwise. */
export function newSuspect(
  { rules, terrain }: Pick<Board, 'rules' | 'terrain'>,
  id: ModelId,
  order: number,
  casting: Casting,
): Suspect {
  const profile = rules.statBlocks[`${casting.rank ?? 'minor'}-suspect`];
  return {
    id,
    order,
    side: 'suspect',
    rank: 'minor',
    role: '',
    sex: 'male',
    profile,
    weapon: 'fists',
    gear: [],
    radius: terrain.baseRadius,
    vitality: profile.vitality,
    ...UNHURT,
    hidden: false,
    subroutine: 'normal',
    humanity: 'unknown',
    lead: 'none',
    wanted: false,
    warrant: null,
    hasAttacked: false,
    submits: false,
    stoodUp: false,
    questioned: false,
    scanned: false,
    memoryWiped: false,
    lastSawOfficerAt: null,
    quarry: null,
    ...casting,
  };
}

/** Humanity is one secret D6, rolled now: 4+ is human. A Humanity warrant has rolled a major suspect's already, and a casting may state it. */
export function* spawn(
  play: BoardPlay,
  { humanity: stated = 'unknown', ...casting }: Casting,
): Procedure<ModelId> {
  const board = play.world;
  const prime = primeOf(board);
  const id = yield* newId('suspect');
  const order = allModels(board).length;
  // It only matters to a Flirt, and the board's seed is random enough for that.
  const sex = seededRandom(board.terrain.seed + order)(0, 1) ? 'female' : 'male';
  const given = prime?.hatesFabricants ? 'human' : stated === 'unknown' ? null : stated;
  const known = given ?? (casting.rank === 'major' ? board.majorIs : null);
  const face = known ? undefined : yield* rollDie(`true-humanity:${id}`);
  const humanity = known ?? (must(face) >= 4 ? 'human' : 'fabricant');
  const warrant =
    !given && known === 'fabricant' && board.warrants.includes('shoot-on-sight') ? 'shoot-on-sight' : null;
  const { weapon = 'fists' } = casting;
  const suspect = newSuspect(board, id, order, {
    sex,
    warrant,
    ...casting,
    weapon: prime?.rearms?.[weapon] ?? weapon,
  });
  play.edit(({ models, secrets }) => {
    Object.assign(models, { [id]: suspect });
    secrets.humanity[id] = humanity;
  });
  if (face)
    play.emit('gm', {
      type: 'table-roll',
      face,
      text: `${suspect.name} is secretly ${humanity === 'human' ? 'human' : 'a fabricant'}.`,
    });
  else if (given) learnHumanity(play, id, given);
  else revealHumanity(play, id);
  if (!suspect.hidden) haltTravel(play);
  return id;
}

/** Makes a suspect the prime suspect, whose profile nothing modifies. Wounds carry over. */
export function castAsPrime(
  play: BoardPlay,
  id: ModelId,
  prime: PrimeId,
  changes: Partial<Suspect> = {},
): void {
  const [{ name, sex, hatesFabricants }, profile] = [PRIMES[prime], play.world.rules.statBlocks[prime]];
  const before = suspectOf(play.world, id);
  const humanity = hatesFabricants ? 'human' : 'fabricant';
  const vitality = Math.max(0, profile.vitality - (before.profile.vitality - before.vitality));
  change(play, id, {
    name,
    sex,
    profile,
    vitality,
    humanity,
    rank: 'major',
    role: 'prime',
    wanted: true,
    ...changes,
  });
  play.edit(({ secrets }) => void (secrets.humanity[id] = humanity));
}

/** Numbers each of a kind, carrying on from any who came before. */
export function nextName(board: Board, kind: string): string {
  return `${kind} ${suspects(board).filter(({ name }) => name.startsWith(`${kind} `)).length + 1}`;
}
