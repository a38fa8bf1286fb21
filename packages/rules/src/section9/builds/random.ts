import { keysOf, oneOf, range, type Random } from '../../core/index.ts';
import { attachmentsFor } from '../arms/attachments.ts';
import { PARTS } from '../gadgets/parts.ts';
import { PLAIN_HOUSE, type House } from '../house.ts';
import { ASPECT_PAIRS } from '../psyche/gauge.ts';
import { REPEATABLES, SETBACKS, TRAITS } from '../sheets.ts';
import { BLANK_AGENT, HIGHEST_STARTING_RANK, LOOKS, skillPoints, type AgentBuild } from './build.ts';
import { catalogOf } from './catalog.ts';
import {
  allowanceOf,
  drawProblem,
  STARTING_REQUISITION,
  type Allowance,
  type Drawn,
  type Loadout,
} from './loadout.ts';
import { coursesOf, trainingsOf, withRank } from './training.ts';

const FIRST_NAMES = ['Aoi', 'Haru', 'Ines', 'Kenji', 'Mika', 'Nao', 'Oren', 'Rin', 'Sora', 'Yuna'];
const ROOTS = ['Aka', 'Fuji', 'Hira', 'Ishi', 'Kuro', 'Matsu', 'Mori', 'Naga', 'Shira', 'Taka'];
const ENDINGS = ['da', 'hara', 'kawa', 'moto', 'mura', 'no', 'oka', 'saki', 'shima', 'yama'];
const SUBJECTS = {
  academic: ['Forensics', 'Law', 'Chemistry'],
  contact: ['A harbor smuggler', 'A night-desk editor', 'A coroner'],
  expertise: ['Journalism', 'Sailing', 'Music'],
  'safe-house': ['A houseboat', 'A shuttered arcade', 'A rooftop shed'],
};

/** A weapon first, and then anything, until nothing more can be had. */
export function randomLoadout(random: Random, allowance: Allowance): Loadout {
  const { house } = allowance;
  const wares = catalogOf(house).filter(({ shelf, cost }) => shelf !== 'attachment' && cost > 0);
  const weapons = wares.filter(({ shelf }) => shelf === 'ranged' || shelf === 'melee');
  const loadout: Drawn[] = [];
  for (;;) {
    const fittings = loadout.flatMap(({ id: on }) => attachmentsFor(house, on).map((id) => ({ id, on })));
    const legal = (items: readonly Drawn[]): Drawn[] =>
      items.filter((item) => !drawProblem(allowance, loadout, item));
    const wanted = loadout.length === 0 ? weapons : random(0, 2) === 0 ? fittings : [];
    const items = [wanted, wares].map(legal).find(({ length }) => length > 0);
    if (!items) return loadout;
    const { id, on } = oneOf(random, items);
    loadout.push(on === undefined ? { id } : { id, on });
  }
}

function withOneMoreRank(random: Random, house: House, build: AgentBuild): AgentBuild {
  const trainings = trainingsOf(house, build);
  const open = trainings.filter(({ rank, most }) => rank < Math.min(most, HIGHEST_STARTING_RANK));
  if (open.length > 0 && random(0, 1) === 0) {
    const { key, rank } = oneOf(random, open);
    return withRank(build, key, rank + 1);
  }
  const { id } = oneOf(
    random,
    coursesOf(house).filter((course) => !trainings.some((each) => each.id === course.id)),
  );
  const kind = keysOf(REPEATABLES).find((each) => each === id);
  if (!kind) return withRank(build, id, 1);
  const particular = { kind, subject: oneOf(random, SUBJECTS[kind]), rank: 1, isPrivate: false };
  return { ...build, particulars: [...build.particulars, particular] };
}

/** A legal agent with every point spent. Anything in the book or the house may turn up. */
export function randomAgent(random: Random, house = PLAIN_HOUSE, score = STARTING_REQUISITION): AgentBuild {
  const twoOf = <Item>(items: readonly Item[]): [Item, Item] => {
    const first = oneOf(random, items);
    return [first, oneOf(random, items.toSpliced(items.indexOf(first), 1))];
  };
  const [lowered, raised] = twoOf([...keysOf(TRAITS), 'barrier' as const]);
  const parts = PARTS.filter(({ kind }) => kind !== 'body');
  const untrained: AgentBuild = {
    ...BLANK_AGENT,
    firstName: oneOf(random, FIRST_NAMES),
    name: oneOf(random, ROOTS) + oneOf(random, ENDINGS),
    look: oneOf(random, LOOKS),
    hand: random(0, 5) === 0 ? 'left' : 'right',
    lowered,
    raised,
    aspects: oneOf(random, ASPECT_PAIRS),
    part: random(0, 3) === 0 ? null : oneOf(random, parts).id,
    setbacks: twoOf(keysOf(SETBACKS))
      .slice(random(0, 1))
      .map((kind) => ({ kind, detail: '', isPrivate: false })),
  };
  const build = range(1, skillPoints(house, untrained).total).reduce(
    (sofar) => withOneMoreRank(random, house, sofar),
    untrained,
  );
  return { ...build, loadout: randomLoadout(random, allowanceOf(house, build, score)) };
}
