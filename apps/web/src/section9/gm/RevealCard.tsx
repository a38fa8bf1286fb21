import { LONGEST_MESSAGE } from '@stakeout/engine/table';
import { agents, barrierOf, type Figure, type House } from '@stakeout/rules/section9';
import { useState, type ReactNode } from 'react';
import { Card, Confirm } from '../../shell/ui/Card.tsx';
import { Chips, Text, toggled } from '../../shell/ui/fields.tsx';
import { sightingOf, skillLines, traitStats } from '../looks.ts';
import { once } from '../../shell/ui/hotkeys.ts';
import { useScene } from '../scene.ts';

function secretsOf(figure: Figure, house: House): (readonly [text: string, label: string])[] {
  const { name, trueName, data, sheet, closed } = figure;
  const stats = [
    ...traitStats(sheet)
      .slice(0, -1)
      .map((stat) => stat.join(' ')),
    ...skillLines(sheet, house),
  ];
  const all = [
    [trueName && `${name} is really ${trueName}.`, 'True name'],
    [data, 'Data'],
    [`${name} has Barrier ${barrierOf(figure)}, in ${closed ? 'Closed' : 'Normal'} Mode.`, 'Barrier'],
    [`${name}: ${stats.join(', ')}.`, 'Traits and Skills'],
  ] as const;
  return all.filter(([text]) => text !== '');
}

export function RevealCard({
  about,
  onClose,
}: {
  about: Figure | undefined;
  onClose: () => void;
}): ReactNode {
  const { world, figures, act, edit } = useScene();
  const team = agents(world);
  const [to, setTo] = useState(team.map(({ id }) => id));
  const [text, setText] = useState('');
  const hidden = figures.filter((figure) => figure.hidden);
  const [spotted, setSpotted] = useState<readonly Figure[]>([]);
  // Hiding forgets who had spotted them, so that is put back afterwards.
  const takeBack = ({ id, spottedBy }: Figure): void => {
    setSpotted(spotted.filter((each) => each.id !== id));
    edit({ type: 'edit-figure', figure: id, changes: { hidden: true } });
    if (spottedBy.length > 0) edit({ type: 'edit-figure', figure: id, changes: { spottedBy } });
  };
  const spot = (figure: Figure): void => {
    if (!spotted.some(({ id }) => id === figure.id)) setSpotted([...spotted, figure]);
    edit({
      type: 'edit-figure',
      figure: figure.id,
      changes:
        to.length === team.length
          ? { hidden: false }
          : { spottedBy: [...new Set([...figure.spottedBy, ...to])] },
    });
  };
  return (
    <Card
      title="Reveal"
      detail="Only the agents picked here learn it. A sighting spreads over the open net."
      asking
      onCancel={onClose}
    >
      <Chips
        label="To"
        options={team.map(({ id, name }) => [id, name])}
        pressed={(id) => to.includes(id)}
        onChange={(id) => setTo(toggled(to, id))}
      />
      {hidden.map((figure) => (
        <button key={figure.id} className="btn option gm-box gm" onClick={() => spot(figure)}>
          They spot {figure.name}
          <span className="small">{sightingOf(world, figure)}</span>
        </button>
      ))}
      {spotted.map((figure) => (
        <button key={figure.id} className="btn option" onClick={once(() => takeBack(figure))}>
          Take back: hide {figure.name} again
        </button>
      ))}
      {about && about.kind !== 'agent' && (
        <div className="stack g4">
          <span className="label">About {about.name}</span>
          <Chips
            label="Secrets"
            options={secretsOf(about, world.house)}
            pressed={(secret) => secret === text}
            onChange={setText}
          />
        </div>
      )}
      <Text label="Tell them" value={text} maxLength={LONGEST_MESSAGE} onChange={setText} />
      <Confirm
        onConfirm={() => void act({ type: 'tell', agents: to, text }).then((done) => done && onClose())}
      >
        Tell them
      </Confirm>
    </Card>
  );
}
