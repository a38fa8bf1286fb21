import { agents, areFoes, isConscious, type Figure, type FigureId } from '@stakeout/rules/section9';
import { useState, type ReactNode } from 'react';
import { Feeds } from '../shell/Feeds.tsx';
import { useTableSummary } from '../shell/table.ts';
import { TopBar } from '../shell/TopBar.tsx';
import { classes } from '../shell/words.ts';
import { ActionBar } from './ActionBar.tsx';
import { AccessCard } from './cards/AccessCard.tsx';
import { IdleCard } from './cards/IdleCard.tsx';
import { OrderCard } from './cards/OrderCard.tsx';
import { QuestionCard } from './cards/QuestionCard.tsx';
import { relocate, retarget, startOrder, targetOf, type Draft } from './drafts.ts';
import { AddCard } from './gm/AddCard.tsx';
import { RevealCard } from './gm/RevealCard.tsx';
import { TestCard } from './gm/TestCard.tsx';
import { ZoneCard } from './gm/ZoneCard.tsx';
import { Log } from './Log.tsx';
import { ZoneMap } from './map/ZoneMap.tsx';
import { InitiativeStrip, SceneBar } from './panels/SceneBar.tsx';
import { SidePanel } from './panels/SidePanel.tsx';
import { routesFor } from './routes.ts';
import { useScene, type Scene } from './scene.ts';

/** Who the action bar is for: the selected figure if it may act, or else the first of the viewer's that may. */
function actorIn(
  { world, figures, runs, isGm, active }: Scene,
  selected: Figure | undefined,
): Figure | undefined {
  const mayAct = (figure: Figure): boolean =>
    isConscious(figure) && !figure.phantom && (world.round === 0 || figure.id in world.turns);
  const candidates = [...figures.filter(({ id }) => id === active), ...figures].filter(
    (figure) => runs(figure) && mayAct(figure),
  );
  if (selected && mayAct(selected) && (isGm || runs(selected))) return selected;
  return isGm && world.round === 0
    ? undefined
    : (candidates.find(({ id }) => world.turns[id]?.interrupting) ?? candidates[0]);
}

export function PlayScreen(): ReactNode {
  const scene = useScene();
  const { world, figures, prompts, isGm, isMine, runs, active, sending } = scene;
  // A selection lasts until the turn passes, so that the screen follows the play.
  const moment = `${world.round} ${active}`;
  const [selection, setSelection] = useState<{ id: FigureId; moment: string }>();
  const [drafted, setDraft] = useState<Draft>();
  const [standIn, setStandIn] = useState<string>();

  const selected = selection?.moment === moment ? world.figures[selection.id] : undefined;
  const actor = actorIn(scene, selected);
  const draft = drafted?.card === 'order' && drafted.figure !== actor?.id ? undefined : drafted;
  const order = draft?.card === 'order' ? draft.order : undefined;
  const question = prompts.find(({ of, ticket }) => isMine(of) || ticket === standIn);
  const featured = selected ?? actor ?? figures.find(runs) ?? figures[0];
  const select = ({ id }: Figure): void => setSelection({ id, moment });
  const close = (): void => setDraft(undefined);
  const isUp = question !== undefined || (world.round > 0 && actor !== undefined && runs(actor));
  useTableSummary(
    world.title,
    `Section 9${world.round > 0 ? ` · round ${world.round}` : ''}`,
    isUp ? 'Your turn' : isGm ? 'You are GM' : undefined,
  );

  function onFigure(figure: Figure): void {
    const isOther = actor !== undefined && figure.id !== actor.id;
    if (isOther && order)
      return setDraft({ card: 'order', figure: actor.id, order: retarget(order, figure) });
    const isTarget =
      isOther && !draft && world.round > 0 && figure.kind !== 'device' && areFoes(world, actor, figure);
    return isTarget
      ? setDraft({ card: 'order', figure: actor.id, order: startOrder(world, actor, 'attack', figure.id) })
      : select(figure);
  }

  function onZone(zone: string, cover?: string): void {
    if (draft?.card === 'zones' || (isGm && !actor)) setDraft({ card: 'zones', zone });
    else if (actor) setDraft({ card: 'order', figure: actor.id, order: relocate(order, zone, cover) });
  }

  function card(): ReactNode {
    if (question) return <QuestionCard key={question.ticket} question={question} />;
    switch (draft?.card) {
      case 'order':
        return (
          actor && (
            <OrderCard
              figure={actor}
              order={draft.order}
              onChange={(next) => setDraft({ ...draft, order: next })}
              onClose={close}
            />
          )
        );
      case 'access':
        return <AccessCard onClose={close} />;
      case 'test':
        return <TestCard selected={selected} onClose={close} />;
      case 'add':
        return <AddCard zone={featured?.zone} onClose={close} />;
      case 'reveal':
        return <RevealCard about={featured} onClose={close} />;
      case 'zones':
        return (
          <ZoneCard
            zone={world.zones[draft.zone ?? '']}
            onPick={(zone) => setDraft({ card: 'zones', zone })}
            onClose={close}
          />
        );
      case undefined:
        return <IdleCard actor={actor} onSelect={select} onStandIn={setStandIn} onDraft={setDraft} />;
    }
  }

  const target = order && targetOf(order);
  return (
    <div className={classes('frame', question ? 'asked' : draft && 'drafting')} aria-busy={sending}>
      <TopBar characters={agents(world)}>
        <SceneBar />
      </TopBar>
      <SidePanel featured={featured} onSelect={select} />
      <main className="stage">
        <InitiativeStrip onSelect={select} />
        <ZoneMap
          selected={featured?.id}
          litZone={order && 'zone' in order ? order.zone : draft?.card === 'zones' ? draft.zone : undefined}
          aim={actor && target && target !== actor.id ? { from: actor.id, to: target } : undefined}
          askedAbout={question?.body.about}
          editing={draft?.card === 'zones'}
          onFigure={onFigure}
          onZone={onZone}
        />
        <ActionBar actor={actor} draft={draft} onDraft={setDraft} />
      </main>
      <aside className="side what">
        {card()}
        <Feeds log={<Log />} inCharacter={routesFor(scene, featured)} />
      </aside>
    </div>
  );
}
