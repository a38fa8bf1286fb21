import { promisify } from 'node:util';
import { PICTURE_LIMITS, TABLE_FILE_LIMITS, type Failure, type Reply } from '@stakeout/protocol';
import { refuse } from '@stakeout/rules/core';
import express, { Router, type Request, type RequestHandler, type Response } from 'express';
import type { Custody } from '../tables/custody.ts';
import type { Admitted, Tables } from '../tables/tables.ts';
import { send } from './replies.ts';

function bearerOf(request: Request): string {
  return request.get('authorization')?.replace(/^Bearer /, '') ?? '';
}

/** It is read only once its sender is known, so a stranger cannot fill the server's memory. */
async function readBody(
  request: Request,
  response: Response,
  limit: number,
): Promise<Reply<{ bytes: Buffer }>> {
  const tooLarge = refuse(`That file is larger than ${limit / 1e6} MB.`, 'malformed');
  if (Number(request.get('content-length')) > limit) return tooLarge;
  try {
    await promisify(express.raw({ type: () => true, limit, inflate: false }))(request, response);
  } catch {
    return refuse('That file did not arrive whole.', 'malformed');
  }
  return { ok: true, bytes: Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0) };
}

function sendBytes(response: Response, type: string, reply: Reply<{ bytes: Uint8Array }>): void {
  if (reply.ok) response.type(type).set('cache-control', 'no-store').end(reply.bytes);
  else send(response, reply);
}

/** The routes whose bodies are files. Their secrets go in a header. */
export function fileRoutes(
  tables: Tables,
  custody: Custody,
  keyProblem: (key: string) => Failure | undefined,
): Router {
  const seated =
    (handle: (admitted: Admitted, request: Request, response: Response) => Promise<void>): RequestHandler =>
    async (request, response) => {
      const [tableId = '', token = ''] = bearerOf(request).split('.');
      const admitted = await tables.admit({ tableId, token });
      return admitted.ok ? handle(admitted, request, response) : send(response, admitted);
    };

  return Router()
    .post(
      '/api/pictures',
      seated(async (admitted, request, response) => {
        const body = await readBody(request, response, PICTURE_LIMITS.bytes);
        const use = request.query.use === 'portrait' ? 'portrait' : 'picture';
        send(response, body.ok ? await custody.addPicture(admitted, body.bytes, use) : body);
      }),
    )
    .get(
      '/api/pictures/:id',
      seated(async (admitted, { params }, response) =>
        sendBytes(response, 'image/webp', await custody.readPicture(admitted, String(params.id))),
      ),
    )
    .post(
      '/api/tables/export',
      seated(async (admitted, _request, response) =>
        sendBytes(response, 'application/zip', await custody.export(admitted)),
      ),
    )
    .post('/api/tables/import', async (request, response) => {
      const body =
        keyProblem(bearerOf(request)) ?? (await readBody(request, response, TABLE_FILE_LIMITS.bytes));
      send(response, body.ok ? await custody.import(body.bytes) : body);
    });
}
