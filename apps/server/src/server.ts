import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { matchMaker } from '@colyseus/core';
import { findPartner } from '@stakeout/bots';
import { findGame } from '@stakeout/engine';
import { SOCKET_LIMITS } from '@stakeout/protocol';
import type { Logger } from 'pino';
import { joinCluster, readClusterSettings, type ClusterSettings } from './cluster/cluster.ts';
import { healthCheck } from './health.ts';
import { accessProblem, reachOf, type Address } from './http/access.ts';
import { createApp } from './http/app.ts';
import { serverLogger } from './logging.ts';
import { locationOf, nameOf, openDatabase } from './storage/database.ts';
import { Store } from './storage/store.ts';
import { Custody } from './tables/custody.ts';
import { Rooms } from './tables/rooms.ts';
import { realWorld, type Services } from './tables/services.ts';
import { Tables } from './tables/tables.ts';
import { newSecret } from './tables/tokens.ts';
import { Transport } from './transport.ts';

export interface Settings extends Address, ClusterSettings {
  readonly data: string;
  readonly open: boolean;
}

export interface RunningServer {
  readonly port: number;
  readonly isPrivate: boolean;
  /** What the operator opens, with the key in it if one is needed. */
  readonly link: string;
  /** For PostgreSQL, its address without the password. */
  readonly databasePath: string;
  readonly close: () => Promise<void>;
}

/** Colyseus keeps its rooms in module state, so a process runs one server at a time. */
export async function startServer(
  settings: Settings,
  overrides: Partial<Services> & { logger: Logger },
): Promise<RunningServer> {
  const { databaseUrl, redisUrl, name } = readClusterSettings(settings);
  const location = locationOf({ data: settings.data, databaseUrl });
  const logger = serverLogger(overrides.logger, name);
  const database = await openDatabase(location);
  const services: Services = {
    ...realWorld,
    findGame,
    findPartner,
    store: new Store(database),
    ...overrides,
    logger,
  };
  const storedKey = await services.store.remember('key', newSecret());

  const cluster = await joinCluster({ databaseUrl, redisUrl }, logger);
  await matchMaker.setup(cluster?.presence, cluster?.driver);
  const rooms = new Rooms(services, cluster, name);
  await matchMaker.accept();

  const http = createServer();
  try {
    await once(http.listen(settings.port, settings.host), 'listening');
  } catch (error) {
    const inUse = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
    throw inUse
      ? new Error(`Port ${settings.port} is in use. Is Stakeout already running? Pick another with --port.`)
      : error;
  }
  const { port } = http.address() as AddressInfo;
  const reach = reachOf({ ...settings, port });
  const key = reach.publicUrl === null || settings.open ? null : storedKey;

  // Only the socket transport is mounted. Colyseus's public matchmaking routes never are.
  const transport = new Transport({
    noServer: true,
    maxPayload: 2 * SOCKET_LIMITS.messageBytes,
    verifyClient: ({ req }, done) => {
      const problem = accessProblem(reach, req.headers);
      done(!problem, 403, problem, { 'Content-Type': 'text/plain' });
    },
  }).attachToServer(http);
  const [tables, custody] = [new Tables(services, rooms), new Custody(services, rooms)];
  const health = healthCheck(services, location, cluster);
  http.on('request', createApp({ tables, custody, health, reach, key, logger }));

  return {
    port,
    databasePath: nameOf(location),
    isPrivate: reach.publicUrl === null,
    link: `${reach.publicUrl ?? reach.localUrl}${key ? `#/key/${key}` : ''}`,
    async close() {
      http.close();
      rooms.stop();
      await matchMaker.gracefullyShutdown();
      cluster?.close();
      transport.shutdown();
      http.closeAllConnections();
      await database.destroy();
    },
  };
}
