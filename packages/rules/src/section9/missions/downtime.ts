import type { Procedure } from '../../core/index.ts';
import { ALL_LOCATIONS, LOCATIONS, type Location, type Strokes } from '../combat/body.ts';
import type { FigureId } from '../ids.ts';
import { D4, finalDice, rollOne, rollPool } from '../rolling/dice.ts';
import { announce, tell, type Witness } from '../narration.ts';
import { meditated, type Side, type Synthesis } from '../psyche/gauge.ts';
import { TRAITS } from '../sheets.ts';
import { difficultyOf, passed, show, type Attempt } from '../rolling/tests.ts';
import { award } from '../rolling/whispers.ts';
import { change, figureOf, type Figure, type WorldPlay } from '../world.ts';
import { isLost, strokesOn } from '../combat/wounds.ts';

export const CARE = { home: 'Patched up at home', medical: 'Medical treatment' } as const;
export type Care = keyof typeof CARE;

function teamOf(id: FigureId): Witness {
  return (eye) => eye.knows(id);
}

/** Running the Game: Downtime (R1, R44). Hours of rest also allow Tests enough to shake off every non-lethal stroke. */
export function* heal(play: WorldPlay, id: FigureId, care: Care): Procedure {
  const { wounds, kit, bleeding } = figureOf(play.world, id);
  const healed: Partial<Record<Location, Strokes>> = {};
  let mayReroll = care === 'medical' && kit.diagnosed;
  announce(play, id, care === 'home' ? 'is patched up at home.' : 'gets medical treatment.', teamOf(id));
  for (const location of ALL_LOCATIONS) {
    const [{ lethal, nonLethal }, { name, dots }] = [strokesOn(wounds, location), LOCATIONS[location]];
    const say = (words: string, isGood: boolean): void =>
      tell(play, id, words, isGood ? 'good' : 'plain', teamOf(id));
    let erased = 0;
    if (nonLethal > 0) say(`sleeps off the bruising of the ${name}.`, true);
    if (lethal === 0) continue;
    if (isLost(wounds, location)) say(`needs a new ${name}: rest does nothing for it.`, false);
    else if (care === 'medical') {
      let die = yield* rollOne(`heal:${id}:${location}`, D4);
      // The diagnosis buys one re-roll, taken on the first die that is both below average and not enough.
      if (mayReroll && die.value <= 2 && die.value < lethal) {
        say(`was diagnosed, so a ${die.value} is re-rolled.`, false);
        const again = yield* rollOne(`heal-again:${id}`, D4);
        if (again.value > die.value) die = again;
        mayReroll = false;
      }
      erased = Math.min(lethal, die.value);
      const faces = [...die.faces, ...die.explosions].join(', exploding to ');
      say(`regains ${erased} HP on the ${name} (D4: ${faces}).`, true);
    } else if (lethal <= dots) {
      erased = 1;
      say(`regains 1 HP on the ${name}.`, true);
    } else say(`needs a doctor for the Injured ${name}.`, false);
    if (lethal > erased) healed[location] = { lethal: lethal - erased, nonLethal: 0 };
  }
  change(play, id, {
    wounds: healed,
    fate: 'up',
    bleeding: { ...bleeding, failures: 0 },
    kit: { ...kit, diagnosed: kit.diagnosed && care !== 'medical' },
  });
}

export function meditate(play: WorldPlay, id: FigureId, synthesis: Synthesis, from: Side): void {
  const [source, other] = from === 0 ? synthesis.aspects : synthesis.aspects.toReversed();
  change(play, id, { synthesis: meditated(synthesis, from) });
  announce(play, id, `meditates: a level moves from ${source?.name} to ${other?.name}.`, teamOf(id));
}

export const REFLECTION_TRAITS = ['presence', 'awareness'] as const;

/** R66. */
export function reflectionDifficulty({ whispers }: Figure): number {
  return Math.max(2, whispers);
}

/** Running the Game: Downtime. The bare Traits are rolled, with no Skill, Invoke or spend (R66). */
export function* reflect(play: WorldPlay, id: FigureId): Procedure {
  const agent = figureOf(play.world, id);
  const attempts: Attempt[] = [];
  announce(play, id, 'reflects, and listens for their Ghost.', teamOf(id));
  for (const trait of REFLECTION_TRAITS) {
    const pool = { dice: [{ label: TRAITS[trait], die: agent.sheet.traits[trait] }], steps: [] };
    const test = {
      by: id,
      key: `reflect-${trait}`,
      label: TRAITS[trait],
      pool,
      difficulty: difficultyOf(reflectionDifficulty(agent)),
      witness: teamOf(id),
    };
    const rolled = yield* rollPool(`${test.key}:${id}`, finalDice(pool));
    const attempt = { ...rolled, test, rerolled: false, bought: false };
    show(play, attempt);
    attempts.push(attempt);
  }
  if (attempts.every(passed)) award(play, id, 1);
  else tell(play, id, 'hears nothing this time.', 'plain', teamOf(id));
}
