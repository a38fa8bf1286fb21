import { format } from 'node:util';
import { setLogger } from '@colyseus/core/Logger';
import type { Logger } from 'pino';
import { codeOf, messageOf, troubleIn } from './storage/trouble.ts';

/** Only these fields: a driver's error also carries the row, the command or the connection with its password. */
function serializeError(error: unknown): object {
  return {
    message: messageOf(error),
    code: codeOf(error),
    trouble: troubleIn(error),
    ...(error instanceof Error && {
      type: error.name,
      stack: error.stack,
      cause: error.cause === undefined ? undefined : serializeError(error.cause),
    }),
  };
}

/** Colyseus would print to the console, so its lines are sent here too. */
export function serverLogger(base: Logger, name: string | undefined): Logger {
  const logger = base.child(name ? { process: name } : {}, { serializers: { err: serializeError } });
  const at =
    (level: 'debug' | 'warn' | 'error') =>
    (...parts: unknown[]): void =>
      logger[level](
        { from: 'colyseus' },
        format(...parts.map((part) => (part instanceof Error ? part.stack : part))),
      );
  setLogger({
    trace: at('debug'),
    debug: at('debug'),
    info: at('debug'),
    warn: at('warn'),
    error: at('error'),
  });
  return logger;
}
