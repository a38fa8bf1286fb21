import {
  accessesIn,
  agents,
  areFoes,
  isOnSideOf,
  type Figure,
  type FigureId,
} from '@stakeout/rules/section9';

import { Activity, useState, type ReactNode } from 'react';
import { useShared } from '../board/gestures.ts';
import { Feeds } from '../shell/feeds/Feeds.tsx';
import { useTableSummary } from '../shell/table/table.ts';
import { TopBar } from '../shell/table/TopBar.tsx';
import { useHotkeys } from '../shell/ui/hotkeys.ts';
import { classes } from '../shell/ui/words.ts';
import { ActionBar } from './ActionBar.tsx';
import { AccessCard } from './cards/AccessCard.tsx';
import { IdleCard } from './cards/IdleCard.tsx';
import { OrderCard } from './cards/OrderCard.tsx';
import { QuestionCard } from './cards/QuestionCard.tsx';
import { pointDeed, relocate, retarget, startOrder, targetOf, type Draft } from './drafts.ts';
import { actorIn, restingFigure } from './focus.ts';
import { Log } from './Log.tsx';
import { useListed } from './map/listed.ts';
import { ZoneMap } from './map/ZoneMap.tsx';
import { Desk, PageTabs } from './missions/Desk.tsx';
import { usePage } from './missions/pages.ts';
import { voicesFor } from './missions/voices.ts';
import { InitiativeStrip, SceneBar } from './panels/SceneBar.tsx';
import { SidePanel } from './panels/SidePanel.tsx';
import { routesFor } from './routes.ts';
import { useScene } from './scene.ts';
import { onDemand } from '../shell/on-demand.tsx';

const ZoneList = onDemand('ZoneList', () => import('./map/ZoneList.tsx'));
const AddCard = onDemand('AddCard', () => import('./gm/AddCard.tsx'));
const RevealCard = onDemand('RevealCard', () => import('./gm/RevealCard.tsx'));
const TestCard = onDemand('TestCard', () => import('./gm/TestCard.tsx'));
const ZoneCard = onDemand('ZoneCard', () => import('./gm/ZoneCard.tsx'));

