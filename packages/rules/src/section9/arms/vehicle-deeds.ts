import { must, refuse, type Procedure } from '../../core/index.ts';
import { trackOf } from '../combat/body.ts';
import type { Deed } from '../plans.ts';
import { endIntrusions, isOnWireless } from '../net/intrusions.ts';
import { announce, GM_ONLY, tell } from '../narration.ts';
import { poolFor } from '../rolling/pools.ts';
import { difficultyOf, passed, takeTest } from '../rolling/tests.ts';
import {
  areFoes,
  changeArms,
  deciderFor,
  figureOf,
  GM,
  inCloseCombat,
  type Figure,
  type World,
  type WorldPlay,
} from '../world.ts';
import { bodyOf, isDead } from '../combat/wounds.ts';
import { CHASSIS } from './chassis.ts';
import { changeVehicle, leaveControls, takeControls } from './cockpit.ts';
import { plainDeed } from './deed.ts';

function board(figure: Figure, vehicle: Figure, remote: boolean): Deed {
  const deed = plainDeed(
    `${remote ? 'remote' : 'board'}:${vehicle.id}`,
    remote ? `Pilot ${vehicle.name} remotely` : `Board ${vehicle.name}`,
    `It takes your place in the turn order, with its Traits and your Skills${remote ? '. Your body stands idle' : ''}`,
    'main',
    (play) => {
      if (figureOf(play.world, vehicle.id).arms.vehicle?.pilot !== null)
        return tell(play, figure.id, 'finds the controls taken.');
      announce(
        play,
        figure.id,
        ({ name }) => `${remote ? 'links up to' : 'climbs into'} ${name(vehicle.id)}.`,
        remote ? (eye) => eye.knows(figure.id) : undefined,
      );
      return takeControls(play, figure.id, vehicle.id, remote);
    },
  );
  return remote && !isOnWireless(figure)
    ? { ...deed, plan: () => refuse('That needs a wireless link') }
    : deed;
}

/** Our own: a Muscle Test against the torso's Armor opens the cockpit to a cable. */
function forceHatch(world: World, figure: Figure, vehicle: Figure): Deed {
  const [name, note] = [`Force ${vehicle.name}’s hatch`, 'Opens the cockpit’s port to a cable'];
  const roll = {
    pool: poolFor(world, figure, 'muscle', ['mechanic']),
    difficulty: difficultyOf(trackOf(bodyOf(vehicle), 'torso').dots),
  };
  function* resolve(play: WorldPlay, upgrades: number): Procedure {
    announce(play, figure.id, (eye) => `tears at ${eye.name(vehicle.id)}’s hatch.`);
    if (
      !passed(
        yield* takeTest(
          play,
          { by: figure.id, key: 'hatch', label: 'Forcing the hatch', ...roll },
          { upgrades },
        ),
      )
    )
      return;
    changeVehicle(play, vehicle.id, { hatchForced: true });
    tell(play, vehicle.id, 'has its cockpit open.', 'bad');
  }
  return {
    id: `hatch:${vehicle.id}`,
    name,
    note,
    cost: 'main',
    plan: (_, upgrades) =>
      inCloseCombat(figure, vehicle)
        ? {
            ok: true,
            title: name,
            detail: `${note}.`,
            cost: 'main',
            roll,
            resolve: (play) => resolve(play, upgrades),
          }
        : refuse(`Get close to ${vehicle.name} first`),
  };
}

function fromOutside(world: World, figure: Figure, vehicle: Figure): Deed[] {
  const { pilot, hatchForced } = must(vehicle.arms.vehicle);
  const isHere = figure.zone === vehicle.zone;
  const isFree = pilot === null && vehicle.puppetOf === null && !areFoes(world, figure, vehicle);
  if (!isFree)
    return isHere && !hatchForced && areFoes(world, figure, vehicle)
      ? [forceHatch(world, figure, vehicle)]
      : [];
  const isLinked =
    vehicle.arms.chassis === 'battle-suit' &&
    vehicle.arms.side === (figure.kind === 'agent' ? 'agents' : 'foes');
  return [
    ...(isHere ? [board(figure, vehicle, false)] : []),
    ...(isLinked ? [board(figure, vehicle, true)] : []),
  ];
}

