import type { RosterEntry } from '@stakeout/engine/section9/public';
import { keysOf } from '@stakeout/rules/core';
import {
  advanced,
  coursesOf,
  nameOf,
  REPEATABLES,
  setbackName,
  trainingsOf,
  traitCapOf,
  traitName,
  traitValue,
  withTraitRaised,
  type Advancement,
  type Sheet,
  type Training,
} from '@stakeout/rules/section9';
import { ChevronsUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Chips, Select, toggled } from '../../shell/ui/fields.tsx';
import { Workbench } from '../../shell/ui/Workbench.tsx';
import { TRAIT_GROUPS } from './AgentRecord.tsx';
import { Field, Opener, Option, Toggle } from './parts.tsx';
import { useRoster } from './roster.ts';
import { LONGEST_DETAIL, SUBJECTS } from './SkillSteps.tsx';

const PAGES = ['Raise one Trait', 'Raise two Skills', 'And one thing more'];
const NOTHING_MORE = { learn: null, ease: null };

interface PageProps {
  readonly sheet: Sheet;
  readonly plan: Advancement;
  readonly change: (changes: Partial<Advancement>) => void;
}

function TraitPage({ sheet, plan, change }: PageProps): ReactNode {
  return (
    <div className="agent-grid">
      {TRAIT_GROUPS.flatMap(([, traits]) => traits).map((trait) => {
        const cap = traitCapOf(sheet, trait);
        return (
          <Option
            key={trait}
            name={traitName(trait)}
            summary={
              cap ?? `${traitValue(sheet, trait)} → ${traitValue(withTraitRaised(sheet, trait), trait)}`
            }
            isChosen={plan.trait === trait}
            disabled={cap !== undefined}
            onPress={() => change({ trait: plan.trait === trait ? null : trait })}
          />
        );
      })}
    </div>
  );
}

function riseOf({ rank, most, isDie, summary }: Training): string {
  if (rank >= most) return 'At its highest rank.';
  return isDie ? `${nameOf(rank - 1)} → ${nameOf(rank)}` : `Rank ${rank} → ${rank + 1}. ${summary}`;
}

interface RaiseProps {
  readonly trainings: readonly Training[];
  readonly chosen: readonly string[];
  readonly most: number;
  readonly onChange: (keys: string[]) => void;
}

function RaisePicker({ trainings, chosen, most, onChange }: RaiseProps): ReactNode {
  return (
    <div className="agent-grid">
      {trainings.map((training) => (
        <Option
          key={training.key}
          name={training.name}
          summary={riseOf(training)}
          isChosen={chosen.includes(training.key)}
          disabled={training.rank >= training.most}
          onPress={() => onChange(toggled(chosen, training.key).slice(-most))}
        />
      ))}
    </div>
  );
}

function LearnPicker({ sheet, plan: { learn }, change }: PageProps): ReactNode {
  const { house } = useRoster();
  const known = trainingsOf(house, sheet).map(({ id }) => id);
  const courses = coursesOf(house).filter(({ id, kind }) => kind === 'repeatable' || !known.includes(id));
  const kind = keysOf(REPEATABLES).find((each) => each === learn?.id);
  return (
    <div className="panel stack">
      <Select
        label="New Skill"
        value={learn?.id}
        options={courses.map(({ id, name }) => [id, name])}
        onChange={(id) =>
          change({ learn: { id, subject: '', isPrivate: id === 'contact' || id === 'safe-house' } })
        }
      />
      <p className="muted">{courses.find(({ id }) => id === learn?.id)?.summary}</p>
      {learn && kind && (
        <div className="row agent-form">
          <Field
            label={SUBJECTS[kind]}
            value={learn.subject}
            maxLength={LONGEST_DETAIL}
            onChange={(subject) => change({ learn: { ...learn, subject } })}
          />
          <Toggle
            label="Private"
            isOn={learn.isPrivate}
            onChange={(isPrivate) => change({ learn: { ...learn, isPrivate } })}
          />
        </div>
      )}
    </div>
  );
}

function EasePicker({ sheet: { setbacks }, plan: { ease }, change }: PageProps): ReactNode {
  const { house } = useRoster();
  return (
    <>
      <div className="agent-grid">
        {setbacks.flatMap((setback, place) => [
          <Option
            key={`lose ${place}`}
            name={`Lose ${setbackName(house, setback)}`}
            summary={setbacks.length === 1 && 'An agent always keeps one.'}
            disabled={setbacks.length === 1}
            isChosen={ease?.place === place && ease.to === null}
            onPress={() => change({ ease: { place, to: null } })}
          />,
          <Option
            key={`ease ${place}`}
            name={`Ease ${setbackName(house, setback)}`}
            summary="It stays, in a milder form."
            isChosen={ease?.place === place && ease.to !== null}
            onPress={() => change({ ease: { place, to: '' } })}
          />,
        ])}
      </div>
      {ease && ease.to !== null && (
        <Field
          label="How it is now"
          value={ease.to}
          maxLength={LONGEST_DETAIL}
          onChange={(to) => change({ ease: { ...ease, to } })}
        />
      )}
    </>
  );
}

