import { agentDrafts } from '@stakeout/engine/section9/public';
import {
  allowanceOf,
  judgeAgent,
  loadoutCost,
  randomAgent,
  skillPoints,
  type AgentBuild,
  type BuildStep,
} from '@stakeout/rules/section9';
import { Dices } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Warning } from '../../shell/ui/Notice.tsx';
import { Step } from '../../shell/ui/Steps.tsx';
import { plural } from '../../shell/ui/words.ts';
import { Budget, Workbench } from '../../shell/ui/Workbench.tsx';
import { Glossed } from '../Glossed.tsx';
import { AgentRecord } from './AgentRecord.tsx';
import { FileButtons } from './AgentSheet.tsx';
import { LoadoutList, Shelves } from './Armory.tsx';
import { PartStep, TraitsStep } from './BodySteps.tsx';
import { NameStep, PlayerStep, SynthesisStep, type StepProps } from './IdentitySteps.tsx';
import { recruitOf, useRoster } from './roster.ts';
import { SetbacksStep, SkillsStep } from './SkillSteps.tsx';

function GearStep({ build, house, change }: StepProps): ReactNode {
  const allowance = allowanceOf(house, build, useRoster().requisition);
  const basket = {
    allowance,
    loadout: build.loadout,
    onChange: (loadout: AgentBuild['loadout']) => change({ loadout }),
  };
  return (
    <>
      <Shelves {...basket} />
      <div className="panel">
        <LoadoutList {...basket} />
      </div>
    </>
  );
}

interface StepEntry {
  readonly title: string;
  readonly hint: string;
  readonly judged?: BuildStep;
  readonly Body?: (props: StepProps) => ReactNode;
}

/** Character creation: the ten steps. */
function stepsAt(whispers: number): StepEntry[] {
  return [
    { title: 'The agent', hint: 'The table knows them by surname.', judged: 'name', Body: NameStep },
    { title: 'The player', hint: 'For the printed sheet.', Body: PlayerStep },
    { title: 'Traits', hint: 'All D6, or one D4 in return for one D8.', judged: 'traits', Body: TraitsStep },
    {
      title: 'Synthesis Conflict',
      hint: 'Two things that pull them apart. Skip it on a first game, if you like.',
      judged: 'synthesis',
      Body: SynthesisStep,
    },
    {
      title: 'Requisition',
      hint: 'You can change all of it before each mission.',
      judged: 'gear',
      Body: GearStep,
    },
    { title: 'Cybernetics', hint: 'One part, or none.', judged: 'part', Body: PartStep },
    { title: 'Skills', hint: 'A point for each rank, up to rank 3.', judged: 'skills', Body: SkillsStep },
    {
      title: 'Setbacks',
      hint: 'One. A second is worth 2 Skill points.',
      judged: 'setbacks',
      Body: SetbacksStep,
    },
    { title: 'Hit points', hint: 'Unhurt. The head takes only 2 damage safely, and a pistol does D6.' },
    { title: 'Ghost-Whispers', hint: `Everyone here starts with ${whispers}.` },
  ];
}

interface BuilderProps {
  readonly title: string;
  readonly initial: AgentBuild;
  /** Resolves to whether the table took the agent. The builder then closes. */
  readonly onSave: (build: AgentBuild) => Promise<boolean>;
  readonly onClose: () => void;
}

export function AgentBuilder({ title, initial, onSave, onClose }: BuilderProps): ReactNode {
  const { house, requisition, busy } = useRoster();
  // A draft outlives a reload, or the game beginning under the builder.
  const [key] = useState(`stakeout.agent-draft.${JSON.stringify(initial)}`);
  const [draft, setDraft] = useState<AgentBuild | undefined>(
    () => agentDrafts.safeParse(JSON.parse(sessionStorage.getItem(key) ?? 'null')).data,
  );
  const [wasTried, setTried] = useState(false);
  const steps = useRef<HTMLDivElement>(null);
  const build = draft ?? initial;
  const problems = judgeAgent(house, build, requisition);

  const points = skillPoints(house, build);
  const unspent = problems.length === 0 ? points.total - points.spent : 0;

  const change = (changes: Partial<AgentBuild>): void => {
    const next = { ...build, ...changes };
    setDraft(next);
    sessionStorage.setItem(key, JSON.stringify(next));
  };
  const close = (): void => {
    sessionStorage.removeItem(key);
    onClose();
  };
  const save = async (): Promise<void> => {
    flushSync(() => setTried(true));
    if (problems.length > 0 || (unspent > 0 && !wasTried))
      steps.current?.querySelector('[role=alert]')?.scrollIntoView({ block: 'center' });
    else if (await onSave(build)) close();
  };
  const surprise = (): void => {
    const random = (min: number, max: number): number => min + Math.floor(Math.random() * (max - min + 1));
    change({ ...randomAgent(random, house, requisition), player: build.player });
  };

  const record = (
    <AgentRecord
      house={house}
      identity={build}
      figure={recruitOf(house, build, requisition)}
      service="Recruit"
    />
  );
  const bar = (
    <>
      <Budget label="Skill points" {...points} />
      <Budget
        label="Requisition"
        spent={loadoutCost(house, build.loadout)}
        total={allowanceOf(house, build, requisition).points}
      />
      <button type="button" className="btn primary" disabled={busy} onClick={() => void save()}>
        {wasTried && unspent > 0 ? 'Save anyway' : 'Save the agent'}
      </button>
    </>
  );
  return (
    <Workbench title={title} bar={bar} hasChanges={draft !== undefined} onClose={close}>
      <div className="agent-spread">
        <div ref={steps} className="agent-steps">
          {stepsAt(house.startingWhispers).map(({ title: name, hint, judged, Body }, place) => {
            // Being unfinished is no mistake until saving. Being over a budget is.
            const problem = problems.find(({ step }) => step === judged && (wasTried || step === 'gear'));
            return (
              <section key={name} className="stack" aria-label={name}>
                <div className="row wrap">
                  <Step number={place + 1}>
                    <Glossed>{name}</Glossed>
                  </Step>
                  <span className="small muted">
                    <Glossed>{hint}</Glossed>
                  </span>
                  {place === 0 && build.name === '' && (
                    <button type="button" className="btn compact push" onClick={surprise}>
                      <Dices size={14} />
                      Start from a random agent
                    </button>
                  )}
                </div>
                {problem && <Warning>{problem.reason}</Warning>}
                {judged === 'skills' && wasTried && unspent > 0 && (
                  <Warning>
                    {plural(unspent, 'Skill point')} unspent. Points are lost once the agent has played.
                  </Warning>
                )}
                {Body && <Body build={build} house={house} change={change} />}
              </section>
            );
          })}
        </div>
        <div className="agent-side stack g12">
          <FileButtons papers={problems.length === 0 ? { build, service: null } : undefined}>
            {record}
          </FileButtons>
          {record}
        </div>
      </div>
    </Workbench>
  );
}
