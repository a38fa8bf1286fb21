import type { KnownLead } from '@stakeout/engine/section9/public';
import { range } from '@stakeout/rules/core';
import type { Figure } from '@stakeout/rules/section9';
import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Portrait, type Hair } from '../../shell/pictures/Portrait.tsx';
import { Glossed } from '../Glossed.tsx';
import { useScene } from '../scene.ts';
import { Badge } from '../map/Badge.tsx';

const HAIRS: readonly Hair[] = ['bob', 'hat', 'bun', 'crop', 'curls', 'none'];

function hashOf(name: string, salt: number): number {
  const mixed = range(0, name.length - 1).reduce(
    (hash, index) => Math.imul(hash ^ name.charCodeAt(index), 16_777_619),
    salt * 7919,
  );
  return mixed >>> 8;
}

/** A stretch of city that is always the same for one name. */
function Skyline({ name, towers }: { name: string; towers: number }): ReactNode {
  const row = (salt: number, least: number): ReactNode =>
    range(0, towers).map((index) => {
      const hash = hashOf(name, salt + index);
      const [x, height] = [index * 20 - (salt % 9), least + (hash % 44)];
      return (
        <g key={index}>
          <rect x={x} y={112 - height} width={17 + (hash % 5)} height={height} />
          {range(0, Math.floor(height / 9) - 1)
            .filter((floor) => (hash >> floor) % 2 === 1)
            .map((floor) => (
              <path
                key={floor}
                d={`M${x + 4 + ((hash >> (floor + 7)) % 2) * 6} ${118 - height + floor * 9}h4`}
              />
            ))}
        </g>
      );
    });
  return (
    <svg
      aria-hidden
      className="skyline"
      viewBox={`0 0 ${towers * 20} 112`}
      preserveAspectRatio="xMaxYMax slice"
    >
      <g className="far">{row(107, 54)}</g>
      <g className="near">{row(0, 20)}</g>
    </svg>
  );
}

export function LeadPicture({ lead: { kind, name } }: { lead: Pick<KnownLead, 'kind' | 'name'> }): ReactNode {
  return (
    <span className="lead-picture">
      {kind === 'person' ? (
        <Portrait hair={HAIRS[hashOf(name, 1) % HAIRS.length] ?? 'crop'} width={64} lit={false} />
      ) : (
        <Skyline name={name} towers={5} />
      )}
    </span>
  );
}

export function Masthead({
  label,
  title,
  children,
}: {
  label: string;
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <header className="masthead">
      <Skyline name={title} towers={22} />
      <span className="label">
        <Glossed>{label}</Glossed>
      </span>
      <h2>{title}</h2>
      {children}
    </header>
  );
}

export function Part({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="stack" aria-label={title}>
      <div className="row wrap">
        <h3 className="label divider part-title">{title}</h3>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function GmNote({ children }: { children: string }): ReactNode {
  return (
    children !== '' && (
      <p className="gm-box row top small">
        <EyeOff size={13} className="gm" role="img" aria-label="GM only" />
        <span className="passage">{children}</span>
      </p>
    )
  );
}

/** The words of the scene that is open. */
export function ReadAloud(): ReactNode {
  const scene = useScene().missions.current?.scene;
  return (
    scene && (
      <blockquote className="read-aloud stack g4">
        <h3>{scene.title}</h3>
        <p className="passage">{scene.readAloud}</p>
      </blockquote>
    )
  );
}

export function AgentTile({
  agent,
  status,
  children,
}: {
  agent: Figure;
  status?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <article className="tile stack" aria-label={agent.name}>
      <div className="row">
        <Badge figure={agent} />
        <h3 className="grow clip">{agent.name}</h3>
        {status}
      </div>
      {children}
    </article>
  );
}

function focus(field: HTMLElement | null): void {
  field?.focus();
}

interface PassageProps {
  /** For a field that takes the place of the button that opened it. */
  readonly takesFocus?: boolean;
  readonly label: string;
  readonly value: string;
  readonly maxLength: number;
  readonly onChange: (value: string) => void;
}

export function PassageField({ label, value, maxLength, takesFocus, onChange }: PassageProps): ReactNode {
  return (
    <label className="stack g4 small">
      <span className="muted">{label}</span>
      <textarea
        ref={takesFocus ? focus : undefined}
        className="field notes"
        value={value}
        maxLength={maxLength}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}
