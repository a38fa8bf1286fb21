import { sum } from '@stakeout/rules/core';
import { finaleOf, PRIMES, totalOf } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { CloseButton, Sheet } from '../../shell/ui/Sheet.tsx';
import { useTable } from '../../shell/table/table.ts';
import { classes } from '../../shell/ui/words.ts';
import { useCrew } from '../mission.ts';
import { BudgetChart } from './BudgetChart.tsx';
import { useCase } from './case.ts';

export function Ending(): ReactNode {
  const { file, step, reason } = useCase();
  const { leads } = useTable();
  const { command } = useCrew();
  const { name } = PRIMES[file.prime];
  const isWon = step === 'won';
  const figures = {
    'Campaign turns': file.history.length,
    'Missions won': file.history.filter(({ won }) => won).length,
    'Evidence from the field': sum(file.history.map(({ evidence }) => totalOf(evidence))),
    'Budget left': file.budget,
  };
  return (
    <section className="paper ending stack g16" aria-label="Ending">
      <header className="row top wrap">
        <div className="grow business-title">
          <div className="label">Final report</div>
          <h2>{isWon ? `${name} is finished` : `${name} gets away`}</h2>
          <p>
            {isWon ? `The team won ${finaleOf(file).title}, and the file goes to the prosecutor.` : reason}
          </p>
        </div>
        <span className={classes('stamp', isWon && 'won')}>{isWon ? 'Case closed' : 'Off the case'}</span>
      </header>
      <div className="haul">
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <span className="num block">{figure}</span>
            {label}
          </div>
        ))}
      </div>
      <h3 className="label">Budget, turn by turn</h3>
      <BudgetChart width={520} height={170} />
      {leads ? (
        <Sheet title="Start another case" label="Start another case" className="btn">
          <p>
            This board and its history are cleared for everyone. Officers keep their builds, and lose their
            careers.
          </p>
          <div className="row wrap">
            <button className="btn primary" onClick={() => command({ type: 'close-case' })}>
              Close the file
            </button>
            <CloseButton className="btn">Not yet</CloseButton>
          </div>
        </Sheet>
      ) : (
        <p className="muted">The host can start another case.</p>
      )}
    </section>
  );
}
