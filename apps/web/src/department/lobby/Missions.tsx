import { keysOf, must } from '@stakeout/rules/core';
import {
  EVIDENCE,
  FINALES,
  inUnits,
  MISSIONS,
  primeBehind,
  PRIMES,
  type Briefing,
  type HouseRules,
} from '@stakeout/rules/department';
import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { useBriefingCommands } from './commands.ts';
import { Cost } from './Cost.tsx';

export function Missions({ chosen, rules }: { chosen: Briefing; rules: HouseRules }): ReactNode {
  const { leads, send } = useBriefingCommands();
  return (
    <div className="stack g12">
      <div className="mission-cards">
        {[...MISSIONS, ...FINALES].map(({ id, number, title, cost, yields }) => (
          <button
            key={id}
            className="pick mission-card"
            aria-pressed={id === chosen.id}
            disabled={!leads}
            onClick={() => void send({ type: 'choose-mission', mission: id })}
          >
            <span className="title">
              <span className="muted">{number}</span> {title}
            </span>
            <span className="small muted">
              {number === undefined
                ? `Finale: ${PRIMES[must(primeBehind(id))].name}`
                : `Yields ${
                    yields.length === keysOf(EVIDENCE).length
                      ? 'all five kinds'
                      : yields.map((kind) => EVIDENCE[kind]).join(', ')
                  }`}
            </span>
            <Cost cost={cost} />
          </button>
        ))}
      </div>
      {chosen.prohibitions.length > 0 && (
        <ul className="stack g4 small" aria-label="Prohibitions">
          {chosen.prohibitions.map((text) => (
            <li key={text} className="row top">
              <Ban size={16} className="danger" aria-hidden />
              {inUnits(rules, text)}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
