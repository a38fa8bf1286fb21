import { inUnits } from '@stakeout/rules/department';
import { ArrowRight, ChevronLeft, GraduationCap, X } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useTable } from '../../shell/table/table.ts';
import { announce } from '../../shell/ui/announce.ts';
import { Die } from '../log/Die.tsx';
import { goTo, usePointer } from './controls.ts';
import { ALL_LESSONS, CAMPAIGN, dueLesson, lastRoll } from './lessons.ts';
import type { Moment } from './moment.ts';
import { nextSteps } from './next-step.ts';

/** The card is read out first, since the advice is about it. */
const ADVISE_AFTER_MS = 400;

interface CoachProps {
  readonly moment: Moment;
  readonly read: readonly string[];
  readonly onRead: (lesson: string) => void;
  readonly onHide: () => void;
}

/** One lesson at a time, and always the next thing to do. It only watches, so the game never waits for it. */
export function Coach({ moment, read, onRead, onHide }: CoachProps): ReactNode {
  const { pending = [] } = useTable();
  const [pagesBack, setPagesBack] = useState(0);
  const due = moment.suspectsActing ? undefined : dueLesson(moment, read);
  const earlier = pagesBack > 0 ? ALL_LESSONS.find(({ id }) => id === read.at(-pagesBack)) : undefined;
  const lesson = earlier ?? due?.lesson;
  const steps = nextSteps(moment);
  const control = usePointer(
    'step',
    steps.map(([each]) => each),
  );
  usePointer('lesson', lesson?.about && !earlier ? [lesson.about] : []);

  // Acting on a lesson is as good as saying that it was read.
  const isActing = pending.some(
    (command) => 'officer' in command || ['ready', 'answer'].includes(command.type),
  );
  const onAct = useEffectEvent(() => {
    if (due && !earlier) onRead(due.lesson.id);
  });
  useEffect(() => void (isActing && onAct()), [isActing]);

  function goOn(): void {
    if (earlier) setPagesBack(0);
    else if (due) onRead(due.lesson.id);
    // The button is about to go, and the keyboard must not be left nowhere.
    const isLast = earlier ? !due : due && !dueLesson(moment, [...read, due.lesson.id]);
    if (isLast && control) goTo(control);
  }

  const { rules } = moment.view.board;
  const cue = earlier ? undefined : due?.cue;
  const advice = (steps.find(([each]) => each === control) ?? steps[0])?.[1];
  // A lesson is spoken once, though its cue may go on changing.
  const speak = useEffectEvent(() => {
    if (lesson) announce(inUnits(rules, `Guide. ${lesson.title}. ${cue ?? ''} ${lesson.text}`));
  });
  useEffect(() => speak(), [lesson]);
  const coach = useRef<HTMLElement>(null);
  useEffect(() => {
    // On a phone the card has just scrolled itself into view, perhaps at the lesson's expense.
    if (lesson) requestAnimationFrame(() => coach.current?.scrollIntoView({ block: 'nearest' }));
  }, [lesson, moment.view.stage]);
  useEffect(() => {
    const timer = setTimeout(() => moment.isAwaited && advice && announce(advice), ADVISE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [advice, moment.isAwaited]);
  const isDone = read.includes(CAMPAIGN.id) && moment.view.stage === 'debrief';
  return (
    <section ref={coach} className="coach stack" aria-label="Guide">
      <header className="row g4">
        <GraduationCap size={16} aria-hidden />
        <span className="label grow">
          Guide · {read.length} of {ALL_LESSONS.length} read
        </span>
        <button
          className="icon-btn"
          aria-label="Earlier lesson"
          disabled={pagesBack >= read.length}
          onClick={() => setPagesBack(pagesBack + 1)}
        >
          <ChevronLeft size={16} />
        </button>
        <button className="icon-btn" aria-label="Hide the guide" onClick={onHide}>
          <X size={16} />
        </button>
      </header>
      <div className="stack g4 lesson">
        {lesson && (
          <>
            <h2>{lesson.title}</h2>
            {cue && (
              <p className="row wrap">
                <b>{inUnits(rules, cue)}</b>
                {lesson.id === 'goals' && (
                  <span className="dice">
                    {lastRoll(moment)?.faces.map((face, index) => (
                      <Die key={index} face={face} />
                    ))}
                  </span>
                )}
              </p>
            )}
            <p>{inUnits(rules, lesson.text)}</p>
          </>
        )}
      </div>
      <footer className="row">
        {isDone && !lesson ? (
          <Graduation />
        ) : (
          <button className="next-step row grow" onClick={() => control && goTo(control)}>
            <ArrowRight size={14} aria-hidden />
            {advice}
          </button>
        )}
        {lesson && (
          <button className="btn compact" onClick={goOn}>
            Got it
          </button>
        )}
      </footer>
    </section>
  );
}

function Graduation(): ReactNode {
  const { leads, send, busy, snapshot } = useTable();
  const mayOpen = leads && snapshot.docs.file === null;

  async function openCampaign(): Promise<void> {
    if (await send({ type: 'new-mission' })) await send({ type: 'choose-mode', mode: 'campaign' });
  }

  return (
    <>
      <b className="grow" role="status">
        That is the whole guide.
      </b>
      {mayOpen && (
        <button className="btn compact" disabled={busy} onClick={() => void openCampaign()}>
          Start a campaign
        </button>
      )}
    </>
  );
}