export function PlayScreen(): ReactNode {
  const scene = useScene();
  const { world, prompts, isGm, isMine, runs, active, sending } = scene;
  // A selection lasts until the turn passes, so that the screen follows the play.
  const moment = `${world.round} ${active}`;
  const [selection, setSelection] = useState<{ id: FigureId; moment: string; plays: boolean }>();
  const [drafted, setDrafted] = useState<Draft>();
  // The ticket of a question that the GM has asked to see: someone else's, or their own over a draft.
  const [opened, setOpened] = useState<string>();
  const [lastMoment, setLastMoment] = useState(moment);
  const [page, setPage] = usePage(scene);
  const [isListed, setListed] = useListed();
  const switchView = (): void => {
    setListed(page !== 'map' || !isListed);
    setPage('map');
  };
  useHotkeys({ l: switchView });

  const selected = selection?.moment === moment ? world.figures[selection.id] : undefined;
  const actor = actorIn(scene, selected, selection?.plays ?? false);
  const access =
    drafted?.card === 'access'
      ? accessesIn(world).find(({ hacker, victim }) => hacker === drafted.hacker && victim === drafted.victim)
      : undefined;
  if (drafted?.card === 'access' && !access) setDrafted(undefined);
  if (moment !== lastMoment) {
    setLastMoment(moment);
    if (drafted?.card === 'access' && access && actor) setDrafted({ ...drafted, parked: true });
  }
  const isSetAside =
    drafted?.card === 'order' ? drafted.figure !== actor?.id : drafted?.card === 'access' && drafted.parked;
  const draft = isSetAside ? undefined : drafted;
  const order = draft?.card === 'order' ? draft.order : undefined;
  useShared(
    'plan',
    actor && order?.type === 'move' ? { kind: 'plan', figure: actor.id, zone: order.zone } : undefined,
  );
  const question = prompts.find(({ ticket }) => ticket === opened) ?? prompts.find(({ of }) => isMine(of));
  const isAsked = question !== undefined && (!isGm || !draft || question.ticket === opened);
  const featured = selected ?? actor ?? restingFigure(scene);
  const select = ({ id }: Figure): void => setSelection({ id, moment, plays: id === actor?.id });
  const close = (): void => setDrafted(undefined);
  const setDraft = (next: Draft | undefined): void => {
    setDrafted(next);
    if (next && ['order', 'add', 'zones'].includes(next.card)) setPage('map');
    setOpened(undefined);
  };
  const mission = scene.missions.current;
  const isSought = isGm && mission !== null && mission.visits.length > 0;
  const isUp = question !== undefined || isSought || (world.round > 0 && actor !== undefined && runs(actor));
  useTableSummary(
    mission?.title ?? world.title,
    `Section 9${world.round > 0 ? ` · round ${world.round}` : ''}`,
    isUp ? 'Your turn' : isGm ? 'You are GM' : undefined,
  );

  function onFigure(figure: Figure): void {
    if (isAsked) return select(figure);
    if (actor && order?.type === 'deed')
      return setDraft({
        card: 'order',
        figure: actor.id,
        order: pointDeed(world, actor, order, 'figure', figure.id),
      });
    const isOther = actor !== undefined && figure.id !== actor.id;
    if (isOther && order)
      return setDraft({ card: 'order', figure: actor.id, order: retarget(order, figure) });
    const isTarget =
      isOther && !draft && world.round > 0 && figure.kind !== 'device' && areFoes(world, actor, figure);
    // A player has no use for a stranger's device but to hack it.
    if (
      isOther &&
      !draft &&
      !isGm &&
      figure.kind === 'device' &&
      !isOnSideOf(world, actor, figure) &&
      figure.feedsTo === null
    )
      return setDraft({ card: 'order', figure: actor.id, order: { type: 'hack', target: figure.id } });
    return isTarget
      ? setDraft({ card: 'order', figure: actor.id, order: startOrder(world, actor, 'attack', figure.id) })
      : select(figure);
  }

  function onZone(zone: string, cover?: string): void {
    if (isAsked) return;
    if (draft?.card === 'zones' || (isGm && !actor)) setDraft({ card: 'zones', zone });
    else if (actor && order?.type === 'deed')
      setDraft({ card: 'order', figure: actor.id, order: pointDeed(world, actor, order, 'zone', zone) });
    else if (actor) setDraft({ card: 'order', figure: actor.id, order: relocate(order, zone, cover) });
  }

  function draftCard(shown: Draft): ReactNode {
    switch (shown.card) {
      case 'order':
        return (
          actor?.id === shown.figure && (
            <OrderCard
              figure={actor}
              order={shown.order}
              onChange={(next) => setDraft({ ...shown, order: next })}
              onClose={close}
            />
          )
        );
      case 'access':
        return (
          access && <AccessCard key={`${access.hacker} ${access.victim}`} access={access} onClose={close} />
        );
      case 'test':
        return <TestCard selected={selected} onClose={close} />;
      case 'add':
        return <AddCard zone={featured?.zone} onClose={close} />;
      case 'reveal':
        return <RevealCard about={featured} onClose={close} />;
      case 'zones':
        return (
          <ZoneCard
            zone={world.zones[shown.zone ?? '']}
            onPick={(zone) => setDraft({ card: 'zones', zone })}
            onClose={close}
          />
        );
    }
  }

  const target = order && targetOf(order);
  return (
    <div
      className={classes(
        'frame',
        isAsked ? 'asked' : draft && 'drafting',
        page !== 'map' && 'at-desk',
        isSought && 'directing',
        page === 'map' && isListed && 'listed',
      )}
      aria-busy={sending}
    >
      <TopBar characters={agents(world)}>
        <SceneBar />
      </TopBar>
      <SidePanel featured={featured} onSelect={select} actor={actor} onDraft={setDraft} />
      <main className="stage">
        <div className="stage-head">
          <PageTabs page={page} onPage={setPage} isListed={isListed} onListed={setListed} />
          {world.round > 0 && <InitiativeStrip onSelect={select} />}
        </div>
        {page !== 'map' ? (
          <Desk page={page} />
        ) : isListed ? (
          <ZoneList
            from={actor ?? featured}
            actor={isAsked ? undefined : actor}
            onFigure={order ? onFigure : select}
            onOrder={(next) => actor && setDraft({ card: 'order', figure: actor.id, order: next })}
          />
        ) : (
          <ZoneMap
            selected={featured?.id}
            litZone={order && 'zone' in order ? order.zone : draft?.card === 'zones' ? draft.zone : undefined}
            aim={actor && target && target !== actor.id ? { from: actor.id, to: target } : undefined}
            askedAbout={isAsked ? question.body.about : undefined}
            editing={draft?.card === 'zones'}
            onFigure={onFigure}
            onZone={onZone}
          />
        )}
        {(page === 'map' || isGm) && <ActionBar actor={actor} draft={draft} onDraft={setDraft} />}
      </main>
      <aside className="side what" aria-label="Decision and talk">
        {question && !isAsked && (
          <button className="btn option access waiting" onClick={() => setOpened(question.ticket)}>
            Answer
            <span className="small clip">{question.body.title}</span>
          </button>
        )}
        {/* A card that is not in front keeps what was filled in, and gives up its keys. */}
        {question && (
          <Activity key={question.ticket} mode={isAsked ? 'visible' : 'hidden'}>
            <QuestionCard
              question={question}
              onLeave={question.ticket === opened ? () => setOpened(undefined) : undefined}
            />
          </Activity>
        )}
        {drafted && <Activity mode={draft && !isAsked ? 'visible' : 'hidden'}>{draftCard(drafted)}</Activity>}
        {!draft && !isAsked && (
          <IdleCard
            actor={actor}
            onPlay={({ id }) => setSelection({ id, moment, plays: true })}
            onStandIn={setOpened}
            onDraft={setDraft}
          />
        )}
        <Feeds log={<Log />} inCharacter={[...routesFor(scene, featured), ...voicesFor(scene)]} />
      </aside>
    </div>
  );
}
