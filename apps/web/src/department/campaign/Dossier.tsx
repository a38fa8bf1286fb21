import { range } from '@stakeout/rules/core';
import {
  EVIDENCE,
  finaleOf,
  inUnits,
  lockOn,
  NO_EVIDENCE,
  PRIMES,
  shortfall,
  totalOf,
  type HouseRules,
  type PrimeId,
} from '@stakeout/rules/department';
import { Check, Lock, LockOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Hair } from '../../shell/pictures/Portrait.tsx';
import { Term } from '../../shell/ui/Term.tsx';
import { classes } from '../../shell/ui/words.ts';
import { Explained } from '../Explained.tsx';
import { GLOSSARY } from '../glossary.ts';
import { EVIDENCE_ICONS } from '../looks.ts';
import { isOver, useCase } from './case.ts';
import { Photo } from './parts.tsx';

export const PRIME_HAIR: Readonly<Record<PrimeId, Hair>> = {
  nick: 'none',
  steve: 'curls',
  'rmb-0': 'crop',
  christian: 'bob',
  john: 'hat',
  'tom-droga': 'crop',
};

export function Effects({ prime, rules }: { prime: PrimeId; rules: HouseRules }): ReactNode {
  return (
    <span className="small stack g4 effects">
      {PRIMES[prime].effects.map(({ name, text }) => (
        <span key={name}>
          <b>{name}.</b> <Explained>{inUnits(rules, text)}</Explained>
        </span>
      ))}
    </span>
  );
}

export function Dossier(): ReactNode {
  const open = useCase();
  const { file, rules, step } = open;
  const { name, calling, nature } = PRIMES[file.prime];
  const finale = finaleOf(file);
  const needed = shortfall(NO_EVIDENCE, finale.cost);
  // The finale's evidence was spent on winning it.
  const held = step === 'won' ? needed : file.evidence;
  const missing = totalOf(shortfall(held, needed));
  const isLocked = step !== 'won' && lockOn(file, finale) !== undefined;
  return (
    <section className="paper dossier stack g12" aria-label="Dossier">
      <span className="pin" />
      <div className="row top g16">
        <Photo hair={PRIME_HAIR[file.prime]} width={100} />
        <div className="grow">
          <div className="label">
            <Term of={GLOSSARY.primeSuspect} />
          </div>
          <h2 className={classes(name.length > 5 && 'long')}>{name}</h2>
          <p className="small">{calling}</p>
          <p className="small">{nature}</p>
          <span className={classes('stamp', step === 'won' && 'won')}>
            {step === 'won' ? 'Stopped' : 'At large'}
          </span>
        </div>
      </div>
      <Effects prime={file.prime} rules={rules} />
      <div>
        <div className="row needs-heading">
          <h3 className="label">Evidence held / needed</h3>
          <b className="push">
            {totalOf(needed) - missing} of {totalOf(needed)}
          </b>
        </div>
        {EVIDENCE_ICONS.map(([kind, Icon]) => (
          <div key={kind} className="need" role="group" aria-label={EVIDENCE[kind]}>
            <Icon size={16} />
            <b>
              <Term of={GLOSSARY[kind]} />
            </b>
            <span className="row wrap g4" aria-hidden>
              {range(1, needed[kind]).map((slot) => (
                <span key={slot} className={classes('evidence-slot', slot <= held[kind] && 'held')}>
                  {slot <= held[kind] && <Check size={13} />}
                </span>
              ))}
            </span>
            <span className="num">
              {held[kind]} / {needed[kind]}
            </span>
          </div>
        ))}
      </div>
      <div className={classes('finale-lock row g12', !isLocked && 'open')}>
        {isLocked ? <Lock size={20} /> : <LockOpen size={20} />}
        <div>
          <h3>
            <Term of={GLOSSARY.finale} />: {finale.title}
          </h3>
          <p className="small">
            {isOver(open)
              ? step === 'won'
                ? 'Won'
                : 'Never won'
              : isLocked
                ? `Needs ${missing} more evidence, then ${finale.cost.budget} Budget`
                : `Open, for this evidence and ${finale.cost.budget} Budget`}
          </p>
        </div>
      </div>
    </section>
  );
}
