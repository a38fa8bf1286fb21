import {
  COVERS,
  coverOf,
  fullFate,
  HAIR_LOOKS,
  isStanding,
  officers,
  rangeBetween,
  RANGES,
  WEAPONS,
  type Board,
  type Model,
  type Officer,
} from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { PortraitButton } from '../../shell/pictures/Likeness.tsx';
import { Portrait, type Hair } from '../../shell/pictures/Portrait.tsx';
import { classes } from '../../shell/ui/words.ts';
import { ModelOverrides } from '../cards/Overrides.tsx';
import { Named } from '../Explained.tsx';
import { ailmentsOf, statusOf } from '../looks.ts';
import { useCrew, useRecords } from '../mission.ts';
import { Pips } from '../panels/Pips.tsx';
import { CoverSelect, RangeSelect } from './Ranges.tsx';
import { useSession } from './session.ts';
import { Stance } from './Stance.tsx';

function hairOf({ name, sex }: Model): Hair {
  const looks = HAIR_LOOKS.filter((look) => ['bob', 'bun', 'curls'].includes(look) === (sex === 'female'));
  return looks[name.length % looks.length] ?? 'hat';
}

interface FigureProps {
  readonly board: Board;
  readonly model: Model;
  /** The officer whose range to the suspects is shown. */
  readonly viewpoint: Officer;
  readonly onSelect?: () => void;
}

/** Someone in a scene that has no board. */
export function Figure({ board, model, viewpoint, onSelect }: FigureProps): ReactNode {
  const [{ isGm, scene }, { isMine, playerOf }, recordOf] = [useSession(), useCrew(), useRecords()];
  const { id, name, side, profile } = model;
  const status = statusOf(model);
  const fights = scene === 'fight' && isStanding(model);
  const cover = coverOf(board, id);
  const notes = [
    side === 'police'
      ? model.standIn
        ? 'Backup'
        : playerOf(id)?.name
      : model.humanity !== 'unknown' && model.humanity,
    WEAPONS[model.weapon].name,
    ...ailmentsOf(model),
  ];
  return (
    <article
      className={classes('figure stack', board.turn?.officer === id && 'now', !isStanding(model) && 'down')}
      aria-label={name}
    >
      <div className="row g12 top">
        <PortraitButton character={model}>
          <Portrait
            of={id}
            hair={recordOf(id)?.hair ?? hairOf(model)}
            width={56}
            lit={side === 'police' && isMine(id)}
            foe={side === 'suspect' && model.subroutine === 'hostile' && isStanding(model)}
          />
        </PortraitButton>
        <div className="grow stack g4">
          <h3 className="title wraps">{onSelect ? <button onClick={onSelect}>{name}</button> : name}</h3>
          <span className="small muted">{notes.filter(Boolean).join(' · ')}</span>
          <span className="row wrap">
            <Pips kind="Vitality" held={model.vitality} total={profile.vitality} />
            {side === 'police' && !model.standIn && (
              <Pips kind="Fate" held={model.fate} total={fullFate(board.rules, model)} />
            )}
          </span>
        </div>
      </div>
      <div className="row wrap g4 small tags">
        {status && (
          <span className={classes('tag', status.tone)}>
            <status.Icon size={12} />
            <Named>{status.text}</Named>
          </span>
        )}
        {isGm && side === 'suspect' && model.humanity === 'unknown' && (
          <span className="tag gm">Secretly {board.secrets.humanity[id]}</span>
        )}
        {fights && !isGm && side === 'suspect' && (
          <span className="tag">
            {viewpoint.name}: <Named>{RANGES[rangeBetween(board, id, viewpoint.id)].name}</Named>
          </span>
        )}
        {fights && !isGm && cover !== 'none' && (
          <span className="tag">
            <Named>{COVERS[cover]}</Named>
          </span>
        )}
      </div>
      {isGm && (
        <div className="stack g4 named-ranges">
          {side === 'suspect' && <Stance suspect={model} />}
          {fights && side === 'suspect' && (
            <RangeSelect board={board} suspect={model} from={board.turn ? [viewpoint] : officers(board)} />
          )}
          {fights && <CoverSelect board={board} model={model} />}
          <ModelOverrides board={board} model={model} />
        </div>
      )}
    </article>
  );
}
