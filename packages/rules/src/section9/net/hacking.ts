import { refuse, type Procedure, type Result } from '../../core/index.ts';
import type { FigureId } from '../ids.ts';
import { finalDice, withStep, type Pool } from '../rolling/dice.ts';
import { carries } from '../gadgets/carrying.ts';
import {
  areCabled,
  canHackWirelessly,
  endIntrusions,
  interruptHacking,
  intrusionOf,
  setIntrusion,
} from './intrusions.ts';
import { workLock } from './locks.ts';
import { announce, GM_ONLY, note, onlyTo, tell, type Witness } from '../narration.ts';
import { knowsOfHack, perceives, reaches } from '../ground/perception.ts';
import { poolFor } from '../rolling/pools.ts';
import { agrees } from '../rolling/prompts.ts';
import { takeTest } from '../rolling/tests.ts';
import { change, figureOf, type Figure, type Tier, type World, type WorldPlay } from '../world.ts';
import { isConscious, isDead } from '../combat/wounds.ts';
import { lineOfSight } from '../ground/zones.ts';

/** Hacking Test outcomes, best first. */
export const TIER_TABLE: readonly {
  readonly tier: Tier;
  readonly name: string;
  readonly from: number;
  readonly margins: string;
}[] = [
  { tier: 'ghost-line', name: 'Ghost line reached', from: 7, margins: '+7 or better' },
  { tier: 'puppet', name: 'Approaching ghost line', from: 4, margins: '+4 to +6' },
  { tier: 'infiltration', name: 'Infiltration', from: 1, margins: '+1 to +3' },
  { tier: 'read-only', name: 'Read-only access', from: 0, margins: '0' },
  { tier: 'narrow-failure', name: 'Narrow failure', from: -3, margins: '−3 to −1' },
  { tier: 'botched', name: 'Botched', from: -Infinity, margins: '−4 or worse' },
];

export function tierName(tier: Tier): string {
  return TIER_TABLE.find((row) => row.tier === tier)?.name ?? tier;
}

/** A 1 is always a Botch (R51), and a 20 always gets in (R5). */
export function tierFor(result: number, barrier: number): Tier {
  const margin = result === 20 ? Math.max(0, result - barrier) : result - barrier;
  return (result === 1 ? undefined : TIER_TABLE.find(({ from }) => margin >= from)?.tier) ?? 'botched';
}

/** Hacking: Closed Mode (R49). A cable goes round it. */
export function barrierOf({ sheet: { barrier }, closed }: Figure, wired = false): number {
  if (!closed || wired) return barrier;
  return barrier >= 13 ? barrier + 2 : 13;
}

export interface Hack {
  readonly pool: Pool;
  readonly wired: boolean;
}

/** The hacking procedure (R52). It says nothing of the target's Barrier or mode. */
export function planHack(world: World, hacker: Figure, target: Figure): Result<{ hack: Hack }> {
  if (target.id === hacker.id || isDead(target)) return refuse(`${target.name} cannot be hacked`);
  if (hacker.puppetOf !== null) return refuse('A puppet does not hack');
  const wired = areCabled(world, hacker.id, target.id);
  if (!wired && !canHackWirelessly(world, hacker))
    return refuse(hacker.jammed ? 'Wireless is jammed' : 'Closed Mode blocks your own wireless hacks');
  const isNear = !wired && (lineOfSight(world, hacker.zone, target.zone)?.cost ?? Infinity) <= 1;
  const isRetry = hacker.retry?.target === target.id && hacker.retry.round >= world.round - 1;
  const hasFoothold = isRetry || target.puppetOf === hacker.id || target.offersAccessTo.includes(hacker.id);
  const pool = poolFor(
    world,
    hacker,
    'hacking',
    target.kind === 'device' ? ['tech-expert'] : ['tech-expert', 'cybernetics-expert'],
    [
      { label: 'Short range', by: isNear ? 1 : 0 },
      {
        label: 'Attack coupling',
        by: wired && carries(hacker, 'attack-coupling', 'harpoon-coupling') ? 1 : 0,
      },
      { label: 'Foothold', by: hasFoothold ? 1 : 0 },
    ],
    { on: ['hacking'], ...(hacker.kind !== 'agent' && { against: target }) },
  );
  return { ok: true, hack: { wired, pool: wired ? { ...pool, allUpgraded: 'Wired' } : pool } };
}

