import { admitOfficer, OFFICER_FILE, readOfficerFile, writeOfficerFile } from '@stakeout/engine/department';
import { fullNameOf, judgeBuild, type HouseRules, type OfficerBuild } from '@stakeout/rules/department';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { downloadJson } from '../../shell/ui/download.ts';
import { PrintButton, type FileReading } from '../../shell/ui/files.tsx';
import { Problem } from './parts.tsx';
import { RecordCard, type OfficerProps } from './RecordCard.tsx';

const PENCILLED = ['Wounds', 'Fate spent', 'IAP', 'Experience'];

function PrintedCard(props: OfficerProps): ReactNode {
  return (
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
    </div>
  );
}

export function OfficerFileActions({ build, rules }: OfficerProps): ReactNode {
  const [wasRefused, setRefused] = useState(false);
  const [problem] = judgeBuild(build, rules).problems;
  const save = (): void => {
    setRefused(problem !== undefined);
    if (!problem) downloadJson(`officer ${fullNameOf(build)}`, writeOfficerFile(build, rules));
  };

  return (
    <div className="stack">
      <div className="row wrap">
        <button type="button" className="btn compact" onClick={save}>
          <Download size={14} />
          Save to a file
        </button>
        <PrintButton label="Print the record card">
          <PrintedCard build={build} rules={rules} />
        </PrintButton>
      </div>
      {wasRefused && problem && (
        <Problem reason={`No table could load this officer yet. ${problem.reason}`} />
      )}
    </div>
  );
}

export function officerReader(rules: HouseRules): FileReading<{ build: OfficerBuild }> {
  return {
    format: OFFICER_FILE,
    read(text) {
      const file = readOfficerFile(text);
      return file.ok ? admitOfficer(file, rules) : file;
    },
  };
}
