import { must, rollDie, type Procedure } from '../../core/index.ts';
import { nearestRoom } from '../../geometry/index.ts';
import { suspectOf } from '../board.ts';
import { switchSubroutine } from '../combat/combat.ts';
import type { Purpose } from '../dice/checks.ts';
import { who } from '../events.ts';
import { lookUp } from '../dice/goals.ts';
import { endOfTurn, isInPatch, startOfTurn } from '../combat/hazards.ts';
import { isStanding, type ModelId, type Officer, type Subroutine, type Suspect } from '../cast/models.ts';
import { fieldAt, routeTo } from '../ground/movement.ts';
import { goalRoll } from '../dice/pools.ts';
import { randomHeading, rollAgainstTarget } from '../dice/rolls.ts';
import { settle } from '../ground/walking.ts';
import { change, type BoardPlay } from '../play.ts';
import { announce, audienceFor, tell } from '../telling.ts';
import { attack, faceLastSighting, goToLastSighting, strikeAt, tacticText } from './aggression.ts';
import { assess, lookForOfficers } from './awareness.ts';
import { bolt, follow, goAndHide, runForEdge, runFrom, surrender, wander } from './flight.ts';
import { RESULT_TEXTS, SUBROUTINE_TABLES, type ResultId } from './tables.ts';

/** One suspect's turn in the NPC phase. */
export function* activate(play: BoardPlay, id: ModelId): Procedure {
  const { condition } = suspectOf(play.world, id);
  if (condition === 'restrained' || condition === 'knocked-out') yield* tryToGetUp(play, id);
  yield* startOfTurn(play, id);
  const { prone, burning } = suspectOf(play.world, id);
  if (isStanding(suspectOf(play.world, id))) {
    change(play, id, { submits: false, prone: false, stoodUp: prone });
    if (prone) announce(play, id, 'gets up.');
    const suspect = suspectOf(play.world, id);
    yield* burning
      ? beatOutFlames(play, suspect)
      : (play.mission.activate?.(play, suspect) ?? rollOnTable(play, id));
    yield* endOfTurn(play, id);
  }
  yield* settle(play);
}

/** No table covers it, and nobody would do anything else (H-12). */
function* beatOutFlames(play: BoardPlay, suspect: Suspect): Procedure {
  const spot = nearestRoom(fieldAt(play.world, suspect.at, suspect), suspect.at);
  if (spot) yield* follow(play, suspect.id, routeTo(play.world, suspect, spot));
  if (isInPatch(play.world, suspectOf(play.world, suspect.id), 'fire')) return;
  change(play, suspect.id, { burning: false });
  tell(play, suspect.id, 'beats out the flames.');
}

/** NPCs: Non-Lethal Force. */
function* tryToGetUp(play: BoardPlay, id: ModelId): Procedure {
  const isBound = suspectOf(play.world, id).condition === 'restrained';
  announce(play, id, isBound ? 'strains at the cuffs.' : 'stirs.');
  if (!(yield* passesResolve(play, id, 'escape', 5))) return;
  change(play, id, { condition: 'standing' });
  tell(play, id, isBound ? 'breaks free.' : 'comes to.', 'bad');
  switchSubroutine(play, id, 'hostile');
  yield* settle(play);
}

function* passesResolve(play: BoardPlay, id: ModelId, purpose: Purpose, tn: number): Procedure<boolean> {
  const roll = goalRoll(play.world, suspectOf(play.world, id), purpose, 'Resolve', { derived: 'resolve' });
  return (yield* rollAgainstTarget(play, roll, { tn })).verdict === 'passed';
}

export function* rollOnTable(play: BoardPlay, id: ModelId): Procedure {
  const suspect = suspectOf(play.world, id);
  const { subroutine } = suspect;
  const { situation, visible, suspectsSeen } = assess(play.world, suspect);
  if (visible[0]) change(play, id, { lastSawOfficerAt: visible[0].at });
  const face = yield* rollDie(`table:${id}`);
  const { row, faces } = lookUp(must(SUBROUTINE_TABLES[subroutine][situation]), face);
  play.emit(audienceFor(play, id), {
    type: 'activation',
    who: who(suspect),
    subroutine,
    situation,
    officersSeen: visible.length,
    suspectsSeen,
    face,
    faces,
    result: row.result,
    text: tacticText(play.world, suspect, visible[0], row.result) ?? RESULT_TEXTS[row.result],
  });
  yield* play.mission.overrule?.(play, suspect, row.result) ?? carryOut(play, id, row.result, visible);
}

function* switchAndRoll(play: BoardPlay, id: ModelId, subroutine: Subroutine): Procedure {
  switchSubroutine(play, id, subroutine);
  yield* rollOnTable(play, id);
}

/** Suspects always go for the closest visible officer. */
function* carryOut(play: BoardPlay, id: ModelId, result: ResultId, visible: readonly Officer[]): Procedure {
  switch (result) {
    case 'scan':
    case 'look-back':
      return yield* lookForOfficers(play, id);
    case 'look-for-more':
      return yield* lookForOfficers(play, id, { bonus: [{ label: 'On edge', dice: 1 }] });
    case 'look-around':
      return change(play, id, { facing: yield* randomHeading(id) });
    case 'wander':
      return yield* wander(play, id);
    case 'slip-away':
    case 'run-and-hide':
      return yield* goAndHide(play, id);
    case 'panic':
      return yield* switchAndRoll(play, id, 'fleeing');
    case 'calm-down':
      return yield* switchAndRoll(play, id, 'normal');
    case 'bolt':
      return yield* bolt(play, id, must(visible[0]));
    case 'submit':
      return change(play, id, { submits: true });
    case 'lash-out':
      switchSubroutine(play, id, 'hostile');
      return yield* strikeAt(play, id, must(visible[0]).id);
    case 'keep-running':
      return yield* runForEdge(play, id);
    case 'leg-it':
      return yield* runFrom(play, id, visible);
    case 'surrender':
      return surrender(play, id);
    case 'think-of-fighting':
      return yield* (yield* passesResolve(play, id, 'nerve', 2))
        ? switchAndRoll(play, id, 'hostile')
        : goAndHide(play, id);
    case 'think-of-fleeing':
      return yield* (yield* passesResolve(play, id, 'nerve', 2))
        ? attack(play, id, must(visible[0]), 'cover-and-fire')
        : switchAndRoll(play, id, 'fleeing');
    case 'look-where-they-were':
      faceLastSighting(play, id);
      return yield* lookForOfficers(play, id);
    case 'root-them-out':
      yield* goToLastSighting(play, id);
      return yield* lookForOfficers(play, id, { most: 1 });
    case 'advance':
    case 'cover-and-fire':
    case 'all-out':
      return yield* attack(play, id, must(visible[0]), result);
  }
}
