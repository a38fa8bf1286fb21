import { refuse, type Procedure, type Refusal } from '../../core/index.ts';
import { ALL_LOCATIONS, LOCATIONS, type Location } from '../combat/body.ts';
import { hasPart, withPart, type Part } from '../gadgets/parts.ts';
import type { FigureId } from '../ids.ts';
import { announce, tell } from '../narration.ts';
import { poolFor } from '../rolling/pools.ts';
import { choose, type Choice } from '../rolling/prompts.ts';
import { SETBACK_SUMMARIES, setbackName } from '../psyche/catalog.ts';
import { TRAITS, type Setback, type Trait } from '../sheets.ts';
import { difficultyOf, passed, takeTest } from '../rolling/tests.ts';
import type { Skill } from '../skills.ts';
import { change, figureOf, GM, type Figure, type World, type WorldPlay } from '../world.ts';
import { isDead, isLost } from '../combat/wounds.ts';

/** R62. */
export const IMPLANT_DIFFICULTY = 4;
const SIDE_EFFECTS = [
  'dissociated',
  'emotionless',
  'paranoid',
  'addict',
  'old-wound',
  'distinctive',
] as const;

function placesOf({ kind, replaces }: Part): readonly Location[] {
  if (kind === 'body') return ALL_LOCATIONS;
  return replaces ? [replaces.location] : kind === 'organs' ? ['torso'] : [];
}

/** The Destroyed locations that a part would replace. New organs stand in for a torso. */
export function mendedBy({ wounds }: Pick<Figure, 'wounds'>, part: Part): Location[] {
  return placesOf(part).filter((location) => isLost(wounds, location));
}

export function implantProblem(world: World, figure: Figure, part: Part): Refusal | undefined {
  if (world.round > 0) return refuse('Surgery waits until the action scene is over.', 'not-now');
  if (isDead(figure)) return refuse(`${figure.name} is beyond surgery.`);
  return hasPart(figure.sheet, part) && mendedBy(figure, part).length === 0
    ? refuse(`${figure.name} has that already.`)
    : undefined;
}

function* isPassed(
  play: WorldPlay,
  id: FigureId,
  key: string,
  [trait, skill]: [Trait, Skill],
  difficulty: number,
): Procedure<boolean> {
  const pool = poolFor(play.world, figureOf(play.world, id), trait, [skill]);
  const label = `${TRAITS[trait]} against ${key.replace('-', ' ')}`;
  return passed(yield* takeTest(play, { by: id, key, label, pool, difficulty: difficultyOf(difficulty) }));
}

function gainSetback(play: WorldPlay, id: FigureId, kind: Setback['kind'], detail: string): void {
  const { sheet } = figureOf(play.world, id);
  const setback = { kind, detail, isPrivate: false };
  change(play, id, { sheet: { ...sheet, setbacks: [...sheet.setbacks, setback] } });
  tell(play, id, `gains a Setback: ${setbackName(play.world.house, setback)}.`, 'bad');
}

function* gmDecides(
  { id: about }: Figure,
  id: string,
  title: string,
  detail: string,
  choices: Readonly<Record<string, Choice>>,
  fallback: string,
): Procedure<string> {
  const awaited = { by: about, what: 'the GM’s word on your implant' };
  return (yield* choose({ id, of: GM, about, title, detail, choices, fallback, awaited })).option;
}

/** Section 9 pays for those in good standing, which is the GM's call. */
function* approval(agent: Figure, part: Part): Procedure<number | undefined> {
  const lost = mendedBy(agent, part).map((location) => LOCATIONS[location].name);
  const option = yield* gmDecides(
    agent,
    'implant',
    `${agent.name} asks for: ${part.name}`,
    `${lost.length > 0 ? `Destroyed: ${lost.join(', ')}.` : 'It replaces nothing that is Destroyed.'} Section 9 pays for agents in good standing.`,
    {
      usual: { label: 'Operate', detail: `Both Tests at Difficulty ${IMPLANT_DIFFICULTY}` },
      risky: { label: 'A back-street clinic', detail: `Difficulty ${IMPLANT_DIFFICULTY + 2}` },
      no: { label: 'Refuse' },
    },
    'no',
  );
  return option === 'no' ? undefined : IMPLANT_DIFFICULTY + (option === 'risky' ? 2 : 0);
}

/** Whether the GM lets the part take after all. */
function* rejection(play: WorldPlay, id: FigureId, part: Part): Procedure<boolean> {
  const agent = figureOf(play.world, id);
  const option = yield* gmDecides(
    agent,
    'rejection',
    `${agent.name}’s body rejects the implant`,
    'Decide with the player what comes of it.',
    {
      without: { label: 'They go on without it', detail: 'Anything Destroyed stays so' },
      scarred: { label: 'Without it, and with an Old Wound' },
      overruled: { label: 'Overrule: it takes' },
      death: { label: 'They die on the table', warning: 'Only if the player agrees' },
    },
    'without',
  );
  if (option === 'overruled') return true;
  tell(play, id, option === 'death' ? 'dies in surgery.' : 'rejects the implant.', 'bad');
  if (option === 'death') change(play, id, { fate: 'dead' });
  if (option === 'scarred') gainSetback(play, id, 'old-wound', `rejected ${part.name.toLowerCase()}`);
  return false;
}

function* sideEffects(play: WorldPlay, id: FigureId, part: Part): Procedure {
  const agent = figureOf(play.world, id);
  const kinds = SIDE_EFFECTS.filter((kind) => !agent.sheet.setbacks.some((each) => each.kind === kind));
  const choices = kinds.map((kind): [string, Choice] => [
    kind,
    {
      label: setbackName(play.world.house, { kind, detail: '', isPrivate: false }),
      detail: SETBACK_SUMMARIES[kind],
    },
  ]);
  const option = yield* gmDecides(
    agent,
    'side-effects',
    `${agent.name} suffers side effects`,
    'They gain a Setback, of body or mind. Choose it with the player.',
    {
      ...Object.fromEntries(choices),
      custom: { label: 'Something else', detail: 'Reword it on their sheet' },
    },
    kinds[0] ?? 'custom',
  );
  const kind = kinds.find((each) => each === option) ?? 'custom';
  gainSetback(
    play,
    id,
    kind,
    `${kind === 'custom' ? 'Side effects of' : 'since'} the ${part.name.toLowerCase()}`,
  );
}

/** Cybernetics: Man-machine interface. With no Difficulty, the GM is asked first. */
export function* implant(play: WorldPlay, id: FigureId, part: Part, set: number | null): Procedure {
  const difficulty = set ?? (yield* approval(figureOf(play.world, id), part));
  if (difficulty === undefined) return tell(play, id, `is refused an implant: ${part.name}.`);
  announce(play, id, `goes into surgery: ${part.name}.`);
  // The part is fitted only afterwards, so it cannot help its own Test.
  const takes = yield* isPassed(play, id, 'rejection', ['muscle', 'resilient'], difficulty);
  if (!takes && !(yield* rejection(play, id, part))) return undefined;
  const { sheet, wounds } = figureOf(play.world, id);
  const kept = Object.entries(wounds).filter(([place]) => !placesOf(part).some((each) => each === place));
  change(play, id, { sheet: withPart(sheet, part), wounds: Object.fromEntries(kept) });
  tell(play, id, 'accepts the implant.', 'good');
  return (yield* isPassed(play, id, 'side-effects', ['awareness', 'composed'], difficulty))
    ? tell(play, id, 'comes through rehabilitation with no side effects.', 'good')
    : yield* sideEffects(play, id, part);
}
