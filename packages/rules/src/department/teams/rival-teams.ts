import { atOnce, must, refuse, seededRandom } from '../../core/index.ts';
import { officers } from '../board.ts';
import { generateCity } from '../boards/city.ts';
import type { Mission } from '../play.ts';
import { placeCrowds } from '../staging/crowds.ts';
import { scatter } from '../missions/placement.ts';
import { reveal } from '../secrets.ts';
import { MATCH_ID, MATCH_ROUNDS } from './match.ts';
import { teamsStanding } from './score.ts';

const CROWDS = 2;

/** The book offers competitive play and gives it no scenario. */
export const rivalTeams: Mission = {
  id: MATCH_ID,
  title: 'Rival teams',
  briefing:
    'Rival crews settle it on the street, and Internal Affairs is looking the other way. Be the last team standing, or put the most points out of action in eight rounds.',
  cost: { budget: 0 },
  yields: [],
  prohibitions: [],
  forbids: (item) => item === 'backup',
  terrain: (seed, scale) => generateCity(seed, scale),
  deploy: { from: 'random-edge', withinCm: 6, inTheOpen: true },
  setUp: (play) =>
    atOnce(() => {
      const places = scatter(play.world, seededRandom(play.world.terrain.seed), CROWDS, 12);
      placeCrowds(
        play,
        places.map(({ crowd }) => crowd),
      );
    }),
  triggers: [],
  objectives: () => [],
  isOver: (board) => must(board.match).outOfTime || teamsStanding(board).length < 2,
  atRoundEnd: (play) =>
    atOnce(() => play.edit(({ match, round }) => void (must(match).outOfTime = round >= MATCH_ROUNDS))),
  wrapUp: (play) =>
    atOnce(() => {
      for (const { id } of officers(play.world)) reveal(play, id, 'comes out of hiding.');
    }),
  // Rivals move in the open without any event, so nothing would stop a journey in time.
  veto: (_board, _officer, { type }) =>
    type === 'travel' ? refuse('In a match every turn is played by hand') : undefined,
};
