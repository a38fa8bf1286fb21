import { keysOf } from '@stakeout/rules/core';
import {
  buildPoints,
  cardNumbers,
  cardPool,
  fullNameOf,
  inUnits,
  judgeBuild,
  recordOf,
  SKILLS,
  traitsOf,
  WEAPONS,
  type HouseRules,
  type OfficerBuild,
  type Profile,
} from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { Stats } from '../../shell/seating/LobbyPage.tsx';
import { Portrait } from '../../shell/pictures/Portrait.tsx';

import { classes } from '../../shell/ui/words.ts';
import { Named } from '../Explained.tsx';

export interface OfficerProps {
  readonly build: OfficerBuild;
  readonly rules: HouseRules;
}

export function derivedStats(profile: Profile, rules: HouseRules): [label: string, value: string][] {
  const { reaction, deduction, resolve, resistance, fate, moveCm, vitality } = cardNumbers(profile, rules);
  return [
    ['Reaction', `${reaction}`],
    ['Deduction', `${deduction}`],
    ['Resolve', `${resolve}`],
    ['DR', `${resistance}`],
    ['Fate', `${fate}`],
    ['Move', inUnits(rules, `${moveCm} cm`)],
    ['Vitality', `${vitality}`],
  ];
}

function Pools({ profile, rules }: { profile: Profile; rules: HouseRules }): ReactNode {
  return (
    <dl className="list record-pools">
      {keysOf(SKILLS).map((skill) => {
        const dice = profile.skills[skill] ?? 0;
        return (
          <div key={skill}>
            <dt>
              <Named>{SKILLS[skill].name}</Named> {dice !== 0 && <b>{dice > 0 ? `+${dice}` : `−${-dice}`}</b>}
            </dt>
            <dd>{cardPool(profile, rules, skill)}D</dd>
          </div>
        );
      })}
    </dl>
  );
}

export function RecordCard({ build, rules, children }: OfficerProps & { children?: ReactNode }): ReactNode {
  const { training, division, sidearm, profile } = recordOf('draft', build, rules);
  const { points, problems } = judgeBuild(build, rules);
  const isLegal = problems.length === 0;
  return (
    <article className="record-card stack g12" aria-label="Record card">
      <div className="row top g12">
        <Portrait hair={build.hair} width={72} />
        <div className="grow stack g0">
          <span className="label">Record card</span>
          <span className="title">{fullNameOf(build) || 'New officer'}</span>
          <span>{training ? `${training} · ${division}` : division}</span>
          <i className="small muted">{build.pitch}</i>
        </div>
      </div>
      <Stats
        explain={(label) => <Named>{label}</Named>}
        stats={[
          ['Prowess', `${profile.prowess}`],
          ['Intuition', `${profile.intuition}`],
          ['Logic', `${profile.logic}`],
          ...derivedStats(profile, rules),
        ]}
      />
      <Pools profile={profile} rules={rules} />
      <ul className="stack g4 small record-traits">
        {[WEAPONS[sidearm], ...traitsOf(rules, profile)].map(({ name, summary }, place) => (
          <li key={place}>
            <b>{name}.</b> {inUnits(rules, summary)}
          </li>
        ))}
      </ul>
      {children}
      <div className="row">
        <span className="label">
          {points} of {buildPoints(rules)} points
        </span>
        <span className={classes('record-stamp push', isLegal && 'legal')}>
          {isLegal ? 'Fit for duty' : 'Not cleared'}
        </span>
      </div>
    </article>
  );
}
