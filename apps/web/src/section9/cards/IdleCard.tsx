import { PHASES } from '@stakeout/engine/section9/public';
import {
  accessesIn,
  areCabled,
  describeTrigger,
  isConscious,
  planOrder,
  puppetRunBy,
  tierName,
  type Figure,
  type Turn,
} from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { Card, Confirm } from '../../shell/ui/Card.tsx';
import { listOf } from '../../shell/ui/words.ts';
import type { Draft } from '../drafts.ts';
import { ownAgent } from '../focus.ts';
import { Glossed } from '../Glossed.tsx';
import { sightingOf } from '../looks.ts';
import { Direction, GUIDANCE } from '../missions/Direction.tsx';
import { useScene, type Scene } from '../scene.ts';
import { Awaited } from './Awaited.tsx';

interface IdleProps {
  readonly actor: Figure | undefined;
  readonly onPlay: (figure: Figure) => void;
  readonly onStandIn: (ticket: string) => void;
  readonly onDraft: (draft: Draft) => void;
}

function leftOf({ move, main }: Turn): string {
  if (main)
    return move
      ? 'A move and an action. Pick a zone to move to, or an enemy to attack.'
      : 'One action is left.';
  return move ? 'A move is left.' : 'Nothing is left to spend.';
}

function describe(
  { world, active, waitingFor, busy, stalled, isGm, isMine, missions: { current } }: Scene,
  actor: Figure | undefined,
): [title: string, detail: string] {
  if (waitingFor.length > 0)
    return [`Waiting for ${listOf(waitingFor)}`, 'The action goes on when they have answered.'];
  if (actor && busy.includes(actor.id))
    return ['Waiting for an answer', `${actor.name}’s last action is not settled yet.`];
  if (stalled)
    return ['The round is over', 'Nobody in view is left standing. The GM decides what comes next.'];
  const visit = current?.visits.find(({ agent }) => !isGm && isMine(agent));
  if (visit)
    return [
      'Waiting for the GM',
      `${world.figures[visit.agent]?.name} is following a lead: ${current?.leads.find(({ id }) => id === visit.lead)?.name}. The GM says what you find.`,
    ];
  if (isGm && current && current.visits.length > 0)
    return [
      PHASES[current.phase],
      `The table is waiting for you to answer ${listOf(current.visits.map(({ agent }) => world.figures[agent]?.name ?? ''))}.`,
    ];
  if (world.round === 0 && current) return [PHASES[current.phase], GUIDANCE[current.phase][isGm ? 0 : 1]];
  if (world.round === 0)
    return [
      'Free play',
      isGm
        ? 'Select someone to act as them. Start a scene when seconds begin to count.'
        : 'Talk, move and hack freely. The GM calls for Tests, and starts any action scene.',
    ];
  const turn = actor && world.turns[actor.id];
  const puppet = actor && puppetRunBy(world, actor);
  if (actor && turn && actor.arms.ordered > 0)
    return [
      `${actor.name} has an order`,
      'Move or attack now, at no cost to your own turn. End turn refuses it.',
    ];
  if (actor && turn)
    return [
      `${actor.name}’s ${turn.interrupting ? 'readied action' : 'turn'}`,
      puppet
        ? `Their body stands idle while they run ${puppet.name}. They can hack deeper, or let go.`
        : leftOf(turn),
    ];
  const acting = world.figures[active ?? ''];
  return acting
    ? [`Waiting for ${acting.name}`, 'It is their turn.']
    : ['Waiting for the GM', 'Play goes on in a moment.'];
}

