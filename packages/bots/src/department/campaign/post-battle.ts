import type { DepartmentCommand } from '@stakeout/engine/department';
import { must, range } from '@stakeout/rules/core';
import {
  awaitingInjury,
  BUMPS,
  bumpsOpenTo,
  fullFate,
  injuriesByFace,
  recordIn,
  type Casework,
} from '@stakeout/rules/department';

/** Burns as much Fate as rules death out. A bump goes on what the officer is already good for. */
export function recover(work: Casework, officer: string): DepartmentCommand {
  const [record, casualty] = [recordIn(work, officer), awaitingInjury(work, officer)];
  if (casualty) {
    const fate = fullFate(work.rules, record);
    const isSafe = (burn: number): boolean =>
      injuriesByFace(casualty, burn).every(({ changes }) => !changes?.gone);
    return { type: 'roll-injury', officer, burn: range(0, fate).find(isSafe) ?? fate };
  }
  const suited = bumpsOpenTo(work, officer, record.profile.prowess >= 3 ? 'fighter' : 'general');
  const bump = must(suited[0] ?? bumpsOpenTo(work, officer)[0]);
  return { type: 'take-bump', officer, table: BUMPS[bump].table, bump };
}
