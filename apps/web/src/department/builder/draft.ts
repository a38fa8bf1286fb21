import { officerBuilds } from '@stakeout/engine/department';
import type { OfficerBuild } from '@stakeout/rules/department';
import { useState } from 'react';

interface Draft {
  readonly build: OfficerBuild;
  readonly isChanged: boolean;
  readonly keep: (build: OfficerBuild) => void;
  readonly forget: () => void;
}

/** A draft outlives a reload, or the table moving on under the builder, until it is saved or discarded. */
export function useDraft(start: OfficerBuild): Draft {
  const [key] = useState(`stakeout.officer-draft.${JSON.stringify(start)}`);
  const [changed, setChanged] = useState(
    () => officerBuilds.safeParse(JSON.parse(sessionStorage.getItem(key) ?? 'null')).data,
  );
  return {
    build: changed ?? start,
    isChanged: changed !== undefined,
    keep: (build) => {
      setChanged(build);
      sessionStorage.setItem(key, JSON.stringify(build));
    },
    forget: () => sessionStorage.removeItem(key),
  };
}
