import { minBy, must, refuse, roll, sortBy, type Procedure } from '../../../core/index.ts';
import { bearing, distance } from '../../../geometry/index.ts';
import { foesInContact, officers, tally, type Board, type Marker } from '../../board.ts';
import type { Objective } from '../../missions/briefing.ts';
import { roomNear } from '../../missions/placement.ts';
import { isStanding, type Suspect } from '../../cast/models.ts';
import { addToTally, change, type BoardPlay, type Mission } from '../../play.ts';
import { rollOnTable } from '../../subroutines/activation.ts';
import { tell } from '../../telling.ts';
import { flushOut, quarryOf, takedownOf } from '../manhunt.ts';
import { stepOn, stir } from './contacts.ts';
import { rollDrifts } from './drifting.ts';
import {
  hasSlippedTheNet,
  isHunting,
  lurkerOf,
  plotOf,
  quadrantOf,
  tokenLimit,
  type DragnetPlot,
} from './net.ts';
import { generateYard, scatterTokens, TOKEN_RADIUS } from './yard.ts';

const TOKENS_PER_PLAYER = 10;
/** Enough that two tokens hardly ever draw the same rank. */
const RANKS = 1_000_000;

export const dragnet: Mission = {
  id: 'dragnet',
  title: 'Dragnet',
  briefing:
    'Rmb-0 is in this yard, under camouflage, and any token could be him. Walk onto tokens to rule them out. Each round the rest drift, at you or for an edge, so surround them. Backup brings ten more tokens each. He will not surrender.',
  cost: { budget: 10, people: 2, place: 4, physical: 4 },
  yields: [],
  prohibitions: [],
  terrain: generateYard,
  deploy: { from: 'any-edge', withinCm: 3 },

  *setUp(play, { withBackup }) {
    const markers = scatterTokens(play.world.terrain, TOKENS_PER_PLAYER * withBackup).map(
      (at, index): Marker => {
        const name = `token ${index + 1}`;
        return { id: `token-${index + 1}`, kind: 'token', name, state: 'lurking', at, radius: TOKEN_RADIUS };
      },
    );
    const ranks = yield* roll('rank', markers.length, RANKS);
    const ranked = sortBy([...markers.entries()], ([index]) => -must(ranks[index]));
    const plot: DragnetPlot = { ranking: ranked.map(([, { id }]) => id) };
    addToTally(play, 'hunters', withBackup);
    play.edit((board) => {
      board.markers = markers;
      board.secrets.plot = plot;
    });
  },

  triggers: [
    { withinCm: 0, subjects: (board) => (isHunting(board) ? [...board.markers] : []), resolve: stepOn },
  ],

  *afterNpcs(play) {
    if (isHunting(play.world)) yield* stir(play, yield* rollDrifts(play));
  },

  react: unmask,

  activate(play, suspect) {
    changeWeapon(play, suspect);
    return undefined;
  },

  overrule(play, { id }, result) {
    if (result !== 'surrender' && result !== 'submit') return undefined;
    tell(play, id, 'never surrenders, and rolls again.');
    return rollOnTable(play, id);
  },

  veto(_board, _officer, order) {
    const action = order.type === 'charge' ? order.attack : order.type;
    return action === 'negotiate' || action === 'arrest' ? refuse('Rmb-0 never surrenders') : undefined;
  },

  objectives: (board) => [objectiveOf(board)],
  isOver: (board) => objectiveOf(board).status !== 'open',

  gauges: (board) =>
    quarryOf(board)
      ? []
      : [
          {
            label: 'Tokens left',
            value: `${board.markers.length}`,
            hint: `He breaks cover at ${tokenLimit(board) - 1}.`,
          },
          {
            label: 'Tokens escaped',
            value: `${tally(board, 'escaped')} of ${tokenLimit(board)}`,
            hint: `At ${tokenLimit(board)}, he has slipped the net.`,
          },
        ],

  secrets(board) {
    const found = plotOf(board)?.found;
    const token = found ?? lurkerOf(board);
    if (!token) return [];
    const value = `${token.name}, ${quadrantOf(board, token.at)}`;
    if (found) return [{ label: 'Rmb-0 was', value }];
    if (hasSlippedTheNet(board)) return [{ label: 'Rmb-0 would have been', value }];
    return [{ label: 'Rmb-0 is', value, hint: 'If that one goes, he is the next in a secret ranking.' }];
  },
};

function objectiveOf(board: Board): Objective {
  const [text, quarry] = ['Take down Rmb-0', quarryOf(board)];
  if (quarry) return takedownOf(quarry, text);
  if (hasSlippedTheNet(board)) return { text, progress: 'Slipped the net', status: 'missed' };
  return {
    text,
    progress: board.ending ? 'Never flushed out' : 'Walk onto tokens to flush him out',
    status: 'open',
  };
}

/** Dragnet: Ending the Game. Escapes count first, and the other tokens vanish. */
function* unmask(play: BoardPlay): Procedure {
  const board = play.world;
  const found = isHunting(board) || hasSlippedTheNet(board) ? undefined : lurkerOf(board);
  const prey = found && minBy(officers(board).filter(isStanding), ({ at }) => distance(at, found.at));
  if (!found || !prey) return;
  play.edit((draft) => {
    draft.markers = [];
    draft.secrets.plot = { ranking: [], found } satisfies DragnetPlot;
  });
  play.emit('everyone', { type: 'heading', text: `The camouflage drops: ${found.name} is Rmb-0` });
  const at = roomNear(board, found.at);
  yield* flushOut(play, 'rmb-0', {
    at,
    facing: bearing(at, prey.at),
    weapon: 'assault-rifle',
    subroutine: 'hostile',
    lastSawOfficerAt: prey.at,
  });
}

/** The knife at arm's length, and otherwise the rifle. Once disarmed he has neither. */
function changeWeapon(play: BoardPlay, suspect: Suspect): void {
  const weapon = foesInContact(play.world, suspect).length > 0 ? 'knife' : 'assault-rifle';
  if (suspect.weapon === weapon || suspect.weapon === 'fists') return;
  change(play, suspect.id, { weapon });
  tell(play, suspect.id, weapon === 'knife' ? 'draws a knife.' : 'takes up the rifle again.');
}
