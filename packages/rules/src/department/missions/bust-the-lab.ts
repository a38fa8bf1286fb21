import {
  keysOf,
  minBy,
  must,
  range,
  rollDie,
  seededRandom,
  type Procedure,
  type Random,
  type Result,
} from '../../core/index.ts';
import { bearing, canStand, CM, distance, isInside, nearestRoom, type Point } from '../../geometry/index.ts';
import { byTest } from '../actions/action.ts';
import { WEAPONS } from '../cast/armory.ts';
import { opponentsOf } from '../combat/attacks.ts';
import { EVIDENCE, officers, suspectOf, type Board, type Chip, type Site } from '../board.ts';
import { shuffled } from '../boards/city.ts';
import { generateLab } from '../boards/lab.ts';
import { coverAgainst, coverSpots, solidSites } from '../combat/cover.ts';
import type { GoalRoll } from '../dice/checks.ts';
import { gainEvidenceOfChoice } from '../interviews.ts';
import {
  gapBetween,
  inContact,
  isStanding,
  lacksSkill,
  type ModelId,
  type Officer,
  type Suspect,
} from '../cast/models.ts';
import { fieldAt, routeToModel } from '../ground/movement.ts';
import { diceIn, goalRoll } from '../dice/pools.ts';
import { orderedRoll } from '../dice/rolls.ts';
import { rollRunningDistance } from '../ground/running.ts';
import {
  addSite,
  changeSite,
  haltTravel,
  type BoardPlay,
  type Deed,
  type Mission,
  type Plan,
} from '../play.ts';
import { knownSuspects, reveal } from '../secrets.ts';
import { hasLineOfSight } from '../ground/sight.ts';
import { nextName, spawn } from '../staging/spawning.ts';
import { follow } from '../subroutines/flight.ts';
import { roomOf, roomsOf, type Room } from '../ground/terrain.ts';
import { announce, tell } from '../telling.ts';
import { roomNear } from './placement.ts';
import { floorAt, isInStairwell, landingOf, runForStairs, squeezeDeeds, stairDeeds } from './stairs.ts';

const CHIPS: readonly Chip[] = ['lab', 'guards', 'guards', 'blank', 'blank', 'blank'];
const EQUIPMENT = ['Skin vat', 'Centrifuge', 'Gene printer', 'Server rack', 'Cold store'];
const WRECKS_ON = 5;

