import type { ReactNode } from 'react';
import { Topics } from '../shell/ui/Topics.tsx';
import { GLOSSARY_BY_HEADING } from './glossary.ts';

const TOPICS: readonly (readonly [string, string])[] = [
  [
    'Your turn',
    'Pick a spot on the board to plan a move, or a suspect to plan an action. The lists on the card do the same without the board: a number picks an entry, and the arrow keys browse. The card then shows the dice, the odds and any price. Enter confirms and Esc backs out. You get one move, one action and a few Free actions, in any order.',
  ],
  [
    'Goals',
    'Roll a pool of dice. A 4 or 5 is one goal and a 6 is two. Reach the target number (TN), or beat your opponent; ties go to the defender. TN2[4] also fails above 4 goals, so you may hold dice back.',
  ],
  [
    'Fate',
    'Extra dice, up to 3 on one roll, declared before rolling. It refills at the start of each round, and the suspects act first, so what you spend on defense is gone for your own turn.',
  ],
  [
    'The round',
    'Fate refills, the suspects act, everyone rolls initiative, then the officers take turns. The first has the Edge: +2D on every roll in that turn.',
  ],
  [
    'Moving',
    'Walk 6 cm, split around your action as you like. A run takes the whole turn and adds 1 cm for each goal. Crowds cost double. Charging into contact adds 2D to the attack.',
  ],
  [
    'Ups and downs',
    'Pick a low roof to climb: a ladder costs its height in movement, and a wall double. Jump 2 cm across or 1 cm up for each Prowess goal. Dropping prone is free, crawling is half speed, and getting up costs 2 cm. More lists doors, crowds and everything else in reach.',
  ],
  [
    'Hazards',
    'A fall is DN1, plus 1 for every 2 cm. Fire takes TN3 Reaction or burns at DN3 a turn. Deep water takes TN1 Prowess a turn. The stunned move or act, not both. A crowd may scatter after a killing, a brawl or a blast, and trample whoever is in it.',
  ],
  [
    'Hiding',
    'Officers start hidden, and suspects ignore them until they win a Notice roll. Acting on a suspect gives you away. Hide again by a car, a dumpster, a corner or a crowd. A hidden suspect leaves only a marker: use Notice, or walk up to them.',
  ],
  [
    'Suspects',
    'Each is Normal, Fleeing or Hostile, and rolls on a table chosen by how many officers and friends it can see. The log says which table and which roll.',
  ],
  [
    'Fighting',
    'Attack against dodge. A hit has a damage number (DN), plus 1 for every 3 goals of margin. Each goal of resistance short of the DN costs 1 Vitality. At 0, pass TN4 Resolve or go down. Hard cover and crowds add 2D to defense.',
  ],
  [
    'Arrests',
    'Runners, gunmen and anyone who turns Hostile are wanted; a witness who only takes fright is not. Win a Grapple, knock a suspect out with a blaster on stun, or Negotiate with a Hostile suspect while the team outnumbers them. Fists and slug pistols kill.',
  ],
  [
    'Humanity',
    'Any suspect may be a fabricant. Find out with the verbal test in contact, or a scanner within 10 cm. Until then the law counts them as human.',
  ],
  [
    'Internal Affairs points (IAP)',
    'Earned by lethal force on someone who has not attacked, any force on a Normal human, shooting near a crowd, killing someone who is running, and bullying witnesses. The card always warns first.',
  ],
  [
    'The campaign',
    'Gather the evidence for a prime suspect’s finale, and win it before the Budget runs out. Each turn is a mission, injuries and experience, the station, and Internal Affairs. A mission’s cost is spent, win or lose. Players can join or leave between missions.',
  ],
  [
    'After a mission',
    'A casualty rolls a D6 for injury, and can die. Each Fate burned adds 1, and is gone for the rest of the case. Every 5 experience earns a bump. An officer who is off duty sends a stand-in; one who is dead or fired is replaced.',
  ],
  [
    'The station',
    'Everyone acts at once, without Fate: question a prisoner, scan a dead fabricant, combine evidence, ask for Budget or heal. The first action is free, and others cost 3 Budget. Wounds stay until they are healed. Then Internal Affairs rolls a die for each IAP.',
  ],
  [
    'Rival teams',
    'Two to four teams, bought with equal points, fight each other. The last one standing wins, or after 8 rounds the one that has downed the most points. A hidden officer is seen only by their own team. There is no Budget, evidence or IAP.',
  ],
  [
    'Pen and paper',
    'A GM tells the story, calls for tests and runs every NPC, with a board or without one. Officers have 70 points and 6 Vitality. The team shares one IAP total, which the GM keeps.',
  ],
];

export function Rules(): ReactNode {
  return (
    <div className="stack g12">
      <details className="glossary">
        <summary className="title">Glossary</summary>
        {GLOSSARY_BY_HEADING.map(([heading, terms]) => (
          <section key={heading}>
            <h3 className="label divider">{heading}</h3>
            <dl>
              {terms.map(({ id, name, meaning }) => (
                <div key={id}>
                  <dt>{name}</dt>
                  <dd className="muted">{meaning}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </details>
      <Topics
        topics={TOPICS}
        ours="The stat blocks and the six officers are our own numbers; House rules can change the stat blocks. At 28 mm, read inches for centimetres."
      />
    </div>
  );
}
