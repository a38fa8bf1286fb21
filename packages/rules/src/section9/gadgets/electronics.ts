import { must, refuse, type Result } from '../../core/index.ts';
import { portProblem } from '../arms/cockpit.ts';
import { force, portDifficulty, resists, wire } from '../net/cables.ts';
import type { Deed, Plan } from '../plans.ts';
import { hack } from '../net/hacking.ts';
import { areCabled } from '../net/intrusions.ts';
import { announce, tell, whoSees } from '../narration.ts';
import { poolFor } from '../rolling/pools.ts';
import type { Test } from '../rolling/test-terms.ts';
import { difficultyOf, passed, takeTest } from '../rolling/tests.ts';
import { figureOf, type Figure, type World } from '../world.ts';
import { isDead } from '../combat/wounds.ts';
import { carries, changeKit } from './carrying.ts';
import { answers } from './devices.ts';
import { around, victimField, reachProblem } from './reach.ts';
import { isInSight, obscurity } from './sight.ts';
import { gearOf } from './tools.ts';

/** The book gives the harpoon no Range. */
export const HARPOON_RANGE = 2;
const TUNING_DIFFICULTY = 6;

/** R60: the programmer's Trait alone, with a cable's bonuses. Someone who resists has to be hit in the port first. */
export function planInjection(
  world: World,
  programmer: Figure,
  carrier: Figure,
  target: Figure,
  upgrades: number,
): Result<Plan> {
  if (programmer.puppetOf !== null) return refuse('A puppet does not hack');
  const shut = portProblem(target);
  if (shut) return shut;
  const { id } = programmer;
  const isByDrone = carrier.id !== id;
  const dice = [{ label: 'Hacking', die: programmer.sheet.traits.hacking }];
  const software = { wired: true, pool: { dice, steps: [], allUpgraded: 'Wired' } };
  const stab: Test | false = resists(world, target) && {
    by: id,
    key: 'plug',
    label: 'Reach the port',
    pool: isByDrone
      ? { dice: [{ label: carrier.name, die: carrier.sheet.traits.reflexes }], steps: [] }
      : poolFor(world, programmer, 'muscle', ['unarmed-expert'], [], { on: ['melee'] }),
    difficulty: portDifficulty(target),
    opposed: true,
  };
  return {
    ok: true,
    title: `Plug a Data Injector into ${target.name}`,
    detail: stab ? 'Hit the port, and it makes a wired hack.' : 'It makes a wired hack.',
    cost: 'main',
    roll: stab || software,
    detached: true,
    *resolve(play) {
      if (isByDrone && !answers(play, carrier.id)) return;
      if (stab) {
        announce(play, carrier.id, ({ name }) => `goes for the port of ${name(target.id)}.`);
        if (!(yield* force(play, stab, target, upgrades))) return tell(play, target.id, 'keeps it out.');
      }
      changeKit(play, id, { injectorIn: target.id });
      yield* hack(play, id, target.id, software, stab ? 0 : upgrades);
    },
  };
}

function injector(world: World, figure: Figure): Deed {
  const { name, summary } = gearOf(world.house, 'data-injector');
  const targets = around(world, figure).filter(({ id }) => id !== figure.id);
  return {
    id: 'data-injector',
    name: `Plug in the ${name}`,
    note: summary,
    cost: 'main',
    fields: [victimField('Into', world, figure, targets)],
    plan: (values, upgrades) => {
      const target = figureOf(world, must(values.target));
      return reachProblem(world, figure, target) ?? planInjection(world, figure, figure, target, upgrades);
    },
  };
}

function harpoon(world: World, figure: Figure): Deed {
  const { id } = figure;
  const targets = Object.values(world.figures).filter(
    (other) =>
      other.id !== id &&
      !isDead(other) &&
      !areCabled(world, id, other.id) &&
      isInSight(world, figure.zone, other.zone, HARPOON_RANGE),
  );
  return {
    id: 'harpoon',
    name: 'Fire the cable harpoon',
    note: `A Called Shot at a port, up to ${HARPOON_RANGE} zones away`,
    cost: 'main',
    fields: [victimField('At', world, figure, targets)],
    plan: (values, upgrades) => {
      const target = figureOf(world, must(values.target));
      const shut = portProblem(target);
      if (shut) return shut;
      if (obscurity(world, figure, target, target.zone) > 0)
        return refuse('No Called Shot into full concealment');
      const pool = poolFor(world, figure, 'reflexes', ['rifles']);
      const test = {
        by: id,
        key: 'plug',
        label: 'Harpoon',
        pool,
        difficulty: portDifficulty(target),
        opposed: true,
      };
      return {
        ok: true,
        title: `Harpoon ${target.name}`,
        detail: 'A hit on the port leaves you wired to them.',
        cost: 'main',
        roll: test,
        detached: true,
        *resolve(play) {
          announce(
            play,
            id,
            ({ name }) => `fires a cable at ${name(target.id)}.`,
            whoSees(id, target.id),
            target.id,
          );
          if (yield* force(play, test, target, upgrades)) wire(play, id, target.id);
          else tell(play, id, 'misses the port.', 'bad');
        },
      };
    },
  };
}

/** R58. */
function tune(world: World, figure: Figure): Deed {
  const { id } = figure;
  const pool = poolFor(world, figure, 'hacking', ['tech-expert']);
  const test = {
    by: id,
    key: 'tune',
    label: 'Tune the jammer',
    pool,
    difficulty: difficultyOf(TUNING_DIFFICULTY),
  };
  return {
    id: 'tune-jammer',
    name: test.label,
    note: 'So that it cuts military-grade signals too',
    cost: 'main',
    plan: (_, upgrades) => ({
      ok: true,
      title: test.label,
      detail: 'It then cuts military-grade signals too.',
      cost: 'main',
      roll: test,
      detached: true,
      *resolve(play) {
        if (!passed(yield* takeTest(play, test, { upgrades }))) return;
        changeKit(play, id, { jammerTuned: true });
        tell(play, id, 'now jams military-grade signals too.', 'good', (eye) => eye.knows(id));
      },
    }),
  };
}

export function electronicDeeds(world: World, figure: Figure): (Deed | false)[] {
  return [
    carries(figure, 'data-injector') && injector(world, figure),
    carries(figure, 'harpoon-coupling') && harpoon(world, figure),
    carries(figure, 'signal-jammer') && !figure.kit.jammerTuned && tune(world, figure),
  ];
}