/** The GM's say over a vehicle that no agent is steering. */
function refit({ id, arms }: Figure): Deed {
  const { ai, jumpJets } = must(arms.vehicle);
  const currentFirst = (current: string, options: readonly (readonly [string, string])[]): typeof options =>
    options.toSorted(([a], [b]) => Number(b === current) - Number(a === current));
  return plainDeed(
    'refit',
    'Refit',
    'Set whom its AI serves, or repair its systems',
    'free',
    (play, { mind, jets, systems }) => {
      changeVehicle(play, id, {
        ai: mind !== 'off',
        jumpJets: jets === 'yes',
        ...(systems === 'repaired' && {
          engineOut: false,
          torsoWeaponOut: false,
          burning: false,
          hatchForced: false,
        }),
      });
      if (mind !== 'off' && arms.vehicle?.pilot === null)
        changeArms(play, id, { side: mind === 'agents' ? 'agents' : 'foes' });
      announce(play, id, 'is refitted.', GM_ONLY);
    },
    [
      {
        key: 'mind',
        label: 'Its AI',
        options: currentFirst(ai ? (arms.side ?? 'foes') : 'off', [
          ['foes', 'Is hostile'],
          ['agents', 'Is on the agents’ side'],
          ['off', 'Is off'],
        ]),
      },
      {
        key: 'jets',
        label: 'Jump jets',
        options: currentFirst(jumpJets ? 'yes' : 'no', [
          ['no', 'None'],
          ['yes', 'Fitted'],
        ]),
      },
      {
        key: 'systems',
        label: 'Systems',
        options: [
          ['kept', 'As they are'],
          ['repaired', 'Repaired'],
        ],
      },
    ],
  );
}

function fromWithin(world: World, figure: Figure): Deed[] {
  const { id, arms, puppetOf } = figure;
  const { pilot, onWheels } = must(arms.vehicle);
  const deeds = [
    pilot !== null &&
      puppetOf === null &&
      plainDeed(
        'get-out',
        'Leave the controls',
        'The pilot is on foot again, and the AI takes over if it is on',
        'main',
        (play) => {
          leaveControls(play, pilot);
          announce(play, pilot, ({ name }) => `leaves the controls of ${name(id)}.`);
        },
      ),
    CHASSIS[must(arms.chassis)].wheels &&
      plainDeed(
        'wheels',
        onWheels ? 'Fold the wheels' : 'Lower the wheels',
        'On wheels it is three times as fast, but cannot leave difficult ground',
        'free',
        (play) => {
          changeVehicle(play, id, { onWheels: !onWheels });
          announce(play, id, onWheels ? 'folds its wheels.' : 'drops onto its wheels.');
        },
      ),
    puppetOf !== null &&
      plainDeed(
        'shut-down',
        'Shut it down',
        'Its AI stops, any pilot is thrown out, and anyone may board it',
        'main',
        (play) => {
          announce(play, id, 'shuts down.');
          leaveControls(play, figureOf(play.world, id).arms.vehicle?.pilot ?? id);
          changeVehicle(play, id, { ai: false });
          endIntrusions(play, ({ victim }) => victim === id);
        },
      ),
    deciderFor(world, figure) === GM && refit(figure),
  ];
  return deeds.filter((deed) => typeof deed === 'object');
}

export function vehicleDeeds(world: World, figure: Figure): Deed[] {
  if (figure.arms.vehicle) return fromWithin(world, figure);
  return Object.values(world.figures)
    .filter((vehicle) => vehicle.arms.vehicle && !isDead(vehicle) && figure.puppetOf === null)
    .flatMap((vehicle) => fromOutside(world, figure, vehicle));
}
