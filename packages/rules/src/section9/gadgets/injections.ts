import { must, type Procedure } from '../../core/index.ts';
import type { FigureId } from '../ids.ts';
import { resists } from '../net/cables.ts';
import { simply, type Deed } from '../plans.ts';
import { D4, rollOne } from '../rolling/dice.ts';
import { announce, tell, whoSees } from '../narration.ts';
import { poolFor } from '../rolling/pools.ts';
import { agrees } from '../rolling/prompts.ts';
import type { Test } from '../rolling/test-terms.ts';
import { passed, takeTest } from '../rolling/tests.ts';
import { change, deciderFor, figureOf, zoneOf, type Figure, type World, type WorldPlay } from '../world.ts';
import { isConscious } from '../combat/wounds.ts';
import { carries, changeKit, useUp } from './carrying.ts';
import { remoteProblem } from './devices.ts';
import { around, victimField, isPatient, reachProblem } from './reach.ts';
import { takeReading } from './readings.ts';
import { gearOf } from './tools.ts';

/** A Challenge against Muscle and Resilient. The needle has to win: a draw is not enough. */
export function* overpower(play: WorldPlay, test: Test, id: FigureId, upgrades: number): Procedure<boolean> {
  const target = figureOf(play.world, id);
  if (!resists(play.world, target)) return true;
  const pool = poolFor(play.world, target, 'muscle', ['resilient']);
  const { result } = yield* takeTest(play, { by: id, key: 'resist', label: 'Resist', pool, opposed: true });
  const toWin = { ...test, opposed: true, difficulty: [{ label: 'To win', by: result + 1 }] };
  const won = passed(yield* takeTest(play, toWin, { upgrades }));
  change(play, id, { unaware: false });
  if (!won) tell(play, id, 'fights it off.');
  return won;
}

export function* putToSleep(play: WorldPlay, id: FigureId): Procedure {
  const { value: hours } = yield* rollOne(`sleep:${id}`, D4);
  change(play, id, { fate: 'unconscious' });
  changeKit(play, id, { sleepMinutes: 60 * hours });
  tell(play, id, `falls asleep for ${hours} hour${hours > 1 ? 's' : ''}.`);
}

const MANNERS = [
  ['force', 'Whether they like it or not'],
  ['offer', 'Only if they agree'],
] as const;

function injection(
  world: World,
  figure: Figure,
  item: 'tranquilizer-shot' | 'interceptor-nanomachines',
): Deed {
  const { id } = figure;
  const { name, summary } = gearOf(world.house, item);
  const targets = around(world, figure).filter((other) => isPatient(other) && other.id !== id);
  const test = { by: id, key: 'inject', label: name, pool: poolFor(world, figure, 'muscle', ['medic']) };
  return {
    id: item,
    name: `Inject the ${name}`,
    note: summary,
    cost: 'main',
    fields: [victimField('Into', world, figure, targets), { key: 'manner', label: 'How', options: MANNERS }],
    plan: (values, upgrades) => {
      const target = figureOf(world, must(values.target));
      const isOffered = values.manner === 'offer';
      // A tap is worth nothing unless it can go in unnoticed.
      const isUnnoticed = item === 'interceptor-nanomachines' && target.unaware;
      const isContested = !isOffered && !isUnnoticed && resists(world, target);
      return (
        reachProblem(world, figure, target) ?? {
          ok: true,
          title: `Inject ${target.name}`,
          detail: isContested ? 'You have to beat their Muscle and Resilient.' : summary,
          cost: 'main',
          roll: isContested ? test : undefined,
          detached: true,
          *resolve(play) {
            const now = figureOf(play.world, target.id);
            const title = `${figure.name} offers ${now.name} the ${name}`;
            if (
              isOffered &&
              isConscious(now) &&
              !(yield* agrees('inject', deciderFor(play.world, now), title, summary, 'Accept', 'Decline'))
            )
              return tell(play, now.id, 'declines.');
            const witness = isContested || item === 'tranquilizer-shot' ? whoSees(id, now.id) : undefined;
            announce(
              play,
              id,
              (eye) => `puts a needle to ${eye.name(now.id)}.`,
              witness ?? ((eye) => eye.knows(id)),
            );
            if (isContested && !(yield* overpower(play, test, now.id, upgrades))) return;
            useUp(play, id, item);
            if (item === 'tranquilizer-shot') return yield* putToSleep(play, now.id);
            changeKit(play, now.id, { interceptedBy: id });
            tell(
              play,
              id,
              (eye) => `now hears what ${eye.name(now.id)} hears.`,
              'good',
              (eye) => eye.knows(id),
            );
          },
        }
      );
    },
  };
}

function hostDeeds(owner: Figure, { id, name, kit: { scrambled } }: Figure): Deed[] {
  const look = `Look through ${name}’s eyes`;
  const scramble = `${scrambled ? 'Restore' : 'Scramble'} ${name}’s senses`;
  const isCutOff = (play: WorldPlay): boolean => {
    const { jammed } = figureOf(play.world, id);
    if (jammed) tell(play, owner.id, 'gets no signal.', 'bad', (eye) => eye.knows(owner.id));
    return jammed;
  };
  return [
    {
      id: `look-${id}`,
      name: look,
      note: 'Look for what is hidden around them',
      cost: 'main',
      plan: () =>
        remoteProblem(owner) ?? {
          ok: true,
          title: look,
          cost: 'main',
          detached: true,
          *resolve(play) {
            const host = figureOf(play.world, id);
            if (isCutOff(play)) return;
            yield* takeReading(play, owner.id, {
              instrument: `tap on ${name}`,
              senses: `It shows what they see in ${zoneOf(play.world, host).name}.`,
              finds: (other) =>
                isConscious(host) && other.zone === host.zone && other.kit.camouflage !== 'on',
            });
          },
        },
    },
    {
      id: `scramble-${id}`,
      name: scramble,
      note: 'Scrambled, they shoot as if into full concealment, and Downgrade Awareness',
      cost: 'main',
      plan: () =>
        remoteProblem(owner) ??
        simply(scramble, 'main', (play) => {
          if (isCutOff(play)) return;
          changeKit(play, id, { scrambled: !scrambled });
          const words = scrambled ? 'can see and hear again.' : 'sees and hears only static.';
          tell(play, id, words, 'plain', ({ gm, agent }) => gm || agent === id || agent === owner.id);
        }),
    },
  ];
}

export function injectionDeeds(world: World, figure: Figure): (Deed | false)[] {
  return [
    ...(['tranquilizer-shot', 'interceptor-nanomachines'] as const).map(
      (item) => carries(figure, item) && injection(world, figure, item),
    ),
    ...Object.values(world.figures)
      .filter(({ kit }) => kit.interceptedBy === figure.id)
      .flatMap((host) => hostDeeds(figure, host)),
  ];
}
