import { parse } from '@stakeout/engine/table';
import type { Reply } from '@stakeout/protocol';
import type { RequestHandler, Response } from 'express';
import type { z } from 'zod';

const STATUS: Readonly<Record<string, number>> = { malformed: 400, 'not-allowed': 403, unavailable: 503 };

export function send(response: Response, reply: Reply): void {
  response
    .status(reply.ok ? 200 : (STATUS[reply.code] ?? 409))
    .set('cache-control', 'no-store')
    .json(reply);
}

export function route<Body>(
  schema: z.ZodType<Body>,
  handle: (body: Body) => Promise<Reply> | Reply,
): RequestHandler {
  return async (request, response) => {
    const body = parse(schema, request.body);
    send(response, body.ok ? await handle(body.value) : body);
  };
}