/** Whose move it is, and every loose end that the viewer could pick up. */
export function IdleCard({ actor, onPlay, onStandIn, onDraft }: IdleProps): ReactNode {
  const scene = useScene();
  const { world, figures, prompts, active, stalled, waitingFor, busy, isGm, runs, act } = scene;
  const [title, detail] = describe(scene, actor);
  const turn = actor && world.turns[actor.id];
  const own = ownAgent(scene);
  const phase = scene.missions.current?.phase;
  const isRun = (id: string): boolean => figures.some((figure) => figure.id === id && runs(figure));
  const access = accessesIn(world).filter(({ hacker, offered }) => isGm || offered || isRun(hacker));
  // R57: a cable serves both ends, so whoever a wired hack has failed against can return it.
  const cabled = figures.filter(
    ({ id }) =>
      actor && areCabled(world, actor.id, id) && planOrder(world, actor.id, { type: 'hack', target: id }).ok,
  );
  const otherTurns = isGm ? figures.filter(({ id }) => id in world.turns && id !== actor?.id) : [];
  const described = isGm
    ? figures.filter((figure) => figure.readied && isConscious(figure) && !(figure.id in world.turns))
    : [];
  const isDone = turn && !turn.main && waitingFor.length === 0 && !busy.includes(actor.id);
  const nameOf = (id: string): string | undefined => world.figures[id]?.name;

  return (
    <Card
      title={title}
      detail={<Glossed>{detail}</Glossed>}
      asking={turn !== undefined && waitingFor.length === 0}
    >
      {own?.puppetOf && (
        <p className="refused">{own.name} is a puppet: someone else takes their turns. Play along.</p>
      )}
      <Awaited />
      {prompts.map(({ ticket, of, body }) => (
        <button key={ticket} className="btn option" onClick={() => onStandIn(ticket)}>
          Answer for {nameOf(of)}
          <span className="small muted clip">{body.title}</span>
        </button>
      ))}
      {otherTurns.map((figure) => (
        <button
          key={figure.id}
          className={figure.id === active ? 'btn option' : 'btn option gm-box gm'}
          onClick={() => onPlay(figure)}
        >
          Play {figure.name}’s turn
          <span className="small">
            {figure.id === active
              ? ''
              : (sightingOf(world, figure) ?? (figure.hidden ? 'Unseen' : 'Open now'))}
          </span>
        </button>
      ))}
      {described.map(
        (figure) =>
          figure.readied && (
            <button
              key={figure.id}
              className="btn option"
              onClick={() => void act({ type: 'trigger-readied', figure: figure.id })}
            >
              Trigger {figure.name}
              <span className="small muted clip">
                {describeTrigger(
                  figure.readied,
                  (zone) => world.zones[zone]?.name ?? '',
                  (id) => world.figures[id],
                )}
              </span>
            </button>
          ),
      )}
      {actor &&
        cabled.map(({ id, name }) => (
          <button
            key={id}
            className="btn option"
            onClick={() => onDraft({ card: 'order', figure: actor.id, order: { type: 'hack', target: id } })}
          >
            Hack {name} by cable
            <span className="small muted clip">All dice Upgraded</span>
          </button>
        ))}
      {access.map(({ hacker, victim, tier, offered }) => (
        <button
          key={`${hacker} ${victim}`}
          className="btn option access"
          onClick={() => onDraft({ card: 'access', hacker, victim })}
        >
          {offered
            ? `${nameOf(victim)} shares with ${nameOf(hacker)}`
            : `${nameOf(hacker)} is inside ${nameOf(victim)}`}
          <span className="small">{tierName(tier)}</span>
        </button>
      ))}
      {isGm && turn && (!turn.main || !turn.move) && (
        <button
          className="text-btn small"
          onClick={() => void act({ type: 'refresh-turn', figure: actor.id })}
        >
          That was a free action: give the turn back
        </button>
      )}
      {isGm && phase && <Direction />}
      {isGm && world.round === 0 && (phase ?? 'action') === 'action' && (
        <>
          <button className="btn" onClick={() => void act({ type: 'rest' })}>
            Let ten minutes pass
          </button>
          <button className="btn primary" onClick={() => void act({ type: 'start-scene' })}>
            Start an action scene
          </button>
        </>
      )}
      {isGm && stalled && (
        <button className="btn" onClick={() => void act({ type: 'next-round' })}>
          Play another round
        </button>
      )}
      {isDone && (
        <Confirm onConfirm={() => void act({ type: 'end-turn', figure: actor.id })}>Finish the turn</Confirm>
      )}
    </Card>
  );
}
