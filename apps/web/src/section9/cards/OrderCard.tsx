import type { Section9Command } from '@stakeout/engine/section9/public';
import {
  barrierOf,
  deedsFor,
  mostToSpend,
  nameOf,
  planOrder,
  purseOf,
  isExposed,
  areFoes,
  areCabled,
  withStep,
  type Cost,
  type Figure,
  type Order,
  type Plan,
  type World,
} from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { Card, Confirm } from '../../shell/ui/Card.tsx';
import { Warning } from '../../shell/ui/Notice.tsx';
import { chanceOf } from '../Dice.tsx';
import { Glossed } from '../Glossed.tsx';
import { InvokeChips } from '../psyche/InvokeChips.tsx';
import { useScene } from '../scene.ts';
import { DeedFields } from './DeedFields.tsx';
import { OrderFields } from './OrderFields.tsx';
import { Preview } from './Preview.tsx';

const COSTS: Readonly<Record<Cost, string>> = {
  free: 'Free.',
  move: 'One move.',
  main: 'Takes the action.',
  turn: 'Takes the whole turn.',
};

const VERBS: Readonly<Record<Order['type'], string>> = {
  move: 'Move',
  attack: 'Attack',
  hack: 'Hack',
  aim: 'Aim',
  ready: 'Ready',
  'set-mode': 'Switch mode',
  'first-aid': 'Give first aid',
  plug: 'Plug in',
  unplug: 'Unplug',
  'offer-access': 'Share',
  'clear-jam': 'Clear it',
  'set-jammer': 'Switch',
  improvise: 'Do it',
  deed: 'Do it',
};

function effectOf(order: Order, plan: Plan): string {
  const shot = plan.shots?.[0];
  if (shot) {
    const { damage, nonLethal, ap, grenade } = shot.weapon;
    if (damage === undefined) return 'It fills the zone, hit or miss.';
    const harm = `${nameOf(shot.blow.die)} ${nonLethal ? 'non-lethal ' : ''}damage${ap ? `, AP ${ap}` : ''}.`;
    return `${harm}${grenade ? ' Everyone in the zone is hit.' : ''}${shot.helpless ? ' They are helpless, so it is a critical hit with no roll.' : ''}`;
  }
  if (order.type === 'hack')
    return 'Match the Barrier to read its data, or beat it to get further. A Botch is noticed.';
  if (order.type === 'set-mode')
    return order.closed
      ? 'Barrier 13 and no intruders, but no brain-to-brain, and four words a turn.'
      : 'Brain-to-brain comes back, with nothing that was missed.';
  return order.type === 'aim'
    ? `${plan.cost === 'move' ? 'From the bipod' : 'Next turn'}, one shot at them is 2 easier, and concealment counts for half.`
    : '';
}

/** The odds are the first shot's: surprise, an Invoke and bought Upgrades end with it, and targets may differ. */
function aimOf({ shots }: Plan): string {
  if (!shots) return 'to succeed';
  return shots.length > 1 ? 'first shot' : 'to hit';
}

function friendsInBlast(world: World, figure: Figure, plan: Plan): string[] {
  const shot = plan.shots?.[0];
  const harms = shot?.weapon.grenade && shot.weapon.grenade !== 'smoke';
  return Object.values(world.figures)
    .filter(
      (other) => harms && other.zone === shot.zone && isExposed(other) && !areFoes(world, figure, other),
    )
    .map(({ name }) => name);
}

interface OrderCardProps {
  readonly figure: Figure;
  readonly order: Order;
  readonly onChange: (order: Order) => void;
  readonly onClose: () => void;
}

export function OrderCard({ figure, order, onChange, onClose }: OrderCardProps): ReactNode {
  const { world, isGm, seesDifficulties, act } = useScene();
  const plan = planOrder(world, figure.id, order);
  const deed =
    order.type === 'deed' ? deedsFor(world, figure).find(({ id }) => id === order.deed) : undefined;
  const fields =
    order.type === 'deed' ? (
      <DeedFields fields={deed?.fields ?? []} order={order} onChange={onChange} />
    ) : (
      <OrderFields figure={figure} order={order} onChange={onChange} />
    );
  const isUnaimed =
    order.type === 'attack'
      ? world.round > 0 && order.targets.length === 0 && !order.zone
      : 'target' in order && order.target === '';
  if (!plan.ok)
    return (
      <Card
        title={deed?.name ?? `${figure.name}: ${VERBS[order.type].toLowerCase()}`}
        asking
        onCancel={onClose}
      >
        {fields}
        {order.invoke !== undefined && (
          <InvokeChips
            figure={figure}
            value={order.invoke}
            onChange={(invoke) => onChange({ ...order, invoke })}
          />
        )}
        <p className="refused" role="status">
          {isUnaimed ? 'Choose a target' : plan.reason}.
        </p>
      </Card>
    );

  const victim = order.type === 'hack' && isGm ? world.figures[order.target] : undefined;
  const barrier = victim && [
    { label: 'Barrier', by: barrierOf(victim, areCabled(world, figure.id, victim.id)) },
  ];
  const friends = friendsInBlast(world, figure, plan);
  const upgrades = order.upgrades ?? 0;
  const confirm = (): void =>
    void act({ ...order, figure: figure.id } as Section9Command).then((done) => done && onClose());
  return (
    <Card
      title={plan.title}
      detail={
        <>
          <Glossed>
            {[`${figure.name}.`, world.round > 0 && COSTS[plan.cost], plan.detail ?? effectOf(order, plan)]
              .filter(Boolean)
              .join(' ')}
          </Glossed>
          {seesDifficulties && plan.roll?.difficulty && (
            <span className="sr-only">{` ${chanceOf(withStep(plan.roll.pool, 'Ghost-Whispers', upgrades), plan.roll.difficulty)} ${aimOf(plan)}.`}</span>
          )}
        </>
      }
      asking
      onCancel={onClose}
    >
      {fields}
      {plan.roll && (
        <Preview
          pool={plan.roll.pool}
          difficulty={plan.roll.difficulty ?? barrier}
          aim={aimOf(plan)}
          upgrades={upgrades}
          mostUpgrades={mostToSpend(world, figure)}
          onUpgrades={(next) => onChange({ ...order, upgrades: next })}
        />
      )}
      {plan.roll && (
        <InvokeChips
          figure={figure}
          value={order.invoke}
          onChange={(invoke) => onChange({ ...order, invoke })}
        />
      )}
      {upgrades > (purseOf(world, figure)?.whispers ?? 0) && (
        <p className="small muted">The team will be asked for the rest.</p>
      )}
      {friends.length > 0 && (
        <Warning title="Friends in the zone">It will catch {friends.join(', ')} too.</Warning>
      )}
      <Confirm onConfirm={confirm}>{VERBS[order.type]}</Confirm>
    </Card>
  );
}
