import { must, newId, type Procedure } from '../../core/index.ts';
import type { FigureId, ZoneId } from '../ids.ts';
import type { Deed } from '../plans.ts';
import { bandOf } from '../rolling/dice.ts';
import { announce, tell } from '../narration.ts';
import { poolFor } from '../rolling/pools.ts';
import { choose, type Choice, type Question } from '../rolling/prompts.ts';
import { difficultyOf, passed, takeTest } from '../rolling/tests.ts';
import { figureOf, GM, zoneOf, type Figure, type World, type WorldPlay, type Zone } from '../world.ts';
import { carries, changeKit } from './carrying.ts';
import { adjoining, linkBetween, zoneField } from './reach.ts';
import { gearOf } from './tools.ts';

/** Action scenes: Cover & concealment. */
export const MATERIALS = [
  [1, 'drywall'],
  [2, 'metal or thick wood'],
  [4, 'thin concrete'],
  [6, 'brick or steel'],
  [8, 'thick concrete'],
  [10, 'reinforced steel'],
  [12, 'heavy vehicle armor'],
] as const;

/** The GM picks a number, or rules the attempt out. */
export function* askNumber(
  by: FigureId,
  question: Pick<Question, 'id' | 'title' | 'detail'>,
  numbers: readonly (readonly [number, string])[],
  suggested: number,
): Procedure<number | undefined> {
  const choices = numbers.map(([number, label]): [string, Choice] => [`is-${number}`, { label }]);
  const { option } = yield* choose({
    ...question,
    of: GM,
    about: by,
    choices: { ...Object.fromEntries(choices), no: { label: 'It cannot be done here' } },
    fallback: `is-${suggested}`,
    awaited: { by, what: 'the GM to judge the job' },
  });
  return numbers.find(([number]) => option === `is-${number}`)?.[0];
}

function* openWay(play: WorldPlay, a: ZoneId, b: ZoneId, name: string): Procedure {
  const id = linkBetween(play.world, a, b)?.id ?? (yield* newId('link'));
  play.edit(
    ({ links }) => void (links[id] = { id, name, a, b, move: true, sight: true, sound: true, drop: 0 }),
  );
}

/** A ledge is a height to climb, not a barrier to open. */
function shutOff(world: World, figure: Figure): Zone[] {
  return adjoining(world, zoneOf(world, figure)).filter(({ id }) => {
    const link = linkBetween(world, figure.zone, id);
    return !link || (!link.move && link.drop === 0);
  });
}

function* cut(play: WorldPlay, id: FigureId, to: Zone): Procedure {
  const { zone: from, name, kit } = figureOf(play.world, id);
  const question = {
    id: 'material',
    title: `${name} cuts towards ${to.name}`,
    detail: 'It takes a round for each point of the material’s Armor.',
  };
  const materials = MATERIALS.map(([armor, like]) => [armor, `Armor ${armor}: ${like}`] as const);
  const rounds =
    kit.cutting?.to === to.id
      ? kit.cutting.rounds
      : yield* askNumber(id, question, materials, linkBetween(play.world, from, to.id) ? 2 : 6);
  if (rounds === undefined) return tell(play, id, `finds no way to cut through to ${to.name}.`, 'bad');
  const left = play.world.round > 0 ? rounds - 1 : 0;
  changeKit(play, id, { cutting: left > 0 ? { from, to: to.id, rounds: left } : null });
  if (left > 0)
    return announce(play, id, `cuts towards ${to.name}: ${left} more round${left > 1 ? 's' : ''}.`);
  announce(play, id, `cuts through to ${to.name}.`);
  return yield* openWay(play, from, to.id, 'Breach');
}

function torch(world: World, figure: Figure): Deed {
  const { name, summary } = gearOf(world.house, 'breaching-torch');
  const begun = figure.kit.cutting?.to;
  const zones = shutOff(world, figure).toSorted((a, b) => Number(b.id === begun) - Number(a.id === begun));
  return {
    id: 'breaching-torch',
    name: `Cut with the ${name}`,
    note: summary,
    cost: 'main',
    fields: [
      {
        ...zoneField('Through to', zones),
        ifNone: 'Nothing here bars the way. A door that is only shut opens as you move',
      },
    ],
    plan: ({ zone }) => {
      const to = zoneOf(world, { zone: must(zone) });
      return {
        ok: true,
        title: `Cut through to ${to.name}`,
        detail: summary,
        cost: 'main',
        detached: true,
        resolve: (play) => cut(play, figure.id, to),
      };
    },
  };
}

function lockpick(world: World, figure: Figure): Deed {
  const { id, zone: from } = figure;
  const { summary } = gearOf(world.house, 'electronic-lockpick');
  const pool = poolFor(world, figure, 'reflexes', ['dexterous'], [], {
    ticked: ['electronic-lockpick', 'cyber-fingertips'],
  });
  const doors = shutOff(world, figure).filter((zone) => linkBetween(world, from, zone.id));
  const locks = [2, 4, 6, 8, 10].map(
    (number) => [number, `Difficulty ${number}: ${bandOf(number)}`] as const,
  );
  return {
    id: 'electronic-lockpick',
    name: 'Pick a lock',
    note: summary,
    cost: 'main',
    fields: [
      {
        ...zoneField('Door to', doors),
        ifNone: 'No door here is locked. One that is only shut opens as you move',
      },
    ],
    plan: ({ zone = '' }, upgrades) => ({
      ok: true,
      title: `Pick the lock to ${zoneOf(world, { zone }).name}`,
      detail: 'The GM sets the Difficulty.',
      cost: 'main',
      roll: { pool },
      detached: true,
      *resolve(play) {
        const door = must(linkBetween(world, from, zone)).name;
        const question = {
          id: 'lock',
          title: `${figure.name} picks the lock: ${door}`,
          detail: 'How good is it?',
        };
        const difficulty = yield* askNumber(id, question, locks, 6);
        if (difficulty === undefined) return tell(play, id, 'finds no lock to pick.', 'bad');
        const test = {
          by: id,
          key: 'lock',
          label: 'Pick the lock',
          pool,
          difficulty: difficultyOf(difficulty),
        };
        if (!passed(yield* takeTest(play, test, { upgrades }))) return undefined;
        tell(play, id, `opens the way to ${zoneOf(world, { zone }).name}.`, 'good');
        return yield* openWay(play, from, zone, door);
      },
    }),
  };
}

export function breachingDeeds(world: World, figure: Figure): (Deed | false)[] {
  return [
    carries(figure, 'breaching-torch') && torch(world, figure),
    carries(figure, 'electronic-lockpick') && lockpick(world, figure),
  ];
}
