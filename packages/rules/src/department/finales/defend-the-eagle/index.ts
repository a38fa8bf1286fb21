import { atOnce, seededRandom } from '../../../core/index.ts';
import type { Board, Marker } from '../../board.ts';
import type { Gauge, Objective } from '../../missions/briefing.ts';
import { addToTally, type Mission } from '../../play.ts';
import { markerOf, placeCrowds } from '../../staging/crowds.ts';
import { quarryOf, takedownOf } from '../manhunt.ts';
import {
  aimedShot,
  hasFired,
  isLyingLow,
  isOfficialDead,
  LAST_ROUND,
  rushedShot,
  unsearchedMarkers,
} from './john.ts';
import { generatePlaza, OFFICIAL, placesForCrowds, placesForSnipers, POSITION_RADIUS } from './plaza.ts';
import { checksFor, rollForJohn, searchesMade } from './searching.ts';
import { calmDown, eaglePlotOf, isSpookOpen, spookLimit, spookRange, type EaglePlot } from './spook.ts';

export const defendTheEagle: Mission = {
  id: 'defend-the-eagle',
  title: 'Defend the Eagle',
  briefing:
    'John is in a crowd or at a sniping position, and kills the official as round 8 begins. Touch each and check it. Every check raises the Spook Level, which falls by a D6 each round: at 4 for each officer he fires early. Once he is found, stop him before he can shoot.',
  cost: { budget: 5, people: 4, place: 3, electronic: 2, financial: 5, physical: 2 },
  yields: [],
  prohibitions: [],
  terrain: generatePlaza,
  deploy: { from: 'random-edge', withinCm: 5, inTheOpen: true },

  *setUp(play, { players }) {
    const random = seededRandom(play.world.terrain.seed);
    placeCrowds(play, placesForCrowds(3 * players, random));
    // A crowd has a marker of its own, which is still there to search if the crowd scatters.
    const crowds = play.world.crowds.map(markerOf);
    const positions = placesForSnipers(play.world, players, random).map((at) => ({
      at,
      radius: POSITION_RADIUS,
    }));
    const hideouts = Object.entries({ crowd: crowds, position: positions }).flatMap(([kind, discs]) =>
      discs.map((disc, index): Marker => ({
        ...disc,
        id: `${kind}-${index + 1}`,
        kind,
        name: `${kind} ${index + 1}`,
        state: 'unsearched',
      })),
    );
    const plot: EaglePlot = { foundOn: yield* rollForJohn(hideouts.length), spook: 0 };
    addToTally(play, 'players', players);
    play.edit((board) => {
      board.deployEdge = 'south';
      board.markers = [
        ...hideouts,
        { ...OFFICIAL, id: 'official', kind: 'official', name: 'the official', state: 'alive' },
      ];
      board.secrets.plot = plot;
    });
  },

  triggers: [],
  deeds: checksFor,

  *atRoundStart(play) {
    if (isLyingLow(play.world)) yield* calmDown(play);
  },

  activate: (play, { id }) => (hasFired(play.world) ? undefined : rushedShot(play, id)),

  // Found in round 7, he has fired his rushed shot by now.
  afterNpcs: (play) =>
    atOnce(() => {
      if (play.world.round >= LAST_ROUND && !hasFired(play.world)) aimedShot(play);
    }),

  objectives: (board) => [protectionOf(board), huntOf(board)],
  isOver: (board) => huntOf(board).status !== 'open',

  gauges(board) {
    const [{ least, most }, limit] = [spookRange(board), spookLimit(board)];
    const level = least === most ? `${most}` : `${least} to ${most}`;
    if (hasFired(board)) return [{ label: 'Spook Level at the shot', value: level }];
    if (!isLyingLow(board)) return [];
    const rounds = LAST_ROUND - Math.max(1, board.round);
    return [
      { label: 'Rounds to find him', value: rounds === 1 ? 'This is the last' : `${rounds}` },
      {
        label: 'Spook Level',
        value: level,
        hint: `He fires at ${limit}. It falls by a D6 each round${isSpookOpen(board) ? '' : ', in secret'}.`,
      },
    ];
  },

  secrets(board) {
    const plot = eaglePlotOf(board);
    if (!plot) return [];
    return [
      { label: 'True Spook Level', value: `${plot.spook} of ${spookLimit(board)}` },
      whereaboutsOf(board, plot),
    ];
  },
};

function protectionOf(board: Board): Objective {
  const text = 'Keep the official alive';
  if (isOfficialDead(board)) return { text, progress: 'Killed', status: 'missed' };
  if (hasFired(board)) return { text, progress: 'John’s one shot missed', status: 'met' };
  if (huntOf(board).status !== 'open') return { text, progress: 'John never fired', status: 'met' };
  const progress = isLyingLow(board)
    ? `John fires as round ${LAST_ROUND} begins`
    : 'John fires when this round ends, and kills on 4+';
  return { text, progress, status: 'open' };
}

/** Scaring him off is not enough. */
function huntOf(board: Board): Objective {
  const [text, john] = ['Take down John', quarryOf(board)];
  if (isOfficialDead(board)) return { text, progress: 'Too late', status: 'missed' };
  if (john) return takedownOf(john, text);
  const left = unsearchedMarkers(board).length;
  return {
    text,
    progress: left === 1 ? 'He is in the one place left' : `${left} places left to check`,
    status: 'open',
  };
}

function whereaboutsOf(board: Board, { foundOn }: EaglePlot): Gauge {
  const lair = board.markers.find(({ state }) => state === 'lair');
  if (lair) return { label: 'John was in', value: lair.name };
  const [value, toGo] = [`Search ${foundOn} of ${board.markers.length - 1}`, foundOn - searchesMade(board)];
  if (board.ending)
    return { label: 'John was waiting at', value, hint: `The team passed ${searchesMade(board)}.` };
  const hint =
    toGo === 1 ? 'The next passed check finds him, wherever it is.' : `${toGo} more passed checks find him.`;
  return { label: 'John is found on', value, hint };
}
