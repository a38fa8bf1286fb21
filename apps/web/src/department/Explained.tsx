import type { ReactNode } from 'react';
import { Term } from '../shell/ui/Term.tsx';
import { GLOSSARY, termNamed, type TermId } from './glossary.ts';

/** Only words that mean one thing wherever they appear. */
const WORDS: readonly (readonly [pattern: string, term: TermId])[] = [
  [String.raw`TN\d\[\d+\]`, 'threshold'],
  [String.raw`TN\d?`, 'tn'],
  [String.raw`DN\d?`, 'dn'],
  ['Budget', 'budget'],
  ['IAP', 'iap'],
  ['Internal Affairs', 'internalAffairs'],
  ['Fate', 'fate'],
  ['Vitality', 'vitality'],
  ['goals?', 'goals'],
  ['[Ee]vidence', 'evidence'],
  ['experience', 'experience'],
  ['bumps?', 'bump'],
  ['[Ff]inales?', 'finale'],
  ['[Pp]rime suspect', 'primeSuspect'],
  ['fabricants?', 'fabricant'],
  ['Humanity', 'humanity'],
  ['stand-in', 'standIn'],
  ['[Bb]ackup', 'backup'],
  ['[Ww]arrants?', 'warrant'],
  ['station', 'station'],
  ['perks?', 'perk'],
  ['pitfall', 'pitfall'],
  ['Free actions?', 'freeAction'],
  ['(?:one|Special|Combat|Investigation) action', 'action'],
  ['free attack', 'freeAttack'],
  ['[Tt]he Edge', 'edge'],
  ['[Ll]ethal force', 'lethal'],
  ['KO check', 'koCheck'],
  ['Prowess', 'prowess'],
  ['Reaction', 'reaction'],
  ['Resolve', 'resolve'],
  ['Deduction', 'deduction'],
  ['Normal', 'normal'],
  ['Fleeing', 'fleeing'],
  ['Hostile', 'hostile'],
  ['Stunned', 'stunned'],
  ['Burning', 'burning'],
];
const ANY_WORD = new RegExp(
  String.raw`(?<!\w|Process )(${WORDS.map(([pattern]) => pattern).join('|')})(?!\w)`,
);

function termFor(word: string): TermId | undefined {
  return WORDS.find(([pattern]) => new RegExp(`^${pattern}$`).test(word))?.[1];
}

/** A label that explains itself, if it is the name of a term. */
export function Named({ children: label }: { children: string }): ReactNode {
  const term = termNamed(label);
  return term ? <Term of={term}>{label}</Term> : label;
}

/** A text in which the first use of each game term explains itself. */
export function Explained({ children: text }: { children: string }): ReactNode {
  const parts = text.split(ANY_WORD);
  const terms = parts.map((part, index) => (index % 2 === 1 ? termFor(part) : undefined));
  return parts.map((part, index) => {
    const term = terms[index];
    return term && terms.indexOf(term) === index ? (
      <Term key={index} of={GLOSSARY[term]}>
        {part}
      </Term>
    ) : (
      part
    );
  });
}
