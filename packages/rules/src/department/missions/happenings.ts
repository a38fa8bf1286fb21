import { must, pickAtRandom, range, rollDie, type Procedure } from '../../core/index.ts';
import { bearing, type Point } from '../../geometry/index.ts';
import { officerOf, suspectOf, suspects, type Board, type Crowd } from '../board.ts';
import { switchSubroutine } from '../combat/combat.ts';
import { change, type BoardPlay, type Subject } from '../play.ts';
import { changeCrowd, markerOf } from '../staging/crowds.ts';
import { lookUp, type D6Table } from '../dice/goals.ts';
import { chargeIap } from '../internal-affairs.ts';
import { isApprehended, isStanding, type ModelId, type Suspect } from '../cast/models.ts';
import { reveal } from '../secrets.ts';
import { nextName, spawn } from '../staging/spawning.ts';
import { announce, tell } from '../telling.ts';
import type { Objective } from './briefing.ts';
import { besideCrowd } from './placement.ts';

export interface Happening<Scene> {
  readonly text: string;
  readonly resolve?: (play: BoardPlay, scene: Scene) => Procedure | void;
}

/** Rolls openly on one of a mission's event tables, and plays the result. */
export function* rollEvent<Scene>(
  play: BoardPlay,
  key: string,
  table: D6Table<Happening<Scene>>,
  scene: Scene,
  modifier = 0,
): Procedure {
  const face = yield* rollDie(key);
  const { row } = lookUp(table, face + modifier);
  play.emit('everyone', {
    type: 'table-roll',
    face,
    text: `${modifier < 0 ? `Less ${-modifier}. ` : ''}${row.text}`,
  });
  const rest = row.resolve?.(play, scene);
  if (rest) yield* rest;
}

/** An officer walks up to a suspect who has a table of their own. */
export function meet(play: BoardPlay, officer: ModelId, person: ModelId): void {
  reveal(play, person, 'turns up close by.');
  const [{ name, at }, officerAt] = [suspectOf(play.world, person), officerOf(play.world, officer).at];
  announce(play, officer, `approaches ${name}.`);
  reveal(play, officer, 'shows a badge, and is no longer hidden.');
  change(play, person, { lead: 'followed', facing: bearing(at, officerAt), lastSawOfficerAt: officerAt });
}

export function isOpenLead(suspect: Suspect): boolean {
  return suspect.lead === 'open' && isStanding(suspect);
}

/** Someone who has started a fight is past talking (H-7). */
export function leadsToMeet(board: Board): Suspect[] {
  return suspects(board).filter((suspect) => isOpenLead(suspect) && suspect.subroutine !== 'hostile');
}

export function crowdsToInvestigate({ crowds }: Board): Subject[] {
  return crowds
    .filter(({ investigated }) => !investigated)
    .map((crowd) => ({ id: crowd.id, name: 'the crowd', ...markerOf(crowd) }));
}

export function investigateCrowd(play: BoardPlay, officer: ModelId, id: string): Crowd {
  announce(play, officer, 'comes up to a crowd.');
  changeCrowd(play, id, { investigated: true });
  return must(play.world.crowds.find((crowd) => crowd.id === id));
}

export function flee(play: BoardPlay, id: ModelId): void {
  change(play, id, { wanted: true });
  switchSubroutine(play, id, 'fleeing');
}

interface Band extends Partial<Suspect> {
  readonly name: string;
  /** They stay in base contact with the crowd. */
  readonly touching?: boolean;
}

/** D6 Hostile suspects come out of a crowd at that officer. */
export function* emerge(
  play: BoardPlay,
  key: string,
  crowd: Point,
  officer: ModelId,
  { name, touching, ...casting }: Band,
): Procedure {
  const count = yield* rollDie(key);
  play.emit('everyone', {
    type: 'table-roll',
    face: count,
    text: `${count} ${count === 1 ? 'steps' : 'step'} out of the crowd.`,
  });
  const threat = officerOf(play.world, officer).at;
  for (const n of range(1, count)) {
    const at = besideCrowd(play.world, crowd, bearing(crowd, threat) + (n * 360) / count, touching);
    yield* spawn(play, {
      name: nextName(play.world, name),
      at,
      facing: bearing(at, threat),
      subroutine: 'hostile',
      wanted: true,
      lastSawOfficerAt: threat,
      ...casting,
    });
  }
}

/** On a 4+ a runner has friends: gunmen from the crowd that `from` picks. */
export function* rollForGang(play: BoardPlay, officer: ModelId, from: readonly Point[]): Procedure {
  const face = yield* rollDie('gang');
  const isGang = face >= 4 && from.length > 0;
  play.emit('everyone', {
    type: 'table-roll',
    face,
    text: isGang ? 'A gang comes to cover the escape.' : 'Nobody comes to help.',
  });
  if (!isGang) return;
  const crowd = from.length > 1 ? yield* pickAtRandom('gang-crowd', from) : must(from[0]);
  yield* emerge(play, 'gunmen', crowd, officer, { name: 'Gunman', role: 'gunman', weapon: 'slug-pistol' });
}

export function isLost({ condition }: Suspect): boolean {
  return condition === 'escaped' || condition === 'dead';
}

/** The objective of bringing one suspect in. */
export function arrestOf(suspect: Suspect, text: string): Objective {
  const isLawfulKill = suspect.warrant === 'shoot-on-sight' && suspect.condition === 'dead';
  if (isApprehended(suspect) || isLawfulKill)
    return { text, progress: isLawfulKill ? 'Decommissioned under warrant' : 'In custody', status: 'met' };
  return isLost(suspect)
    ? { text, progress: suspect.condition === 'dead' ? 'Dead' : 'Got away', status: 'missed' }
    : { text, progress: 'At large', status: 'open' };
}

/** Nobody spends the Budget down to 0 by choice (R-59). */
export function canAfford({ budget }: Board, price: number): boolean {
  return budget > price;
}

export function payOff(play: BoardPlay, officer: ModelId, price: number, reason: string): void {
  play.edit((board) => void (board.budget -= price));
  tell(play, officer, `hands over ${price} Budget.`);
  chargeIap(play, officer, { points: 1, reason });
}
