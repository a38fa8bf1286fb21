import { keysOf, lookUpOwn, sortBy } from '@stakeout/rules/core';
import {
  BUMP_TABLES,
  BUMPS,
  bumpsOpenTo,
  careerOf,
  fullFate,
  fullNameOf,
  HOSPITAL_BILL,
  injuriesByFace,
  injuryModifier,
  inUnits,
  isDueBump,
  nextBumpAt,
  postBattleQueue,
  recordIn,
  type BumpId,
  type BumpTable,
  type Casualty,
} from '@stakeout/rules/department';
import { useState, type ReactNode } from 'react';
import { Counter } from '../../shell/ui/fields.tsx';
import { once } from '../../shell/ui/hotkeys.ts';
import { Portrait } from '../../shell/pictures/Portrait.tsx';
import { classes, plural } from '../../shell/ui/words.ts';
import { Explained } from '../Explained.tsx';
import { Die } from '../log/Die.tsx';
import { useCrew } from '../mission.ts';
import { useCase } from './case.ts';
import { Business, Result, Segments, Throw, TONES } from './parts.tsx';

export function PostBattle(): ReactNode {
  const { file } = useCase();
  const { isMine } = useCrew();
  const { team, casualties } = file.aftermath;
  return (
    <Business
      label="Post-battle"
      title="Injuries and experience"
      detail={
        casualties.length > 0
          ? `The hospital bills ${HOSPITAL_BILL} Budget for each casualty who lives, and they miss the station.`
          : 'Everyone came back on their feet.'
      }
    >
      {sortBy(team, (officer) => (isMine(officer) ? 0 : 1)).map((officer) => (
        <Return key={officer} officer={officer} />
      ))}
    </Business>
  );
}

function Return({ officer }: { officer: string }): ReactNode {
  const open = useCase();
  const { isMine, mayRun, playerOf } = useCrew();
  const { aftermath } = open.file;
  const [record, career] = [recordIn(open, officer), careerOf(open.file, officer)];
  const casualty = aftermath.casualties.find((each) => each.officer === officer);
  const earned = lookUpOwn(aftermath.experience, officer);
  const isAwaited = open.step === 'postBattle' && postBattleQueue(open).includes(officer);
  const fall = casualty && (casualty.state === 'taken-out' ? 'Taken out' : 'Knocked out');
  return (
    <div className="stack g12 ruled" role="group" aria-label={fullNameOf(record)}>
      <div className="row g12">
        <Portrait hair={record.hair} width={40} lit={isMine(officer)} />
        <div className="grow">
          <h3 className="clip">{fullNameOf(record)}</h3>
          <p className={classes('small', fall ? 'danger' : 'muted')}>
            {fall ?? (earned === undefined ? 'A stand-in went instead' : 'Came back standing')}
          </p>
        </div>
        {earned !== undefined && (
          <p className="small muted right">
            <b className="block accent">
              <Explained>{`+${earned} experience`}</Explained>
            </b>
            {career.experience} in all,{' '}
            <Explained>
              {isDueBump(open, officer) ? 'and a bump is due' : `next bump at ${nextBumpAt(career)}`}
            </Explained>
          </p>
        )}
      </div>
      {casualty && <InjuryRoll casualty={casualty} />}
      {career.bumps.length > 0 && (
        <p>
          <span className="muted">Latest bump: </span>
          {career.bumps.slice(-1).map((bump) => (
            <b key={bump} className="good">
              {BUMPS[bump].name}
            </b>
          ))}
        </p>
      )}
      {isAwaited && mayRun(officer) && casualty?.outcome !== null && isDueBump(open, officer) && (
        <div className="bump-tables">
          {keysOf(BUMP_TABLES).map((table) => (
            <Bumps key={table} officer={officer} table={table} />
          ))}
        </div>
      )}
      {isAwaited && !isMine(officer) && (
        <p className="small accent">
          Waiting for {playerOf(officer)?.name ?? 'the host'}.{mayRun(officer) && ' You can stand in.'}
        </p>
      )}
    </div>
  );
}

