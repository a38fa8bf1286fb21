import { atOnce, keysOf, minBy, must, seededRandom, type Procedure, type Result } from '../../core/index.ts';
import {
  ahead,
  bearing,
  between,
  centreOf,
  CM,
  distance,
  isInside,
  rounded,
  type Point,
} from '../../geometry/index.ts';
import { byTest } from '../actions/action.ts';
import { setDoor } from '../actions/doors.ts';
import { isWeapon, WEAPONS } from '../cast/armory.ts';
import { planCloseAttack } from '../combat/attacks.ts';
import { doorState, officerOf, officers, suspectOf, suspects, tally, type Board } from '../board.ts';
import { generateClub } from '../boards/club.ts';
import { resolveAttack, switchSubroutine } from '../combat/combat.ts';
import { addToTally, change, type BoardPlay, type Deed, type Mission, type Plan } from '../play.ts';
import { newCrowd } from '../staging/crowds.ts';
import { isStanding, type ModelId, type Officer, type Suspect } from '../cast/models.ts';
import { routeToModel } from '../ground/movement.ts';
import { goalRoll } from '../dice/pools.ts';
import { SKILLS } from '../cast/profiles.ts';
import { randomHeading } from '../dice/rolls.ts';
import { knownSuspects } from '../secrets.ts';
import { canSee } from '../ground/sight.ts';
import { spawn } from '../staging/spawning.ts';
import { follow } from '../subroutines/flight.ts';
import type { ResultId } from '../subroutines/tables.ts';
import { roomOf, type Door, type Terrain } from '../ground/terrain.ts';
import { announce, tell } from '../telling.ts';
import { bugDeeds, bugWarnings, listenIn, liveBugs, watchOffices } from './bugs.ts';
import { wayOut } from './leaving.ts';
import { roomNear } from './placement.ts';

const DOORS = { bouncer: 'front', 'back-guard': 'back' } as const;
const ENTRY_TRIES = 2;
/** Normal guards hold their posts, or the club would empty. */
const LEAVES_POST: ReadonlySet<ResultId> = new Set(['wander', 'slip-away', 'panic', 'bolt']);

