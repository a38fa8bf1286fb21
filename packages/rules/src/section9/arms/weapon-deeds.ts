import { must, refuse } from '../../core/index.ts';
import { weaponOf, type WeaponId } from '../combat/armory.ts';
import type { Deed } from '../plans.ts';
import { announce, type Witness } from '../narration.ts';
import { areFoes, change, changeArms, coverBeside, type Figure, type World } from '../world.ts';
import { isDead, usableArms } from '../combat/wounds.ts';
import { lineOfSight } from '../ground/zones.ts';
import { attachmentOf, ATTACHMENTS, fittedTo } from './attachments.ts';
import { namesOf, plainDeed } from './deed.ts';
import { withoutOne } from './supplies.ts';
import { attacksOf, holdsShield, shotsLeft, wielded } from './wielding.ts';

function reload(world: World, figure: Figure, host: WeaponId): Deed[] {
  const empty = attacksOf(world, figure)
    .map((id) => wielded(world, figure, id))
    .find((each) => each.host === host && each.reloads && (!each.fires || shotsLeft(figure, each.id) > 0));
  if (!empty || !figure.arms.unloaded.includes(host)) return [];
  return [
    plainDeed(
      `reload:${host}`,
      `Reload the ${empty.name}`,
      empty.fires ? `${shotsLeft(figure, empty.id)} left` : 'One shell',
      'main',
      (play) => {
        changeArms(play, figure.id, { unloaded: withoutOne(figure.arms.unloaded, host) });
        announce(play, figure.id, `reloads the ${empty.name}.`);
      },
    ),
  ];
}

/** A piece of cover serves as an emplacement. A bipod takes only a move, and folds when its owner moves. */
function mounting(world: World, figure: Figure, id: WeaponId): Deed[] {
  const { name, mount, fitted } = wielded(world, figure, id);
  const { setUp, chassis } = figure.arms;
  if (chassis || (!mount && !fitted.includes('bipod'))) return [];
  const deed = (title: string, note: string, words: string): Deed =>
    plainDeed(`mount:${id}`, title, note, mount ? 'main' : 'move', (play) => {
      changeArms(play, figure.id, { setUp: setUp.includes(id) ? withoutOne(setUp, id) : [...setUp, id] });
      announce(play, figure.id, words);
    });
  if (setUp.includes(id))
    return mount
      ? [deed(`Take down the ${name}`, 'So that you can move again', `takes down the ${name}.`)]
      : [];
  if (!mount)
    return [
      deed(`Set up the ${name}’s bipod`, 'Until you move, aiming takes only your move', 'sets up a bipod.'),
    ];
  const mountIt = deed(`Mount the ${name}`, 'It can then fire, and you stay with it', `mounts the ${name}.`);
  return mount === 'emplacement' && !coverBeside(world, figure)
    ? [{ ...mountIt, plan: () => refuse('It needs an emplacement: get beside some cover') }]
    : [mountIt];
}

function changeAmmunition(world: World, figure: Figure, id: WeaponId, insiders: Witness): Deed[] {
  const special = fittedTo(figure.sheet, id).find((each) => ATTACHMENTS[each].slot === 'ammunition');
  if (!special) return [];
  const { plainRounds } = figure.arms;
  const rounds = plainRounds.includes(id) ? attachmentOf(world.house, special).name : 'ordinary rounds';
  const { name } = wielded(world, figure, id);
  return [
    plainDeed(`ammunition:${id}`, `Load ${rounds}`, `In the ${name}`, 'main', (play) => {
      changeArms(play, figure.id, {
        plainRounds: plainRounds.includes(id) ? withoutOne(plainRounds, id) : [...plainRounds, id],
      });
      announce(play, figure.id, `loads the ${name} with ${rounds}.`, insiders);
    }),
  ];
}

function lockOn(world: World, figure: Figure, insiders: Witness): Deed {
  const targets = Object.values(world.figures).filter(
    (other) =>
      (other.fast || other.arms.vehicle) &&
      areFoes(world, figure, other) &&
      !isDead(other) &&
      lineOfSight(world, figure.zone, other.zone),
  );
  return plainDeed(
    'lock-on',
    'Lock on',
    'Upgrades the next missile at a vehicle or a fast target, and makes it 4 harder to evade',
    'main',
    (play, { target }) => {
      changeArms(play, figure.id, { lock: target });
      announce(play, figure.id, ({ name }) => `locks on to ${name(must(target))}.`, insiders);
    },
    [{ key: 'target', label: 'Target', picks: 'figure', options: namesOf(targets) }],
  );
}

function shieldDeeds(figure: Figure): Deed[] {
  const hold = (shield: Figure['arms']['shield'], name: string, note: string, words: string): Deed =>
    plainDeed(`shield:${shield}`, name, note, 'main', (play) => {
      changeArms(play, figure.id, { shield });
      announce(play, figure.id, words);
    });
  if (!figure.sheet.worn.includes('ballistic-shield') || usableArms(figure).length < 2) return [];
  if (!holdsShield(figure))
    return [hold('raised', 'Raise the shield', 'Armor 4 above the waist, for one hand', 'raises a shield.')];
  return [
    ...(figure.arms.shield === 'raised'
      ? [
          hold(
            'crouched',
            'Crouch behind the shield',
            'It covers your legs too, until you move',
            'crouches behind the shield.',
          ),
        ]
      : []),
    hold('slung', 'Sling the shield', 'Frees both hands, and gives up its Armor', 'slings the shield.'),
  ];
}

function pickUps(world: World, figure: Figure): Deed[] {
  const { id, weapons, arms } = figure;
  return arms.dropped
    .filter(({ zone }) => zone === figure.zone)
    .map((lying, index) => {
      const { name } = weaponOf(world.house, lying.weapon);
      return plainDeed(`pick-up:${index}`, `Pick up the ${name}`, 'It lies in this zone', 'main', (play) => {
        change(play, id, { weapons: [...weapons, lying.weapon] });
        changeArms(play, id, { dropped: withoutOne(arms.dropped, lying) });
        announce(play, id, `picks up the ${name}.`);
      });
    });
}

export function weaponDeeds(world: World, figure: Figure): Deed[] {
  const insiders: Witness = (eye) => eye.knows(figure.id);
  return [
    ...[...new Set(figure.weapons)].flatMap((id) => [
      ...reload(world, figure, id),
      ...mounting(world, figure, id),
      ...changeAmmunition(world, figure, id, insiders),
    ]),
    ...(figure.weapons.includes('missile-launcher') && world.round > 0
      ? [lockOn(world, figure, insiders)]
      : []),
    ...shieldDeeds(figure),
    ...pickUps(world, figure),
  ];
}
