import { LONGEST_MESSAGE } from '@stakeout/engine/table';
import { range } from '@stakeout/rules/core';
import {
  areFoes,
  attacksOf,
  bodyOf,
  inCloseCombat,
  isDead,
  isExposed,
  partsOf,
  shotsLeft,
  statLine,
  trackOf,
  wielded,
  withoutOne,
  type Figure,
  type FigureId,
  type Order,
  type WeaponId,
  type World,
} from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { Chips, Counter, Select, Text, type Options } from '../../shell/ui/fields.tsx';
import { fullBurst, retarget } from '../drafts.ts';
import { Glossed } from '../Glossed.tsx';
import { useScene } from '../scene.ts';

interface FieldsProps<Given> {
  readonly figure: Figure;
  readonly order: Given;
  readonly onChange: (order: Order) => void;
}

function weaponOptions(world: World, figure: Figure, weapons: readonly WeaponId[]): Options<WeaponId> {
  return weapons.map((id) => [id, wielded(world, figure, id).name]);
}

export function OrderFields({ figure, order, onChange }: FieldsProps<Order>): ReactNode {
  const { world, figures } = useScene();
  const others = figures.filter((other) => other.id !== figure.id && !isDead(other));
  const named = (some: readonly { id: string; name: string }[]): Options<string> =>
    some.map(({ id, name }) => [id, name]);
  const zones = named(Object.values(world.zones));
  switch (order.type) {
    case 'attack':
      return <AttackFields figure={figure} order={order} onChange={onChange} />;
    case 'move': {
      const nearby = [
        ...(world.zones[order.zone]?.covers ?? []),
        ...others.filter(({ zone }) => zone === order.zone),
      ];
      return (
        <div className="stack g4">
          <Select
            label="To"
            value={order.zone}
            options={zones}
            onChange={(zone) => onChange({ type: 'move', zone })}
          />
          <Select<string | undefined>
            label="Close to"
            value={order.beside}
            options={[[undefined, 'Nothing'], ...named(nearby)]}
            onChange={(beside) => onChange({ ...order, beside })}
          />
        </div>
      );
    }
    case 'ready': {
      const { trigger, weapon } = order;
      const triggers = {
        enters: { when: 'enters', zone: figure.zone },
        acts: { when: 'acts', figure: others[0]?.id ?? '' },
        described: { when: 'described', text: '' },
      } as const;
      const armed = weapon ?? attacksOf(world, figure)[0] ?? 'unarmed';
      return (
        <div className="stack g4">
          <Select
            label="When"
            value={trigger.when}
            options={
              [
                ['enters', 'An enemy enters'],
                ['acts', 'Someone moves or attacks'],
                ['described', 'Something else happens'],
              ] as const
            }
            onChange={(when) =>
              onChange({ ...order, trigger: triggers[when], weapon: when === 'described' ? null : armed })
            }
          />
          {trigger.when === 'enters' && (
            <Select
              label="Zone"
              value={trigger.zone}
              options={zones}
              onChange={(zone) => onChange({ ...order, trigger: { ...trigger, zone } })}
            />
          )}
          {trigger.when === 'acts' && (
            <Select
              label="Who"
              value={trigger.figure}
              options={named(others.filter(({ kind }) => kind !== 'device'))}
              onChange={(id) => onChange({ ...order, trigger: { ...trigger, figure: id } })}
            />
          )}
          {trigger.when === 'described' ? (
            <Text
              label="What"
              value={trigger.text}
              maxLength={LONGEST_MESSAGE}
              onChange={(text) => onChange({ ...order, trigger: { ...trigger, text } })}
            />
          ) : (
            <Select
              label="Attack with"
              value={armed}
              options={weaponOptions(world, figure, attacksOf(world, figure))}
              onChange={(next) => onChange({ ...order, weapon: next })}
            />
          )}
        </div>
      );
    }
    case 'improvise':
      return (
        <Text
          label="What"
          value={order.text}
          maxLength={LONGEST_MESSAGE}
          onChange={(text) => onChange({ ...order, text })}
        />
      );
    case 'clear-jam':
      return (
        figure.jammedWeapons.length > 1 && (
          <Select
            label="Weapon"
            value={order.weapon}
            options={weaponOptions(world, figure, figure.jammedWeapons)}
            onChange={(weapon) => onChange({ ...order, weapon })}
          />
        )
      );
    default:
      return (
        'target' in order && (
          <div className="stack g4">
            <Select
              label="Target"
              value={order.target}
              options={named(order.type === 'first-aid' ? [figure, ...others] : others)}
              onChange={(target) => onChange({ ...order, target })}
            />
            {order.type === 'plug' && (
              <Chips
                label="How"
                options={[
                  [false, 'Ask them'],
                  [true, 'Force it in'],
                ]}
                pressed={(force) => force === order.force}
                onChange={(force) => onChange({ ...order, force, upgrades: 0 })}
              />
            )}
          </div>
        )
      );
  }
}

