import { LONGEST_MESSAGE, LONGEST_NAME } from '@stakeout/engine/table';
import { agents, TIER_TABLE, intrusionOf, type Figure } from '@stakeout/rules/section9';
import { useState, type ReactNode } from 'react';
import { Chips, Counter, SavedText, Select } from '../../shell/ui/fields.tsx';
import { sightingOf } from '../looks.ts';
import { Notes } from '../panels/Notes.tsx';
import { useScene } from '../scene.ts';
import { useChange } from './editing.tsx';
import { SheetEditor } from './SheetEditor.tsx';
import { WhisperEditor } from './WhisperEditor.tsx';
import { WoundEditor } from './WoundEditor.tsx';

const FLAGS = [
  ['hidden', 'Hidden'],
  ['unaware', 'Unaware'],
  ['helpless', 'Helpless'],
  ['closed', 'Closed'],
  ['jamming', 'Jamming'],
  ['inCover', 'In cover'],
  ['fast', 'Fast'],
  ['dodged', 'Has dodged'],
] as const;

/** The switches that a GM reaches for in mid-round. */
export function QuickEdits({ figure }: { figure: Figure }): ReactNode {
  const { world, edit } = useScene();
  const change = useChange(figure);
  const sighting = sightingOf(world, figure);
  const flags = FLAGS.filter(([flag]) =>
    figure.kind === 'device'
      ? ['hidden', 'closed', 'jamming'].includes(flag)
      : figure.kind !== 'agent' || flag !== 'hidden',
  );
  return (
    <div className="stack g4">
      <Chips
        label="Conditions"
        options={flags}
        pressed={(flag) => figure[flag]}
        onChange={(flag) => change({ [flag]: !figure[flag] })}
      />
      {sighting && <p className="small gm">{sighting}</p>}
      <Select
        label="Place in"
        value={figure.zone}
        options={Object.values(world.zones).map(({ id, name }) => [id, name])}
        onChange={(zone) => edit({ type: 'place', figure: figure.id, zone })}
      />
      <Notes label="GM notes" value={figure.gmNotes} onChange={(gmNotes) => change({ gmNotes })} />
    </div>
  );
}

export function FigureEditor({ figure }: { figure: Figure }): ReactNode {
  const { world, figures, edit } = useScene();
  const change = useChange(figure);
  const [height, setHeight] = useState(1);
  const { id, kind, bleeding } = figure;
  const nearby = [
    ...(world.zones[figure.zone]?.covers ?? []),
    ...figures.filter((other) => other.zone === figure.zone && other.id !== id),
  ];
  return (
    <>
      <div className="stack g4">
        <SavedText
          label="Known as"
          value={figure.name}
          maxLength={LONGEST_NAME}
          onChange={(name) => change({ name })}
        />
        {kind === 'npc' && (
          <SavedText
            label="True name"
            value={figure.trueName}
            maxLength={LONGEST_MESSAGE}
            onChange={(trueName) => change({ trueName })}
          />
        )}
        {kind === 'npc' && (
          <SavedText
            label="Group"
            value={figure.group}
            maxLength={LONGEST_NAME}
            onChange={(group) => change({ group })}
          />
        )}
        <Notes label="Data to hack" value={figure.data} onChange={(data) => change({ data })} />
        <Select<string | undefined>
          label="Close to"
          value={figure.cluster ?? undefined}
          options={[[undefined, 'Nothing'], ...nearby.map((near) => [near.id, near.name] as const)]}
          onChange={(beside) => edit({ type: 'place', figure: id, zone: figure.zone, beside })}
        />
        {kind === 'device' ? (
          <Select<string | null>
            label="Relays to"
            value={figure.feedsTo}
            options={[[null, 'Nobody'], ...agents(world).map((agent) => [agent.id, agent.name] as const)]}
            onChange={(feedsTo) => change({ feedsTo })}
          />
        ) : (
          <Select
            label="State"
            value={figure.fate}
            options={
              [
                ['up', 'As the wounds leave them'],
                ['unconscious', 'Unconscious'],
                ['dead', 'Dead'],
              ] as const
            }
            onChange={(fate) => change({ fate })}
          />
        )}
      </div>
      {kind === 'agent' && <WhisperEditor figure={figure} />}
      {kind !== 'device' && (
        <div className="stack g4">
          <Counter
            label="Fall"
            detail="Zones of height"
            value={height}
            min={1}
            max={12}
            onChange={setHeight}
          />
          <div className="row wrap g4">
            <button className="btn chip" onClick={() => edit({ type: 'fall', figure: id, zones: height })}>
              Make them fall
            </button>
            <button
              className="btn chip"
              onClick={() => change({ bleeding: { ...bleeding, failures: 0, stopped: true } })}
            >
              Stop the bleeding
            </button>
            <button
              className="btn chip"
              onClick={() =>
                change({
                  wounds: {},
                  fate: 'up',
                  dazedRounds: 0,
                  losesTurn: null,
                  jammedWeapons: [],
                  bleeding: { failures: 0, stopped: false, shruggedOff: false },
                })
              }
            >
              Restore fully
            </button>
            {world.round > 0 && (
              <button className="btn chip" onClick={() => edit({ type: 'move-earlier', figure: id })}>
                Earlier in initiative
              </button>
            )}
          </div>
        </div>
      )}
      {(kind !== 'device' || figure.arms.chassis) && <WoundEditor figure={figure} />}
      <SheetEditor figure={figure} />
      <details>
        <summary className="label">Set what they have hacked</summary>
        <div className="stack g4 inset">
          {figures
            .filter((other) => other.id !== id && !other.phantom)
            .map((victim) => (
              <Select
                key={victim.id}
                label={victim.name}
                value={intrusionOf(world, id, victim.id)?.tier ?? 'narrow-failure'}
                options={TIER_TABLE.slice(0, -1).map(({ tier, name }) => [
                  tier,
                  tier === 'narrow-failure' ? 'No access' : name,
                ])}
                onChange={(tier) => edit({ type: 'set-access', figure: id, victim: victim.id, tier })}
              />
            ))}
        </div>
      </details>
      {kind !== 'agent' && (
        <button className="btn danger" onClick={() => edit({ type: 'remove-figure', figure: id })}>
          Remove from the map
        </button>
      )}
    </>
  );
}
