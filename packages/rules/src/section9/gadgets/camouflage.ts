import { keysOf, refuse, type Procedure } from '../../core/index.ts';
import type { FigureId } from '../ids.ts';
import { simply, type Deed } from '../plans.ts';
import { announce, GM_ONLY, tell, type Witness } from '../narration.ts';
import { perceives } from '../ground/perception.ts';
import { poolFor } from '../rolling/pools.ts';
import { choose } from '../rolling/prompts.ts';
import type { Test } from '../rolling/test-terms.ts';
import { difficultyOf, firstRoll, passed, show, takeTest } from '../rolling/tests.ts';
import {
  agents,
  areFoes,
  change,
  figureOf,
  GM,
  pilotOf,
  sideOf,
  type Figure,
  type World,
  type WorldPlay,
} from '../world.ts';
import { isConscious } from '../combat/wounds.ts';
import { lineOfSight } from '../ground/zones.ts';
import { changeKit } from './carrying.ts';
import { figureField } from './reach.ts';
import { spot } from './readings.ts';
import { isCamouflagedFrom } from './sight.ts';

const [LASTS_MINUTES, RECHARGE_MINUTES] = [30, 60];

/** Weapons & Gadgets: the Difficulty of spotting the wearer. */
const PACES = {
  still: { label: 'Standing still', difficulty: 15 },
  slow: { label: 'Moving slowly', difficulty: 12 },
  quick: { label: 'Moving quickly', difficulty: 8 },
  fighting: { label: 'Fighting', difficulty: 6 },
} as const;

/** It fails when it is hit, runs out or is switched off, and then has to recharge. */
export function dropCamouflage(play: WorldPlay, id: FigureId): void {
  if (figureOf(play.world, id).kit.camouflage !== 'on') return;
  changeKit(play, id, { camouflage: 'recharging', camouflageMinutes: RECHARGE_MINUTES });
  change(play, id, { hidden: false, spottedBy: [] });
  tell(play, id, 'shimmers back into view.');
}

function toggle(world: World, figure: Figure): Deed {
  const {
    id,
    kit: { camouflage, camouflageMinutes },
  } = figure;
  const title = `Switch the camouflage ${camouflage === 'on' ? 'off' : 'on'}`;
  const cost = camouflage === 'on' ? 'free' : 'main';
  return {
    id: 'camouflage',
    name: title,
    note: 'Full concealment for 30 minutes, or until you are hit',
    cost,
    plan: () =>
      camouflage === 'recharging'
        ? refuse(`The suit needs ${camouflageMinutes} more minutes to recharge`, 'not-now')
        : simply(title, cost, (play) => {
            if (camouflage === 'on') return dropCamouflage(play, id);
            announce(play, id, 'shimmers and fades from sight.');
            changeKit(play, id, { camouflage: 'on', camouflageMinutes: LASTS_MINUTES });
            return change(play, id, {
              spottedBy: [],
              hidden: sideOf(world, figure) === 'foes' && figure.kind !== 'agent',
            });
          }),
  };
}

function* askPace(world: World, wearer: Figure, looker?: Figure): Procedure<number> {
  const isFighting = world.round > 0 && !wearer.hidden && !looker?.unaware;
  const { option } = yield* choose({
    id: 'pace',
    of: GM,
    about: looker?.id ?? wearer.id,
    title: `What is ${wearer.name} doing?`,
    detail: 'It sets the Difficulty of spotting them through their camouflage.',
    choices: Object.fromEntries(
      keysOf(PACES).map((pace) => [
        pace,
        { label: PACES[pace].label, detail: `Difficulty ${PACES[pace].difficulty}` },
      ]),
    ),
    fallback: isFighting ? 'fighting' : wearer.fast ? 'quick' : 'slow',
    ...(looker && { awaited: { by: looker.id, what: 'the GM to set a Difficulty' } }),
  });
  return PACES[keysOf(PACES).find((pace) => pace === option) ?? 'slow'].difficulty;
}

function spotting(world: World, looker: Figure): Test {
  const pool = poolFor(world, looker, 'awareness', ['perceptive'], [], { on: ['spotting'] });
  return {
    by: looker.id,
    key: 'spot',
    label: 'Spot camouflage',
    pool,
    secretDifficulty: true,
    opposed: true,
  };
}

function notice(play: WorldPlay, looker: FigureId, wearer: FigureId, witness?: Witness): void {
  spot(play, looker, wearer);
  tell(play, looker, ({ name }) => `makes out the shimmer of ${name(wearer)}.`, 'good', witness);
}

function look(world: World, figure: Figure, wearers: readonly Figure[]): Deed {
  const test = spotting(world, figure);
  return {
    id: 'spot-camouflage',
    name: 'Spot someone camouflaged',
    note: 'Once you have, it no longer conceals them from you',
    cost: 'move',
    fields: [figureField('Who', wearers)],
    plan: ({ target = '' }, upgrades) => ({
      ok: true,
      title: `Spot ${figureOf(world, target).name}`,
      cost: 'move',
      roll: test,
      detached: true,
      *resolve(play) {
        const difficulty = difficultyOf(yield* askPace(play.world, figureOf(play.world, target), figure));
        if (passed(yield* takeTest(play, { ...test, difficulty }, { upgrades })))
          notice(play, pilotOf(world, figure).id, target);
      },
    }),
  };
}

/** The agents cannot look for someone they do not know of, so the GM rolls for them, blind. */
function passBy({ id }: Figure): Deed {
  const title = 'See which agents notice';
  return {
    id: 'pass-by',
    name: title,
    note: 'A blind Test for each agent with a line of sight',
    cost: 'free',
    plan: () => ({
      ok: true,
      title,
      cost: 'free',
      detached: true,
      *resolve(play) {
        const { world } = play;
        const wearer = figureOf(world, id);
        const difficulty = difficultyOf(yield* askPace(world, wearer));
        for (const agent of agents(world)) {
          if (
            !isConscious(agent) ||
            perceives(world, agent.id, wearer) ||
            !lineOfSight(world, agent.zone, wearer.zone)
          )
            continue;
          const attempt = yield* firstRoll(play, { ...spotting(world, agent), difficulty, witness: GM_ONLY });
          show(play, attempt);
          if (passed(attempt)) notice(play, agent.id, id, ({ sees }) => sees(id));
        }
      },
    }),
  };
}

export function camouflageDeeds(world: World, figure: Figure): (Deed | false)[] {
  const wearers = Object.values(world.figures).filter(
    (other) =>
      areFoes(world, figure, other) &&
      isCamouflagedFrom(other, pilotOf(world, figure)) &&
      lineOfSight(world, figure.zone, other.zone),
  );
  return [
    figure.sheet.worn.includes('thermal-optical-camouflage') && toggle(world, figure),
    wearers.length > 0 && look(world, figure, wearers),
    figure.hidden && figure.kit.camouflage === 'on' && passBy(figure),
  ];
}