function AttackFields({ figure, order, onChange }: FieldsProps<Order & { type: 'attack' }>): ReactNode {
  const { world, figures, isGm } = useScene();
  const { weapon, targets, offHand, called, pulled, zone, difficulty } = order;
  const held = wielded(world, figure, weapon);
  const { rof = 1, grenade, oneHanded, range: reach, fires, nonLethal } = held;
  const people = figures.filter((other) => other.id !== figure.id && isExposed(other) && !isDead(other));
  const first = world.figures[targets[0] ?? ''];
  const beside = people.filter((other) => first && inCloseCombat(first, other));
  const spare = withoutOne(figure.weapons, weapon).filter((id) => {
    const other = wielded(world, figure, id);
    return other.oneHanded && !other.grenade && attacksOf(world, figure).includes(id) && !figure.arms.vehicle;
  });
  const body = bodyOf(first ?? figure);
  const withShots = (count: number): FigureId[] =>
    range(0, count - 1).map((index) => targets[index] ?? targets[0] ?? '');
  const aims: Options<string> = [
    ...people.map(({ id, name }) => [id, name] as const),
    ...(grenade ? Object.values(world.zones).map(({ id, name }) => [id, `Zone: ${name}`] as const) : []),
  ];
  const aimAt = (id: string): void =>
    onChange(world.figures[id] ? retarget(order, world.figures[id]) : { ...order, targets: [], zone: id });

  return (
    <div className="stack g4">
      <Chips
        label="Weapon"
        options={weaponOptions(world, figure, attacksOf(world, figure))}
        pressed={(id) => id === weapon}
        onChange={(id) =>
          onChange(
            fullBurst(
              wielded(world, figure, id),
              targets[0] ?? people.find((other) => areFoes(world, figure, other))?.id,
            ),
          )
        }
      />
      <p className="small muted">
        <Glossed>{statLine(held)}</Glossed>
        {fires && ` · ${shotsLeft(figure, weapon)} left`}
      </p>
      <Select label="Target" value={targets[0] ?? zone} options={aims} onChange={aimAt} />
      {beside.length > 1 &&
        targets
          .slice(1)
          .map((id, index) => (
            <Select
              key={index}
              label={`Attack ${index + 2}`}
              value={id}
              options={beside.map((other) => [other.id, other.name])}
              onChange={(next) => onChange({ ...order, targets: targets.with(index + 1, next) })}
            />
          ))}
      {oneHanded && !grenade && weapon !== 'unarmed' && spare.length > 0 && (
        <Select<WeaponId | undefined>
          label="Off hand"
          value={offHand}
          options={[[undefined, 'Nothing'], ...weaponOptions(world, figure, [...new Set(spare)])]}
          onChange={(next) =>
            onChange({ ...order, offHand: next, called: undefined, targets: withShots(next ? 2 : 1) })
          }
        />
      )}
      {!grenade && targets.length === 1 && (
        <Select
          label="Called Shot"
          value={called}
          options={[
            [undefined, 'No'],
            ...partsOf(body)
              .toReversed()
              .map((part) => [part, `The ${trackOf(body, part).name}`] as const),
          ]}
          onChange={(part) => onChange({ ...order, called: part })}
        />
      )}
      {isGm && (
        <Select
          label="Difficulty"
          value={difficulty}
          options={[
            [undefined, 'By the rules'],
            ...range(2, 20).map((value) => [value, `${value}, at any range`] as const),
          ]}
          onChange={(value) => onChange({ ...order, difficulty: value })}
        />
      )}
      {reach === 'cc' && !nonLethal && (
        <Chips
          label="Force"
          options={[[true, 'Pull the blow: non-lethal']]}
          pressed={() => pulled ?? false}
          onChange={() => onChange({ ...order, pulled: !pulled })}
        />
      )}
      {rof > 1 && (
        <Counter
          label="Shots"
          detail="Only a single shot can be aimed or called"
          value={targets.length}
          min={1}
          max={rof}
          onChange={(count) => onChange({ ...order, called: undefined, targets: withShots(count) })}
        />
      )}
    </div>
  );
}
