import { must, pickAtRandom, range, rollDie, type Procedure } from '../../../core/index.ts';
import { ahead, centreOf, CM, rounded } from '../../../geometry/index.ts';
import { officers, suspects, tally, type Board } from '../../board.ts';
import { switchSubroutine } from '../../combat/combat.ts';
import type { Gauge } from '../../missions/briefing.ts';
import { addToTally, haltTravel, type BoardPlay } from '../../play.ts';
import { headcount } from '../../staging/deployment-order.ts';
import { roomNear } from '../../missions/placement.ts';
import { isStanding, type Suspect } from '../../cast/models.ts';
import { rollD3 } from '../../dice/rolls.ts';
import { knownSuspects } from '../../secrets.ts';
import { nextName, spawn } from '../../staging/spawning.ts';
import { assess } from '../../subroutines/awareness.ts';
import { EDGES, headingTo } from '../../ground/terrain.ts';
import { changePlot, plotOf, surfaceOf } from './plot.ts';

const FIRST_WAVE_AFTER = 6;
const WAVES_EVERY = 3;
/** The round in which the next wave lands. */
const DUE = 'reinforcements-due';

export function isAlarmRaised(board: Board): boolean {
  return tally(board, DUE) > 0;
}

export function turnAllHostile(play: BoardPlay): void {
  for (const { id } of suspects(play.world)) switchSubroutine(play, id, 'hostile');
}

export function* raiseAlarm(play: BoardPlay, cause: string): Procedure {
  if (isAlarmRaised(play.world)) return;
  const due = play.world.round + FIRST_WAVE_AFTER;
  addToTally(play, DUE, due);
  play.emit('everyone', {
    type: 'outcome',
    text: `${cause} The alarm is raised: reinforcements arrive in round ${due}.`,
    tone: 'bad',
  });
  haltTravel(play);
  turnAllHostile(play);
  yield* callWave(play, (yield* rollDie('wave')) + headcount(officers(play.world)).players);
}

function* callWave(play: BoardPlay, count: number): Procedure {
  const edge = yield* pickAtRandom('wave-edge', EDGES);
  changePlot(play, { wave: { count, edge } });
  play.emit('gm', { type: 'outcome', text: `The next wave is ${count}, from the ${edge}.`, tone: 'plain' });
}

/** Any shot is heard, and a suspect who attacks does not do it quietly. */
export function* listenForTrouble(play: BoardPlay): Procedure {
  const attacker = suspects(play.world).find(({ hasAttacked }) => hasAttacked);
  if (tally(play.world, 'shots-fired') > 0) yield* raiseAlarm(play, 'The shot echoes.');
  else if (attacker) yield* raiseAlarm(play, `${attacker.name} has attacked.`);
}

function watchers(board: Board): Suspect[] {
  return suspects(board).filter(
    (suspect) => isStanding(suspect) && assess(board, suspect).visible.length > 0,
  );
}

/** At both ends of the NPC phase. The players are told only of those whom they can see. */
export function noteSightings(play: BoardPlay): void {
  const { round } = play.world;
  for (const { id, hidden } of isAlarmRaised(play.world) ? [] : watchers(play.world)) {
    changePlot(play, { sightings: { ...plotOf(play.world).sightings, [id]: round } });
    if (!hidden) play.edit(({ tallies }) => void (tallies[`sighting:${id}`] = round));
  }
}

/** whoever was attacked, or had the team in sight, has had a full turn to be put down. */
export function* checkAlarm(play: BoardPlay): Procedure {
  const board = play.world;
  if (isAlarmRaised(board)) return;
  const isCalledIn =
    suspects(board).some((suspect) => isStanding(suspect) && suspect.subroutine === 'hostile') ||
    watchers(board).some(({ id }) => plotOf(board).sightings[id] === board.round - 1);
  if (isCalledIn) yield* raiseAlarm(play, 'Someone has called it in.');
  noteSightings(play);
}

export function* landWave(play: BoardPlay): Procedure {
  if (tally(play.world, DUE) !== play.world.round) return;
  const { count, edge } = must(plotOf(play.world).wave, 'wave');
  const [surface, heading] = [surfaceOf(play.world), headingTo(edge)];
  const middle = ahead(
    centreOf(surface),
    heading,
    surface.width / 2 - play.world.terrain.baseRadius - CM / 10,
  );
  play.emit('everyone', {
    type: 'outcome',
    text: `Reinforcements from the ${edge}: ${count}, with assault rifles.`,
    tone: 'bad',
  });
  for (const place of range(1, count)) {
    const aside = (place - (count + 1) / 2) * 3 * CM;
    yield* spawn(play, {
      name: nextName(play.world, 'Raider'),
      role: 'reinforcement',
      at: roomNear(play.world, rounded(ahead(middle, heading + 90, aside))),
      facing: (heading + 180) % 360,
      weapon: 'assault-rifle',
      subroutine: 'hostile',
      humanity: 'fabricant',
    });
  }
  addToTally(play, DUE, WAVES_EVERY);
  yield* callWave(play, yield* rollD3('wave'));
}

export function alarmGauges(board: Board): Gauge[] {
  if (isAlarmRaised(board)) {
    const rounds = tally(board, DUE) - board.round;
    const isFirst = knownSuspects(board, 'reinforcement').length === 0;
    return [
      { label: 'Alarm', value: 'Raised' },
      {
        label: 'Reinforcements',
        value: rounds === 1 ? 'Next round' : `In ${rounds} rounds`,
        hint: isFirst ? `D6 + ${headcount(officers(board)).players}, then D3 every 3 rounds` : 'D3 more',
      },
    ];
  }
  const isOnToUs = (suspect: Suspect): boolean =>
    suspect.subroutine === 'hostile' ||
    (board.round > 0 &&
      tally(board, `sighting:${suspect.id}`) === board.round &&
      (suspect.hidden || assess(board, suspect).visible.length > 0));
  const names = knownSuspects(board)
    .filter((suspect) => isStanding(suspect) && isOnToUs(suspect))
    .map(({ name }) => name);
  return [
    names.length > 0
      ? { label: 'Alarm', value: 'About to sound', hint: `Silence ${names.join(' and ')} this round.` }
      : { label: 'Alarm', value: 'Quiet', hint: 'A shot, a forced door or a full round in view raises it.' },
  ];
}
