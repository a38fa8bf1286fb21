import { isNpc, isStanding, leaderOf, modelOf, type ModelId } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { AwayBots } from '../../shell/seating/Bots.tsx';
import { Card } from '../../shell/ui/Card.tsx';
import { useKeyDown } from '../../shell/ui/hotkeys.ts';
import { listOf } from '../../shell/ui/words.ts';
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
export function useNaming({ board }: MissionView): (officers: readonly ModelId[]) => string {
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
export function BotsFor({ view, officers }: { view: MissionView; officers: readonly ModelId[] }): ReactNode {
  const leaders = new Set(officers.filter((officer) => !isNpc(officer)).map(leaderOf));
  return <AwayBots characters={[...leaders].map((id) => modelOf(view.board, id))} />;
}

interface WaitingProps {
  readonly view: MissionView;
  readonly waitingOn: readonly ModelId[];
  readonly onStandIn: (officer: ModelId) => void;
}

export function WaitingCard({ view, waitingOn, onStandIn }: WaitingProps): ReactNode {
  const { isMine, mayRun, playerOf } = useCrew();
  const { initiative, turn } = view.board;
  const toCome = turn
    ? initiative.slice(initiative.findIndex(({ officer }) => officer === turn.officer) + 1)
    : [];
  const next = toCome.map(({ officer }) => modelOf(view.board, officer)).find(isStanding);
  const then = next
    ? ` ${isMine(next.id) ? `You are next, with ${next.name}` : `${next.name} is next`}.`
    : '';
  const naming = useNaming(view);
  const [prompt] = view.prompts;

  const away = waitingOn.some((officer) => !playerOf(officer)?.online);
  return (
    <Card
      title={`Waiting for ${naming(waitingOn)}`}
      detail={`${prompt ? `${prompt.body.title}.` : `It is their turn.${then}`}${away ? ' They are away, so the host or the GM can stand in.' : ''}`}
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
