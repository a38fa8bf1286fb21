import { COMPEL_EFFECTS, guiseName, type Figure, type Synthesis } from '@stakeout/rules/section9';
import { useState, type ReactNode } from 'react';
import { Glossed } from '../Glossed.tsx';
import { useScene } from '../scene.ts';
import { CompelForm } from './CompelForm.tsx';
import { Gauge } from './Gauge.tsx';
import { GaugeEditor } from './GaugeEditor.tsx';
import { Crisis, Resolution } from './TurningPoints.tsx';
import { Setbacks } from './Setbacks.tsx';

/** An agent's inner life: the Synthesis Conflict, their Setbacks, and whom they are passing for. */
export function PsychePanel({ figure }: { figure: Figure }): ReactNode {
  const { house, isGm, edit } = useScene();
  const { id, kind, veiled, synthesis, assets } = figure;
  if (kind !== 'agent' || veiled) return null;
  return (
    <section className="psyche stack g12" aria-label="Conflict and Setbacks">
      {house.options.synthesis && (synthesis !== null || isGm) && <Conflict figure={figure} />}
      <Setbacks figure={figure} />
      {assets.guises.length > 0 && <p className="small wraps">{assets.guises.map(guiseName).join(', ')}</p>}
      {isGm && assets.lost.length > 0 && (
        <button className="text-btn small" onClick={() => edit({ type: 'restore-assets', figure: id })}>
          Replace their lost Safe House or vehicle
        </button>
      )}
    </section>
  );
}

function Conflict({ figure }: { figure: Figure }): ReactNode {
  const { isGm } = useScene();
  const [open, setOpen] = useState<'compel' | 'edit'>();
  const { synthesis } = figure;
  const close = (): void => setOpen(undefined);
  const toggle = (form: 'compel' | 'edit', label: string, name: string): ReactNode => (
    <button
      className="btn chip"
      aria-label={name}
      aria-pressed={open === form}
      onClick={() => setOpen(open === form ? undefined : form)}
    >
      {label}
    </button>
  );
  return (
    <div className="stack">
      <div className="row g4">
        <h2 className="label grow">
          <Glossed>Synthesis</Glossed>
        </h2>
        {isGm && synthesis && !synthesis.isRetired && toggle('compel', 'Compel', 'Compel')}
        {isGm && toggle('edit', synthesis ? 'Set' : 'Add', 'Set the gauge')}
      </div>
      {synthesis && <Gauge synthesis={synthesis} />}
      {synthesis && <Standing figure={figure} synthesis={synthesis} />}
      {open === 'compel' && synthesis && <CompelForm figure={figure} synthesis={synthesis} onClose={close} />}
      {open === 'edit' && <GaugeEditor figure={figure} onClose={close} />}
    </div>
  );
}

function Standing({ figure, synthesis }: { figure: Figure; synthesis: Synthesis }): ReactNode {
  const { isGm, edit } = useScene();
  const { aspects, compel, isRetired, isResolving } = synthesis;
  if (isRetired) return <p className="refused small">{figure.name}’s story is over, and they are retired.</p>;
  return (
    <>
      <Crisis figure={figure} synthesis={synthesis} />
      {isResolving && <Resolution figure={figure} synthesis={synthesis} />}
      {compel && (
        <p className="row small">
          <span className="grow">
            <b>Compelled by {aspects[compel.aspect].name}.</b>{' '}
            <span className="muted">{COMPEL_EFFECTS[compel.effect]}.</span>
          </span>
          {isGm && (
            <button className="btn chip" onClick={() => edit({ type: 'lift-compel', figure: figure.id })}>
              Lift
            </button>
          )}
        </p>
      )}
    </>
  );
}