function InjuryRoll({ casualty }: { casualty: Casualty }): ReactNode {
  const open = useCase();
  const { mayRun, command, busy } = useCrew();
  const [burn, setBurn] = useState(0);
  const { officer, faces, parts, goals, outcome } = casualty;
  const modifier = injuryModifier(casualty, burn);
  const fate = fullFate(open.rules, recordIn(open, officer));
  const resolve = (
    <Throw faces={faces} parts={parts}>
      {plural(goals, 'goal')} on Resolve
      {!outcome && (
        <b className="push">
          The roll is D6{modifier !== 0 && ` ${modifier < 0 ? '−' : '+'} ${Math.abs(modifier)}`}
        </b>
      )}
    </Throw>
  );
  const fall = casualty.state === 'taken-out' ? '2 for being taken out' : '1 for being knocked out';
  const working = `One D6, less ${fall}, plus 1 for every 2 goals and 1 for each Fate burned.`;
  if (outcome)
    return (
      <>
        {resolve}
        <div className="duty" role="status">
          <Result outcome={{ ...outcome, text: inUnits(open.rules, outcome.text) }} table={working} />
        </div>
      </>
    );
  return (
    <>
      {resolve}
      <p className="small muted">
        <Explained>{working}</Explained>
      </p>
      <ol className="injury-faces" aria-label="Result of each face">
        {injuriesByFace(casualty, burn).map(({ name, effect, tone }, index) => (
          <li key={index} className="stack g4 small">
            <Die face={index + 1} table />
            <b className={TONES[tone]}>{name}</b>
            <span className="muted">{inUnits(open.rules, effect)}</span>
          </li>
        ))}
      </ol>
      {open.step === 'postBattle' && mayRun(officer) && (
        <footer className="row wrap g16">
          <div className="grow business-title">
            <Counter
              label="Burn Fate"
              detail={`${fate} to burn. Each adds 1, and is gone for the rest of the case.`}
              value={burn}
              min={0}
              max={fate}
              onChange={setBurn}
            />
          </div>
          <button
            className="btn primary"
            disabled={busy}
            onClick={once(() => command({ type: 'roll-injury', officer, burn }))}
          >
            {burn > 0 ? `Burn ${burn} Fate and roll` : 'Roll the D6'}
          </button>
        </footer>
      )}
    </>
  );
}

function Bumps({ officer, table }: { officer: string; table: BumpTable }): ReactNode {
  const open = useCase();
  const { command, busy } = useCrew();
  const [preferred, prefer] = useState<BumpId>();
  const bumps = bumpsOpenTo(open, officer, table);
  if (bumps.length === 0) return null;
  const isRolled = open.rules.options.bumps === 'rolled';
  const take = (bump: BumpId | undefined): void => command({ type: 'take-bump', officer, table, bump });
  const faces = [...Map.groupBy(bumps, (bump) => BUMPS[bump].face)];
  const nameOf = (bump: BumpId): string => inUnits(open.rules, BUMPS[bump].name);
  return (
    <div className="stack g4" role="group" aria-label={`${BUMP_TABLES[table]} bumps`}>
      <h4 className="label">{BUMP_TABLES[table]} bumps</h4>
      {isRolled ? (
        <>
          {faces.map(([face, results]) => (
            <div key={face} className="row bump-row">
              <Die face={face} table />
              {results.length > 1 ? (
                <Segments
                  label={`On a ${face}`}
                  value={preferred ?? results[0]}
                  options={results.map((bump) => [bump, nameOf(bump)] as const)}
                  onChange={prefer}
                />
              ) : (
                results.map(nameOf)
              )}
            </div>
          ))}
          <button className="btn primary" disabled={busy} onClick={once(() => take(preferred))}>
            Roll on {BUMP_TABLES[table]}
          </button>
        </>
      ) : (
        bumps.map((bump) => (
          <button key={bump} className="btn" disabled={busy} onClick={once(() => take(bump))}>
            {nameOf(bump)}
          </button>
        ))
      )}
    </div>
  );
}
