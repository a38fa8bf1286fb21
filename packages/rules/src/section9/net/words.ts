import { sum } from '../../core/index.ts';

export const MOST_WORDS = 4;
export const MOST_GRAPHEMES = 48;

/** Scripts written without spaces, and how many graphemes make a word in each. */
const UNSPACED = [
  { run: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]+/gu, perWord: 3 },
  { run: /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu, perWord: 5 },
];

export function countGraphemes(text: string): number {
  return [...new Intl.Segmenter('en').segment(text)].length;
}

/** R50: the same count on every device, so it uses no dictionary. */
export function countWords(text: string): number {
  const unspaced = UNSPACED.flatMap(({ run, perWord }) =>
    [...text.matchAll(run)].map(([letters]) => Math.ceil(countGraphemes(letters) / perWord)),
  );
  const rest = UNSPACED.reduce((left, { run }) => left.replaceAll(run, ' '), text);
  return (
    sum(unspaced) +
    rest.split(/[\s\p{Pd}_\u200b]+/u).filter((word) => /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(word))
      .length
  );
}
