import { askAll, lookUpOwn, must, readAnswer, type Procedure } from '../../core/index.ts';
import type { FigureId } from '../ids.ts';
import type { Skill } from '../skills.ts';
import { bandOf, finalDifficulty, isSuccess, judgeChallenge, OUTCOME_NAMES, type Labelled } from './dice.ts';
import { GM_ONLY, narrate, note, tell, whoSees, type Witness } from '../narration.ts';
import { knownWorld, perceives } from '../ground/perception.ts';
import { toPrompt, upgradesIn } from './prompts.ts';
import { formPool, newForm } from '../psyche/forms.ts';
import { afterInvoke } from '../psyche/invoke.ts';
import { TRAITS, type Trait } from '../sheets.ts';
import {
  difficultyOf,
  firstRoll,
  offerForcedReroll,
  passed,
  reconsider,
  rerollUnasked,
  show,
  type Attempt,
} from './tests.ts';
import { deciderFor, figureOf, findFigure, GM, pilotOf, type WorldPlay } from '../world.ts';

export interface CalledTest {
  /** Several work as a team. For a Challenge, the two sides. */
  readonly by: readonly FigureId[];
  readonly method: 'best' | 'assist' | 'challenge';
  readonly trait: Trait;
  /** The other side's Trait in a Challenge, if it differs. */
  readonly opposingTrait?: Trait;
  readonly skill?: Skill;
  readonly skills?: readonly Skill[];
  /** The ids of each roller's edges that the GM has ticked. Those that help are suggested, and the rest imposed. */
  readonly edges?: Readonly<Record<FigureId, readonly string[]>>;
  /** The boxes of a form that the roller has filled in already. */
  readonly filledIn?: readonly string[];
  readonly difficulty: number;
  /** Upgrades or Downgrades that the GM grants. */
  readonly steps: number;
  /** `hidden` keeps the Difficulty from the players; `blind` the dice and the outcome too. */
  readonly secrecy: 'open' | 'hidden' | 'blind';
  readonly about: string;
}

/** Tests: Teamwork. Each helper lowers the Difficulty by 1 (R12). */
function teamDifficulty({ difficulty, method, by }: CalledTest): Labelled[] {
  return [
    ...difficultyOf(difficulty),
    ...(method === 'assist' && by.length > 1 ? [{ label: 'Helpers', by: 1 - by.length }] : []),
  ];
}

export function* takeCalledTest(play: WorldPlay, called: CalledTest): Procedure {
  yield* succeedsAt(play, called);
}

/** Takes the Test, and says whether anyone passed it, or the first side won. */
export function* succeedsAt(play: WorldPlay, called: CalledTest): Procedure<boolean> {
  const { by, method, secrecy, about } = called;
  const witness = secrecy === 'blind' ? GM_ONLY : whoSees(...by);
  const attempts = yield* fillInAndRoll(play, called, witness);
  const kind = method === 'challenge' ? 'Challenge' : `${TRAITS[called.trait]} Test`;
  narrate(play, (eye) =>
    witness(eye) ? { type: 'action', text: `${kind}${about && `: ${about}`}` } : undefined,
  );
  for (const attempt of attempts) show(play, attempt);
  if (method === 'challenge') return yield* settleChallenge(play, called, attempts, witness);

  const kept: Attempt[] = [];
  for (const attempt of attempts) {
    // There is nothing to decide about dice that cannot be seen.
    kept.push(
      secrecy === 'blind'
        ? yield* rerollUnasked(play, attempt)
        : yield* reconsider(play, attempt, [...attempts, ...kept].some(passed)),
    );
  }
  const verdict = kept.every(passed)
    ? 'Everyone succeeds, so it goes quickly.'
    : kept.some(passed)
      ? 'The team succeeds.'
      : 'The team fails.';
  if (by.length > 1) note(play, verdict, witness, kept.some(passed) ? 'good' : 'bad');
  for (const attempt of kept) afterInvoke(play, attempt.test, passed(attempt));
  return kept.some(passed);
}

function stakesOf({ secrecy, method }: CalledTest, shown: number | null): string {
  if (shown) return `Difficulty ${shown}, ${bandOf(shown)}.`;
  if (secrecy === 'blind') return 'Blind: only the GM sees the dice.';
  return method === 'challenge' ? 'The higher result wins.' : 'The Difficulty is hidden.';
}

