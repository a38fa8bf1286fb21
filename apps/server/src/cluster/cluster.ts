import type { MatchMakerDriver, Presence } from '@colyseus/core';
import type { Logger } from 'pino';
import type { Trouble } from '../storage/trouble.ts';

export interface ClusterSettings {
  readonly databaseUrl?: string | undefined;
  readonly redisUrl?: string | undefined;
  /** It is in the path of this process's sockets, for a proxy to route by. */
  readonly name?: string | undefined;
}

/** This process's link to the others. */
export interface Cluster {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  readonly check: () => Promise<Trouble | undefined>;
  readonly close: () => void;
}

/** What is not given comes from the environment, since an argument with a password would show in `ps`. */
export function readClusterSettings({
  databaseUrl = process.env.DATABASE_URL,
  redisUrl = process.env.REDIS_URL,
  name = process.env.STAKEOUT_NAME,
}: ClusterSettings): ClusterSettings {
  const settings = { databaseUrl, redisUrl, name };
  check(settings);
  return settings;
}

/** It never quotes an address, which may hold a password. */
function check({ databaseUrl, redisUrl, name }: ClusterSettings): void {
  if (name && !/^[\w-]{1,40}$/.test(name))
    throw new Error('STAKEOUT_NAME takes up to 40 letters, digits, - and _.');
  if (!redisUrl) return;
  if (!databaseUrl)
    throw new Error(
      'REDIS_URL needs DATABASE_URL too: several processes share their tables through PostgreSQL.',
    );
  if (!/^rediss?:$/.test(URL.parse(redisUrl)?.protocol ?? ''))
    throw new Error('REDIS_URL must look like redis://:password@host:6379.');
  if (!name)
    throw new Error(
      'With REDIS_URL each process needs its own STAKEOUT_NAME, by which the proxy routes its sockets.',
    );
}

export async function joinCluster(
  { databaseUrl, redisUrl }: ClusterSettings,
  logger: Logger,
): Promise<Cluster | undefined> {
  if (redisUrl) return (await import('./redis.ts')).connectToRedis(redisUrl, logger);
  if (databaseUrl) logger.info('Without REDIS_URL, this must be the only process that serves this database');
  return undefined;
}
