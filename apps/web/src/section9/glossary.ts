import type { Definition } from '../shell/ui/Term.tsx';

/** A name, its meaning in our own words, and the other ways in which a screen may write it. */
const ENTRIES: readonly (readonly [name: string, meaning: string, ...spellings: string[]])[] = [
  [
    'Action scene',
    'Play in rounds of three seconds, in initiative order. A turn is one move and one action.',
    'action scene',
  ],
  [
    'Advancement',
    'What an agent learns from a mission: one Trait rises, and two or three Skills.',
    'advancement',
  ],
  [
    'Aiming',
    'A whole turn spent on one target. Next turn, one shot at them is 2 easier and their concealment is halved, unless you move, defend or are hurt first.',
  ],
  ['AP', 'Armor-piercing. The target’s Armor counts for this much less.'],
  [
    'Armor',
    'It is taken off the damage of each hit on the part that it covers. The best worn piece, cyber-parts and cover add up.',
  ],
  [
    'Aspect',
    'One of the two forces that pull at an agent, such as Duty and Family. Each is a die, from D4 to D12.',
  ],
  ['Awareness', 'The Trait for noticing things and working them out.'],
  ['Barrier', 'A cyberbrain’s firewall. It is a number, not a die: the Difficulty of hacking it.'],
  [
    'Bleeding',
    'A Destroyed limb or torso calls for a Muscle Test each turn until someone gives first aid. One failure knocks out, and three kill.',
  ],
  ['Botch', 'A hack that falls short by 4 or more, or rolls a 1. The target notices it.', 'Botched'],
  [
    'Brain-to-brain',
    'Silent talk between cyberbrains, at any range. Closed Mode and jammers cut it.',
    'brain-to-brain',
  ],
  ['Bulky', 'Big gear. An agent carries one such item, or two with Pack-Mule.'],
  [
    'Called Shot',
    'A single shot at one part of the body, 4 harder. The hit location roll moves up to 5 toward that part.',
  ],
  ['Challenge', 'A Test against someone else’s roll in place of a Difficulty. The higher result wins.'],
  [
    'Close combat',
    'Within arm’s reach, inside one zone. Fists, blades, cables and first aid need it.',
    'close combat',
    'close range',
  ],
  [
    'Closed Mode',
    'A cyberbrain shut to the net: Barrier 13, or 2 more if it is that high already, and no intruders. But there is no brain-to-brain, and only four spoken words a turn in a scene.',
    'Closed',
  ],
  [
    'Compel',
    'The GM’s offer to let an Aspect make trouble for you. Accept, and it rises a level, usually with a Ghost-Whisper. Refusing is free.',
    'Compelled',
  ],
  [
    'Concealment',
    'Whatever makes a target hard to see. It adds 2 to the Difficulty of a shot, or 4 if it is full.',
    'concealment',
  ],
  [
    'Cover',
    'Something solid to get behind. It conceals you, and adds its Armor to the parts that it shields.',
    'cover',
    'In cover',
  ],
  ['Crawling', 'A whole turn to cross one zone, and no dodging or diving.'],
  [
    'Crisis',
    'An Aspect has risen past D12 and comes to a head in the story. When it ends, temporary levels go, and that Aspect gains a permanent one. If all its levels were permanent already, the agent retires.',
  ],
  ['Critical Failure', 'Every die shows a 1. It always fails, and something goes badly wrong.'],
  [
    'Critical Success',
    'A result of double the Difficulty or more. On an attack, the damage die shows its maximum and explodes.',
    'critical hit',
  ],
  [
    'Cyber-part',
    'An artificial limb, organ or sense. It Upgrades the Tests that use it, and may be armored.',
    'cyber-part',
  ],
  [
    'Cyberbrain',
    'The computer in everyone’s skull, which links them to the net. Its Traits are Hacking and Barrier.',
    'cyberbrain',
  ],
  ['Denouement', 'The last phase of a mission: loose ends, the reward and advancement.'],
  [
    'Destroyed',
    'Every dot of a body part is crossed. A head kills, and any other part bleeds. Only a cyber-part replaces it.',
  ],
  ['Difficult terrain', 'Leaving this zone takes twice the movement.', 'Difficult'],
  ['Difficulty', 'The number that your best die has to reach. 4 is average, and 7 is very hard.'],
  [
    'Dive',
    'A leap behind cover that is close by, to spoil an attack. It costs your next turn, pass or fail.',
  ],
  [
    'Dodge',
    'A Reflexes Test to avoid a hit, once a round. Against a bullet it needs double the attacker’s roll.',
    'dodge',
    'Has dodged',
  ],
  [
    'Downgrade',
    'Your largest die becomes one size smaller. Below D4, you roll one more D4 and keep the lowest.',
    'Downgraded',
  ],
  ['Downtime', 'A mission’s quiet hours. Agents heal, and then meditate or reflect.'],
  [
    'Exploding die',
    'A die that shows its maximum is followed by one of the next size. The best face counts, and nothing is added up.',
    'explodes',
    'exploded',
  ],
  [
    'Fast',
    'Has run, or crossed two zones. Shots at them, and their own, are 2 harder until their next turn.',
  ],
  ['Flesh wound', 'A body part with strokes but no crossed dot. It hinders nothing yet.', 'flesh wound'],
  ['Foothold', 'An Upgrade to a hack, from last round’s attempt, a puppet or shared memories.'],
  ['Game master', 'The GM describes the world, plays everyone but the agents, and sets Difficulties.'],
  ['Ghost', 'A person’s self, whatever body it is in. Its Traits are Awareness and Presence.'],
  [
    'Ghost line',
    'The edge of a self. Beat a Barrier by 4 to approach it and take the body, or by 7 to reach it and be able to kill.',
    'ghost line',
  ],
  [
    'Ghost-Whisper',
    'A rare point of luck. 1 Upgrades or re-rolls, 2 does both, 3 succeeds outright, and 4 sets a die to its maximum.',
  ],

  ['Hacking', 'The Trait for breaking into machines and minds. It is rolled against a Barrier.'],
  [
    'Helpless',
    'Unconscious, bound or immobilized. An attack in close combat is a critical hit with no roll.',
    'helpless',
  ],
  ['Hidden', 'The players are shown nothing of it until an agent spots it.'],
  [
    'Hit location',
    'A D20 says which part of the body is hit. Each part’s numbers are beside it on the sheet.',
  ],
  [
    'Hit points',
    'Each dot on a body part takes two strokes of damage. Once every dot has one, further strokes cross them.',
    'HP',
    'Wounds',
  ],
  [
    'Infiltration',
    'A hack that beats the Barrier by 1 to 3. It shares the target’s senses, can falsify them, steals one turn, or opens a lock.',
  ],
  [
    'Initiative',
    'The order of turns, from one Reflexes roll at the start of the scene. The highest goes first.',
    'initiative',
  ],
  [
    'Injured',
    'A body part with a crossed dot. A head knocks out, a torso leaves you crawling, an arm holds nothing, and a leg limps.',
  ],
  ['Instigation', 'The first phase of a mission: the briefing, and drawing gear.'],
  ['Investigation', 'The phase of a mission in which agents visit places, question people and gather clues.'],
  ['Invoke', 'Add an Aspect’s die to a roll that it bears on. If you succeed, the Aspect rises a level.'],
  [
    'Jammed',
    'Within reach of a Signal Jammer, which cuts everything wireless. A jammed gun takes an action to clear.',
    'Jamming',
  ],
  ['Limping', 'One zone a turn, and no running.'],
  ['Long range', 'Beyond a weapon’s Range, up to twice as far. The shot is 2 harder.'],
  ['Muscle', 'The Trait for hitting, throwing, lifting and enduring.'],
  [
    'Narrow failure',
    'A hack that falls short by 1 to 3. Without a cable it goes unnoticed, and next round’s try is Upgraded.',
  ],
  [
    'Non-lethal',
    'Damage that hinders like any other, but never kills or bleeds, and wears off with rest.',
    'non-lethal',
    'Stunned',
  ],
  [
    'Normal Mode',
    'A cyberbrain open to the net: brain-to-brain works, and hackers face its ordinary Barrier.',
  ],
  ['NPC', 'A non-player character: anyone whom the GM plays.'],
  [
    'Parry',
    'Turning a blow aside in close combat. A 1 on any die breaks the weapon, or hits the bare arm.',
    'parry',
  ],
  ['Presence', 'The Trait for persuading, leading and frightening.'],
  [
    'Puppet',
    'A body that a hacker has taken over. The hacker plays its turns, while their own body stands idle.',
    'puppet',
  ],
  ['Range', 'How many zones away a weapon reaches with no penalty.'],
  [
    'Read-only access',
    'A hack that just matches the Barrier. It shows stored data and memories, and nothing live.',
    'Read-only',
  ],
  [
    'Readied action',
    'An action held back until something happens, or until your next turn. It goes just before its trigger.',
    'readied action',
    'Readied',
  ],
  ['Reflexes', 'The Trait for shooting, dodging, sneaking and initiative.'],
  [
    'Requisition',
    'The points that each agent may spend on gear for a mission. It starts at 12, and the gear goes back afterward.',
  ],
  [
    'Resolution',
    'Both Aspects are full and one would rise. The agent stays in flux, takes two new Aspects, or leaves Section 9.',
  ],
  ['ROF', 'Rate of fire: how many shots one attack may take. Each is rolled by itself.'],
  [
    'Setback',
    'A flaw or a burden. It Downgrades the Tests that it gets in the way of, and playing it well earns Ghost-Whispers.',
  ],
  ['Shell', 'A body, born or built. Its Traits are Muscle and Reflexes.'],
  [
    'Skill',
    'Training. A Standard Skill adds its die to any Test that it fits, and a Specialty Skill has a rule of its own.',
  ],
  [
    'Synthesis Conflict',
    'The pull between an agent’s two Aspects. Its gauge fills as they are Invoked and Compelled.',
    'Synthesis',
  ],
  ['Test', 'Roll a Trait die and any Skills that fit, and keep the highest. Meet the Difficulty to succeed.'],
  ['Trait', 'One of six basic abilities. Five are dice, from D4 to D20, and Barrier is a number.'],
  [
    'Unaware',
    'Has not noticed the danger. The first attack on them is 2 easier, and they cannot defend against it.',
  ],
  ['Upgrade', 'Your largest die becomes one size bigger: D4, D6, D8, D10, D12, D20.', 'Upgraded'],
  [
    'Wired',
    'Joined by a cable. A wired hack has every die Upgraded and a free re-roll, and goes round Closed Mode.',
  ],
  ['Zone', 'One area of the map, such as a room. Movement and Range are counted in zones.', 'zone'],
];

export const GLOSSARY: readonly Definition[] = ENTRIES.map(([name, meaning]) => ({ name, meaning }));

const SPELLINGS = new Map(
  ENTRIES.flatMap(([name, meaning, ...others]) => [name, ...others].map((each) => [each, { name, meaning }])),
);
// The longest comes first, so that "Ghost line" is not read as "Ghost".
const MENTION = new RegExp(
  `(?<![\\p{L}-])((?:${[...SPELLINGS.keys()].toSorted((a, b) => b.length - a.length).join('|')})s?)(?![\\p{L}-])`,
  'u',
);

export function definitionOf(words: string): Definition | undefined {
  return SPELLINGS.get(words) ?? (words.endsWith('s') ? SPELLINGS.get(words.slice(0, -1)) : undefined);
}

/** A text in pieces, with a definition on the first mention of each term. */
export function termsIn(text: string): (readonly [words: string, term?: Definition])[] {
  const seen = new Set<string>();
  return text.split(MENTION).map((words, index) => {
    const term = index % 2 === 1 ? definitionOf(words) : undefined;
    return term && seen.size < seen.add(term.name).size ? [words, term] : [words];
  });
}
