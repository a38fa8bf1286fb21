import {
  admitOfficer,
  checkOfficerFileSize,
  readOfficerFile,
  writeOfficerFile,
} from '@stakeout/engine/department';
import { refuse, type Result } from '@stakeout/rules/core';
import { fullNameOf, judgeBuild, type HouseRules, type OfficerBuild } from '@stakeout/rules/department';
import { Download, Printer, Upload } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { createPortal, flushSync } from 'react-dom';
import './record-card.css';
import { Problem } from './parts.tsx';
import { RecordCard, type OfficerProps } from './RecordCard.tsx';

const PENCILLED = ['Wounds', 'Fate spent', 'IAP', 'Experience'];

function download({ build, rules }: OfficerProps): void {
  // Letters and digits of any script are safe in a file name everywhere.
  const words = fullNameOf(build).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const link = document.createElement('a');
  link.download = `${['officer', ...words].join('-').toLowerCase()}.json`;
  link.href = `data:application/json,${encodeURIComponent(writeOfficerFile(build, rules))}`;
  link.click();
}

function PrintedCard(props: OfficerProps): ReactNode {
  return createPortal(
    <div className="printed-card">
      <RecordCard {...props}>
        <div className="record-boxes">
          {PENCILLED.map((label) => (
            <span key={label} className="label">
              {label}
            </span>
          ))}
        </div>
      </RecordCard>
    </div>,
    document.body,
  );
}

export function OfficerFileActions({ build, rules }: OfficerProps): ReactNode {
  const [isPrinting, setPrinting] = useState(false);
  const [wasRefused, setRefused] = useState(false);
  const [problem] = judgeBuild(build, rules).problems;

  useEffect(() => {
    const finish = (): void => setPrinting(false);
    addEventListener('afterprint', finish);
    return () => removeEventListener('afterprint', finish);
  }, []);

  const save = (): void => {
    setRefused(problem !== undefined);
    if (!problem) download({ build, rules });
  };
  const printCard = (): void => {
    flushSync(() => setPrinting(true));
    print();
  };

  return (
    <div className="stack">
      <div className="row wrap">
        <button type="button" className="btn compact" onClick={save}>
          <Download size={14} />
          Save to a file
        </button>
        <button type="button" className="btn compact" onClick={printCard}>
          <Printer size={14} />
          Print the record card
        </button>
      </div>
      {wasRefused && problem && (
        <Problem reason={`No table could load this officer yet. ${problem.reason}`} />
      )}
      {isPrinting && <PrintedCard build={build} rules={rules} />}
    </div>
  );
}

async function loadOfficer(file: File, rules: HouseRules): Promise<Result<{ build: OfficerBuild }>> {
  const size = checkOfficerFileSize(file.size);
  if (!size.ok) return size;
  const read = await file.text().then(readOfficerFile, () => refuse('This file could not be read.'));
  return read.ok ? admitOfficer(read, rules) : read;
}

interface LoadProps {
  readonly rules: HouseRules;
  /** Called only with an officer who is legal at this table. */
  readonly onLoad: (build: OfficerBuild) => void;
}

export function LoadOfficerButton({ rules, onLoad }: LoadProps): ReactNode {
  const [reason, setReason] = useState<string>();
  const load = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    const loaded = await loadOfficer(file, rules);
    setReason(loaded.ok ? undefined : `${file.name}: ${loaded.reason}`);
    if (loaded.ok) onLoad(loaded.build);
  };
  return (
    <div className="stack load-officer">
      <FileTrigger acceptedFileTypes={['.json']} onSelect={(files) => void load(files?.[0])}>
        <Button className="btn">
          <Upload size={16} />
          Load an officer
        </Button>
      </FileTrigger>
      <Problem reason={reason} />
    </div>
  );
}
