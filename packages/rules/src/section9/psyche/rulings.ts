import { range, type Procedure } from '../../core/index.ts';
import type { FigureId } from '../ids.ts';
import { succeedsAt, type CalledTest } from '../rolling/called-tests.ts';
import { onlyTo, tell } from '../narration.ts';
import { choose } from '../rolling/prompts.ts';
import { TRAITS, type Trait } from '../sheets.ts';
import { deciderFor, figureOf, GM, type WorldPlay } from '../world.ts';
import { edgesIn, newForm, skillsOf } from './forms.ts';

/** A Test that its roller has proposed. */
export interface OwnTest {
  readonly figure: FigureId;
  readonly trait: Trait;
  readonly about: string;
  readonly ticked: readonly string[];
  /** As the GM named it aloud. Without it, the GM is asked. */
  readonly difficulty?: number;
}

const RULING_DIFFICULTIES = range(2, 20);
export const HIDDEN_BOX = 'hidden';

function alone({ figure, trait, about }: OwnTest, difficulty: number): CalledTest {
  return { by: [figure], method: 'best', trait, about, difficulty, steps: 0, secrecy: 'open' };
}

/** Tests: the GM may set a Difficulty, amend the form, or rule that no roll is needed. It says whether it succeeded. */
export function* takeOwnTest(play: WorldPlay, test: OwnTest): Procedure<boolean> {
  const { figure: id, trait, about, ticked, difficulty } = test;
  if (difficulty !== undefined)
    return yield* succeedsAt(play, { ...alone(test, difficulty), filledIn: ticked });
  const figure = figureOf(play.world, id);
  const skillsIn = (boxes: readonly string[]): CalledTest['skills'] =>
    skillsOf(play.world, figure).filter((skill) => boxes.includes(skill));
  const form = newForm(play.world, figure, trait, { skills: skillsIn(ticked), edges: edgesIn(ticked) });
  const ruling = yield* choose({
    id: `ruling-${id}`,
    of: GM,
    about: id,
    title: `${figure.name} asks to Test ${TRAITS[trait]}`,
    detail: about,
    choices: {
      ...Object.fromEntries(
        RULING_DIFFICULTIES.map((each) => [`against-${each}`, { label: `Call it at ${each}` }]),
      ),
      trivial: { label: 'It just works' },
      impossible: { label: 'It cannot be done' },
    },
    fallback: 'against-4',
    toggles: [...form.boxes, HIDDEN_BOX],
    ruling: form,
    awaited: { by: deciderFor(play.world, figure), what: 'the GM to set a Difficulty' },
  });
  if (!ruling.option.startsWith('against-')) {
    const works = ruling.option === 'trivial';
    const verdict = works ? 'needs no Test' : 'cannot do it';
    tell(
      play,
      id,
      `${verdict}${about ? `: ${about}` : '.'}`,
      works ? 'good' : 'bad',
      onlyTo(deciderFor(play.world, figure)),
    );
    return works;
  }
  return yield* succeedsAt(play, {
    ...alone(test, Number(ruling.option.slice('against-'.length))),
    skills: skillsIn(ruling.ticked),
    edges: { [id]: edgesIn(ruling.ticked) },
    secrecy: ruling.ticked.includes(HIDDEN_BOX) ? 'hidden' : 'open',
  });
}