function Walk({
  entry,
  sheet,
  onClose,
}: {
  entry: RosterEntry;
  sheet: Sheet;
  onClose: () => void;
}): ReactNode {
  const { house, isGm, busy, send } = useRoster();
  const [page, setPage] = useState(0);
  const [chosen, setChosen] = useState<Advancement>({ trait: null, raise: [], ...NOTHING_MORE });
  const [more, setMore] = useState<'raise' | 'learn' | 'ease'>('raise');
  const [third, setThird] = useState<readonly string[]>([]);
  const plan = { ...chosen, raise: [...new Set([...chosen.raise, ...third])] };
  const props = {
    sheet,
    plan,
    change: (changes: Partial<Advancement>) => setChosen({ ...chosen, ...changes }),
  };
  const trainings = trainingsOf(house, sheet);
  const result = advanced(house, sheet, plan);
  const unused = 4 - (result.ok ? result.gains.length : 0);
  const take = async (): Promise<void> => {
    if (await send({ type: 'advance', agent: entry.id, advancement: plan })) onClose();
  };
  return (
    <Workbench title={`${entry.name} advances`} onClose={onClose}>
      <div className="agent-walk stack g16">
        <div>
          <span className="label accent">
            Step {page + 1} of {PAGES.length}
          </span>
          <h2>{PAGES[page]}</h2>
        </div>
        {page === 0 && <TraitPage {...props} />}
        {page === 1 && (
          <RaisePicker
            trainings={trainings}
            chosen={chosen.raise}
            most={2}
            onChange={(raise) => props.change({ raise })}
          />
        )}
        {page === 2 && (
          <>
            <Chips<typeof more>
              label="One thing more"
              options={[
                ['raise', 'A third Skill'],
                ['learn', 'A new Skill'],
                ['ease', 'A Setback, if the GM agrees'],
              ]}
              pressed={(each) => each === more}
              onChange={(each) => {
                setMore(each);
                setThird([]);
                props.change(NOTHING_MORE);
              }}
            />
            {more === 'raise' && (
              <RaisePicker
                trainings={trainings.filter(({ key }) => !chosen.raise.includes(key))}
                chosen={third}
                most={1}
                onChange={setThird}
              />
            )}
            {more === 'learn' && <LearnPicker {...props} />}
            {more === 'ease' && <EasePicker {...props} />}
          </>
        )}
        <div className="panel row wrap">
          <p className="grow" role="status">
            {result.ok ? (
              result.gains.map(({ text }) => text).join(' · ')
            ) : (
              <span className="muted">{result.reason}</span>
            )}
            {page === 2 && result.ok && unused > 0 && (
              <span className="small danger block">{unused} of your 4 choices would go unused.</span>
            )}
          </p>
          {page > 0 && (
            <button className="btn" onClick={() => setPage(page - 1)}>
              Back
            </button>
          )}
          {page < 2 ? (
            <button className="btn primary" onClick={() => setPage(page + 1)}>
              Next
            </button>
          ) : (
            <button className="btn primary" disabled={!result.ok || busy} onClick={() => void take()}>
              {plan.ease && !isGm ? 'Ask the GM' : 'Take the advancement'}
            </button>
          )}
        </div>
      </div>
    </Workbench>
  );
}

export function AdvancementButton({ agent }: { agent: string }): ReactNode {
  const { entryOf, figureOf, mayChange } = useRoster();
  const entry = entryOf(agent);
  const figure = entry && figureOf(entry);
  if (!figure || entry.standing !== 'serving' || entry.advancements === 0 || !mayChange(entry)) return null;
  const label = (
    <>
      <ChevronsUp size={14} />
      {entry.proposal ? 'Advance: the GM is deciding' : 'Advance'}
    </>
  );
  return (
    <Opener label={label} className={entry.proposal ? 'btn compact' : 'btn compact primary'}>
      {(close) => <Walk entry={entry} sheet={figure.sheet} onClose={close} />}
    </Opener>
  );
}

/** For the GM: advancements that would change a Setback. */
export function Proposals(): ReactNode {
  const { roster, house, isGm, busy, send, figureOf } = useRoster();
  return (
    isGm &&
    roster.map((entry) => {
      const figure = figureOf(entry);
      const result = figure && entry.proposal && advanced(house, figure.sheet, entry.proposal);
      const rule = (allowed: boolean) => (): void =>
        void send({ type: 'rule-on-advancement', agent: entry.id, allowed });
      return (
        result && (
          <div key={entry.id} className="gm-box stack small" role="group" aria-label={`${entry.name} asks`}>
            <span>
              <b>{entry.name} asks for:</b>{' '}
              {result.ok ? result.gains.map(({ text }) => text).join(', ') : result.reason}
            </span>
            <div className="row">
              <button className="btn compact" disabled={busy} onClick={rule(true)}>
                Allow
              </button>
              <button className="btn compact" disabled={busy} onClick={rule(false)}>
                Not yet
              </button>
            </div>
          </div>
        )
      );
    })
  );
}
