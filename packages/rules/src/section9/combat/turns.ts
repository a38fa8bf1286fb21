import type { Procedure } from '../../core/index.ts';
import { runMachines } from '../arms/traps.ts';
import type { FigureId } from '../ids.ts';
import { bleed } from './bleeding.ts';
import { sufferHazards } from './hazards.ts';
import { endIntrusions } from '../net/intrusions.ts';
import { announce, heading, onlyTo } from '../narration.ts';
import {
  change,
  changeArms,
  changeZone,
  figureOf,
  findFigure,
  pilotOf,
  takesTurns,
  type World,
  type WorldPlay,
} from '../world.ts';
import { isConscious, isDead } from './wounds.ts';

/** The dodge and the dive refresh at the top of the round (R33). */
export function beginRound(play: WorldPlay, round: number): void {
  play.edit((world) => void (world.round = round));
  for (const { id } of Object.values(play.world.figures)) change(play, id, { dodged: false, dived: false });
  heading(play, `Round ${round}`);
}

export function endRound(play: WorldPlay): void {
  const less = (rounds: number): number => Math.max(0, rounds - 1);
  for (const { id, dazedRounds } of Object.values(play.world.figures))
    change(play, id, { dazedRounds: less(dazedRounds) });
  for (const { id, smokeRounds, gasRounds } of Object.values(play.world.zones))
    changeZone(play, id, { smokeRounds: less(smokeRounds), gasRounds: less(gasRounds) });
}

/** Action scenes: Player turns. A turn lost to a hack stays open, since skipping it would show the table the hack (H4). */
export function* beginTurn(play: WorldPlay, id: FigureId): Procedure {
  change(play, id, { fast: false, readied: null, reeling: false });
  const figure = figureOf(play.world, id);
  const { losesTurn, kind } = figure;
  const lost = losesTurn !== null;
  const over = !isConscious(figure) || (lost && losesTurn !== 'hack' && kind === 'npc');
  // Teammates would see an aim go, so after a hack it is left to lapse with the round.
  if (lost) change(play, id, { losesTurn: null, ...(losesTurn !== 'hack' && { aim: null }) });
  if (lost && isConscious(figure))
    announce(
      play,
      id,
      'loses this turn.',
      losesTurn === 'hack' ? onlyTo(id, pilotOf(play.world, figure).id) : undefined,
    );
  play.edit(
    ({ turns }) =>
      void (turns[id] = {
        move: !lost,
        main: !lost,
        zonesCrossed: 0,
        lost: losesTurn === 'hack' || losesTurn === 'flash',
        interrupting: false,
        spoke: false,
        over,
      }),
  );
  // Last, so that cancelling a question about a hazard does not take the turn with it.
  yield* sufferHazards(play, id);
  yield* runMachines(play, id);
}

/** End-of-turn Tests happen even on a lost turn (R21). */
export function* endTurn(play: WorldPlay, id: FigureId): Procedure {
  const wasInterrupt = play.world.turns[id]?.interrupting;
  play.edit(({ turns }) => void delete turns[id]);
  changeArms(play, id, { ordered: 0 });
  if (wasInterrupt) return;
  yield* bleed(play, id);
  const pilot = findFigure(play.world, figureOf(play.world, id).arms.vehicle?.pilot ?? '');
  if (pilot) yield* bleed(play, pilot.id);
}

/** Who is next in the round, given who has had a turn. A forgery has a slot, but never acts. */
export function nextToAct(world: World, acted: readonly FigureId[]): FigureId | undefined {
  return world.initiative
    .map(({ figure }) => figureOf(world, figure))
    .filter((figure) => takesTurns(figure) && figure.arms.restsInRound !== world.round)
    .find((figure) => !acted.includes(figure.id) && !isDead(figure) && !figure.phantom)?.id;
}

/** Every access ends with the scene (R54). */
export function endScene(play: WorldPlay): void {
  endIntrusions(play, () => true);
  for (const { id } of Object.values(play.world.figures)) {
    changeArms(play, id, {
      tickedRound: 0,
      restsInRound: 0,
      unloaded: [],
      lock: null,
      prone: false,
      ordered: 0,
    });
    change(play, id, {
      fast: false,
      dodged: false,
      dived: false,
      reeling: false,
      losesTurn: null,
      aim: null,
      readied: null,
      retry: null,
      dazedRounds: 0,
      jammedWeapons: [],
      secretlySpent: 0,
      exposure: { hazard: 0, gas: 0 },
    });
  }
  for (const { id } of Object.values(play.world.zones))
    changeZone(play, id, { smokeRounds: 0, gasRounds: 0 });
  play.edit((world) => void Object.assign(world, { round: 0, initiative: [], turns: {} }));
  heading(play, 'The action scene ends');
}
