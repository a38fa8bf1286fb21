import { sortBy } from '@stakeout/rules/core';
import {
  areFoes,
  findWay,
  inCloseCombat,
  isDead,
  isOnSideOf,
  lineOfSight,
  planOrder,
  type Figure,
  type Link,
  type Order,
  type World,
  type Zone,
} from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { classes, listOf, plural } from '../../shell/ui/words.ts';
import { chanceOf } from '../Dice.tsx';
import { startOrder } from '../drafts.ts';
import { Conditions, Tags } from '../panels/Status.tsx';
import { useScene } from '../scene.ts';
import { Badge } from './Badge.tsx';
import { featuresOf } from './features.ts';
import { usePlacedFigures } from './placed.ts';

interface ListProps {
  /** Distances are counted from them. */
  readonly from: Figure | undefined;
  readonly actor: Figure | undefined;
  readonly onFigure: (figure: Figure) => void;
  readonly onOrder: (order: Order) => void;
}

/** All that the map shows, in words and nearest first, with every order that can be given from it. */
export function ZoneList(props: ListProps): ReactNode {
  const { world } = useScene();
  const start = props.from?.zone ?? '';
  const zones = Object.values(world.zones).map((zone, index) => ({ zone, number: index + 1 }));
  const steps = ({ id }: Zone): number => findWay(world, start, id, () => true)?.cost ?? zones.length;
  return (
    <section className="desk zone-list" aria-label="Zones and targets" tabIndex={0}>
      <div className="tiles">
        {sortBy(zones, ({ zone }) => steps(zone)).map(({ zone, number }) => (
          <ZoneEntry key={zone.id} zone={zone} number={number} {...props} />
        ))}
      </div>
    </section>
  );
}

function whereFrom(world: World, from: Figure, { id }: Zone): string {
  const range = lineOfSight(world, from.zone, id)?.cost;
  if (range === 0) return `${from.name} is here`;
  return range === undefined ? 'Out of sight' : `In sight, ${plural(range, 'zone')} away`;
}

function wayOut(world: World, from: Zone, { a, b, name, move, sight, drop }: Link): string {
  const barred = drop > 0 ? `${drop} ${a === from.id ? 'down' : 'up'}` : sight ? 'a view only' : 'locked';
  const state = move ? !sight && 'shut' : barred;
  return `${name} to ${world.zones[a === from.id ? b : a]?.name}${state ? ` (${state})` : ''}`;
}

function ZoneEntry({ zone, number, ...props }: ListProps & { zone: Zone; number: number }): ReactNode {
  const { world } = useScene();
  const { from, actor } = props;
  const here = usePlacedFigures().filter((figure) => figure.zone === zone.id);
  const links = Object.values(world.links).filter(({ a, b }) => a === zone.id || b === zone.id);
  const isThere = actor?.zone === zone.id;
  return (
    <article className={classes('tile stack', from?.zone === zone.id && 'lit')} aria-label={zone.name}>
      <div className="row wrap">
        <h2 className="title grow wraps">
          <span className="muted">{number}</span> {zone.name}
        </h2>
        {from && <span className="small muted">{whereFrom(world, from, zone)}</span>}
      </div>
      <div className="row wrap g4 conditions">
        <Tags of={featuresOf(world, zone)} />
      </div>
      <p className="small muted wraps">
        {links.map((link) => wayOut(world, zone, link)).join(' · ') || 'No way out'}
        {zone.covers.map(({ name, armor }) => ` · Cover: ${name}, Armor ${armor}`)}
      </p>
      {here.map((figure) => (
        <Occupant key={figure.id} figure={figure} here={here} zone={zone} {...props} />
      ))}
      <div className="row wrap g4 foot conditions">
        {!isThere && (
          <Offer
            {...props}
            order={{ type: 'move', zone: zone.id }}
            verb="Move"
            rest={`to ${zone.name}`}
            isRestShown
          />
        )}
        {zone.covers.map(({ id, name }) => (
          <Offer
            key={id}
            {...props}
            order={{ type: 'move', zone: zone.id, beside: id }}
            verb={isThere ? 'Take cover' : 'Move'}
            rest={`${isThere ? 'behind' : 'to'} the ${name}`}
            isRestShown
          />
        ))}
      </div>
    </article>
  );
}

function Occupant({
  figure,
  here,
  zone,
  ...props
}: ListProps & { figure: Figure; here: readonly Figure[]; zone: Zone }): ReactNode {
  const { world } = useScene();
  const { actor, onFigure } = props;
  const { id, name, kind } = figure;
  const close = [
    ...zone.covers.filter((cover) => cover.id === figure.cluster).map((cover) => `the ${cover.name}`),
    ...here.filter((other) => other.id !== id && inCloseCombat(figure, other)).map((other) => other.name),
  ];
  const role = { agent: 'Agent', device: 'Device', npc: figure.arms.side === 'agents' ? 'Ally' : 'NPC' }[
    kind
  ];
  const isOther = actor !== undefined && actor.id !== id && !isDead(figure);
  return (
    <div className="row wrap g4 occupant" role="group" aria-label={name}>
      <button className="row who" onClick={() => onFigure(figure)}>
        <Badge figure={figure} />
        <span className="wraps">
          <b className="block">{name}</b>{' '}
          <span className="small muted">
            {role}
            {close.length > 0 && `, close to ${listOf(close)}`}
          </span>
        </span>
      </button>
      <Conditions figure={figure} />
      {isOther && (
        <div className="row wrap g4 push conditions">
          {kind !== 'device' && areFoes(world, actor, figure) && (
            <Offer {...props} order={startOrder(world, actor, 'attack', id)} verb="Attack" rest={name} />
          )}
          {!isOnSideOf(world, actor, figure) && (
            <Offer {...props} order={{ type: 'hack', target: id }} verb="Hack" rest={name} />
          )}
          {actor.zone === zone.id && (
            <Offer
              {...props}
              order={{ type: 'move', zone: zone.id, beside: id }}
              verb="Close in"
              rest={`on ${name}`}
            />
          )}
        </div>
      )}
    </div>
  );
}

interface OfferProps extends ListProps {
  readonly order: Order;
  readonly verb: string;
  /** The rest of its name. Beside its target, only a screen reader needs it. */
  readonly rest: string;
  readonly isRestShown?: boolean;
}

/** An order with its odds or its cost, if it can be given now. */
function Offer({ actor, order, verb, rest, isRestShown, onOrder }: OfferProps): ReactNode {
  const { world, seesDifficulties } = useScene();
  const plan = actor && planOrder(world, actor.id, order);
  if (!plan?.ok) return null;
  const { roll, cost } = plan;
  const odds = seesDifficulties && roll?.difficulty && chanceOf(roll.pool, roll.difficulty);
  const note = odds || (world.round > 0 && order.type === 'move' && cost === 'turn' && 'whole turn');
  return (
    <button className="btn compact suggested" onClick={() => onOrder(order)}>
      <span>
        {verb} <span className={isRestShown ? undefined : 'sr-only'}>{rest}</span>
      </span>{' '}
      {note && <span className="accent">{note}</span>}
    </button>
  );
}
