import { refuse, type Result } from '@stakeout/rules/core';
import { z } from 'zod';
import { parse } from '../commands.ts';

/** A kind of JSON file that people save at one table and load at another. */
export interface FileFormat {
  readonly kind: string;
  readonly version: number;
  /** With its article: "an agent file". */
  readonly noun: string;
  readonly largestKb: number;
}

const headers = z.looseObject({ kind: z.string(), version: z.unknown().optional() });

export function writeJsonFile({ kind, version }: FileFormat, body: object): string {
  return `${JSON.stringify({ kind, version, ...body }, null, 2)}\n`;
}

/** Ask before reading a file, so that a huge one is never loaded. */
export function checkFileSize({ noun, largestKb }: FileFormat, bytes: number): Result<object> {
  if (bytes <= largestKb * 1024) return { ok: true };
  return refuse(`This file is too large: ${noun} has at most ${largestKb} KB.`, 'malformed');
}

function parseJson(text: string): Result<{ json: unknown }> {
  if (text.trim() === '') return refuse('This file is empty.', 'malformed');
  try {
    return { ok: true, json: JSON.parse(text) };
  } catch (error) {
    // The parser quotes the file, which may hold anything.
    const cause = error instanceof Error ? error.message.replaceAll(/[\p{C}\s]+/gu, ' ') : '';
    return refuse(`This file is not JSON in UTF-8: ${cause}.`, 'malformed');
  }
}

/** What a file says that it is. */
export function kindOfFile(text: string): Result<{ kind: string | undefined }> {
  const parsed = parseJson(text);
  return parsed.ok ? { ok: true, kind: headers.safeParse(parsed.json).data?.kind } : parsed;
}

/** `body` describes everything but the kind and the version. */
export function readJsonFile<Body>(
  format: FileFormat,
  body: z.ZodType<Body>,
  text: string,
): Result<{ value: Body }> {
  const size = checkFileSize(format, text.length);
  if (!size.ok) return size;
  const parsed = parseJson(text);
  if (!parsed.ok) return parsed;
  const { kind, version, ...rest } = headers.safeParse(parsed.json).data ?? {};
  if (kind !== format.kind)
    return refuse(`This is not ${format.noun}: it lacks "kind": "${format.kind}".`, 'malformed');
  if (version === format.version) return parse(body, rest);
  return refuse(
    typeof version === 'number' && version > format.version
      ? `This file is version ${version}, and this Stakeout reads version ${format.version}. Update Stakeout to load it.`
      : `This file lacks "version": ${format.version}.`,
    'malformed',
  );
}

export function oneLine(what: string, longest: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(longest, `${what} has at most ${longest} characters`)
    .regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]*$/u, `${what} is one line of text`);
}
