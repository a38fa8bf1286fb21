import type { BriefingCommand } from '@stakeout/engine/department';
import { useTable } from '../../shell/table/table.ts';

interface BriefingCommands {
  /** Spectators only look. */
  readonly mayShop: boolean;
  readonly leads: boolean;
  readonly send: (command: BriefingCommand) => Promise<boolean>;
}

export function useBriefingCommands(): BriefingCommands {
  const { me, leads, send } = useTable();
  return { mayShop: me.role !== 'spectator', leads, send };
}

/** `randomUUID` is missing on plain HTTP, which is how a table on a home network is served. */
export function freshId(prefix: 'officer' | 'house' | 'map' | 'piece'): string {
  const words = [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36));
  return [prefix, ...words].join('-');
}
