import { teamOf, TEAMS, type Humanity, type Model, type TeamId } from '@stakeout/rules/department';
import type { Disc } from '@stakeout/rules/geometry';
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
    >
      <circle r={14} className="shadow" />
      {ringed && <circle r={16} className="ring" />}
      {standing && !model.prone && (
        <path d="M12.5-6L21 0l-8.5 6q2.5-6 0-12z" transform={`rotate(${model.facing})`} fill="currentColor" />
      )}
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
        <g transform={`translate(${-badgeX} 11)`} className="badge number">
          <circle r={7} />
          <text y={3.8}>{number}</text>
        </g>
      )}
      {team && (
        <g transform={`translate(${badgeX} -12)`} className={`badge team team-${team}`}>
          <circle r={7} />
          <text y={3.8}>{TEAMS[team].charAt(0)}</text>
        </g>
      )}
      {isSuspect && humanity && (
        <g
          transform={`translate(${badgeX} -12)`}
          className={classes('badge', secret && model.humanity === 'unknown' && 'secret')}
        >
          <circle r={7} />
          <text y={3.8}>{{ unknown: '?', human: 'H', fabricant: 'F' }[humanity]}</text>
        </g>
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

/** Where a planned move would leave a base. */
export function Ghost({ at, radius }: Disc): ReactNode {
  return (
    <g transform={placeAt({ at, radius })} className="ghost">
      <circle r={11} />
      <circle r={3} className="dot" />
    </g>
  );
}
