import { useState, type ReactNode } from 'react';
import { Card } from '../../shell/ui/Card.tsx';
import { Chips, Select } from '../../shell/ui/fields.tsx';
import { useScene } from '../scene.ts';
import { AddMachine } from './AddMachine.tsx';

const KINDS = [
  ['npc', 'NPCs'],
  ['device', 'Devices'],
] as const;

export function AddCard({
  zone: near,
  onClose,
}: {
  zone: string | undefined;
  onClose: () => void;
}): ReactNode {
  const { world, templates, edit } = useScene();
  const [zone, setZone] = useState(near ?? Object.keys(world.zones)[0] ?? '');
  const [hidden, setHidden] = useState(false);
  return (
    <Card
      title="Add to the map"
      detail="One click each. In a scene they roll initiative as they arrive."
      asking
      onCancel={onClose}
    >
      <Select
        label="In"
        value={zone}
        options={Object.values(world.zones).map(({ id, name }) => [id, name])}
        onChange={setZone}
      />
      <Chips
        label="Seen or hidden"
        options={[
          [false, 'In view'],
          [true, 'Hidden'],
        ]}
        pressed={(value) => value === hidden}
        onChange={setHidden}
      />
      {KINDS.map(([kind, label]) => {
        const offered = templates.filter((template) => template.kind === kind);
        return (
          offered.length > 0 && (
            <div key={kind} className="stack g4">
              <span className="label">{label}</span>
              <div className="row wrap g4">
                {offered.map(({ id, name, summary }) => (
                  <button
                    key={id}
                    className="btn chip"
                    title={summary}
                    onClick={() => edit({ type: 'add-figure', template: id, zone, hidden })}
                  >
                    {name}
                  </button>
                ))}
              </div>
            </div>
          )
        );
      })}
      <AddMachine zone={zone} hidden={hidden} />
    </Card>
  );
}
