import { keysOf } from '../../core/index.ts';
import type { Pool } from '../rolling/dice.ts';
import { isHindrance, type Edge } from '../rolling/edges.ts';
import { edgesFor } from '../rolling/own-edges.ts';
import { poolFor } from '../rolling/pools.ts';
import { upgradeToggles, type TestForm } from '../rolling/prompts.ts';
import type { Trait } from '../sheets.ts';
import { mostToSpend } from '../rolling/whispers.ts';
import type { Skill } from '../skills.ts';
import { figureOf, pilotOf, type Figure, type World } from '../world.ts';
import { invokeIn, invokeToggles, withInvoke } from './invoke.ts';

const EDGE = 'edge:';

export function edgeBox({ id }: Pick<Edge, 'id'>): string {
  return `${EDGE}${id}`;
}

export function edgesIn(ticked: readonly string[]): string[] {
  return ticked.filter((box) => box.startsWith(EDGE)).map((box) => box.slice(EDGE.length));
}

export function skillsOf(world: World, figure: Figure): Skill[] {
  return keysOf(pilotOf(world, figure).sheet.skills);
}

/** The edges that rest on judgement, and could make a difference to this kind of roll. */
export function edgesToJudge(world: World, figure: Figure, trait: Trait, isChallenge: boolean): Edge[] {
  return edgesFor(world, figure, trait).filter(
    ({ when, steps, die, freeReroll, difficulty, opponentSteps }) => {
      const touchesDice = steps !== undefined || die !== undefined || freeReroll === true;
      return (
        when !== undefined &&
        (isChallenge ? touchesDice || opponentSteps : !opponentSteps && (touchesDice || difficulty))
      );
    },
  );
}

interface FormOptions extends Partial<Pick<TestForm, 'difficulty' | 'steps'>> {
  readonly skills?: readonly Skill[];
  readonly edges?: readonly string[];
  readonly isChallenge?: boolean;
  /** The gauge would show how a blind Test went, so it allows no Invoke. */
  readonly isBlind?: boolean;
}

export function newForm(
  world: World,
  figure: Figure,
  trait: Trait,
  {
    skills = [],
    edges = [],
    difficulty = null,
    steps = 0,
    isChallenge = false,
    isBlind = false,
  }: FormOptions = {},
): TestForm {
  const [known, offered] = [skillsOf(world, figure), edgesToJudge(world, figure, trait, isChallenge)];
  const chosen = offered.filter(({ id }) => edges.includes(id));
  return {
    figure: figure.id,
    trait,
    boxes: [
      ...known,
      ...offered.map(edgeBox),
      ...(isBlind ? [] : invokeToggles(world, figure)),
      ...upgradeToggles(mostToSpend(world, figure, isBlind)),
    ],
    suggested: [...known.filter((skill) => skills.includes(skill)), ...chosen.map(edgeBox)],
    imposed: chosen.filter(isHindrance).map(edgeBox),
    difficulty,
    steps,
  };
}

/** The pool of a form as it has been ticked, before bought Upgrades. */
export function formPool(world: World, form: TestForm, ticked: readonly string[], against?: Figure): Pool {
  const figure = figureOf(world, form.figure);
  const pool = poolFor(
    world,
    figure,
    form.trait,
    skillsOf(world, figure).filter((skill) => ticked.includes(skill)),
    [{ label: 'The GM', by: form.steps }],
    { ticked: edgesIn([...ticked, ...form.imposed]), against },
  );
  return withInvoke(world, figure, pool, invokeIn(ticked));
}
