import { lookUpOwn } from '../../core/index.ts';
import { WEAPONS } from '../combat/armory.ts';
import { partsOf, trackOf, type Wounds } from '../combat/body.ts';
import type { FigureId } from '../ids.ts';
import type { Figure } from '../world.ts';
import { bodyOf, harmAt } from '../combat/wounds.ts';
import { fittedTo } from './attachments.ts';
import { FRESH_ARMS, type Arms } from './state.ts';

function visibleDamage(machine: Figure): Wounds {
  const body = bodyOf(machine);
  return Object.fromEntries(
    partsOf(body).flatMap((part) => {
      const [harm, { dots }] = [harmAt(machine.wounds, part, body), trackOf(body, part)];
      const lethal = harm === 'destroyed' ? 2 * dots : dots + 1;
      return harm === 'injured' || harm === 'destroyed' ? [[part, { lethal, nonLethal: 0 }]] : [];
    }),
  );
}

/** Mines, charges and spare rounds are carried out of sight, and a disguised gun is a briefcase. */
export function visibleWeapons({ weapons, sheet }: Figure): Figure['weapons'] {
  return weapons.filter((id) => {
    const printed = lookUpOwn(WEAPONS, id);
    const isStowed = printed?.kind === 'round' || (printed?.placed && printed.kind === 'explosive');
    return !isStowed && !fittedTo(sheet, id).includes('disguised-casing');
  });
}

/** Adds to what is known of a figure: all of the team's own machines, and the outside of anyone else's. */
export function withKnownArms(
  known: Figure,
  figure: Figure,
  viewers: readonly FigureId[],
  isKnown: (id: FigureId) => boolean,
): Figure {
  const { chassis, side, vehicle, placed, piloting, lock, setUp, shield, prone, dropped } = figure.arms;
  const isTeams = viewers.length > 0 && side === 'agents' && (chassis !== null || figure.kind === 'device');
  const seen = (id: FigureId | null): FigureId | null => (id !== null && isKnown(id) ? id : null);
  const pilot = seen(vehicle?.pilot ?? null);
  const outside: Arms = {
    ...FRESH_ARMS,
    chassis,
    side,
    setUp,
    shield,
    prone,
    dropped,
    // With its pilot out of sight, a crewed vehicle looks like one that drives itself.
    vehicle: vehicle && {
      ...vehicle,
      own: null,
      pilot,
      ai: pilot ? true : vehicle.ai || vehicle.pilot !== null,
      jumpJets: isTeams && vehicle.jumpJets,
    },
    placed: placed && { ...placed, by: isTeams ? seen(placed.by) : null, on: null, concealment: 0 },
    piloting:
      piloting && isKnown(piloting.vehicle) && (figure.kind === 'agent' || !piloting.remote)
        ? piloting
        : null,
  };
  if (known.veiled && !isTeams) {
    const weapons = visibleWeapons(figure);
    return {
      ...known,
      weapons,
      jammedWeapons: figure.jammedWeapons.filter((id) => weapons.includes(id)),
      arms: outside,
      wounds: chassis ? visibleDamage(figure) : known.wounds,
    };
  }
  const { used, fired, unloaded, plainRounds, ordered } = figure.arms;
  const arms = { ...outside, used, fired, unloaded, plainRounds, ordered, lock: seen(lock) };
  const { sheet, wounds, kit, closed, jammed, aim } = figure;
  return isTeams
    ? {
        ...known,
        arms,
        veiled: false,
        sheet,
        wounds,
        kit,
        closed,
        jammed,
        aim: aim && isKnown(aim.target) ? aim : null,
      }
    : { ...known, arms, sheet: { ...known.sheet, fitted: sheet.fitted, hand: sheet.hand } };
}
