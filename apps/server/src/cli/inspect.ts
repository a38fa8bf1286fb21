import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { admitOfficer, readOfficerFile } from '@stakeout/engine/department';
import { kindOfFile } from '@stakeout/engine/table/files';
import { lookUpOwn, type Result } from '@stakeout/rules/core';
import { buildPoints, BY_THE_BOOK, fullNameOf, judgeBuild, recordOf } from '@stakeout/rules/department';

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

/** Stops one byte past the limit, since a pipe has no size to ask for. */
async function readBounded(path: string): Promise<string> {
  const bytes = await buffer(createReadStream(path, { end: LARGEST_MB * 2 ** 20 }));
  if (bytes.length > LARGEST_MB * 2 ** 20)
    throw new Error(`This file is too large: it has over ${LARGEST_MB} MB.`);
  return new TextDecoder().decode(bytes);
}

export async function printInspection(path: string, json: boolean): Promise<void> {
  const text = await readBounded(path);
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
