import { teamOf, TEAMS, type Humanity, type Model, type TeamId } from '@stakeout/rules/department';
import type { Disc, Point } from '@stakeout/rules/geometry';
import { Footprints } from 'lucide-react';
import type { ReactNode } from 'react';
import { TokenLikeness } from '../../shell/pictures/Likeness.tsx';
import { Likeness } from '../../shell/pictures/Pictured.tsx';
import { classes } from '../../shell/ui/words.ts';
import { statusOf } from '../looks.ts';
import { tintOf } from '../teams/team.tsx';

/** Tokens are drawn 12 units to a base's radius, so a base is true to size at any zoom. */
function placeAt({ at: { x, y }, radius }: Disc): string {
  return `translate(${x} ${y}) scale(${radius / 12})`;
}

/**
 * The arrow and the badges are placed by their coordinates. The browser sorts each transformed part into
 * layers by itself, which among 200 tokens takes more than a frame.
 */
function arrowAt(facing: number): string {
  const [cos, sin] = [Math.cos((facing * Math.PI) / 180), Math.sin((facing * Math.PI) / 180)];
  const at = (x: number, y: number): string =>
    `${(x * cos - y * sin).toFixed(2)} ${(x * sin + y * cos).toFixed(2)}`;
  return `M${at(12.5, -6)}L${at(21, 0)} ${at(12.5, 6)}Q${at(15, 0)} ${at(12.5, -6)}z`;
}

function Badge({ x, y, look, children }: Point & { look: string | false; children: string }): ReactNode {
  return (
    <g className={classes('badge', look)}>
      <circle cx={x} cy={y} r={7} />
      <text x={x} y={y + 3.8}>
        {children}
      </text>
    </g>
  );
}

interface TokenProps {
  readonly model: Model;
  readonly isMine?: boolean;
  readonly isRival?: boolean;
  readonly ringed?: boolean;
  /** The true humanity, where the viewer is the GM. */
  readonly secret?: Humanity;
}

/** Friends are solid, foes are outlined and the hidden are dashed. */
export function Token({ model, isMine, isRival, ringed, secret }: TokenProps): ReactNode {
  const status = statusOf(model);
  const standing = model.condition === 'standing';
  const isSuspect = model.side === 'suspect';
  const team = teamOf(model);
  const upright = team ? tintOf(team) : isMine && 'accent';
  const tone = isSuspect ? (model.hidden ? 'gm' : status?.tone) : standing ? upright : 'muted';
  const humanity = isSuspect && (model.humanity === 'unknown' ? (secret ?? 'unknown') : model.humanity);
  // The badge keeps clear of the facing arrow.
  const badgeX = model.facing > 270 ? -11 : 11;
  // It tells one gunman from the next where there is no room for plates.
  const number = /\d+$/.exec(model.name)?.[0];
  return (
    <g
      transform={placeAt(model)}
      className={classes(
        'token',
        tone,
        !isSuspect && !isRival && !model.hidden && standing && 'solid',
        model.hidden && 'hidden',
      )}
      data-token={model.name}
      data-figure={model.id}
    >
      <circle r={14} className="shadow" />
      {ringed && <circle r={16} className="ring" />}
      {standing && !model.prone && <path d={arrowAt(model.facing)} fill="currentColor" />}
      <circle r={11} className="base" />
      <TokenLikeness of={model.id} radius={10}>
        {isSuspect && status ? (
          <status.Icon x={-6.5} y={-6.5} size={13} strokeWidth={2.4} />
        ) : (
          <text y={5.5}>{model.name.charAt(0)}</text>
        )}
      </TokenLikeness>
      {isSuspect && status && (
        <Likeness
          of={model.id}
          draw={() => (
            <g transform={`translate(${badgeX} 11)`} className="badge status">
              <circle r={7} />
              <status.Icon x={-4.5} y={-4.5} size={9} strokeWidth={3} />
            </g>
          )}
        />
      )}
      {number && (
        <Badge x={-badgeX} y={11} look="number">
          {number}
        </Badge>
      )}
      {team && (
        <Badge x={badgeX} y={-12} look={`team team-${team}`}>
          {TEAMS[team].charAt(0)}
        </Badge>
      )}
      {isSuspect && humanity && (
        <Badge x={badgeX} y={-12} look={secret !== undefined && model.humanity === 'unknown' && 'secret'}>
          {{ unknown: '?', human: 'H', fabricant: 'F' }[humanity]}
        </Badge>
      )}
    </g>
  );
}

export function LastSeenMarker({
  at,
  radius,
  name,
  team,
}: Disc & { name: string; team?: TeamId }): ReactNode {
  return (
    <g
      transform={placeAt({ at, radius })}
      className={classes('marker', team && tintOf(team))}
      data-marker={name}
    >
      <circle r={11} />
      <Footprints x={-6.5} y={-6.5} size={13} />
    </g>
  );
}

/** Apart from its token, so that a change of target does not repaint them all. */
export function TargetRing({ at, radius }: Disc): ReactNode {
  return <circle transform={placeAt({ at, radius })} r={16} className="target-ring" />;
}

/** Where a planned move would leave a base. */
export function Ghost({ at, radius }: Disc): ReactNode {
  return (
    <g transform={placeAt({ at, radius })} className="ghost">
      <circle r={11} />
      <circle r={3} className="dot" />
    </g>
  );
}