/** Each player gets one form. An NPC rolls what was suggested at once. */
function* fillInAndRoll(play: WorldPlay, called: CalledTest, witness: Witness): Procedure<Attempt[]> {
  const { world } = play;
  const { method, secrecy, about, skill, skills = [], steps, filledIn } = called;
  const [isChallenge, isBlind] = [method === 'challenge', secrecy === 'blind'];
  const difficulty = isChallenge ? undefined : teamDifficulty(called);
  const isShown = secrecy === 'open' && world.house.options.difficulties === 'shown';
  const shown = difficulty && isShown ? finalDifficulty(difficulty) : null;
  const rollers = called.by.map((id, index) => {
    const figure = figureOf(world, id);
    const of = deciderFor(world, figure);
    const trait = (isChallenge && index > 0 && called.opposingTrait) || called.trait;
    // A puppeteer is offered only what they know the body to have.
    const known = of === GM ? world : knownWorld(world, [of]);
    const form = newForm(known, findFigure(known, id) ?? figure, trait, {
      skills: skill ? [skill, ...skills] : skills,
      edges: lookUpOwn(called.edges ?? {}, id),
      difficulty: shown,
      steps,
      isChallenge,
      isBlind,
    });
    return { figure, of, form };
  });
  const asked = rollers.filter(({ of }) => of !== GM && !filledIn);
  const answers = yield* askAll(
    asked.map(({ figure, of, form }) =>
      toPrompt({
        id: `test-${figure.id}`,
        of,
        title: `${TRAITS[form.trait]} ${isChallenge ? 'Challenge' : 'Test'}`,
        detail: `${about && `${about}. `}${stakesOf(called, shown)}`,
        choices: { roll: { label: 'Roll' } },
        fallback: 'roll',
        toggles: form.boxes,
        test: form,
      }),
    ),
  );
  const sides = rollers.map((roller, index) => {
    const answer = answers[asked.indexOf(roller)];
    const ticked = answer === undefined ? (filledIn ?? roller.form.suggested) : readAnswer(answer).ticked;
    const against = isChallenge ? rollers[1 - index]?.figure : undefined;
    return { ...roller, ticked, pool: formPool(play.world, roller.form, ticked, against) };
  });
  const attempts = [];
  for (const [index, { figure, form, ticked, pool }] of sides.entries()) {
    const theirs = isChallenge ? sides[1 - index] : undefined;
    const imposed = (theirs?.pool.opponentSteps ?? []).map(({ label, by, isPrivate }) => ({
      label: isPrivate || theirs?.of === GM ? 'The other side' : label,
      by,
    }));
    const test = {
      by: figure.id,
      key: 'test',
      label: TRAITS[form.trait],
      pool: { ...pool, steps: [...pool.steps, ...imposed] },
      difficulty,
      secretDifficulty: secrecy !== 'open',
      secret: isBlind,
      opposed: isChallenge,
      witness: (eye) => witness(eye) && eye.sees(figure.id),
    } satisfies Attempt['test'];
    attempts.push(yield* firstRoll(play, test, upgradesIn(ticked)));
  }
  return attempts;
}

/** Tests: Challenges. A side that is not ahead may spend, on its own roll and then on the other's (R9, R10). */
function* settleChallenge(
  play: WorldPlay,
  { secrecy }: CalledTest,
  attempts: readonly Attempt[],
  witness: Witness,
): Procedure<boolean> {
  const sides = [...attempts];
  for (const index of secrecy === 'blind' ? [] : [0, 1]) {
    const [own, theirs] = [must(sides[index]), must(sides[1 - index])];
    // What it would take to win is the other side's roll, which is secret while they are unseen.
    const roller = pilotOf(play.world, figureOf(play.world, own.test.by));
    const isUnseen = !perceives(play.world, roller.id, figureOf(play.world, theirs.test.by));
    const toWin = {
      ...own.test,
      difficulty: [{ label: 'To win', by: theirs.result + 1 }],
      secretDifficulty: isUnseen,
    };
    const improved = { ...(yield* reconsider(play, { ...own, test: toWin })), test: own.test };
    sides[index] = improved;
    sides[1 - index] = yield* offerForcedReroll(
      play,
      own.test.by,
      theirs,
      isUnseen ? 'Someone rolled against you' : `They rolled ${theirs.result} to your ${improved.result}`,
      'whisper-own',
      improved.result <= theirs.result,
    );
  }
  for (const [index, { test, result }] of sides.entries()) {
    const outcome = judgeChallenge(result, must(sides[1 - index]).result);
    const words =
      outcome === 'draw'
        ? 'draws; the GM may call it again'
        : outcome === 'success'
          ? 'wins'
          : outcome === 'failure'
            ? 'loses'
            : `has a ${OUTCOME_NAMES[outcome]}`;
    tell(play, test.by, `${words}.`, 'plain', (eye) => witness(eye) && eye.sees(test.by));
    afterInvoke(play, test, outcome !== 'draw' && isSuccess(outcome));
  }
  return must(sides[0]).result > must(sides[1]).result;
}
