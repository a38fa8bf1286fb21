import { DEEPEST_NESTING } from '@stakeout/protocol';
import { refuse, type Result } from '@stakeout/rules/core';

/**
 * About how large a value from outside is, and never more than its JSON. It stops at either limit, so even a
 * value that contains itself, as a socket's message can, is refused quickly.
 */
export function measure(value: unknown, mostBytes = Infinity): Result<{ bytes: number }> {
  let bytes = 0;
  const isShallow = (part: unknown, depth: number): boolean => {
    if (typeof part === 'string') bytes += part.length;
    else if (ArrayBuffer.isView(part)) bytes += part.byteLength;
    else bytes += 1;
    if (typeof part !== 'object' || part === null || ArrayBuffer.isView(part)) return true;
    if (depth === DEEPEST_NESTING) return false;
    if (!Array.isArray(part)) for (const key of Object.keys(part)) bytes += key.length;
    return Object.values(part).every((inner) => bytes > mostBytes || isShallow(inner, depth + 1));
  };
  if (!isShallow(value, 0)) return refuse(`It is nested more than ${DEEPEST_NESTING} deep.`, 'malformed');
  return bytes > mostBytes
    ? refuse(`That is larger than ${mostBytes / 1024} KB.`, 'malformed')
    : { ok: true, bytes };
}
