import type { Procedure } from '../../core/index.ts';
import type { FigureId } from '../ids.ts';
import { armorAt, damageThrough, type Blow } from './armor.ts';
import type { Location } from './body.ts';
import { strike, wound } from './damage.ts';
import { D20, D4, D6, type Die } from '../rolling/dice.ts';
import { locateHit } from './hit-location.ts';
import { announce, tell } from '../narration.ts';
import { poolFor } from '../rolling/pools.ts';
import { hasCyberLegs } from '../sheets.ts';
import { difficultyOf, passed, takeTest } from '../rolling/tests.ts';
import { change, changeZone, figureOf, zoneOf, type Figure, type Hazard, type WorldPlay } from '../world.ts';
import { isConscious, isDead } from './wounds.ts';

/** Null is a flat 1. */
const FIRES: Readonly<Partial<Record<Hazard, Die | null>>> = { 'small-flames': null, blaze: D4, inferno: D6 };
const MOST_FIRE_AP = 5;

function* hurt(
  play: WorldPlay,
  id: FigureId,
  label: string,
  die: Die | null,
  blow: Pick<Blow, 'ap' | 'cyberArmorOnly'>,
  part?: Location,
): Procedure {
  const rest = { ...blow, lethal: true, critical: false, throughCover: false };
  if (die !== null) return yield* strike(play, id, { ...rest, label, die, location: part });
  const location = part ?? (yield* locateHit(play, id, {}));
  return yield* wound(
    play,
    id,
    location,
    damageThrough(1, armorAt(play.world, figureOf(play.world, id), location, rest), blow.ap),
    true,
  );
}

function* choke(
  play: WorldPlay,
  id: FigureId,
  label: string,
  difficulty: number,
  lethal: boolean,
): Procedure {
  const figure = figureOf(play.world, id);
  if (isDead(figure)) return;
  announce(play, id, `is choking: ${label.toLowerCase()}.`);
  const test = {
    by: id,
    key: 'choke',
    label,
    pool: poolFor(play.world, figure, 'muscle', ['resilient']),
    difficulty: difficultyOf(difficulty),
  };
  if (!passed(yield* takeTest(play, test))) yield* wound(play, id, 'head', 1, lethal);
}

/** Action scenes: Hazards. They tick as the victim's turn starts, and worsen until the victim leaves (R28). */
export function* sufferHazards(play: WorldPlay, id: FigureId): Procedure {
  const figure = figureOf(play.world, id);
  const { id: zone, hazard, gasRounds } = zoneOf(play.world, figure);
  const {
    exposure,
    sheet: { gear, worn },
    arms,
  } = figure;
  const isMasked = gear.includes('gas-mask') || arms.chassis !== null;
  const hasAir = worn.includes('diving-suit') || arms.chassis !== null;
  const fire = hazard === null ? undefined : FIRES[hazard];
  const harms = fire !== undefined || (hazard === 'airless' && !hasAir) || (hazard === 'gas' && !isMasked);
  change(play, id, {
    exposure: { hazard: harms ? exposure.hazard + 1 : 0, gas: gasRounds > 0 ? exposure.gas + 1 : 0 },
  });
  if (harms && !figure.hidden) changeZone(play, zone, { hazardHidden: false });
  if (fire !== undefined) {
    announce(play, id, 'is burning.');
    yield* hurt(play, id, 'Fire', fire, { ap: Math.min(MOST_FIRE_AP, exposure.hazard) });
  } else if (harms) {
    yield* choke(
      play,
      id,
      hazard === 'gas' ? 'Toxic gas' : 'No air',
      (hazard === 'gas' ? 4 : 2) + exposure.hazard,
      true,
    );
  }
  if (gasRounds > 0 && !isMasked) yield* choke(play, id, 'Gas', 4 + exposure.gas, false);
}

/** An alarm trips when an agent comes in, once, and leaves nobody unaware. */
export function tripAlarm(play: WorldPlay, figure: Figure): void {
  const { id, name, hazard } = zoneOf(play.world, figure);
  if (hazard !== 'alarm' || (figure.kind !== 'agent' && figure.arms.side !== 'agents')) return;
  changeZone(play, id, { hazard: null, hazardHidden: false });
  tell(play, figure.id, `sets off an alarm in ${name}.`, 'bad');
  for (const other of Object.values(play.world.figures))
    if (other.kind === 'npc') change(play, other.id, { unaware: false });
}

export function landingDifficulty({ sheet }: Figure, zones: number): number | undefined {
  const most = sheet.cyber.torso ? 8 : hasCyberLegs(sheet) ? 4 : 2;
  return zones <= most ? 2 + 2 * zones : undefined;
}

/** Action scenes: falling (R28). A good landing avoids it all; otherwise each part is rolled for. */
export function* fall(play: WorldPlay, id: FigureId, zones: number): Procedure {
  const figure = figureOf(play.world, id);
  if (figure.arms.vehicle?.jumpJets) return announce(play, id, 'comes down on its jets.');
  const difficulty = isConscious(figure) ? landingDifficulty(figure, zones) : undefined;
  const { muscle, reflexes } = figure.sheet.traits;
  announce(play, id, `falls ${zones} zone${zones > 1 ? 's' : ''}.`);
  const pool = poolFor(play.world, figure, muscle > reflexes ? 'muscle' : 'reflexes', ['athletics'], [], {
    on: ['falling'],
  });
  if (
    difficulty &&
    passed(
      yield* takeTest(play, {
        by: id,
        key: 'land',
        label: 'Landing',
        pool,
        difficulty: difficultyOf(difficulty),
      }),
    )
  )
    return undefined;
  const parts: Location[] = zones >= 3 ? ['left-leg', 'right-leg', 'torso'] : ['left-leg', 'right-leg'];
  for (const part of parts)
    yield* hurt(
      play,
      id,
      'Fall',
      zones === 1 ? null : Math.min(D20, D4 + zones - 2),
      { ap: 0, cyberArmorOnly: true },
      part,
    );
  return undefined;
}