export const bustTheLab: Mission = {
  id: 'bust-the-lab',
  number: 6,
  title: 'Bust the Lab',
  briefing:
    'One of six floors is a synthskin lab, and two hold guards. Stepping out of a stairwell turns that floor’s chip over, and the first that is not blank alerts them all. Then the cooks start smashing the evidence: put every suspect down before it is gone.',
  cost: { budget: 10, people: 1, place: 1, financial: 1 },
  yields: ['people', 'place', 'electronic', 'financial', 'physical'],
  prohibitions: [],
  terrain: (seed, scale) => generateLab(seed, scale),
  deploy: { from: 'stairwell', withinCm: 0, inTheOpen: true },

  *setUp(play) {
    // Dice, not the board's seed, which every player has.
    const bag = [...CHIPS];
    for (const { id, name } of roomsOf(play.world.terrain, 'floor')) {
      const face = yield* rollDie(`chip:${id}`, bag.length);
      const chip = must(bag.splice(face - 1, 1)[0]);
      play.edit(({ secrets }) => void (secrets.chips[id] = chip));
      play.emit('gm', { type: 'outcome', text: `${name}: ${chip}.`, tone: 'plain' });
    }
  },

  triggers: [
    {
      withinCm: 0,
      subjects: (board) =>
        roomsOf(board.terrain, 'floor')
          .filter(({ id }) => !(id in board.chips))
          .map((floor) => landingOf(board, floor)),
      resolve: flipChip,
    },
  ],

  *react(play) {
    for (const { id, at } of officers(play.world).filter(isStanding)) {
      const floor = floorAt(play.world, at);
      if (floor && !(floor.id in play.world.chips) && !isInStairwell(play.world, at))
        yield* flipChip(play, id, floor.id);
    }
  },

  deeds: (board, officer) => [
    ...untried(board).map((site): Deed => {
      const plan = (): Result<Plan> =>
        byTest(
          {
            title: `Process the ${site.name.toLowerCase()}`,
            detail: 'One try, for 2 evidence of any kind. What is left is tried at the end.',
            verb: 'Process',
            does: `goes over the ${site.name.toLowerCase()}.`,
          },
          processing(board, officer),
          3,
          (play, passed) => processed(play, officer.id, site, passed),
        );
      return {
        id: `process:${site.id}`,
        clickable: true,
        name: `Process the ${site.name.toLowerCase()}`,
        kind: 'investigation',
        skill: 'process-evidence',
        subject: site,
        withinCm: 0,
        plan,
      };
    }),
    ...squeezeDeeds(board, officer),
    ...stairDeeds(board, officer, isCleared(board, officer.at)),
  ],

  // R-54: they skip the table unless they are in a fight.
  activate(play, suspect) {
    const isWrecking =
      suspect.role === 'wrecker' &&
      suspect.subroutine === 'hostile' &&
      opponentsOf(play.world, suspect).length === 0;
    const site = minBy(solidSites(play.world), (each) => gapBetween(suspect, each));
    return isWrecking && site && floorAt(play.world, suspect.at) === floorAt(play.world, site.at)
      ? wreck(play, suspect, site)
      : undefined;
  },

  overrule: (play, suspect, result) => (result === 'keep-running' ? runForStairs(play, suspect) : undefined),

  objectives(board) {
    const cast = knownSuspects(board);
    const [loose, gone] = [
      cast.filter(isStanding).length,
      cast.filter(({ condition }) => condition === 'escaped').length,
    ];
    const [isFound, whole] = [cast.length > 0, solidSites(board).length];
    const allDown = isFound && loose === 0 ? 'met' : 'open';
    return [
      {
        text: 'Put down every suspect',
        progress: isFound
          ? `${cast.length - loose - gone} of ${cast.length} down${gone > 0 ? `, ${gone} got away` : ''}`
          : 'Nobody found yet',
        status: gone > 0 ? 'missed' : allDown,
      },
      {
        text: 'Save the equipment',
        progress: isFound ? `${whole} of ${EQUIPMENT.length} whole` : 'Find the lab',
        status: isFound && whole === 0 ? 'missed' : allDown,
      },
    ];
  },

  isOver: (board) =>
    knownSuspects(board).length > 0 &&
    (solidSites(board).length === 0 || !knownSuspects(board).some(isStanding)),

  // R-55: each piece left gets one roll, by whoever is best at it.
  *wrapUp(play) {
    const able = officers(play.world).filter(
      (officer) => isStanding(officer) && !lacksSkill(officer, 'process-evidence'),
    );
    const best = minBy(able, (officer) => -diceIn(processing(play.world, officer)).dice);
    if (!best || play.world.ending !== 'completed') return;
    for (const site of untried(play.world)) {
      const title = `Process the ${site.name.toLowerCase()}`;
      const { verdict } = yield* orderedRoll(
        play,
        processing(play.world, best),
        { tn: 3 },
        title,
        'Pass for 2 evidence of any kind.',
      );
      yield* processed(play, best.id, site, verdict === 'passed');
    }
  },
};

function isCleared(board: Board, at: Point): boolean {
  const floor = floorAt(board, at);
  return (
    floor !== undefined &&
    floor.id in board.chips &&
    !knownSuspects(board).some((suspect) => isStanding(suspect) && isInside(floor, suspect.at))
  );
}

function untried(board: Board): Site[] {
  return solidSites(board).filter(({ state }) => state === 'fresh');
}

function processing(board: Board, officer: Officer): GoalRoll {
  return goalRoll(board, officer, 'process-evidence', 'Process Evidence', { skill: 'process-evidence' });
}

function* processed(play: BoardPlay, officer: ModelId, { id, name }: Site, passed: boolean): Procedure {
  changeSite(play, id, { state: 'done', triedBy: [officer] });
  if (passed) yield* gainEvidenceOfChoice(play, officer, name, 2, keysOf(EVIDENCE));
  else tell(play, officer, `gets nothing from the ${name.toLowerCase()}.`, 'bad');
}

