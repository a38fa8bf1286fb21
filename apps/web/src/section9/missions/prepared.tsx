import {
  PHASES,
  type Clue,
  type Handout,
  type RunningScene,
  type Section9Command,
  type SuggestedTest,
} from '@stakeout/engine/section9/public';
import { skillName, TRAITS, type FigureId } from '@stakeout/rules/section9';
import { Check, Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { once } from '../../shell/ui/hotkeys.ts';
import { classes, listOf } from '../../shell/ui/words.ts';
import { useRunSheet } from './mission.ts';
import { GmNote } from './parts.tsx';
import { usePasses } from './passes.ts';

/** For a reveal made by mistake. */
export function TakeBack({ what, command }: { what: string; command: Section9Command }): ReactNode {
  const { act } = useRunSheet();
  return (
    <button
      className="text-btn small"
      aria-label={`Take back ${what}`}
      onClick={once(() => void act(command))}
    >
      <u>Take back</u>
    </button>
  );
}

/** One button for each who could be given it, which shows who has it. */
function Give({ clue, among }: { clue: string; among: readonly FigureId[] }): ReactNode {
  const { holdings, nameOf, act } = useRunSheet();
  const held = holdings.filter((holding) => holding.clue === clue);
  const has = (agent: FigureId | null): ReactNode => (
    <span key={agent} className="row g4">
      <span className="tag accent">
        <Check size={12} />
        {agent === null ? 'Everyone' : nameOf(agent)} has it
      </span>
      <TakeBack
        what={`from ${agent === null ? 'the team' : nameOf(agent)}`}
        command={{ type: 'take-back-clue', clue, from: agent }}
      />
    </span>
  );
  const offer = (agent: FigureId | null): ReactNode => (
    <button
      key={agent}
      className="btn chip"
      onClick={() => void act({ type: 'give-clue', clue, to: agent === null ? null : [agent] })}
    >
      Give to {agent === null ? 'all' : nameOf(agent)}
    </button>
  );
  const holders = new Set(held.map(({ agent }) => agent));
  if (holders.has(null)) return has(null);
  return [...new Set([...among, ...holders, null])].map((agent) => (holders.has(agent) ? has : offer)(agent));
}

function TestButton({
  test,
  by,
  about,
}: {
  test: SuggestedTest;
  by: readonly FigureId[];
  about: string;
}): ReactNode {
  const { house, act } = useRunSheet();
  const words = `${TRAITS[test.trait]}${test.skill ? ` + ${skillName(house, test.skill)}` : ''}, Difficulty ${test.difficulty}`;
  const called = { ...test, about, method: 'best', secrecy: 'open', steps: 0 } as const;
  return (
    <button
      className="btn compact suggested"
      disabled={by.length === 0}
      onClick={() => void act({ type: 'call-test', by: [...by], ...called })}
    >
      <Dices size={14} />
      Test {words}
    </button>
  );
}

export function OpenScene({ scene, label }: { scene: RunningScene; label: string }): ReactNode {
  const { mission, world, act } = useRunSheet();
  const mayOpen = world.round === 0 && [mission.phase, ...mission.next].includes(scene.phase);
  return (
    mayOpen && (
      <button
        className="btn chip suggested"
        onClick={() => void act({ type: 'open-scene', scene: scene.id })}
      >
        {label}
      </button>
    )
  );
}

/** Whatever a clue points to that the team does not have yet. */
function LeadsTo({ ids }: { ids: readonly string[] }): ReactNode {
  const { plan, mission, holdings, opened, act } = useRunSheet();
  const had = [...mission.leads.map(({ id }) => id), ...holdings.map(({ clue }) => clue), ...opened];
  const isDue = ({ id }: { id: string }): boolean => ids.includes(id) && !had.includes(id);
  return (
    <>
      {[...plan.locations, ...plan.people].filter(isDue).map(({ id, name }) => (
        <button
          key={id}
          className="btn chip access suggested"
          onClick={() => void act({ type: 'reveal-lead', lead: id })}
        >
          Reveal {name}
        </button>
      ))}
      {plan.handouts.filter(isDue).map(({ id, title }) => (
        <button
          key={id}
          className="btn chip access suggested"
          onClick={() => void act({ type: 'give-clue', clue: id, to: null })}
        >
          Hand out {title}
        </button>
      ))}
      {plan.scenes.filter(isDue).map((scene) => (
        <OpenScene key={scene.id} scene={scene} label={`Open “${scene.title}” (${PHASES[scene.phase]})`} />
      ))}
    </>
  );
}

interface ClueRowProps {
  readonly clue: Clue | Handout;
  /** Who is looking. By default the whole team is. */
  readonly finders?: readonly FigureId[];
  /** Where, as the players know it. */
  readonly about?: string;
}

export function ClueRow({ clue, finders, about }: ClueRowProps): ReactNode {
  const { plan, team, holdings, act } = useRunSheet();
  const among = finders ?? team.map(({ id }) => id);
  const isFound = holdings.some((holding) => holding.clue === clue.id);
  const { foundAt = [], leadsTo = [], test = null, gmNotes = '' }: Partial<Clue> = clue;
  const scenes = plan.scenes.map(({ id, title }) => ({ id, name: `“${title}”` }));
  const sources = [...plan.locations, ...plan.people, ...scenes].filter(
    ({ id }) => about === undefined && foundAt.includes(id),
  );
  const passers = usePasses(
    isFound ? null : test,
    about,
    team.filter(({ id }) => among.includes(id)),
  );
  return (
    <article className={classes('tile stack', !isFound && 'unseen')} aria-label={clue.title}>
      <b className="wraps">{clue.title}</b>
      <p className="passage small muted">{clue.text}</p>
      {sources.length > 0 && <p className="small gm">From {sources.map(({ name }) => name).join(' or ')}</p>}
      <GmNote>{gmNotes}</GmNote>
      <div className="row wrap g4 foot">
        {passers.length > 0 && (
          <button
            className="btn compact access"
            onClick={() => void act({ type: 'give-clue', clue: clue.id, to: passers.map(({ id }) => id) })}
          >
            <Check size={14} />
            {listOf(passers.map(({ name }) => name))} passed: give the clue
          </button>
        )}
        {test && !isFound && passers.length === 0 && (
          <TestButton test={test} by={among} about={about ?? ''} />
        )}
        <Give clue={clue.id} among={among} />
        {isFound && <LeadsTo ids={leadsTo} />}
      </div>
    </article>
  );
}
