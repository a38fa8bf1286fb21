import {
  describeDeployment,
  inUnits,
  isNpc,
  leaderOf,
  missionOf,
  modelOf,
  type ModelId,
} from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { AwayBots } from '../../shell/seating/Bots.tsx';
import { Card, Confirm } from '../../shell/ui/Card.tsx';
import { useKeyDown } from '../../shell/ui/hotkeys.ts';
import { Warning } from '../../shell/ui/Notice.tsx';
import { useTable } from '../../shell/table/table.ts';
import { classes, listOf } from '../../shell/ui/words.ts';
import { useCrew, type MissionView } from '../mission.ts';

export function SuspectsCard({ skip }: { skip: () => void }): ReactNode {
  useKeyDown(({ key }) => key !== 'Tab' && skip());
  return (
    <Card title="The suspects act" detail="The log says what each does, and why.">
      <button className="btn" onClick={skip}>
        Skip ahead<kbd>Any key</kbd>
      </button>
    </Card>
  );
}

/** Each player once, with their officers. */
function useNaming({ board }: MissionView): (officers: readonly ModelId[]) => string {
  const { playerOf } = useCrew();
  return (officers) => {
    const byPlayer = [...Map.groupBy(officers, (officer) => playerOf(officer)?.name)];
    return listOf(
      byPlayer.map(([player, theirs]) => {
        const names = theirs.map((officer) => modelOf(board, officer).name).join(', ');
        return player ? `${player} (${names})` : names;
      }),
    );
  };
}

/** Backup goes with its officer. */
function BotsFor({ view, officers }: { view: MissionView; officers: readonly ModelId[] }): ReactNode {
  const leaders = new Set(officers.filter((officer) => !isNpc(officer)).map(leaderOf));
  return <AwayBots characters={[...leaders].map((id) => modelOf(view.board, id))} />;
}

interface WaitingProps {
  readonly view: MissionView;
  readonly waitingOn: readonly ModelId[];
  readonly onStandIn: (officer: ModelId) => void;
}

export function WaitingCard({ view, waitingOn, onStandIn }: WaitingProps): ReactNode {
  const { mayRun, playerOf } = useCrew();
  const naming = useNaming(view);
  const [prompt] = view.prompts;

  const away = waitingOn.some((officer) => !playerOf(officer)?.online);
  return (
    <Card
      title={`Waiting for ${naming(waitingOn)}`}
      detail={`${prompt ? `${prompt.body.title}.` : 'It is their turn.'}${away ? ' They are away, so the host or the GM can stand in.' : ''}`}
    >
      {waitingOn.filter(mayRun).map((officer) => (
        <button key={officer} className="btn" onClick={() => onStandIn(officer)}>
          {prompt ? 'Answer' : 'Play this turn'} for {modelOf(view.board, officer).name}
        </button>
      ))}
      <BotsFor view={view} officers={waitingOn} />
    </Card>
  );
}

export function DeployCard({
  view,
  placing,
  onPlace,
  children,
}: {
  children: ReactNode;
  view: MissionView;
  placing: ModelId | undefined;
  onPlace: (officer: ModelId) => void;
}): ReactNode {
  const { command, isMine, mayRun, busy } = useCrew();
  const naming = useNaming(view);
  const { board, deploying } = view;
  const { leads, me } = useTable();
  const { briefing, prohibitions, deploy } = missionOf(board);
  const clear = deploy.clearOfSuspectsCm
    ? `, and at least ${deploy.clearOfSuspectsCm} cm from anyone of interest`
    : '';
  const reroll = (board.rules.penAndPaper ? me.role === 'gm' && !board.terrain.drawn : leads) && (
    <button className="btn" disabled={busy} onClick={() => command({ type: 'reroll-board' })}>
      {board.terrain.drawn ? 'Set it out afresh' : 'Roll another board'}
    </button>
  );
  const [mine, theirs] = [deploying.filter(isMine), deploying.filter((officer) => !isMine(officer))];
  if (mine.length === 0) {
    const mayReady = theirs.filter(mayRun);
    return (
      <Card title={`Waiting for ${naming(theirs)}`} detail="The officers are taking their places.">
        {mayReady.length > 0 && (
          <button
            className="btn"
            disabled={busy}
            onClick={() => command({ type: 'ready', officers: mayReady })}
          >
            Leave them where they stand
          </button>
        )}
        <BotsFor view={view} officers={theirs} />
        {reroll}
      </Card>
    );
  }
  return (
    <Card
      title="Take your place"
      detail={inUnits(
        board.rules,
        `Click the lit area to start elsewhere: ${describeDeployment(board)}${clear}.`,
      )}
      asking
    >
      <p>{inUnits(board.rules, briefing)}</p>
      {prohibitions.length > 0 && <Warning title="Prohibitions">{prohibitions.join(' ')}</Warning>}
      {mine.length > 1 && (
        <div className="row wrap g4">
          {mine.map((officer) => (
            <button
              key={officer}
              className={classes('btn chip')}
              aria-pressed={officer === placing}
              onClick={() => onPlace(officer)}
            >
              {modelOf(board, officer).name}
            </button>
          ))}
        </div>
      )}
      {children}
      {reroll}
      <Confirm onConfirm={() => command({ type: 'ready', officers: mine })}>Ready</Confirm>
    </Card>
  );
}
