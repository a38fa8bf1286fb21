import { must, refuse } from '../../core/index.ts';
import { ALL_LOCATIONS, LOCATIONS, type Location } from '../combat/body.ts';
import type { FigureId } from '../ids.ts';
import { simply, type Deed } from '../plans.ts';
import { announce, note, tell } from '../narration.ts';
import { change, figureOf, type Figure, type World, type WorldPlay } from '../world.ts';
import { harmAt, isConscious, isLost, strokesOn } from '../combat/wounds.ts';
import { carries, changeKit, useUp } from './carrying.ts';
import { around, figureField, isPatient, reachProblem } from './reach.ts';
import { userOnly } from './readings.ts';
import { gearOf } from './tools.ts';

/** R43. */
function hitPoints({ wounds }: Figure, location: Location): number {
  const { lethal, nonLethal } = strokesOn(wounds, location);
  return LOCATIONS[location].dots - lethal - nonLethal;
}

/** Non-lethal strokes are kept ahead of lethal ones, since they wear off. */
function setHitPoints(play: WorldPlay, id: FigureId, location: Location, points: number): void {
  const before = figureOf(play.world, id);
  const strokes = LOCATIONS[location].dots - points;
  const nonLethal = Math.min(strokes, strokesOn(before.wounds, location).nonLethal);
  change(play, id, { wounds: { ...before.wounds, [location]: { lethal: strokes - nonLethal, nonLethal } } });
  if (!isConscious(before) && isConscious(figureOf(play.world, id))) tell(play, id, 'comes to.', 'good');
}

interface Dressing {
  readonly item: 'active-bandage' | 'stimulant-injector';
  readonly helps: (patient: Figure, location: Location) => boolean;
  readonly apply: (play: WorldPlay, patient: Figure, location: Location) => void;
}

/** R44. */
const BANDAGE: Dressing = {
  item: 'active-bandage',
  helps: ({ wounds, kit }, location) =>
    harmAt(wounds, location) === 'injured' || (isLost(wounds, location) && !kit.bandaged.includes(location)),
  apply(play, { id, wounds, kit }, location) {
    const { name } = LOCATIONS[location];
    if (isLost(wounds, location)) {
      changeKit(play, id, { bandaged: [...kit.bandaged, location] });
      return tell(play, id, `now bleeds from the ${name} at Difficulty 2.`, 'good');
    }
    tell(play, id, `has the ${name} back at 1 HP.`, 'good');
    return setHitPoints(play, id, location, 1);
  },
};

const STIMULANT: Dressing = {
  item: 'stimulant-injector',
  helps: ({ wounds }, location) => ['flesh', 'injured'].includes(harmAt(wounds, location)),
  apply(play, { id, kit }, location) {
    tell(play, id, `has the ${LOCATIONS[location].name} at full HP until the scene ends.`, 'good');
    changeKit(play, id, { stimulated: [...kit.stimulated, location] });
    setHitPoints(play, id, location, LOCATIONS[location].dots);
  },
};

export function endStimulants(play: WorldPlay, { id, kit }: Figure): void {
  for (const location of kit.stimulated) {
    if (hitPoints(figureOf(play.world, id), location) <= 1) continue;
    setHitPoints(play, id, location, 1);
    const words = `comes off the stimulant: the ${LOCATIONS[location].name} is down to 1 HP.`;
    tell(play, id, words, 'bad', (eye) => eye.knows(id));
  }
  changeKit(play, id, { stimulated: [] });
}

function patientsOf(world: World, figure: Figure): Figure[] {
  return around(world, figure).filter(isPatient);
}

function dress(world: World, figure: Figure, { item, helps, apply }: Dressing): Deed {
  const { name, summary } = gearOf(world.house, item);
  const wounds = patientsOf(world, figure).flatMap((patient) =>
    ALL_LOCATIONS.filter((location) => helps(patient, location))
      .toSorted((a, b) => hitPoints(patient, a) - hitPoints(patient, b))
      .map((location) => ({
        patient,
        location,
        key: `${patient.id}:${location}`,
        label: `${patient.name}’s ${LOCATIONS[location].name}`,
      })),
  );
  return {
    id: item,
    name: `Use the ${name}`,
    note: summary,
    cost: 'main',
    fields: [{ key: 'wound', label: 'Wound', options: wounds.map(({ key, label }) => [key, label]) }],
    plan: ({ wound }) => {
      const { patient, location, label } = must(wounds.find(({ key }) => key === wound));
      if (item === 'stimulant-injector' && world.round === 0)
        return refuse('It lasts only as long as an action scene', 'not-now');
      const plan = simply(`Treat ${label}`, 'main', (play) => {
        announce(
          play,
          figure.id,
          (eye) => `uses the ${name}${patient.id === figure.id ? '' : ` on ${eye.name(patient.id)}`}.`,
        );
        useUp(play, figure.id, item);
        apply(play, figureOf(play.world, patient.id), location);
      });
      return reachProblem(world, figure, patient) ?? (plan.ok ? { ...plan, detail: summary } : plan);
    },
  };
}

function diagnosis(patient: Figure): string {
  const hurt = ALL_LOCATIONS.filter((location) => harmAt(patient.wounds, location) !== 'unhurt');
  const findings = [
    ...hurt.map((location) => `${LOCATIONS[location].name} at ${hitPoints(patient, location)} HP`),
    patient.kit.interceptedBy !== null && 'foreign nanomachines',
    patient.kit.sleepMinutes > 0 && 'a tranquilizer',
  ];
  return `Diagnosis of ${patient.name}: ${findings.filter(Boolean).join(', ') || 'no injuries'}.`;
}

function diagnose(world: World, figure: Figure): Deed {
  const { name, summary } = gearOf(world.house, 'diagnostic-nanites');
  return {
    id: 'diagnostic-nanites',
    name: `Inject the ${name}`,
    note: summary,
    cost: 'main',
    fields: [figureField('Patient', patientsOf(world, figure))],
    plan: ({ target = '' }) =>
      reachProblem(world, figure, figureOf(world, target)) ??
      simply(`Diagnose ${figureOf(world, target).name}`, 'main', (play) => {
        announce(play, figure.id, (eye) => `injects the ${name} into ${eye.name(target)}.`);
        useUp(play, figure.id, 'diagnostic-nanites');
        changeKit(play, target, { diagnosed: true });
        note(play, diagnosis(figureOf(play.world, target)), userOnly(play, figure.id), 'good');
      }),
  };
}

export function medicalDeeds(world: World, figure: Figure): (Deed | false)[] {
  return [
    ...[BANDAGE, STIMULANT].map(
      (dressing) => carries(figure, dressing.item) && dress(world, figure, dressing),
    ),
    carries(figure, 'diagnostic-nanites') && diagnose(world, figure),
  ];
}
