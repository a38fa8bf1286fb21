import type { ReactNode } from 'react';
import { Topics } from '../shell/ui/Topics.tsx';
import { GLOSSARY } from './glossary.ts';

const TOPICS: readonly (readonly [string, string])[] = [
  [
    'Your turn',
    'One move and one action, in either order; the action can be a second move. Click a zone or a piece of cover to move, and an enemy to attack. The card shows the dice and the odds first. The List tab, or the L key, offers the same without the map.',
  ],
  [
    'Tests',
    'Roll a Trait die and any Skills that fit, and keep the highest. Meet the Difficulty to succeed, or double it for a Critical Success. A die that shows its maximum explodes into the next size up. A result of 1 is a Critical Failure.',
  ],
  [
    'Upgrades',
    'An Upgrade makes your largest die one size bigger, from D4 to D20, and a Downgrade one smaller.',
  ],
  [
    'Ghost-Whispers',
    'Rare points that bend luck: 1 Upgrades or re-rolls, 2 does both, 3 succeeds outright, 4 sets a die to its maximum. 1 also re-rolls an attack on you. Teammates can chip in.',
  ],
  [
    'Zones',
    'Range is counted in zones. Within a zone you may be in close range of someone, or of cover. Cover makes you harder to hit and adds Armor, once you are behind it.',
  ],
  [
    'Being hit',
    'Dodge once a round, parry in close combat, or dive behind nearby cover and lose your next turn. Dodging a bullet needs double the attacker’s roll.',
  ],
  [
    'Wounds',
    'Each dot takes two strokes. Any crossed dot makes that part Injured, and a full track Destroys it. A lost limb or torso bleeds until someone gives first aid. The head has two dots.',
  ],
  [
    'Hacking',
    'Roll against a Barrier that you cannot see. Match it to read; beat it to hear, deceive and freeze; by 4 to take the body; by 7 to burn the Ghost. Only a Botch is noticed, so what your own screen shows may be a lie.',
  ],
  [
    'Closed Mode',
    'An action raises your Barrier to 13 and throws out intruders. You lose brain-to-brain, and in a scene get four spoken words, on your own turn. A cable still works, and goes round the Barrier’s bonus.',
  ],
  [
    'Synthesis',
    'Two Aspects pull at your agent. Invoke one to add its die to a Test, and success raises it a level. So does accepting the GM’s Compel, which you may refuse. An Aspect that overflows brings a Crisis, or a Resolution if both are full.',
  ],
  [
    'Requisition',
    'Each mission you draw gear from the Armory up to the team’s score, which starts at 12, with one Bulky item at most. Swap freely during the briefing; after it you can spend what is left, but nothing is refunded. Issued gear is free, and it all goes back at the end.',
  ],
  [
    'A mission',
    'The Instigation briefs you. Then come Investigation (follow leads, share clues), Action (the map) and Downtime (heal, then meditate or reflect), in any order. The Denouement brings the reward: usually 2 more Requisition, and an advancement.',
  ],
];

export function Rules(): ReactNode {
  return (
    <div className="stack g12">
      <details>
        <summary className="title">Glossary</summary>
        <dl className="stack inset">
          {GLOSSARY.map(({ name, meaning }) => (
            <div key={name}>
              <dt>
                <b>{name}</b>
              </dt>
              <dd className="muted">{meaning}</dd>
            </div>
          ))}
        </dl>
      </details>
      <Topics topics={TOPICS} ours="The agents, the NPCs, the maps and most Skill names are our own." />
    </div>
  );
}
