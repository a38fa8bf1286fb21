import { statfs } from 'node:fs/promises';
import type { Reply } from '@stakeout/protocol';
import { refuse } from '@stakeout/rules/core';
import type { Logger } from 'pino';
import type { Cluster } from './cluster/cluster.ts';
import type { Location } from './storage/database.ts';
import type { Store } from './storage/store.ts';
import { describe, type Trouble } from './storage/trouble.ts';

const LEAST_FREE_BYTES = 1e6;

async function checkDisk(location: Location): Promise<Trouble | undefined> {
  if (typeof location !== 'string') return undefined;
  // Some file systems cannot say, and report no blocks at all.
  const disk = await statfs(location).catch(() => undefined);
  return disk && disk.blocks > 0 && disk.bavail * disk.bsize < LEAST_FREE_BYTES ? 'disk-full' : undefined;
}

/** Answers `/healthz`. Anyone may ask, so the answer names no address, and callers share a check under way. */
export function healthCheck(
  { store, logger }: { store: Store; logger: Logger },
  location: Location,
  cluster: Cluster | undefined,
): () => Promise<Reply> {
  let running: Promise<Reply> | undefined;
  let said = '';
  const check = async (): Promise<Reply> => {
    const found = await Promise.all([store.check(), checkDisk(location), cluster?.check()]);
    const troubles = [...new Set(found)].filter((trouble) => trouble !== undefined);
    const reason = describe(...troubles);
    if (reason !== said)
      logger[reason ? 'error' : 'info']({ troubles }, reason || 'The server is healthy again');
    said = reason;
    const failure = { ...refuse(reason, 'unavailable'), troubles };
    return reason ? failure : { ok: true };
  };
  return () => (running ??= check().finally(() => (running = undefined)));
}
