import type { HouseRules, OfficerBuild } from '@stakeout/rules/department';
import type { ReactNode } from 'react';
import { LoadButton } from '../../shell/ui/files.tsx';

interface LoadProps {
  readonly rules: HouseRules;
  /** Called only with an officer who is legal at this table. */
  readonly onLoad: (build: OfficerBuild) => void;
}

export function LoadOfficerButton({ rules, onLoad }: LoadProps): ReactNode {
  return (
    <LoadButton
      label="Load an officer"
      reader={async () => (await import('./FileActions.tsx')).officerReader(rules)}
      onLoad={({ build }) => onLoad(build)}
    />
  );
}
