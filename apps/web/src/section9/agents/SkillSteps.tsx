import { keysOf } from '@stakeout/rules/core';
import {
  coursesOf,
  HIGHEST_STARTING_RANK,
  nameOf,
  REPEATABLES,
  SETBACK_SUMMARIES,
  setbackName,
  SETBACKS,
  skillBudget,
  trainingsOf,
  withRank,
  type Course,
  type Particular,
  type Setback,
} from '@stakeout/rules/section9';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Counter } from '../../shell/ui/fields.tsx';
import { classes } from '../../shell/ui/words.ts';
import type { StepProps } from './IdentitySteps.tsx';
import { Field, Option, OURS, Toggle } from './parts.tsx';

export const LONGEST_DETAIL = 80;
export const SUBJECTS: Readonly<Record<Particular['kind'], string>> = {
  academic: 'Field of study',
  contact: 'Name and occupation',
  expertise: 'Area',
  'safe-house': 'Where it is',
};

function Ranks({
  course,
  rank,
  onChange,
}: {
  course: Course;
  rank: number;
  onChange: (rank: number) => void;
}): ReactNode {
  const { name, summary, most, isDie } = course;
  const detail = (
    <>
      {isDie && rank > 0 && <b className="accent">{nameOf(rank - 1)} </b>}
      {summary}
    </>
  );
  return (
    <div className={classes('agent-ranks', rank > 0 && 'held')}>
      <Counter
        label={name}
        detail={detail}
        value={rank}
        min={0}
        max={Math.min(most, HIGHEST_STARTING_RANK)}
        onChange={onChange}
      />
    </div>
  );
}

export function SkillsStep({ build, house, change }: StepProps): ReactNode {
  const { particulars } = build;
  const [courses, trainings] = [coursesOf(house), trainingsOf(house, build)];
  const edit = (place: number, changes: Partial<Particular>): void =>
    change({
      particulars: particulars
        .map((each, at) => (at === place ? { ...each, ...changes } : each))
        .filter(({ rank }) => rank > 0),
    });
  const list = (kind: Course['kind']): ReactNode => (
    <div className="agent-grid wide">
      {courses
        .filter((course) => course.kind === kind)
        .map((course) => (
          <Ranks
            key={course.id}
            course={course}
            rank={trainings.find(({ id }) => id === course.id)?.rank ?? 0}
            onChange={(rank) => change(withRank(build, course.id, rank))}
          />
        ))}
    </div>
  );
  return (
    <div className="panel stack g12">
      <p className="muted">
        Points:{' '}
        {skillBudget(build)
          .map(({ label, points }) => `${points} ${label}`)
          .join(' + ')}
        .
      </p>
      <span className="label divider">Standard Skills add a die</span>
      {list('standard')}
      <span className="label divider">Specialty Skills</span>
      {list('specialty')}
      <span className="label divider">Taken once for each subject</span>
      {particulars.map(({ kind, subject, rank, isPrivate }, place) => {
        const course = courses.find(({ id }) => id === kind);
        return (
          course && (
            <div key={place} className="agent-fields">
              <Ranks course={course} rank={rank} onChange={(next) => edit(place, { rank: next })} />
              <div className="row agent-form">
                <Field
                  label={SUBJECTS[kind]}
                  value={subject}
                  maxLength={LONGEST_DETAIL}
                  onChange={(next) => edit(place, { subject: next })}
                />
                <Toggle
                  label="Private"
                  isOn={isPrivate}
                  onChange={(next) => edit(place, { isPrivate: next })}
                />
              </div>
            </div>
          )
        );
      })}
      <div className="row wrap">
        {keysOf(REPEATABLES).map((kind) => {
          const course = courses.find(({ id }) => id === kind);
          const isPrivate = kind === 'contact' || kind === 'safe-house';
          return (
            <button
              key={kind}
              type="button"
              className="btn compact"
              title={course?.summary}
              onClick={() =>
                change({ particulars: [...particulars, { kind, subject: '', rank: 1, isPrivate }] })
              }
            >
              <Plus size={14} />
              {course?.name}
            </button>
          );
        })}
      </div>
      <p className="small muted">{OURS}</p>
    </div>
  );
}

export function SetbacksStep({ build: { setbacks }, house, change }: StepProps): ReactNode {
  const nameFor = (kind: Setback['kind']): string =>
    kind === 'custom' ? 'One of your own' : setbackName(house, { kind, detail: '', isPrivate: false });
  const has = (kind: Setback['kind']): boolean => setbacks.some((each) => each.kind === kind);
  const toggle = (kind: Setback['kind']): void =>
    change({
      setbacks: has(kind)
        ? setbacks.filter((each) => each.kind !== kind)
        : [...setbacks, { kind, detail: '', isPrivate: false }],
    });
  return (
    <>
      <div className="agent-grid">
        {[...keysOf(SETBACKS), 'custom' as const].map((kind) => (
          <Option
            key={kind}
            name={nameFor(kind)}
            summary={kind === 'custom' ? 'Agree it with the GM.' : SETBACK_SUMMARIES[kind]}
            tag={kind === 'enemy' && '+2 points'}
            isChosen={has(kind)}
            disabled={!has(kind) && setbacks.length > 1}
            onPress={() => toggle(kind)}
          />
        ))}
      </div>
      {setbacks.map((setback, place) => {
        const edit = (changes: Partial<Setback>): void =>
          change({ setbacks: setbacks.with(place, { ...setback, ...changes }) });
        return (
          <div key={place} className="panel row agent-form">
            <Field
              label={`${nameFor(setback.kind)}: in your words`}
              value={setback.detail}
              maxLength={LONGEST_DETAIL}
              onChange={(detail) => edit({ detail })}
            />
            <Toggle label="Private" isOn={setback.isPrivate} onChange={(isPrivate) => edit({ isPrivate })} />
          </div>
        );
      })}
      {setbacks.length > 0 && <p className="small muted">Only you and the GM are told of what is private.</p>}
    </>
  );
}
