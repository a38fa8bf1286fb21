import { isStanding, type Board, type Model } from '@stakeout/rules/department';
import type { Point } from '@stakeout/rules/geometry';
import { useState, type ReactNode } from 'react';
import { SpotCard } from '../lists/SpotCard.tsx';
import { statusOf } from '../looks.ts';
import { useCrew } from '../mission.ts';
import { Card, Confirm } from '../../shell/ui/Card.tsx';
import { PortraitButton } from '../../shell/pictures/Likeness.tsx';
import { Portrait } from '../../shell/pictures/Portrait.tsx';
import { Stance } from '../rpg/Stance.tsx';
import { ModelOverrides } from './Overrides.tsx';

export function GmCard({
  board,
  model,
  to,
  onPoint,
  onClose,
}: {
  board: Board;
  model: Model;
  to: Point | undefined;
  onPoint: (to: Point) => void;
  onClose: () => void;
}): ReactNode {
  const { command, busy } = useCrew();
  const [isListing, setListing] = useState(false);
  const humanity = board.secrets.humanity[model.id];
  function move(at: Point): void {
    command({ type: 'gm-move', model: model.id, to: at });
    onClose();
  }
  if (isListing)
    return (
      <SpotCard
        title={`Put ${model.name} somewhere`}
        board={board}
        from={model}
        onPick={(at) => {
          setListing(false);
          onPoint(at);
        }}
        onCancel={() => setListing(false)}
      />
    );
  return (
    <Card
      title={model.name}
      detail={`${statusOf(model)?.text ?? 'Standing'}. To move them, pick a spot on the board or from the list.`}
      onCancel={onClose}
    >
      {model.side === 'suspect' && (model.hidden || model.humanity === 'unknown') && (
        <p className="gm-box small gm">
          Only you know:{' '}
          {[model.humanity === 'unknown' && humanity, model.hidden && 'where they are hiding']
            .filter(Boolean)
            .join(', and ')}
          .
        </p>
      )}
      <div className="row">
        <PortraitButton character={model}>
          <Portrait of={model.id} hair="hat" width={40} foe={model.side === 'suspect'} />
        </PortraitButton>
        <span className="small muted">Pick it to set a portrait.</span>
      </div>
      <ModelOverrides board={board} model={model} />
      {board.rules.penAndPaper && model.side === 'suspect' && <Stance suspect={model} />}
      {isStanding(model) && (
        <button
          className="btn"
          disabled={busy}
          onClick={() => command({ type: 'gm-hide', model: model.id, hidden: !model.hidden })}
        >
          {model.hidden ? 'Reveal' : 'Hide'} {model.name}
        </button>
      )}
      <button className="btn" onClick={() => setListing(true)}>
        List the spots
      </button>
      {to && <Confirm onConfirm={() => move(to)}>Put {model.name} there</Confirm>}
    </Card>
  );
}
