import { promisify } from 'node:util';
import { HTTP_LIMITS, PICTURE_LIMITS, TABLE_FILE_LIMITS, type Failure, type Reply } from '@stakeout/protocol';
import { refuse } from '@stakeout/rules/core';
import express, { Router, type Request, type RequestHandler, type Response } from 'express';
import type { Custody } from '../tables/custody.ts';
import type { Admitted, Tables } from '../tables/tables.ts';
import { send } from './replies.ts';

function bearerOf(request: Request): string {
  return request.get('authorization')?.replace(/^Bearer /, '') ?? '';
}

const BUSY = refuse('The server is busy with other files. Try again in a moment.', 'unavailable');

type Ration = <Value>(cost: number, work: () => Promise<Reply<Value>>) => Promise<Reply<Value>>;

/** Files are held in memory, so only so much of that work goes on at once. */
function ration(most: number): Ration {
  let used = 0;
  return async (cost, work) => {
    if (used + cost > most) return BUSY;
    used += cost;
    try {
      return await work();
    } finally {
      used -= cost;
    }
  };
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
  const [arriving, exporting] = [ration(HTTP_LIMITS.arrivingBytes), ration(HTTP_LIMITS.exportsAtOnce)];

  /** A body is read only once its sender is known, so a stranger cannot fill the server's memory. */
  async function receive(
    request: Request,
    response: Response,
    limit: number,
    use: (bytes: Buffer) => Promise<Reply>,
  ): Promise<Reply> {
    const tooLarge = refuse(`That file is larger than ${limit / 1e6} MB.`, 'malformed');
    const length = Number(request.get('content-length') ?? limit);
    if (length > limit) return tooLarge;
    return arriving(length, async () => {
      try {
        await promisify(express.raw({ type: () => true, limit, inflate: false }))(request, response);
      } catch (error) {
        const isTooLarge = error instanceof Error && 'status' in error && error.status === 413;
        return isTooLarge ? tooLarge : refuse('That file did not arrive whole.', 'malformed');
      }
      return use(Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0));
    });
  }

  return Router()
    .post(
      '/api/pictures',
      seated(async (admitted, request, response) => {
        const use = request.query.use === 'portrait' ? 'portrait' : 'picture';
        const add = (bytes: Buffer): Promise<Reply> => custody.addPicture(admitted, bytes, use);
        send(response, await receive(request, response, PICTURE_LIMITS.bytes, add));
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
        sendBytes(response, 'application/zip', await exporting(1, () => custody.export(admitted))),
      ),
    )
    .post('/api/tables/import', async (request, response) => {
      send(
        response,
        keyProblem(bearerOf(request)) ??
          (await receive(request, response, TABLE_FILE_LIMITS.bytes, (bytes) => custody.import(bytes))),
      );
    });
}
