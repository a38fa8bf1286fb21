import { must } from '@stakeout/rules/core';
import { EVIDENCE, yieldsOfMajor, type Prisoner } from '@stakeout/rules/department';
import { Cpu, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Hair } from '../../../shell/pictures/Portrait.tsx';
import { useCase } from '../case.ts';
import { Photo } from '../parts.tsx';

const HAIR: Readonly<Record<Prisoner['sex'], readonly Hair[]>> = {
  male: ['hat', 'crop', 'none', 'curls'],
  female: ['bob', 'bun', 'curls'],
};

interface PrisonersProps {
  readonly selected: string | undefined;
  readonly onSelect: ((prisoner: string) => void) | undefined;
}

export function Prisoners({ selected, onSelect }: PrisonersProps): ReactNode {
  const { file } = useCase();
  const { prisoners } = file.aftermath;
  if (prisoners.length === 0)
    return (
      <p className="refused muted">
        The cells are empty. Arrest someone on the next mission, and you can question them here.
      </p>
    );
  return (
    <div className="prisoners" role="group" aria-label="Prisoners">
      {prisoners.map(({ id, name, sex, rank, humanity, isDataBank, tried }, index) => (
        <button
          key={id}
          className="paper prisoner row g12"
          aria-pressed={id === selected}
          disabled={tried || !onSelect}
          onClick={() => onSelect?.(id)}
        >
          <svg className="thread" viewBox="0 0 100 12" preserveAspectRatio="none" aria-hidden>
            <path d="M0 1Q50 12 100 1" />
          </svg>
          <span className="pin" />
          {isDataBank ? (
            <span className="photo data-bank">
              <Cpu size={36} />
            </span>
          ) : (
            <Photo hair={must(HAIR[sex][index % HAIR[sex].length])} width={62} />
          )}
          <span className="grow">
            <span className="label block">
              {isDataBank ? 'Data bank' : 'Prisoner'} · {rank}
            </span>
            <span className="row">
              <span className="title">{name}</span>
              {tried && <span className="stamp push">Tried</span>}
              {id === selected && !tried && (
                <span className="tag push">
                  <Play size={11} />
                  Selected
                </span>
              )}
            </span>
            <span className="small muted block">
              {isDataBank
                ? 'A dead fabricant, to scan'
                : humanity === 'fabricant'
                  ? 'Booked as a fabricant'
                  : 'Booked as human'}
            </span>
            <span className="small">
              <b>Knows</b>{' '}
              {rank === 'major'
                ? yieldsOfMajor(file)
                    .map((kind) => EVIDENCE[kind])
                    .join(', ')
                : 'People or Place'}
            </span>
          </span>
        </button>
      ))}
    </div>
  );
}
