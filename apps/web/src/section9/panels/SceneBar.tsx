import { PHASES } from '@stakeout/engine/section9/public';
import { isDead, type Figure } from '@stakeout/rules/section9';
import { Check, EyeOff, Wifi, WifiOff } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { classes } from '../../shell/ui/words.ts';
import { ownAgent } from '../focus.ts';
import { Glossed } from '../Glossed.tsx';
import { Badge } from '../map/Badge.tsx';
import { Clock } from '../missions/Clock.tsx';
import { useScene } from '../scene.ts';
import { Conditions, Whispers } from './Status.tsx';

export function SceneBar(): ReactNode {
  const scene = useScene();
  const { world, isGm, act } = scene;
  const own = ownAgent(scene);
  const mission = scene.missions.current;
  return (
    <>
      <h1 className="round">
        <Glossed>
          {world.round > 0 ? `Round ${world.round}` : mission ? PHASES[mission.phase] : 'Free play'}
        </Glossed>
      </h1>
      <Clock />
      <span className="muted clip roomy">
        {world.round > 0 ? world.title : (mission?.title ?? world.title)}
      </span>
      {isGm && world.round > 0 && (
        <button className="btn compact" onClick={() => void act({ type: 'end-scene' })}>
          End the scene
        </button>
      )}
      {isGm && (
        <span className="tag gm push roomy">
          <EyeOff size={12} />
          Violet and dashed: only you see it
        </span>
      )}
      {own && (
        <div className="own-status row wrap g4">
          <b>{own.name}</b>
          <Whispers count={own.whispers} />
          <Conditions figure={own} />
        </div>
      )}
      {own && (
        <span className="tag outlined push">
          <LinkState figure={own} />
        </span>
      )}
    </>
  );
}

export function LinkState({ figure: { closed, jammed } }: { figure: Figure }): ReactNode {
  return (
    <>
      {closed || jammed ? <WifiOff size={12} /> : <Wifi size={12} />}
      <Glossed>{closed ? 'Closed Mode' : jammed ? 'Jammed' : 'Normal Mode'}</Glossed>
    </>
  );
}

export function InitiativeStrip({ onSelect }: { onSelect: (figure: Figure) => void }): ReactNode {
  const { world, active, isGm } = useScene();
  const slots = world.initiative.flatMap(({ figure: id, score }) => {
    const figure = world.figures[id];
    return figure && !isDead(figure) ? [{ figure, score }] : [];
  });
  const current = slots.findIndex(({ figure }) => figure.id === active);
  const strip = useRef<HTMLOListElement>(null);
  // Only the strip is scrolled: `scrollIntoView` would move the page too.
  useEffect(() => {
    const centre = (): void => {
      const [list, now] = [strip.current, strip.current?.querySelector<HTMLElement>('.now')];
      if (list && now) list.scrollLeft = now.offsetLeft - (list.clientWidth - now.offsetWidth) / 2;
    };
    // It also fires at once, and when the strip comes back after a card has hidden it.
    const observer = new ResizeObserver(centre);
    if (strip.current && current >= 0) observer.observe(strip.current);
    return () => observer.disconnect();
  }, [current]);
  return (
    <ol
      ref={strip}
      className={classes('strip initiative', slots.length > 5 && 'tight')}
      aria-label="Initiative"
      data-pans
    >
      {slots.length > 0 && (
        <li className="label">
          <Glossed>Initiative</Glossed>
        </li>
      )}
      {slots.map(({ figure, score }, index) => (
        <li key={figure.id} aria-current={index === current}>
          <button
            className={classes(
              'turn',
              index === current && 'now',
              index < current && 'done',
              isGm && (figure.hidden || figure.phantom) && 'secret',
            )}
            onClick={() => onSelect(figure)}
          >
            {index < current && !(figure.id in world.turns) ? (
              <span className="face dim">
                <Check size={13} />
              </span>
            ) : (
              <Badge figure={figure} />
            )}
            <b>{figure.name}</b>
            <span className="num">{score}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
