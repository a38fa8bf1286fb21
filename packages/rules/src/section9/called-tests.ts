import { askAll, keysOf, must, readAnswer, type Procedure } from '../core/index.ts';
import { bandOf, finalDifficulty, judgeChallenge, OUTCOME_NAMES, type Labelled } from './dice.ts';
import { GM_ONLY, narrate, note, tell, whoSees, type Witness } from './narration.ts';
import { perceives } from './perception.ts';
import { poolFor } from './pools.ts';
import { toPrompt, upgradesIn, upgradeToggles } from './prompts.ts';
import { TRAITS, type Skill, type Trait } from './sheets.ts';
import {
  difficultyOf,
  firstRoll,
  offerForcedReroll,
  passed,
  reconsider,
  show,
  type Attempt,
} from './tests.ts';
import { mostToSpend } from './whispers.ts';
import { deciderFor, figureOf, GM, pilotOf, type FigureId, type WorldPlay } from './world.ts';

export interface CalledTest {
  /** Several work as a team. For a Challenge, the two sides. */
  readonly by: readonly FigureId[];
  readonly method: 'best' | 'assist' | 'challenge';
  readonly trait: Trait;
  /** The other side's Trait in a Challenge, if it differs. */
  readonly opposingTrait?: Trait;
  readonly skill?: Skill;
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
      secrecy === 'blind' ? attempt : yield* reconsider(play, attempt, [...attempts, ...kept].some(passed)),
    );
  }
  const verdict = kept.every(passed)
    ? 'Everyone succeeds, so it goes quickly.'
    : kept.some(passed)
      ? 'The team succeeds.'
      : 'The team fails.';
  if (by.length > 1) note(play, verdict, witness, kept.some(passed) ? 'good' : 'bad');
  return undefined;
}

/** Each player gets one form. An NPC rolls the suggested Skill at once. */
function* fillInAndRoll(play: WorldPlay, called: CalledTest, witness: Witness): Procedure<Attempt[]> {
  const { method, secrecy, about, skill, steps } = called;
  const difficulty = method === 'challenge' ? undefined : teamDifficulty(called);
  const shown = difficulty && secrecy === 'open' ? finalDifficulty(difficulty) : null;
  const rollers = called.by.map((id, index) => {
    const figure = figureOf(play.world, id);
    const ranks = pilotOf(play.world, figure).sheet.skills;
    return {
      figure,
      of: deciderFor(play.world, figure),
      about: figure.id,
      known: keysOf(ranks),
      trait: (method === 'challenge' && index > 0 && called.opposingTrait) || called.trait,
    };
  });
  const asked = rollers.filter(({ of }) => of !== GM);
  const stakes = shown
    ? `Difficulty ${shown}, ${bandOf(shown)}.`
    : secrecy === 'blind'
      ? 'Blind: only the GM sees the dice.'
      : difficulty
        ? 'The Difficulty is hidden.'
        : 'The higher result wins.';
  const answers = yield* askAll(
    asked.map(({ figure, of, known, trait }) =>
      toPrompt({
        id: `test-${figure.id}`,
        of,
        title: `${TRAITS[trait]} ${difficulty ? 'Test' : 'Challenge'}`,
        detail: `${about && `${about}. `}${stakes}`,
        choices: { roll: { label: 'Roll' } },
        fallback: 'roll',
        toggles: [...known, ...upgradeToggles(mostToSpend(play.world, figure, secrecy === 'blind'))],
        test: {
          figure: figure.id,
          trait,
          suggested: known.filter((each) => each === skill),
          difficulty: shown,
          steps,
        },
      }),
    ),
  );
  const attempts = [];
  for (const roller of rollers) {
    const { figure, known, trait } = roller;
    const answer = answers[asked.indexOf(roller)];
    const { ticked } = answer === undefined ? { ticked: skill ? [skill] : [] } : readAnswer(answer);
    const pool = poolFor(
      play.world,
      figure,
      trait,
      known.filter((each) => ticked.includes(each)),
      [{ label: 'The GM', by: steps }],
    );
    const test = {
      by: figure.id,
      key: 'test',
      label: TRAITS[trait],
      pool,
      difficulty,
      secretDifficulty: secrecy !== 'open',
      secret: secrecy === 'blind',
      opposed: method === 'challenge',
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
): Procedure {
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
  }
}