export const theNightclub: Mission = {
  id: 'the-nightclub',
  number: 5,
  title: 'The Nightclub',
  briefing:
    'Talk your way past a door guard, or put down the one at the back. Then slip into an office, spend a whole turn planting a bug, and slip out, all while no guard is looking. Leave by any edge. The music deafens: inside, guards notice only what is in front of them.',
  cost: { budget: 10, place: 2 },
  yields: ['electronic', 'financial'],
  prohibitions: [
    'No backup, and no weapons but pistols and sub machine guns.',
    '2 IAP for attacking a guard who has attacked nobody.',
    '1 IAP for each shot in the crowded hall, on top of the usual 1 for firing near a crowd.',
  ],
  forbids: (item) =>
    item === 'backup' || (isWeapon(item) && WEAPONS[item].frame !== 'pistol' && item !== 'sub-machine-gun'),
  terrain: (seed, scale) => generateClub(seed, scale),
  deploy: { from: 'any-edge', withinCm: 5 },

  *setUp(play) {
    const { terrain } = play.world;
    const [random, hall] = [seededRandom(terrain.seed), roomOf(terrain, 'hall')];
    const guard: Partial<Suspect> = { weapon: 'slug-pistol', gear: ['light-armor'] };
    const [front, back] = [outside(terrain, 'front'), outside(terrain, 'back')];
    const beside = ({ at, facing }: Post, out: number, aside: number): Point =>
      rounded(ahead(ahead(at, facing, out * CM), facing + 90, aside * CM));
    yield* spawn(play, {
      ...guard,
      name: 'Bouncer',
      role: 'bouncer',
      at: roomNear(play.world, beside(front, 1.5, 2.8)),
      facing: front.facing,
    });
    yield* spawn(play, {
      ...guard,
      name: 'Back guard',
      role: 'back-guard',
      weapon: 'sub-machine-gun',
      at: roomNear(play.world, beside(back, 1.5, 2.8)),
      facing: back.facing,
    });
    for (const n of [1, 2]) {
      const spot = { x: hall.x + (hall.width * n) / 3, y: hall.y + (hall.height * random(30, 70)) / 100 };
      yield* spawn(play, {
        ...guard,
        name: `Guard ${n}`,
        role: 'guard',
        at: roomNear(play.world, spot, (at) => isInside(hall, at)),
        facing: random(0, 359),
      });
    }
    const { x, y, width, height } = hall;
    const dancers = {
      ...newCrowd('dancers', rounded(centreOf(hall))),
      room: { x, y, width, height },
      dispersesOn: 5,
    };
    play.edit((board) => void (board.crowds = [newCrowd('queue', beside(front, 3.5, -5.5)), dancers]));
  },

  triggers: [],

  deeds: (board, officer) => [
    ...wayIn(board, officer),
    ...bugDeeds(board, officer),
    wayOut(
      { ...board.terrain, x: 0, y: 0 },
      officer,
      board.sites.some(({ kind }) => kind === 'bug'),
    ),
  ],
  warnings: (board, officer, path) => bugWarnings(board, officer, path),
  afterWalk: (play, officer, path) => atOnce(() => watchOffices(play, officer, path)),

  react: (play) =>
    atOnce(() => {
      for (const { id, at } of officers(play.world).filter(isStanding)) watchOffices(play, id, [at]);
      radio(play);
      const isBackOpen = suspects(play.world, 'back-guard').some((guard) => !isStanding(guard));
      if (isBackOpen && isGuarded(play.world, 'back')) setDoor(play, 'back', 'shut');
    }),

  activate(play, suspect) {
    const quarry = suspect.quarry === null ? undefined : officerOf(play.world, suspect.quarry);
    if (!quarry || suspect.subroutine !== 'hostile') return undefined;
    if (isStanding(quarry) && !canSee(play.world, suspect, quarry)) return answerRadio(play, suspect, quarry);
    change(play, suspect.id, { quarry: null });
    return undefined;
  },

  overrule: (play, { id, subroutine }, result) =>
    subroutine === 'normal' && LEAVES_POST.has(result) ? holdPost(play, id) : undefined,

  objectives(board) {
    const [live, team] = [liveBugs(board).length, officers(board)];
    const gone = team.filter(({ condition }) => condition === 'escaped').length;
    const isAlerted = knownSuspects(board).some(({ wanted }) => wanted);
    return [
      { text: 'Bug an office unseen', progress: `${live} of 2 bugs live`, status: live > 0 ? 'met' : 'open' },
      {
        text: 'Alert no guard',
        progress: isAlerted ? 'They know' : 'All quiet',
        status: isAlerted ? 'missed' : board.ending ? 'met' : 'open',
        optional: true,
      },
      {
        text: 'Leave by any edge',
        progress: `${gone} of ${team.length} out`,
        status: gone > 0 && !team.some(isStanding) ? 'met' : 'open',
      },
    ];
  },

  // It ends as any mission does, when no officer is left standing on the board.
  isOver: () => false,
  wrapUp: (play) => listenIn(play),
};

interface Post {
  readonly at: Point;
  readonly facing: number;
}

function doorOf({ doors }: Terrain, id: string): Door {
  return must(
    doors.find((door) => door.id === id),
    `door ${id}`,
  );
}

/** The middle of an entrance, facing out. */
function outside(terrain: Terrain, id: string): Post {
  const { a, b } = doorOf(terrain, id);
  const at = between(a, b, 0.5);
  return {
    at,
    facing:
      (bearing(a, b) + (isInside(roomOf(terrain, 'hall'), ahead(at, bearing(a, b) + 90, CM)) ? 270 : 90)) %
      360,
  };
}