export function hackWitness(world: World, hacker: FigureId, victim: FigureId): Witness {
  return ({ gm, agent, sees }) =>
    gm || (knowsOfHack(world, agent, { hacker, victim }) && (agent === hacker || sees(victim)));
}

/** Every lesser effect is open to a better result, so the hacker chooses afterwards, by using its powers or not. */
export function* hack(
  play: WorldPlay,
  id: FigureId,
  victimId: FigureId,
  { pool, wired }: Hack,
  upgrades = 0,
  isCounter = false,
): Procedure {
  const victim = figureOf(play.world, victimId);
  const witness = hackWitness(play.world, id, victimId);
  const wasPuppet = victim.puppetOf === id;
  announce(
    play,
    id,
    ({ name }) =>
      `${isCounter ? 'counter-hacks' : 'hacks'} ${name(victimId)}${wired ? ' through the cable' : ''}.`,
    witness,
    victimId,
  );
  if (!wired && victim.jammed) return tell(play, id, 'gets no signal.', 'bad', witness);
  const barrier = barrierOf(victim, wired);
  const attempt = yield* takeTest(
    play,
    {
      by: id,
      key: 'hack',
      label: 'Hack',
      pool,
      witness,
      freeReroll: wired,
      secretDifficulty: true,
      secret: victim.kind === 'agent',
      difficulty: [{ label: 'Barrier', by: barrier }],
      describe: (result) => tierName(tierFor(result, barrier)),
    },
    { upgrades },
  );
  const tier = tierFor(attempt.result, barrier);
  const before = intrusionOf(play.world, id, victimId);
  change(play, id, { retry: tier === 'botched' ? null : { target: victimId, round: play.world.round } });
  // Digging deeper leaves the puppet standing idle.
  if (wasPuppet && play.world.round > 0) change(play, victimId, { losesTurn: victim.losesTurn ?? 'hack' });

  if (reaches({ tier }, 'read-only')) {
    const isDeeper = !before || reaches({ tier }, before.tier);
    const contest = attempt.rerolled
      ? null
      : { dice: finalDice(attempt.test.pool), result: attempt.result, barrier };
    setIntrusion(play, {
      hacker: id,
      victim: victimId,
      wired,
      pastClosed: victim.closed,
      // Only a roll that is itself good enough earns another lost turn.
      froze: !reaches({ tier }, 'infiltration') && before?.froze === true,
      masks: before?.masks ?? [],
      ...(isDeeper ? { tier, contest } : { tier: before.tier, contest: null }),
    });
    workLock(play, victimId, tier, witness);
    return interruptHacking(play, victimId);
  }
  // R51: only a Botch, or a failure over a cable, is noticed. R55: only a Botch loses what was held.
  if (tier === 'botched')
    endIntrusions(play, (intrusion) => intrusion.hacker === id && intrusion.victim === victimId);
  if (tier === 'botched' || wired) {
    tell(
      play,
      victimId,
      ({ name, gm }) => `detects a hacking attempt${wired || gm ? ` by ${name(id)}` : ''}.`,
      'bad',
      victim.kind === 'agent' ? onlyTo(victimId, id) : witness,
    );
  }
  return tier === 'botched' && !isCounter ? yield* counterHack(play, victimId, id) : undefined;
}

/** Counter-Hacker is immediate, names the source, and never sets off another (R57). */
function* counterHack(play: WorldPlay, id: FigureId, sourceId: FigureId): Procedure {
  const [figure, source] = [figureOf(play.world, id), figureOf(play.world, sourceId)];
  const rank = figure.sheet.specialties['counter-hacker'] ?? 0;
  const plan = planHack(play.world, figure, source);
  if (rank === 0 || !plan.ok || !isConscious(figure)) return;
  if (figure.kind === 'agent') {
    if (
      !(yield* agrees(
        'counter-hack',
        id,
        'Counter-hack?',
        'Your attack barrier has a hold on the intruder.',
        'Counter-hack',
        'Let it go',
      ))
    )
      return;
    if (!perceives(play.world, id, source)) change(play, sourceId, { spottedBy: [...source.spottedBy, id] });
  } else {
    note(play, `${figure.name} is a Counter-Hacker.`, GM_ONLY);
  }
  yield* hack(
    play,
    id,
    sourceId,
    { ...plan.hack, pool: withStep(plan.hack.pool, 'Counter-Hacker', rank - 1) },
    0,
    true,
  );
}
