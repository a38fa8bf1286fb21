import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { messageOf } from '../storage/trouble.ts';
import type { Cluster } from './cluster.ts';

const RETRY_MS = 250;
const COMMAND_MS = 1500;

class Presence extends RedisPresence {
  /** A subscriber can do nothing else, so it is a second connection. */
  get subscriber(): Redis {
    return this.sub as Redis;
  }
}

/** Makes these methods of an object call `onError`, where they would have rejected. */
function catching<
  Target extends Record<Method, (...args: never[]) => Promise<unknown>>,
  Method extends string,
>(target: Target, methods: readonly Method[], onError: (error: unknown) => void): Target {
  for (const method of methods) {
    const call = target[method].bind(target);
    Object.assign(target, { [method]: (...args: never[]) => call(...args).catch(onError) });
  }
  return target;
}

export async function connectToRedis(url: string, logger: Logger): Promise<Cluster> {
  const redis = new Redis(url, {
    lazyConnect: true,
    // While Redis is away, calls fail at once, and none is delivered after its caller has given up.
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
    commandTimeout: COMMAND_MS,
    connectTimeout: 2 * COMMAND_MS,
    retryStrategy: () => RETRY_MS,
  });
  const presence = new Presence(redis);
  const connections = [redis, presence.subscriber];
  const close = (): void => connections.forEach((connection) => connection.disconnect());
  const isReady = (): boolean => connections.every(({ status }) => status === 'ready');

  let lastError: unknown;
  // The presence's own listeners would log every retry.
  for (const connection of connections)
    connection.removeAllListeners('error').on('error', (error) => (lastError = error));
  try {
    for (const connection of connections) await connection.connect();
    await redis.ping();
  } catch (error) {
    close();
    // oxlint-disable-next-line preserve-caught-error -- a refused AUTH carries the password
    throw new Error(`Cannot reach Redis at ${new URL(url).host}: ${messageOf(lastError ?? error)}`);
  }

  let wasReady = true;
  const report = (): void => {
    if (wasReady === isReady()) return;
    wasReady = !wasReady;
    if (wasReady) logger.info('Redis is back');
    else logger.error({ trouble: 'redis-unreachable' }, 'Lost Redis. Tables in play go on');
  };
  for (const connection of connections) connection.on('ready', report).on('reconnecting', report);
  const onError = (error: unknown): void => {
    if (isReady()) logger.warn({ err: error }, 'A call to Redis failed');
  };
  // Colyseus leaves these calls' promises unhandled, so a failure would end the process. None of them has to
  // succeed: the lease says where a table is, and the presence subscribes again when Redis is back.
  return {
    presence: catching(presence, ['publish', 'subscribe', 'unsubscribe', 'hset', 'hdel'], onError),
    driver: catching(new RedisDriver(redis), ['persist', 'update', 'remove', 'cleanup'], onError),
    async check() {
      const answers = isReady() && (await redis.publish('probe', '').then(() => true, onError));
      return answers ? undefined : 'redis-unreachable';
    },
    close,
  };
}
