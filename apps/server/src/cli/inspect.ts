import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { admitOfficer, readOfficerFile } from '@stakeout/engine/department';
import { kindOfFile } from '@stakeout/engine/table/files';
import { TABLE_FILE_LIMITS } from '@stakeout/protocol';
import { lookUpOwn, type Result } from '@stakeout/rules/core';
import { buildPoints, BY_THE_BOOK, fullNameOf, judgeBuild, recordOf } from '@stakeout/rules/department';

import { inspectMapOrTable } from './inspect-map.ts';
import { SECTION9_INSPECTORS } from './inspect-section9.ts';

/** Each kind of file has its own, lower limit. */
const LARGEST_MB = 4;

/** A message may quote the file, and a terminal obeys control characters. */
function printable(text: string): string {
  return text.replaceAll(/\p{Cc}+/gu, ' ');
}

function accepted<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(printable(result.reason));
  return result;
}

function textOf(bytes: Buffer): string {
  if (bytes.length > LARGEST_MB * 2 ** 20)
    throw new Error(`This file is too large: it has over ${LARGEST_MB} MB.`);
  return new TextDecoder().decode(bytes);
}

export async function printInspection(path: string, json: boolean): Promise<void> {
  // It stops one byte past the highest limit, since a pipe has no size to ask for.
  const bytes = await buffer(createReadStream(path, { end: TABLE_FILE_LIMITS.bytes }));
  const large = await inspectMapOrTable(path, bytes);
  if (large)
    return console.log(json ? JSON.stringify(accepted(large).json) : printable(accepted(large).line));
  const text = textOf(bytes);
  const { kind = '' } = accepted(kindOfFile(text));
  if (kind === 'department-officer') return printOfficer(text, json);
  const inspect = lookUpOwn(SECTION9_INSPECTORS, kind);
  if (!inspect) {
    const kinds = ['department-officer', ...Object.keys(SECTION9_INSPECTORS)].join(', ');
    throw new Error(`This is not a Stakeout file: its "kind" must be one of ${kinds}.`);
  }
  const inspection = accepted(inspect(text));
  return console.log(json ? JSON.stringify(inspection.json) : printable(inspection.line));
}

function printOfficer(text: string, json: boolean): void {
  const file = accepted(readOfficerFile(text));
  const rules = { ...BY_THE_BOOK, traits: file.traits, penAndPaper: file.penAndPaper === true };
  const { build } = accepted(admitOfficer(file, rules));
  const { training, division, sidearm, profile } = recordOf('inspected', build, rules);
  const { points } = judgeBuild(build, rules);
  const name = fullNameOf(build);
  const houseTraits = build.traits.flatMap((id) => lookUpOwn(file.traits, id)?.name ?? []);
  const needs = houseTraits.length > 0 ? ` Needs the house traits: ${houseTraits.join(', ')}.` : '';
  console.log(
    json
      ? JSON.stringify({
          kind: 'department-officer',
          name,
          points,
          training,
          division,
          sidearm,
          profile,
          houseTraits,
        })
      : `${name} is a legal officer of The Department: ${training}, ${division}, ${points} of ${buildPoints(rules)} points.${needs}`,
  );
}
