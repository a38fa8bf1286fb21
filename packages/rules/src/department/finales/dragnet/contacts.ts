import { ask, must, sortBy, sum, type Procedure } from '../../../core/index.ts';
import { bearing, distance, gapToEdge } from '../../../geometry/index.ts';
import { officerOf, type Board, type Marker } from '../../board.ts';
import { loseVitality, sufferHarm } from '../../combat/damage.ts';
import type { D6Table } from '../../dice/goals.ts';
import { rollEvent, type Happening } from '../../missions/happenings.ts';
import { leaderOf, type ModelId } from '../../cast/models.ts';
import { goalRoll } from '../../dice/pools.ts';
import { orderedRoll, type PromptBody } from '../../dice/rolls.ts';
import { haltTravel, type BoardPlay } from '../../play.ts';
import { announce, tell } from '../../telling.ts';
import { landingOf, moveTokens, officerTouching, type Drift } from './drifting.ts';
import { isHunting, quadrantOf } from './net.ts';
import { tokenField } from './yard.ts';

const COMPASS = ['East', 'South-east', 'South', 'South-west', 'West', 'North-west', 'North', 'North-east'];

interface Contact {
  readonly officer: ModelId;
  readonly token: Marker;
}

const STEPPED_ON: D6Table<Happening<Contact>> = [
  {
    upTo: 1,
    text: 'A trap.',
    *resolve(play, { officer }) {
      if (!(yield* dodgesTrap(play, officer, 'take a DN3 hit')))
        yield* sufferHarm(play, officer, { damageNumber: 3, plight: 'is caught in the trap' });
    },
  },
  { upTo: 2, text: 'A twig snaps, and the quadrant’s tokens come 1 cm closer.', resolve: closeIn },
  { upTo: 5, text: 'All clear.' },
  { upTo: 6, text: 'Tracks.', resolve: followTracks },
];

const POUNCED_ON: D6Table<Happening<Contact>> = [
  { upTo: 1, text: 'A blow out of nowhere.', resolve: wound },
  {
    upTo: 3,
    text: 'A trap.',
    *resolve(play, contact) {
      if (!(yield* dodgesTrap(play, contact.officer, 'lose 1 Vitality'))) yield* wound(play, contact);
    },
  },
  { upTo: 5, text: 'It smells blood, and the quadrant’s tokens come 1 cm closer.', resolve: closeIn },
  { upTo: 6, text: 'Only a mouse, probably.' },
];

/** Either table uses the token up. */
function rollContact(play: BoardPlay, key: string, table: typeof STEPPED_ON, contact: Contact): Procedure {
  play.edit((board) => void (board.markers = board.markers.filter(({ id }) => id !== contact.token.id)));
  return rollEvent(play, key, table, contact);
}

export function stepOn(play: BoardPlay, officer: ModelId, id: string): Procedure {
  const token = must(play.world.markers.find((each) => each.id === id));
  announce(play, officer, `checks ${token.name}.`);
  return rollContact(play, 'stepped-on', STEPPED_ON, { officer, token });
}

/** Moves tokens, then rolls for each that came onto an officer, for as long as the hunt lasts. */
export function* stir(play: BoardPlay, drifts: readonly Drift[]): Procedure {
  if (!isHunting(play.world)) return;
  for (const token of moveTokens(play, drifts)) {
    const officer = officerTouching(play.world, token);
    // An earlier one may have felled that officer, and so let this one move on.
    if (!officer || !play.world.markers.includes(token) || !isHunting(play.world)) continue;
    haltTravel(play);
    announce(play, officer.id, `is surprised by ${token.name}.`);
    yield* rollContact(play, 'pounced-on', POUNCED_ON, { officer: officer.id, token });
  }
}

function* dodgesTrap(play: BoardPlay, id: ModelId, otherwise: string): Procedure<boolean> {
  const officer = officerOf(play.world, id);
  const roll = goalRoll(play.world, officer, 'footing', 'Reaction', { derived: 'reaction' });
  const title = `${officer.name} springs a trap`;
  return (yield* orderedRoll(play, roll, { tn: 2 }, title, `Fail, and ${otherwise}.`)).verdict === 'passed';
}

function wound(play: BoardPlay, { officer }: Contact): Procedure {
  return loseVitality(play, officer, 1, { damageNumber: 1 });
}

function closeIn(play: BoardPlay, { officer }: Contact): Procedure {
  const board = play.world;
  const { at } = officerOf(board, officer);
  return stir(
    play,
    board.markers
      .filter((token) => quadrantOf(board, token.at) === quadrantOf(board, at))
      .map((token) => ({ token, heading: bearing(token.at, at), cm: 1 })),
  );
}

/** What a direction would come to. Less `risk` is better: no escapes, then no contacts, then further from the edge. */
function forecast(board: Board, drifts: readonly Drift[]): { hint: string; risk: number } {
  const moved = drifts.flatMap((drift) => {
    const at = landingOf(board, drift);
    return at === 'escapes' ? [] : [{ ...drift.token, at }];
  });
  const escapes = drifts.length - moved.length;
  const contacts = moved.filter((token) => officerTouching(board, token)).length;
  const room = sum(moved.map(({ at }) => gapToEdge(tokenField(board.terrain).ground, at)));
  const notes = [escapes > 0 && `${escapes} off the board`, contacts > 0 && `${contacts} onto an officer`];
  return { hint: notes.filter(Boolean).join(', '), risk: escapes * 1e6 + contacts * 1e4 - room };
}

function* followTracks(play: BoardPlay, { officer }: Contact): Procedure {
  const board = play.world;
  if (!isHunting(board)) return;
  const { name, at } = officerOf(board, officer);
  const nearest = sortBy(board.markers, (token) => distance(token.at, at)).slice(0, 5);
  const ways = sortBy(
    COMPASS.map((label, index) => {
      const drifts = nearest.map((token) => ({ token, heading: index * 45, cm: 2 }));
      return { id: label.toLowerCase(), label, drifts, ...forecast(board, drifts) };
    }),
    ({ risk }) => risk,
  );
  const body: PromptBody = {
    kind: 'choice',
    title: `${name} finds tracks`,
    detail: `The ${nearest.length} nearest tokens move 2 cm. Which way? The safest is first.`,
    labels: Object.fromEntries(ways.map(({ id, label, hint }) => [id, { label, hint }])),
  };
  const options = ways.map(({ id }) => id);
  const answer = yield* ask({
    id: `tracks:${officer}`,
    of: leaderOf(officer),
    options,
    fallback: must(options[0]),
    body,
  });
  tell(play, officer, `drives ${nearest.length} tokens 2 cm ${answer}.`);
  yield* stir(play, must(ways.find(({ id }) => id === answer)).drifts);
}
