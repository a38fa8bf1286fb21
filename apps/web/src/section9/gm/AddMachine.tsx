import { CHASSIS, PLACEABLES, VEHICLES, weaponOf } from '@stakeout/rules/section9';
import { useState, type ReactNode } from 'react';
import { Select } from '../../shell/ui/fields.tsx';
import { useScene } from '../scene.ts';

const CREWS = [
  ['hostile', 'A hostile AI'],
  ['piloted', 'An NPC pilot'],
  ['friendly', 'An AI on the agents’ side'],
  ['empty', 'Nobody: it is parked'],
] as const;

/** The Add card's vehicles, turrets and traps. */
export function AddMachine({ zone, hidden }: { zone: string; hidden: boolean }): ReactNode {
  const { world, edit } = useScene();
  const [crew, setCrew] = useState<(typeof CREWS)[number][0]>('hostile');
  const models = [
    ...VEHICLES.map((model) => [model, CHASSIS[model].name] as const),
    ...PLACEABLES.map((model) => [model, weaponOf(world.house, model).name] as const),
  ];
  return (
    <div className="stack g4">
      <span className="label">Vehicles and traps</span>
      <Select label="Run by" value={crew} options={CREWS} onChange={setCrew} />
      <div className="row wrap g4">
        {models.map(([model, name]) => (
          <button
            key={model}
            className="btn chip"
            onClick={() => edit({ type: 'add-machine', model, crew, zone, hidden })}
          >
            {name}
          </button>
        ))}
      </div>
    </div>
  );
}
