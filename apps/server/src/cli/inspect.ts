import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import {
  admitOfficer,
  checkOfficerFileSize,
  LARGEST_OFFICER_FILE,
  readOfficerFile,
} from '@stakeout/engine/department';
import { lookUpOwn, type Result } from '@stakeout/rules/core';
import { buildPoints, BY_THE_BOOK, fullNameOf, judgeBuild, recordOf } from '@stakeout/rules/department';

function accepted<Value>(result: Result<Value>): Value {
  // A refusal may quote the file, and a terminal obeys control characters.
  if (!result.ok) throw new Error(result.reason.replaceAll(/\p{Cc}+/gu, ' '));
  return result;
}

/** Stops one byte past the limit, since a pipe has no size to ask for. */
async function readBounded(path: string): Promise<string> {
  const bytes = await buffer(createReadStream(path, { end: LARGEST_OFFICER_FILE }));
  accepted(checkOfficerFileSize(bytes.length));
  return new TextDecoder().decode(bytes);
}

export async function printInspection(path: string, json: boolean): Promise<void> {
  const file = accepted(readOfficerFile(await readBounded(path)));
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
