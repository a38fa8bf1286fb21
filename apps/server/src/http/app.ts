import { newcomers } from '@stakeout/engine/table';
import { HTTP_LIMITS, type Failure, type Reply, type SeatPass } from '@stakeout/protocol';
import { refuse } from '@stakeout/rules/core';
import compression from 'compression';
import express, { type ErrorRequestHandler, type Express } from 'express';
import type { Logger } from 'pino';
import { z } from 'zod';
import { CLIENT_FOLDER } from '../client-folder.ts';
import { refusalFor } from '../storage/trouble.ts';
import type { Custody } from '../tables/custody.ts';
import type { Admitted, Tables } from '../tables/tables.ts';
import { isSameSecret } from '../tables/tokens.ts';
import { accessProblem, type Reach } from './access.ts';
import { fileRoutes } from './files.ts';
import { securityHeaders } from './headers.ts';
import { route, send } from './replies.ts';

const text = z.string().max(200);
const newTables = newcomers.extend({
  game: text,
  setup: z.unknown(),
  gmSeatOpen: z.boolean().default(false),
  key: text.optional(),
});
const invites = z.object({ invite: text });
const seatPasses = z.object({ tableId: text, token: text, viewAs: text.optional() });

interface AppOptions {
  readonly tables: Tables;
  readonly custody: Custody;
  readonly health: () => Promise<Reply>;
  readonly reach: Reach;
  /** What it takes to create a table, if anything. */
  readonly key: string | null;
  readonly logger: Logger;
}

export function createApp({ tables, custody, health, reach, key, logger }: AppOptions): Express {
  const app = express();
  app.use(securityHeaders);
  app.get('/healthz', async (_request, response) => send(response, await health()));
  app.use((request, response, next) => {
    const problem = accessProblem(reach, request.headers);
    if (!problem) next();
    else if (request.method === 'GET') response.status(403).type('text').send(problem);
    else send(response, refuse(problem, 'not-allowed'));
  });
  const keyProblem = (given = ''): Failure | undefined =>
    key === null || isSameSecret(given, key)
      ? undefined
      : refuse(
          'Creating a table here takes the server’s key. Open the link that it printed when it started.',
          'not-allowed',
        );
  const asSeat = async (pass: SeatPass, act: (admitted: Admitted) => Promise<Reply>): Promise<Reply> => {
    const admitted = await tables.admit(pass);
    return admitted.ok ? act(admitted) : admitted;
  };
  app.use(fileRoutes(tables, custody, keyProblem));
  app.use('/api', express.json({ limit: HTTP_LIMITS.jsonBytes }));

  app.post(
    '/api/tables',
    route(newTables, (table) => keyProblem(table.key) ?? tables.create(table)),
  );
  app.post(
    '/api/tables/delete',
    route(seatPasses, (pass) => asSeat(pass, (admitted) => custody.delete(admitted))),
  );
  app.post(
    '/api/seats/reissue',
    route(seatPasses.extend({ seat: text }), (pass) =>
      asSeat(pass, (admitted) => custody.reissue(admitted, pass.seat)),
    ),
  );
  app.post(
    '/api/invites/replace',
    route(seatPasses, (pass) => asSeat(pass, (admitted) => custody.replaceInvite(admitted))),
  );
  app.post(
    '/api/invites/read',
    route(invites, ({ invite }) => tables.readInvite(invite)),
  );
  app.post(
    '/api/invites/accept',
    route(newcomers.extend(invites.shape), ({ invite, ...newcomer }) =>
      tables.acceptInvite(invite, newcomer),
    ),
  );
  app.post(
    '/api/seats/reserve',
    route(seatPasses, async (pass) => {
      const admission = await tables.reserveSeat(pass);
      return admission.ok ? { ...admission, publicUrl: reach.publicUrl } : admission;
    }),
  );

  // The client is most of a megabyte, and is often served over a home connection's uplink.
  app.use(compression());
  app.use('/assets', express.static(`${CLIENT_FOLDER}/assets`, { immutable: true, maxAge: '1y' }));
  app.use(express.static(CLIENT_FOLDER));
  app.use(
    (_request, response) =>
      void response.status(404).json(refuse('There is nothing at this address.', 'malformed')),
  );
  app.use(((error: unknown, _request, response, _next) => {
    const status = error instanceof Error && 'status' in error ? Number(error.status) : 500;
    if (status >= 500) logger.error({ err: error }, 'A request failed');
    const unreadable = refuse(
      status === 413
        ? `The request is larger than ${HTTP_LIMITS.jsonBytes / 1024} kB.`
        : 'The request is not valid JSON.',
      'malformed',
    );
    if (status < 500) response.status(status).json(unreadable);
    else send(response, refusalFor(error));
  }) satisfies ErrorRequestHandler);
  return app;
}