function* flipChip(play: BoardPlay, officer: ModelId, id: string): Procedure {
  const { chips } = play.world.secrets;
  const chip = must(chips[id]);
  announce(play, officer, `steps out onto ${roomOf(play.world.terrain, id).name.toLowerCase()}.`);
  play.edit((board) => void Object.assign(board.chips, chip === 'blank' ? { [id]: chip } : chips));
  const text = {
    blank: 'The floor is empty.',
    guards: 'Guards! The whole building knows.',
    lab: 'The lab! The whole building knows.',
  }[chip];
  play.emit('everyone', { type: 'outcome', text, tone: chip === 'blank' ? 'plain' : 'bad' });
  if (chip === 'blank') return;
  const armored: Partial<Suspect> = { role: 'guard', gear: ['light-armor'] };
  for (const floor of roomsOf(play.world.terrain, 'floor')) {
    const random = seededRandom(play.world.terrain.seed + floor.x + floor.y);
    if (chips[floor.id] === 'guards')
      yield* garrison(play, floor, random, 'Guard', { ...armored, weapon: 'blaster-rifle' });
    if (chips[floor.id] !== 'lab') continue;
    for (const [index, name] of EQUIPMENT.entries())
      addSite(play, {
        id: `equipment-${index + 1}`,
        kind: 'equipment',
        name,
        at: anywhereOn(play.world, floor, random, CM),
        radius: CM,
      });
    yield* garrison(play, floor, random, 'Cook', { role: 'wrecker', weapon: 'slug-pistol' });
    yield* garrison(play, floor, random, 'Gunman', { ...armored, weapon: 'sub-machine-gun' });
  }
}

/** Clear of the stairs. Equipment gets a base's room all round, so that it never shuts anyone in. */
function anywhereOn(board: Board, floor: Room, random: Random, size = 0): Point {
  const spot = { x: floor.x + random(CM, floor.width - CM), y: floor.y + random(CM, floor.height - CM) };
  const field = fieldAt(board, spot);
  const roomy = { ...field, ground: { ...field.ground, radius: size + 2 * field.ground.radius + CM / 10 } };
  const isAway = (at: Point): boolean =>
    !isInStairwell(board, at) && distance(at, landingOf(board, floor).at) > 4 * CM;
  return (size > 0 ? nearestRoom(roomy, spot, isAway) : undefined) ?? roomNear(board, spot, isAway);
}

/** D6 Hostile suspects. Those with a fight in mind stand in cover and in sight of the stairs, where they can. */
function* garrison(
  play: BoardPlay,
  floor: Room,
  random: Random,
  name: string,
  casting: Partial<Suspect>,
): Procedure {
  const count = yield* rollDie(`${name.toLowerCase()}s:${floor.id}`);
  play.emit('everyone', {
    type: 'table-roll',
    face: count,
    text: `${floor.name}: ${count} × ${name}, with ${WEAPONS[must(casting.weapon)].name.toLowerCase()}.`,
  });
  const door = landingOf(play.world, floor).at;
  for (const _ of range(1, count)) {
    const board = play.world;
    const field = fieldAt(board, door);
    const isInSight = (at: Point): boolean =>
      isInside(floor, at) &&
      distance(at, door) > 5 * CM &&
      !isInStairwell(board, at) &&
      canStand(field, at) &&
      hasLineOfSight(board, door, at);
    const isPost = (at: Point): boolean => isInSight(at) && coverAgainst(board, door, at).length > 0;
    const anywhere = anywhereOn(board, floor, random);
    const at =
      casting.role === 'guard'
        ? (shuffled(coverSpots(board.terrain), random).find(isPost) ?? roomNear(board, anywhere, isInSight))
        : anywhere;
    yield* spawn(play, {
      name: nextName(board, name),
      at,
      facing: bearing(at, door),
      subroutine: 'hostile',
      wanted: true,
      lastSawOfficerAt: door,
      ...casting,
    });
  }
}

function* wreck(play: BoardPlay, { id }: Suspect, site: Site): Procedure {
  const name = site.name.toLowerCase();
  announce(play, id, `goes for the ${name}.`);
  const route = routeToModel(play.world, suspectOf(play.world, id), site);
  const moves = route !== undefined && route.length > 1;
  if (moves) yield* follow(play, id, route, yield* rollRunningDistance(play, id));
  const wrecker = suspectOf(play.world, id);
  if (!isStanding(wrecker) || !inContact(wrecker, site) || (moves && wrecker.stunned)) return;
  reveal(play, id, 'gives themselves away.');
  const face = yield* rollDie(`wreck:${id}`);
  play.emit('everyone', {
    type: 'table-roll',
    face,
    text: `The ${name} ${face >= WRECKS_ON ? 'is destroyed' : 'survives'}.`,
  });
  if (face < WRECKS_ON) return;
  changeSite(play, site.id, { state: 'ruined' });
  haltTravel(play);
}
