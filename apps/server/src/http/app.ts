import { newcomers, parse } from '@stakeout/engine/table';
import type { Reply } from '@stakeout/protocol';
import { refuse } from '@stakeout/rules/core';
import compression from 'compression';
import express, { type ErrorRequestHandler, type Express, type RequestHandler, type Response } from 'express';
import helmet from 'helmet';
import type { Logger } from 'pino';
import { z } from 'zod';
import { CLIENT_FOLDER } from '../client-folder.ts';
import type { Tables } from '../tables/tables.ts';
import { isSameSecret } from '../tables/tokens.ts';
import { accessProblem, type Reach } from './access.ts';

const text = z.string().max(200);
const newTables = newcomers.extend({
  game: text,
  setup: z.unknown(),
  gmSeatOpen: z.boolean().default(false),
  key: text.optional(),
});
const invites = z.object({ invite: text });
const seatPasses = z.object({ tableId: text, token: text, viewAs: text.optional() });

const STATUS: Readonly<Record<string, number>> = { malformed: 400, 'not-allowed': 403, unavailable: 503 };

function send(response: Response, reply: Reply): void {
  response
    .status(reply.ok ? 200 : (STATUS[reply.code] ?? 409))
    .set('cache-control', 'no-store')
    .json(reply);
}

function route<Body>(
  schema: z.ZodType<Body>,
  handle: (body: Body) => Promise<Reply> | Reply,
): RequestHandler {
  return async (request, response) => {
    const body = parse(schema, request.body);
    send(response, body.ok ? await handle(body.value) : body);
  };
}

interface AppOptions {
  readonly tables: Tables;
  readonly reach: Reach;
  /** What it takes to create a table, if anything. */
  readonly key: string | null;
  readonly logger: Logger;
}

export function createApp({ tables, reach, key, logger }: AppOptions): Express {
  const app = express();
  // A LAN game is plain HTTP, and TLS policy belongs to the operator's proxy.
  app.use(
    helmet({
      strictTransportSecurity: false,
      contentSecurityPolicy: { directives: { upgradeInsecureRequests: null } },
    }),
  );
  app.get('/healthz', (_request, response) => send(response, { ok: true }));
  app.use((request, response, next) => {
    const problem = accessProblem(reach, request.headers);
    if (!problem) next();
    else if (request.method === 'GET') response.status(403).type('text').send(problem);
    else send(response, refuse(problem, 'not-allowed'));
  });
  app.use('/api', express.json({ limit: '16kb' }));

  app.post(
    '/api/tables',
    route(newTables, (table) =>
      key === null || isSameSecret(table.key ?? '', key)
        ? tables.create(table)
        : refuse(
            'Creating a table here takes the server’s key. Open the link that it printed when it started.',
            'not-allowed',
          ),
    ),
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
      status === 413 ? 'The request is larger than 16 kB.' : 'The request is not valid JSON.',
      'malformed',
    );
    response
      .status(status)
      .json(
        status < 500 ? unreadable : refuse('The server could not do that. Its log says why.', 'unavailable'),
      );
  }) satisfies ErrorRequestHandler);
  return app;
}
