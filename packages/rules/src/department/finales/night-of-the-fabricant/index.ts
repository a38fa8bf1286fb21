import { atOnce, refuse } from '../../../core/index.ts';
import { centreOf, CM } from '../../../geometry/index.ts';
import { findModel, officers, type Board } from '../../board.ts';
import type { Objective } from '../../missions/briefing.ts';
import { inContact, isStanding } from '../../cast/models.ts';
import type { Mission } from '../../play.ts';
import { knownSuspects } from '../../secrets.ts';
import { attack } from '../../subroutines/aggression.ts';
import { assess } from '../../subroutines/awareness.ts';
import { fightOn } from '../../subroutines/last-stand.ts';
import { roomsOf } from '../../ground/terrain.ts';
import { AMBUSHER, hordeGauge, rebuild, release, swarm, sweepUp } from './horde.ts';
import { enter, hideSteve, searchSecrets, takeRefuge, thresholds } from './search.ts';
import { isDrone, liveTenements, tenementAt } from './tenements.ts';
import { generateTenements } from './terrain.ts';

const TALK: ReadonlySet<string> = new Set(['negotiate', 'intimidate', 'question']);

export const nightOfTheFabricant: Mission = {
  id: 'night-of-the-fabricant',
  title: 'Night of the Fabricant',
  briefing:
    'Steve has switched on a horde of drones, and is hiding in one of the three tenements that build them. Every drone you kill comes back as two. Stepping into a building stops it and all that it has built, and no drone can follow you through a door. Find Steve, and take him dead or alive.',
  cost: { budget: 10, people: 2, place: 4, physical: 4 },
  yields: [],
  prohibitions: [],
  terrain: (seed, scale) => generateTenements(seed, scale),
  deploy: { from: 'random-edge', withinCm: 5 },

  *setUp(play, { players }) {
    const tenements = roomsOf(play.world.terrain, 'hall');
    const markers = tenements.map((tenement) => ({
      id: tenement.id,
      kind: 'creator',
      name: `${tenement.name}’s creator`,
      state: 'running',
      at: centreOf(tenement),
      radius: 2 * CM,
    }));
    play.edit((board) => void Object.assign(board, { deployEdge: 'south', markers }));
    yield* hideSteve(play);
    for (const tenement of tenements) yield* release(play, tenement, players, players);
  },

  triggers: [
    { withinCm: 0, subjects: (board) => thresholds(board), resolve: (play, officer) => enter(play, officer) },
  ],

  // Someone can be put indoors without walking there.
  *react(play) {
    for (const { id, at } of officers(play.world).filter(isStanding))
      if (liveTenements(play.world).some((each) => each === tenementAt(play.world, at)))
        yield* enter(play, id);
  },

  atRoundStart: (play) => rebuild(play),
  wrapUp: (play) => atOnce(() => sweepUp(play)),

  activate(play, suspect) {
    if (!isDrone(suspect)) return suspect.subroutine === 'fleeing' ? takeRefuge(play, suspect) : undefined;
    return suspect.role === AMBUSHER ? undefined : swarm(play, suspect);
  },

  overrule(play, suspect, result) {
    const { visible } = assess(play.world, suspect);
    const quarry = visible.find(({ id }) => id === suspect.quarry);
    const isAttack = result === 'advance' || result === 'cover-and-fire' || result === 'all-out';
    // Whoever is in a fight already stays in it.
    const isFree = !visible.some((officer) => inContact(officer, suspect));
    return quarry && isAttack && isFree
      ? attack(play, suspect.id, quarry, result)
      : fightOn(play, suspect, result);
  },

  veto(board, _officer, order) {
    const target = 'target' in order ? findModel(board, order.target) : undefined;
    const isTalk = TALK.has(order.type === 'charge' ? order.attack : order.type);
    return isTalk && target?.side === 'suspect' && isDrone(target)
      ? refuse(`${target.name} is mindless, and cannot be talked to`)
      : undefined;
  },

  gauges: (board) => [hordeGauge(board)],
  secrets: (board) => searchSecrets(board),
  objectives: (board) => [takingSteve(board), stoppingCreators(board)],
  isOver: (board) => takingSteve(board).status !== 'open',
};

function takingSteve(board: Board): Objective {
  const [steve] = knownSuspects(board, 'prime');
  const text = 'Arrest or kill Steve';
  if (!steve) return { text, progress: 'Enter the buildings to find him', status: 'open' };
  if (!isStanding(steve))
    return { text, progress: steve.condition === 'dead' ? 'Dead' : 'In custody', status: 'met' };
  const tenement = tenementAt(board, steve.at);
  return { text, progress: tenement ? `In ${tenement.name}` : 'Out in the open', status: 'open' };
}

/** They all stop with Steve. */
function stoppingCreators(board: Board): Objective {
  const all = board.markers.length;
  const stopped = takingSteve(board).status === 'met' ? all : all - liveTenements(board).length;
  return {
    text: 'Stop the creators',
    progress: `${stopped} of ${all} stopped`,
    status: stopped === all ? 'met' : 'open',
    optional: true,
  };
}