function isGuarded(board: Board, id: string): boolean {
  return doorState(board, doorOf(board.terrain, id)) === 'guarded';
}

/** two tries for the team, with either skill on either guard, and a pass admits everyone. */
function wayIn(board: Board, officer: Officer): Deed[] {
  const left = ENTRY_TRIES - tally(board, 'entry-tries');
  const guards = suspects(board, ...keysOf(DOORS)).filter(
    (guard) => isStanding(guard) && guard.subroutine === 'normal',
  );
  if (left <= 0 || !isGuarded(board, 'front')) return [];
  return guards.flatMap((guard) =>
    (['negotiate', 'intimidate'] as const).map((skill): Deed => {
      const title = `${skill === 'negotiate' ? 'Talk' : 'Bully'} your way past ${guard.name}`;
      const detail = left > 1 ? 'The team has two tries.' : 'The last try: fail, and the guard grapples you.';
      const roll = goalRoll(board, officer, skill, SKILLS[skill].name, { skill, about: guard });
      const plan = (): Result<Plan> =>
        byTest(
          { title, detail, verb: SKILLS[skill].name, does: `has a word with ${guard.name}.` },
          roll,
          3,
          (play, passed) => tryDoor(play, officer.id, guard.id, passed),
        );
      return {
        id: `${skill}:${guard.id}`,
        name: title,
        kind: 'investigation',
        subject: guard,
        withinCm: 0,
        pressing: true,
        plan,
      };
    }),
  );
}

function* tryDoor(play: BoardPlay, officer: ModelId, guard: ModelId, passed: boolean): Procedure {
  addToTally(play, 'entry-tries');
  if (passed) {
    for (const door of Object.values(DOORS)) setDoor(play, door, 'shut');
    return tell(play, guard, 'waves the team in.', 'good');
  }
  if (tally(play.world, 'entry-tries') < ENTRY_TRIES) return tell(play, guard, 'is not convinced.', 'bad');
  change(play, guard, { lastSawOfficerAt: officerOf(play.world, officer).at });
  switchSubroutine(play, guard, 'hostile');
  const grapple = planCloseAttack(
    play.world,
    suspectOf(play.world, guard),
    officerOf(play.world, officer),
    'grapple',
  );
  return grapple.ok ? yield* resolveAttack(play, grapple.attack) : undefined;
}

/** When a door guard turns Hostile, the two inside make for whoever caused it. */
function radio(play: BoardPlay): void {
  const caller = suspects(play.world, ...keysOf(DOORS)).find(
    (guard) => guard.subroutine === 'hostile' && !guard.hidden,
  );
  const culprit =
    caller && minBy(officers(play.world), ({ at }) => distance(at, caller.lastSawOfficerAt ?? caller.at));
  if (!caller || !culprit || tally(play.world, 'radioed') > 0) return;
  addToTally(play, 'radioed');
  tell(play, caller.id, 'calls it in on the radio.', 'bad');
  for (const { id } of suspects(play.world, 'guard')) {
    change(play, id, { quarry: culprit.id, lastSawOfficerAt: culprit.at });
    switchSubroutine(play, id, 'hostile');
  }
}

/** No table turns a suspect who sees an officer, so without this a guard would stare for ever (H-14). */
function* holdPost(play: BoardPlay, id: ModelId): Procedure {
  change(play, id, { facing: yield* randomHeading(id) });
  tell(play, id, 'holds the post, and looks elsewhere.');
}

function* answerRadio(play: BoardPlay, guard: Suspect, quarry: Officer): Procedure {
  announce(play, guard.id, `makes for ${quarry.name}.`);
  yield* follow(play, guard.id, routeToModel(play.world, guard, quarry, CM));
  // In the noise, a guard with no step to take would never find someone at his back.
  const { at, condition } = suspectOf(play.world, guard.id);
  if (condition === 'standing') change(play, guard.id, { facing: bearing(at, quarry.at) });
}
