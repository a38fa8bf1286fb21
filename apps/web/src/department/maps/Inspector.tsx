import { keysOf, must } from '@stakeout/rules/core';
import {
  boundsOf,
  inUnits,
  LINES,
  MAP_LIMITS,
  PROPS,
  SCALES,
  type Building,
  type HouseRules,
  type Piece,
} from '@stakeout/rules/department';
import { CM, distance } from '@stakeout/rules/geometry';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Chips, SavedText, Select } from '../../shell/ui/fields.tsx';
import { Warning } from '../../shell/ui/Notice.tsx';

const PATCHES = [
  ['rubble', 'Rubble'],
  ['water', 'Deep water'],
  ['fire', 'Fire'],
] as const;

interface InspectorProps {
  readonly piece: Piece;
  readonly rules: HouseRules;
  /** A null deletes it. */
  readonly onChange: (piece: Piece | null) => void;
}

export function Inspector(props: InspectorProps): ReactNode {
  const { piece, rules, onChange } = props;
  return (
    <section className="panel stack g12" aria-label="Selected piece">
      <div className="row">
        <span className="title grow">{inUnits(rules, titleOf(piece))}</span>
        <button className="btn" onClick={() => onChange(null)}>
          <Trash2 size={16} />
          Delete
        </button>
      </div>
      <Details {...props} />
      <p className="small muted map-keys">The arrow keys move it, and with Shift they resize it.</p>
    </section>
  );
}

function cm(length: number): number {
  return Math.round((10 * length) / CM) / 10;
}

export function titleOf(piece: Piece): string {
  switch (piece.type) {
    case 'line':
      return `${LINES[piece.kind]}, ${cm(distance(piece.a, piece.b))} cm`;
    case 'building':
      return `Building, ${cm(boundsOf(piece).width)} × ${cm(boundsOf(piece).height)} cm`;
    case 'cover':
      return `Cover, ${cm((PROPS[piece.kind].length * (piece.size ?? 100)) / 100)} cm`;
    case 'patch':
      return `Ground, ${cm(2 * piece.radius)} cm`;
    case 'crowd':
      return 'Crowd, 6 cm';
  }
}

/** A 3 cm wall can be climbed. A higher one gets a ladder, in the middle of its south side. */
function roofOf({ parts }: Building, heightCm: number): Building['roof'] {
  const { x, y, width, height } = must(parts[0]);
  if (heightCm === 0) return undefined;
  return { heightCm, ...(heightCm > 3 && { ladder: { x: Math.round(x + width / 2), y: y + height } }) };
}

function Details({ piece, rules, onChange }: InspectorProps): ReactNode {
  switch (piece.type) {
    case 'line':
      return (
        <>
          <Chips
            label="Kind"
            options={keysOf(LINES).map((kind) => [kind, LINES[kind]])}
            pressed={(kind) => kind === piece.kind}
            onChange={(kind) => onChange({ ...piece, kind })}
          />
          {!['wall', 'window'].includes(piece.kind) &&
            distance(piece.a, piece.b) < 2 * SCALES[rules.options.scale].baseRadius + 0.4 * CM && (
              <Warning>This may be too narrow for a base. Lengthen it, or widen the board.</Warning>
            )}
        </>
      );
    case 'building': {
      const { roof, ...walls } = piece;
      const raise = (heightCm: number): void => {
        const next = roofOf(piece, heightCm);
        onChange(next ? { ...walls, roof: next } : walls);
      };
      return (
        <>
          <SavedText
            label="Sign"
            value={piece.name}
            maxLength={MAP_LIMITS.nameLength}
            onChange={(name) => onChange({ ...piece, name })}
          />
          {piece.parts.length === 1 && (
            <Chips
              label="Height"
              options={[
                [3, inUnits(rules, '3 cm roof')],
                [6, inUnits(rules, '6 cm roof')],
                [0, 'Too tall to climb'],
              ]}
              pressed={(heightCm) => heightCm === (roof?.heightCm ?? 0)}
              onChange={raise}
            />
          )}
        </>
      );
    }
    case 'cover':
      return (
        <Select
          label="Kind"
          value={piece.kind}
          options={keysOf(PROPS).map((kind) => [kind, `A ${kind}: ${PROPS[kind].cover} cover`])}
          onChange={(kind) => onChange({ ...piece, kind })}
        />
      );
    case 'patch':
      return (
        <Chips
          label="Kind"
          options={PATCHES}
          pressed={(kind) => kind === piece.kind}
          onChange={(kind) => onChange({ ...piece, kind })}
        />
      );
    case 'crowd':
      return (
        <p className="small muted">The rules give every crowd this size. For a larger one, place several.</p>
      );
  }
}
