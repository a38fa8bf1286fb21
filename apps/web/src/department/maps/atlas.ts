import type { Atlas, MapCommand } from '@stakeout/engine/department/maps';
import { inUnits, type Blueprint, type HouseRules } from '@stakeout/rules/department';
import { CM } from '@stakeout/rules/geometry';
import { useTable } from '../../shell/table/table.ts';

export function useMapCommands(): (command: MapCommand) => Promise<boolean> {
  return useTable().send;
}

/** Those that are not in the bin. */
export function shelved({ boards, bin }: Atlas): [id: string, map: Blueprint][] {
  return Object.entries(boards).filter(([id]) => !bin.includes(id));
}

export function sizeOf({ width, height }: Blueprint, rules: HouseRules): string {
  return inUnits(rules, `${Math.round(width / CM)} × ${Math.round(height / CM)} cm`);
}
