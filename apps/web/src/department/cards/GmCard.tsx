import { isStanding, type Board, type Model } from '@stakeout/rules/department';
import type { Point } from '@stakeout/rules/geometry';
import type { ReactNode } from 'react';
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
  onClose,
}: {
  board: Board;
  model: Model;
  to: Point | undefined;
  onClose: () => void;
}): ReactNode {
  const { command, busy } = useCrew();
  const humanity = board.secrets.humanity[model.id];
  function move(at: Point): void {
    command({ type: 'gm-move', model: model.id, to: at });
    onClose();
  }
  return (
    <Card
      title={model.name}
      detail={`${statusOf(model)?.text ?? 'Standing'}. Click the ground to put them somewhere else.`}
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
        <span className="small muted">Click to set a portrait.</span>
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
      {to && <Confirm onConfirm={() => move(to)}>Put {model.name} there</Confirm>}
    </Card>
  );
}
