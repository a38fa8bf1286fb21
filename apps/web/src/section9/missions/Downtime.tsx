import { minutesUntil, type MissionView, type Rest } from '@stakeout/engine/section9/public';
import { keysOf } from '@stakeout/rules/core';
import {
  ALL_LOCATIONS,
  CARE,
  chanceOfSuccess,
  conflictOf,
  harmAt,
  LOCATIONS,
  meditationProblem,
  REFLECTION_TRAITS,
  reflectionDifficulty,
  SIDES,
  type Care,
  type Figure,
  type FigureId,
} from '@stakeout/rules/section9';
import { useState, type ReactNode } from 'react';
import { Chips, Counter } from '../../shell/ui/fields.tsx';
import { percent, plural } from '../../shell/ui/words.ts';
import { Glossed } from '../Glossed.tsx';
import { Gauge } from '../psyche/Gauge.tsx';
import { useMission } from './mission.ts';
import { AgentTile, Masthead, ReadAloud } from './parts.tsx';

const FEWEST_HOURS = 2;
const NIGHT_HOURS = 8;
const HARMS = { flesh: 'flesh wound', injured: 'Injured', destroyed: 'Destroyed' } as const;
const CARE_OPTIONS = [
  ...keysOf(CARE).map((care) => [care, CARE[care]] as const),
  [null, 'Keeps watch'] as const,
];

export function Wounds({ agent: { wounds } }: { agent: Figure }): ReactNode {
  const hurt = ALL_LOCATIONS.flatMap((location) => {
    const harm = harmAt(wounds, location);
    return harm === 'unhurt' ? [] : [{ name: LOCATIONS[location].name, harm }];
  });
  return (
    <div className="row wrap g4">
      {hurt.length === 0 && <span className="tag">Unhurt</span>}
      {hurt.map(({ name, harm }) => (
        <span key={name} className={harm === 'flesh' ? 'tag' : 'tag danger'}>
          <Glossed>{`${name}: ${HARMS[harm]}`}</Glossed>
        </span>
      ))}
    </div>
  );
}

/** A night's sleep, unless a prepared downtime would then run past the scene that follows it. */
function hoursToSpare({ plan, current, clock }: MissionView): number {
  const scenes = plan?.scenes ?? [];
  const index = scenes.findIndex(({ id, phase }) => id === current?.scene?.id && phase === 'downtime');
  const due = index >= 0 && scenes[index + 1]?.startsAt;
  if (!due) return NIGHT_HOURS;
  return Math.min(NIGHT_HOURS, Math.max(FEWEST_HOURS, Math.floor(minutesUntil(clock, due) / 60)));
}

export function Downtime(): ReactNode {
  const { mission, missions, team, mine, isGm, act } = useMission();
  const [chosenHours, setHours] = useState<number>();
  const hours = chosenHours ?? hoursToSpare(missions);
  const [picked, setPicked] = useState<Readonly<Record<FigureId, Care | null>>>({});
  const waiting = team.filter(({ id }) => !mission.rests[id]);
  // Only a doctor helps an Injured part.
  const careFor = ({ id, wounds }: Figure): Care | null =>
    id in picked
      ? (picked[id] ?? null)
      : ALL_LOCATIONS.some((location) => harmAt(wounds, location) === 'injured')
        ? 'medical'
        : 'home';
  const care = Object.fromEntries(
    waiting.flatMap((agent) => {
      const level = careFor(agent);
      return level ? [[agent.id, level]] : [];
    }),
  );
  return (
    <>
      <Masthead label="Downtime" title="A few quiet hours">
        <p className="muted">
          <Glossed>
            Home care restores 1 HP to each flesh wound. A doctor restores D4 to any part not Destroyed.
          </Glossed>
        </p>
      </Masthead>
      <ReadAloud />
      <div className="tiles">
        {[...new Set([...mine, ...team])].map((agent) => {
          const rest = mission.rests[agent.id];
          return (
            <AgentTile
              key={agent.id}
              agent={agent}
              status={rest && <span className="tag accent">{CARE[rest.care]}</span>}
            >
              <Wounds agent={agent} />
              {rest ? (
                <QuietMoment agent={agent} rest={rest} />
              ) : isGm ? (
                <Chips<Care | null>
                  label="Level of care"
                  options={CARE_OPTIONS}
                  pressed={(level) => level === careFor(agent)}
                  onChange={(level) => setPicked({ ...picked, [agent.id]: level })}
                />
              ) : (
                <p className="muted">Not rested yet. The GM sets the hours and the level of care.</p>
              )}
            </AgentTile>
          );
        })}
      </div>
      {isGm && waiting.length > 0 && (
        <div className="tile stack g12">
          <Counter
            label="Hours"
            detail="The clock moves on by as much"
            value={hours}
            min={FEWEST_HOURS}
            max={240}
            onChange={setHours}
          />
          <button
            className="btn primary"
            onClick={() => void act({ type: 'take-rest', hours, care }).then((done) => done && setPicked({}))}
          >
            Rest for {plural(hours, 'hour')}
          </button>
        </div>
      )}
    </>
  );
}

function QuietMoment({ agent, rest: { spent } }: { agent: Figure; rest: Rest }): ReactNode {
  const { world, isGm, isMine, act } = useMission();
  const synthesis = conflictOf(world, agent);
  const difficulty = reflectionDifficulty(agent);
  const chance = REFLECTION_TRAITS.reduce(
    (both, trait) => both * chanceOfSuccess([agent.sheet.traits[trait]], difficulty),
    1,
  );
  const choices = (
    <div className="stack">
      {synthesis &&
        SIDES.map((from) => {
          const problem = meditationProblem(synthesis, from);
          const [source, other] = [synthesis.aspects[from], synthesis.aspects[from === 0 ? 1 : 0]];
          return (
            <button
              key={from}
              className="choice"
              disabled={problem !== undefined}
              onClick={() => void act({ type: 'meditate', agent: agent.id, from })}
            >
              <b className="block">Meditate toward {other.name}</b>
              <span className="small muted">
                {problem ?? `Move a temporary level over from ${source.name}`}.
              </span>
            </button>
          );
        })}
      <button className="choice row" onClick={() => void act({ type: 'reflect', agent: agent.id })}>
        <span className="grow">
          <b className="block">Reflect</b>
          <span className="small muted">
            <Glossed>{`Pass both Presence and Awareness at Difficulty ${difficulty} to gain a Ghost-Whisper.`}</Glossed>
          </span>
        </span>
        <span className="num accent">{percent(chance)}</span>
      </button>
    </div>
  );
  return (
    <>
      {synthesis && <Gauge synthesis={synthesis} />}
      {spent ? (
        <p className="accent">
          Spent the time {spent}
          {spent === 'reflecting' && `, and has ${plural(agent.whispers, 'Ghost-Whisper')}`}.
        </p>
      ) : isMine(agent.id) ? (
        choices
      ) : isGm ? (
        <details>
          <summary className="muted">Still to meditate or reflect</summary>
          {choices}
        </details>
      ) : (
        <p className="muted">Still to meditate or reflect.</p>
      )}
    </>
  );
}
