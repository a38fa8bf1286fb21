import { refuse, type Result } from '@stakeout/rules/core';
import {
  deploymentProblem,
  describeDeployment,
  fieldAt,
  fieldFor,
  hasFloors,
  inUnits,
  knownBoard,
  missionOf,
  modelOf,
  officerOf,
  type Board,
  type ModelId,
} from '@stakeout/rules/department';
import { nearestRoom, rounded, type Point } from '@stakeout/rules/geometry';
import { useState, type ReactNode } from 'react';
import { useTable } from '../../shell/table/table.ts';
import { announce } from '../../shell/ui/announce.ts';
import { Card, Confirm } from '../../shell/ui/Card.tsx';
import { Chips } from '../../shell/ui/fields.tsx';
import { Warning } from '../../shell/ui/Notice.tsx';
import { Explained } from '../Explained.tsx';
import { SpotCard } from '../lists/SpotCard.tsx';
import { useCrew, type MissionView } from '../mission.ts';
import { PieceTools } from './PieceTools.tsx';
import { BotsFor, useNaming } from './WaitingCards.tsx';

/** The legal start that is nearest to where the player pointed. */
export function startNear(board: Board, id: ModelId, near: Point): Result<{ at: Point }> {
  const officer = officerOf(board, id);
  const at = nearestRoom(
    hasFloors(board.terrain) ? fieldAt(board, near, officer) : fieldFor(board, officer),
    near,
    (point) => !deploymentProblem(board, point, officer),
  );
  return at ? { ok: true, at } : refuse('There is no room to start there');
}

function RerollButton({ board }: { board: Board }): ReactNode {
  const [{ command, busy }, { leads, me }] = [useCrew(), useTable()];
  return (
    (board.rules.penAndPaper ? me.role === 'gm' && !board.terrain.drawn : leads) && (
      <button className="btn" disabled={busy} onClick={() => command({ type: 'reroll-board' })}>
        {board.terrain.drawn ? 'Set it out afresh' : 'Roll another board'}
      </button>
    )
  );
}

function OthersDeploying({ view }: { view: MissionView }): ReactNode {
  const [{ command, mayRun, busy }, naming] = [useCrew(), useNaming(view)];
  const mayReady = view.deploying.filter(mayRun);
  return (
    <Card title={`Waiting for ${naming(view.deploying)}`} detail="The officers are taking their places.">
      {mayReady.length > 0 && (
        <button
          className="btn"
          disabled={busy}
          onClick={() => command({ type: 'ready', officers: mayReady })}
        >
          Leave them where they stand
        </button>
      )}
      <BotsFor view={view} officers={view.deploying} />
      <RerollButton board={view.board} />
    </Card>
  );
}

interface DeployProps {
  readonly view: MissionView;
  readonly placing: ModelId | undefined;
  readonly onPlace: (officer: ModelId) => void;
  /** While it is set, a piece is being set out, and lies at that angle. */
  readonly pieceTurn: number | undefined;
  readonly onPieceTurn: (turn: number | undefined) => void;
}

export function DeployCard({ view, placing, onPlace, pieceTurn, onPieceTurn }: DeployProps): ReactNode {
  const { command, isMine } = useCrew();
  const [isListing, setListing] = useState(false);
  const { board, deploying } = view;
  const { briefing, prohibitions, deploy, pieces } = missionOf(board);
  const mine = deploying.filter(isMine);
  if (mine.length === 0 || !placing) return <OthersDeploying view={view} />;
  const officer = officerOf(board, placing);
  const piece = pieceTurn !== undefined && pieces;

  function put(at: Point): void {
    setListing(false);
    announce(piece ? 'It is set out.' : `${officer.name} will start there.`);
    command(
      piece ? { type: 'place-piece', at, turn: pieceTurn } : { type: 'deploy', officer: officer.id, at },
    );
  }
  function settle(near: Point): Result<{ at: Point }> {
    if (!piece) return startNear(board, officer.id, near);
    const placed = piece.place(board, rounded(near), pieceTurn);
    return placed.ok ? { ok: true, at: rounded(near) } : placed;
  }

  if (isListing)
    return (
      <SpotCard
        title={piece ? `Set one out near ${officer.name}` : `Where ${officer.name} starts`}
        board={knownBoard(board)}
        from={officer}
        lists={piece ? ['direction'] : ['starts', 'direction']}
        settle={settle}
        onPick={put}
        onCancel={() => setListing(false)}
      />
    );
  const clear = deploy.clearOfSuspectsCm
    ? `, and at least ${deploy.clearOfSuspectsCm} cm from anyone of interest`
    : '';
  return (
    <Card
      title="Take your place"
      detail={inUnits(
        board.rules,
        `Stay put, or pick another start in the lit area: ${describeDeployment(board)}${clear}.`,
      )}
      asking
    >
      <p>
        <Explained>{inUnits(board.rules, briefing)}</Explained>
      </p>
      {prohibitions.length > 0 && (
        <Warning title="Prohibitions">
          <Explained>{prohibitions.join(' ')}</Explained>
        </Warning>
      )}
      {mine.length > 1 && (
        <Chips
          label="Officer to place"
          options={mine.map((id) => [id, modelOf(board, id).name])}
          pressed={(id) => id === placing}
          onChange={onPlace}
        />
      )}
      <PieceTools board={board} turn={pieceTurn} onTurn={onPieceTurn} />
      <div className="row wrap even">
        <button className="btn" onClick={() => setListing(true)}>
          {piece ? 'List the spots' : 'List the starts'}
        </button>
        <RerollButton board={board} />
      </div>
      <Confirm onConfirm={() => command({ type: 'ready', officers: mine })}>Ready</Confirm>
    </Card>
  );
}
