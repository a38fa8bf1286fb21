import { must, range, refuse, rollDie, type Procedure, type Result } from '../../core/index.ts';
import { centreOf, CM, cutToLength, endOf, isInside, lengthOf, type Path } from '../../geometry/index.ts';
import { simply } from '../actions/action.ts';
import { officerOf, suspects, tally, type Board, type Site } from '../board.ts';
import { gainEvidence, gainEvidenceOfChoice } from '../interviews.ts';
import { isStanding, type ModelId, type Officer, type Suspect } from '../cast/models.ts';
import {
  addSite,
  addToTally,
  changeSite,
  changeTurn,
  haltTravel,
  type BoardPlay,
  type Deed,
  type Plan,
} from '../play.ts';
import { knownBoard } from '../secrets.ts';
import { canSee } from '../ground/sight.ts';
import { roomsOf, type Room } from '../ground/terrain.ts';
import { announce, tell } from '../telling.ts';
import { roomNear } from './placement.ts';

const WELL_PLANTED = 2;

function seenIn(office: Room, officer: ModelId): string {
  return `seen ${office.id} ${officer}`;
}

function bugIn({ sites }: Board, { id }: Room): Site | undefined {
  return sites.find((site) => site.id === `bug-${id}`);
}

export function liveBugs({ sites }: Board): Site[] {
  return sites.filter(({ kind, state }) => kind === 'bug' && state === 'done');
}

/** A guard who sees any part of the path that lies in the office, whether or not the officer is hidden. */
function witness(board: Board, office: Room, path: Path): Suspect | undefined {
  const steps = range(0, Math.ceil(lengthOf(path) / (CM / 2))).map((step) =>
    endOf(cutToLength(path, (step * CM) / 2)),
  );
  const inside = [...steps, endOf(path)].filter((at) => isInside(office, at));
  return suspects(knownBoard(board)).find(
    (guard) => isStanding(guard) && inside.some((at) => canSee(board, guard, { at })),
  );
}

export function bugWarnings(board: Board, officer: Officer, path: Path): string[] {
  return roomsOf(board.terrain, 'office').flatMap((office) => {
    const bug = bugIn(board, office);
    const guard =
      !bug || (bug.state === 'fresh' && bug.triedBy.includes(officer.id))
        ? witness(board, office, path)
        : undefined;
    return guard
      ? [`${guard.name} would see ${officer.name} in the office, which spoils a bug planted on this visit.`]
      : [];
  });
}

/** A visit lasts from entering to leaving. Its bug goes live on leaving, unless a guard saw any of it. */
export function watchOffices(play: BoardPlay, id: ModelId, path: Path): void {
  for (const office of roomsOf(play.world.terrain, 'office')) {
    const guard = tally(play.world, seenIn(office, id)) === 0 && witness(play.world, office, path);
    if (guard) {
      addToTally(play, seenIn(office, id));
      tell(play, guard.id, `sees ${officerOf(play.world, id).name} in the office.`, 'bad');
      haltTravel(play);
    }
    const [wasSeen, hasLeft, bug] = [
      tally(play.world, seenIn(office, id)) > 0,
      !isInside(office, endOf(path)),
      bugIn(play.world, office),
    ];
    if (bug?.state === 'fresh' && bug.triedBy.includes(id) && (wasSeen || hasLeft)) {
      changeSite(play, bug.id, { state: wasSeen ? 'ruined' : 'done' });
      tell(
        play,
        id,
        wasSeen ? 'was seen, so the bug will be found.' : 'is out unseen. The bug is live.',
        wasSeen ? 'bad' : 'good',
      );
    }
    if (wasSeen && hasLeft) addToTally(play, seenIn(office, id), -1);
  }
}

/** One bug for each office. It takes a whole turn. */
export function bugDeeds(board: Board, officer: Officer): Deed[] {
  return roomsOf(board.terrain, 'office')
    .filter((office) => !bugIn(board, office))
    .map((office): Deed => {
      const title = `Plant a bug in the ${office.name.toLowerCase()}`;
      const deed = { id: `bug:${office.id}`, name: title, pressing: true };
      // From outside it is somewhere to head for.
      const subject = {
        id: office.id,
        name: office.name,
        at: roomNear(board, centreOf(office), (at) => isInside(office, at)),
        radius: 0,
      };
      if (!isInside(office, officer.at))
        return { ...deed, subject, plan: () => refuse('Get into the office first') };
      return { ...deed, plan: () => planBug(board, officer, office, title) };
    });
}

function planBug(board: Board, { id, at }: Officer, office: Room, title: string): Result<Plan> {
  const { moved, acted } = must(board.turn);
  if (tally(board, seenIn(office, id)) > 0)
    return refuse('A guard has seen this visit. Leave, and come back unseen');
  if (moved > 0 || acted) return refuse('It takes a whole turn');
  return simply(
    title,
    'It takes the whole turn, and goes live once you are out unseen.',
    'Plant it',
    (play) => {
      announce(play, id, 'plants a bug.');
      addSite(play, { id: `bug-${office.id}`, kind: 'bug', name: office.name, at, radius: 0, triedBy: [id] });
      //
      if (suspects(board).every(({ subroutine }) => subroutine !== 'hostile'))
        addToTally(play, `well planted bug-${office.id}`);
      changeTurn(play, (turn) => Object.assign(turn, { acted: true, moveLeft: 0, over: true }));
    },
  );
}

/** Each live bug gives D6 of Electronic and Financial evidence. */
export function* listenIn(play: BoardPlay): Procedure {
  for (const { id, name, triedBy } of liveBugs(play.world)) {
    const face = yield* rollDie(`bug:${id}`);
    play.emit('everyone', {
      type: 'table-roll',
      face,
      text: `The bug in the ${name.toLowerCase()} gives ${face} evidence.`,
    });
    yield* gainEvidenceOfChoice(play, must(triedBy[0]), `The bug in the ${name.toLowerCase()}`, face, [
      'electronic',
      'financial',
    ]);
    if (tally(play.world, `well planted ${id}`) > 0)
      gainEvidence(play, must(triedBy[0]), 'electronic', WELL_PLANTED);
  }
}
