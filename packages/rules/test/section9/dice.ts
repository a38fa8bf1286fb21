import { nameOf } from '../../src/section9/index.ts';

/** Reads a pool such as `D8 D4-1`. */
export const dice = (names) =>
  names.split(' ').map((name) => [-2, -1, 0, 1, 2, 3, 4, 5, 6, 7].find((die) => nameOf(die) === name));

/** Plays a procedure on these faces, and fails if one is missing, too large or left over. */
export function withFaces(procedure, faces) {
  const left = [...faces];
  let step = procedure.next();
  while (!step.done) {
    const { count, sides } = step.value;
    const rolled = left.splice(0, count);
    if (rolled.length < count || Math.max(...rolled) > sides) throw new Error(`No d${sides} is scripted`);
    step = procedure.next({ faces: rolled, words: [] });
  }
  if (left.length > 0) throw new Error(`Unused faces: ${left.join(' ')}`);
  return step.value;
}

/** Every result of a procedure with its chance, by trying every face of every die that it rolls. */
export function* everyResult(start, script = [], chance = 1) {
  const procedure = start();
  const left = [...script];
  let step = procedure.next();
  while (!step.done && left.length >= step.value.count)
    step = procedure.next({ faces: left.splice(0, step.value.count), words: [] });
  if (step.done) yield { ...step.value, chance };
  else
    for (let face = 1; face <= step.value.sides; face += 1)
      yield* everyResult(start, [...script, face], chance / step.value.sides);
}
