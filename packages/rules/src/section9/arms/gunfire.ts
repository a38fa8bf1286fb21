import { keysOf } from '../../core/index.ts';
import { WEAPONS } from '../combat/armory.ts';
import type { FigureId } from '../ids.ts';
import { tell } from '../narration.ts';
import { agents, change, changeArms, figureOf, people, type Figure, type WorldPlay } from '../world.ts';
import { findWay } from '../ground/zones.ts';
import { useUp } from './supplies.ts';
import { roundsFor, type Wielded } from './wielding.ts';

/** Our own: how many zones a gunshot carries, along links that pass sound. */
const GUNFIRE_CARRIES = 3;

/** An attack gives its maker away, and a gunshot leaves nobody in hearing unaware. A silencer limits both. */
export function makeNoise(play: WorldPlay, id: FigureId, weapon: Wielded): void {
  const { zone, hidden, spottedBy } = figureOf(play.world, id);
  const isSilenced = weapon.fitted.includes('silencer');
  const carries = isSilenced ? (weapon.id === 'anti-materiel-rifle' ? 2 : 0) : GUNFIRE_CARRIES;
  const hears = (other: Figure): boolean =>
    (findWay(play.world, zone, other.zone, ({ sound }) => sound)?.cost ?? Infinity) <= carries;
  const hearers = agents(play.world)
    .filter(hears)
    .map((agent) => agent.id);
  change(
    play,
    id,
    hidden && isSilenced ? { spottedBy: [...new Set([...spottedBy, ...hearers])] } : { hidden: false },
  );
  if (weapon.range === 'cc' || weapon.thrown || weapon.id === 'stun-gun') return;
  for (const other of people(play.world).filter((person) => person.unaware && hears(person)))
    change(play, other.id, { unaware: false });
}

/** A launcher fires the rounds that it came with first. */
export function spendRound(play: WorldPlay, id: FigureId, weapon: Wielded): void {
  const figure = figureOf(play.world, id);
  const { fired, unloaded } = figure.arms;
  const round = keysOf(WEAPONS).find((each) => each === weapon.fires?.round);
  if (weapon.reloads && weapon.host) changeArms(play, id, { unloaded: [...unloaded, weapon.host] });
  if (weapon.id === 'missile-launcher') changeArms(play, id, { lock: null });
  if (!round) return weapon.grenade ? useUp(play, id, weapon.id) : undefined;
  return roundsFor(figure, weapon.id).own > 0
    ? changeArms(play, id, { fired: [...fired, weapon.id] })
    : useUp(play, id, round);
}

export function jam(play: WorldPlay, id: FigureId, { host, id: weapon, name }: Wielded): void {
  change(play, id, { jammedWeapons: [...figureOf(play.world, id).jammedWeapons, host ?? weapon] });
  tell(play, id, `has a jammed ${name}. Clearing it takes an action.`, 'bad');
}
