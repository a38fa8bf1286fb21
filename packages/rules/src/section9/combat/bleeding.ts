import { refuse, type Procedure, type Result } from '../../core/index.ts';
import type { FigureId } from '../ids.ts';
import type { Test } from '../rolling/test-terms.ts';
import { confirmDeath } from './damage.ts';
import { carries } from '../gadgets/carrying.ts';
import { announce, tell } from '../narration.ts';
import { poolFor } from '../rolling/pools.ts';
import { difficultyOf, passed, takeTest } from '../rolling/tests.ts';
import {
  change,
  figureOf,
  inCloseCombat,
  pilotOf,
  type Figure,
  type World,
  type WorldPlay,
} from '../world.ts';
import { bleedingDifficulty } from './wounds.ts';

/** Action scenes: Bleeding / Shock (R46). Three failures: unconscious, a stopped heart, death. */
export function* bleed(play: WorldPlay, id: FigureId): Procedure {
  const figure = figureOf(play.world, id);
  const difficulty = bleedingDifficulty(figure);
  if (difficulty === 0) return;
  const pool = poolFor(
    play.world,
    figure,
    'muscle',
    ['resilient'],
    [{ label: 'Stopped heart', by: figure.bleeding.failures >= 2 ? -1 : 0 }],
    { on: ['bleeding'] },
  );
  announce(play, id, 'is losing blood.');
  if (
    passed(
      yield* takeTest(play, {
        by: id,
        key: 'bleed',
        label: 'Bleeding / Shock',
        pool,
        difficulty: difficultyOf(difficulty),
      }),
    )
  )
    return;
  const { bleeding, sheet } = figureOf(play.world, id);
  if (sheet.specialties.tough === 3 && !bleeding.shruggedOff) {
    change(play, id, { bleeding: { ...bleeding, shruggedOff: true } });
    tell(play, id, 'shrugs it off, this once.', 'good', (eye) => eye.knows(id));
  } else if (bleeding.failures < 2) {
    change(play, id, { fate: 'unconscious', bleeding: { ...bleeding, failures: bleeding.failures + 1 } });
    tell(play, id, bleeding.failures === 0 ? 'passes out.' : 'has no heartbeat.', 'bad');
  } else if (yield* confirmDeath(play, id)) {
    change(play, id, { fate: 'dead' });
    tell(play, id, 'is dead.', 'bad');
  }
}

/** R46: in close range, with the Medic Skill or a kit, against the bleeding's own Difficulty. */
export function planFirstAid(world: World, medic: Figure, patient: Figure): Result<{ test: Test }> {
  const hasKit = carries(medic, 'first-aid-kit', 'field-surgery-kit');
  if (bleedingDifficulty(patient) === 0) return refuse(`${patient.name} is not bleeding`);
  if (!hasKit && !pilotOf(world, medic).sheet.skills.medic)
    return refuse('Needs the Medic Skill or a First Aid Kit');
  if (!inCloseCombat(medic, patient)) return refuse(`Get close to ${patient.name} first`);
  return {
    ok: true,
    test: {
      by: medic.id,
      key: 'first-aid',
      label: 'First aid',
      pool: poolFor(world, medic, 'awareness', ['medic'], [], { on: ['first-aid'] }),
      difficulty: difficultyOf(bleedingDifficulty(patient)),
      freeReroll: patient.kit.diagnosed,
    },
  };
}

/** It ends the Tests, but wakes nobody. */
export function* giveFirstAid(play: WorldPlay, test: Test, patient: FigureId, upgrades: number): Procedure {
  announce(play, test.by, ({ name }) => `gives first aid to ${name(patient)}.`);
  if (!passed(yield* takeTest(play, test, { upgrades }))) return;
  change(play, patient, { bleeding: { failures: 0, stopped: true, shruggedOff: false } });
  tell(play, patient, 'stops bleeding.', 'good');
}
