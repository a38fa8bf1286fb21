/** Every game term on The Department's screens, in our own words: `[name, meaning]` by id, under a heading. */
const SECTIONS = {
  Dice: {
    goals: [
      'Goals',
      'What a roll scores. Each 4 or 5 is one goal, each 6 is two, and lower faces are nothing.',
    ],
    pool: [
      'Dice pool',
      'The six-sided dice that one roll uses: 5D is five dice. Penalties never take it below one.',
    ],
    tn: ['TN', 'Target number: the goals that a roll needs. TN3 passes on three goals or more.'],
    threshold: [
      'Threshold',
      'The most goals allowed, in brackets. TN2[4] passes on 2 to 4 goals; more fails, and pushing a witness that hard costs IAP. You may roll fewer dice.',
    ],
    opposed: ['Opposed roll', 'Both sides roll and the one with more goals wins. The defender wins a tie.'],
    rerolls: [
      'Re-rolls',
      'Armor and some traits roll failed dice again, once each. 5D(2) has two, and they are used for you.',
    ],
    fate: [
      'Fate',
      'Extra dice for an officer’s own rolls, up to 3 at a time, chosen before rolling. It refills every round, just before the suspects act.',
    ],
    edge: ['The Edge', 'The officer who goes first in a round has +2D on every roll in that turn.'],
  },
  'The round': {
    round: [
      'Round',
      'Fate refills, the suspects act, the officers roll initiative, and then each takes a turn.',
    ],
    npc: ['NPC', 'Anyone who is not on the team. They act before the officers, nearest first.'],
    initiative: ['Initiative', 'A Reaction roll that sets the officers’ order each round, most goals first.'],
    action: ['Action', 'Besides moving, a turn has one Combat, Investigation or Special action.'],
    freeAction: [
      'Free action',
      'Something quick, such as Notice or drawing a weapon. An officer has as many a turn as their Logic.',
    ],
    deployment: ['Deployment', 'Choosing where the officers start, inside the area that the mission allows.'],
    withdraw: [
      'Withdraw',
      'Ending the mission unfinished. Evidence and prisoners are kept, but an officer whom a Hostile suspect can see counts as knocked out.',
    ],
  },
  Attributes: {
    prowess: [
      'Prowess',
      'Strength, speed and toughness. It is rolled to attack, dodge, grapple, run and intimidate.',
    ],
    intuition: ['Intuition', 'Alertness and a feel for people. It is rolled to Notice and to Negotiate.'],
    logic: [
      'Logic',
      'Clear thinking. It is rolled to Question and to Process Evidence, and sets Free actions and, normally, Fate.',
    ],
    reaction: ['Reaction', 'Prowess + Intuition. It is rolled for initiative, and to stay hidden.'],
    deduction: [
      'Deduction',
      'Intuition + Logic. It is rolled to put clues together, and to open electronic locks.',
    ],
    resolve: [
      'Resolve',
      'Prowess + Logic. It is rolled to stay on your feet, to shake off a stun and to refuse to surrender.',
    ],
    vitality: [
      'Vitality',
      'Health. At 0 it takes a KO check to stay up, and the next wound is a knockout for certain.',
    ],
    dr: [
      'Damage Resistance',
      'The dice rolled against a hit, normally 1 + Resolve. Each goal short of the DN costs 1 Vitality.',
    ],
    move: ['Move', 'How far a model walks in a turn, usually 6 cm. It can be split around an action.'],
  },
  Skills: {
    skill: [
      'Skill',
      'Dice added to an attribute for one kind of task, up to 5D. A negative skill takes dice away.',
    ],
    'melee-attack': ['Melee Attack', 'Added to Prowess to strike, trip or disarm someone in contact.'],
    'ranged-attack': ['Ranged Attack', 'Added to Prowess to shoot or to throw a grenade.'],
    'melee-dodge': ['Melee Dodge', 'Added to Prowess to avoid a blow.'],
    'ranged-dodge': ['Ranged Dodge', 'Added to Prowess to avoid a shot.'],
    grapple: [
      'Grapple',
      'Prowess + Grapple on both sides, in contact. The loser is restrained unhurt, which counts as an arrest.',
    ],
    intimidate: [
      'Intimidate',
      'Added to Prowess to frighten evidence out of someone. Going too far costs 1 IAP more than Question would.',
    ],
    running: ['Running', 'Added to Prowess on a run or a charge. Each goal is 1 cm further.'],
    notice: [
      'Notice',
      'Added to Intuition to spot someone hidden, against their Reaction. It is a Free action.',
    ],
    negotiate: [
      'Negotiate',
      'Added to Intuition to talk a Hostile suspect within 10 cm into surrender, while the team outnumbers the Hostile. It also moves crowds on and asks for Budget.',
    ],
    question: [
      'Question',
      'Added to Logic to get evidence out of someone by talking, and for the verbal test.',
    ],
    'process-evidence': [
      'Process Evidence',
      'Added to Logic to get evidence from a scene or a machine, to use a scanner, and to combine evidence.',
    ],
    bureaucracy: [
      'Bureaucracy',
      'Added to Logic for paperwork. It can stand in for Negotiate when asking for Budget.',
    ],
  },
  'Moving and seeing': {
    run: ['Run', 'A move that takes the whole turn, and goes 1 cm further for each Running goal.'],
    charge: ['Charge', 'A run into contact that ends in an attack at +2D, or in a question at −2D.'],
    contact: ['Contact', 'Two bases are touching. Blows, grapples, questions and arrests need it.'],
    facing: [
      'Facing',
      'A model sees the half of the board in front of it, and senses 4 cm all round (a fabricant 6 cm). Turning is free on your turn.',
    ],
    hidden: [
      'Hidden',
      'Unnoticed by the other side until they win a Notice roll. Attacking, questioning or touching one of them gives you away. Hiding again needs cover.',
    ],
    lastSeen: [
      'Last seen',
      'Where a hidden suspect was last known to be. Use Notice to look for them, or walk up to the spot.',
    ],
    cover: [
      'Cover',
      'Something between a model and a shot. Hard cover, such as a car, adds 2D to the dodge; soft cover, such as a fence, adds 1D.',
    ],
    crowd: [
      'Crowd',
      'Bystanders. Inside one you move at half speed, defend at +2D and cannot fire out. Shooting at someone within 2 cm of one costs IAP.',
    ],
    difficultGround: ['Difficult ground', 'Each centimetre across it costs two of movement.'],
    preMeasuring: [
      'Pre-measuring',
      'Seeing distances before you commit. With it off, a move or a shot can fall short.',
    ],
  },
  Fighting: {
    dn: [
      'DN',
      'Damage number: the goals needed to shrug off a hit. It rises by 1 for every 3 goals by which the attack won.',
    ],
    range: [
      'Range',
      'A shot has +2D within 5 cm and +1D within 10. The dodge has +1D beyond 20 cm and +2D beyond 30. Pistols stop at 30 cm, and most other guns at 40.',
    ],
    aimedShot: ['Aimed Shot', '+1D on a shot, for moving no more than 2 cm in the whole turn.'],
    trip: ['Trip', 'A close attack that does no damage and knocks its target down.'],
    disarm: [
      'Disarm',
      'A close attack that does no damage. Win a Prowess contest as well, and the weapon drops.',
    ],
    freeAttack: [
      'Free attack',
      'A blow at someone who leaves close combat. It costs the attacker no action.',
    ],
    koCheck: ['KO check', 'A TN4 Resolve roll on losing the last Vitality. Failing it is a knockout.'],
    lethal: [
      'Lethal force',
      'Anything but a Grapple, Trip, Disarm, stun grenade, EMP or blaster on stun; fists count. A suspect whom it knocks out is dead. It costs IAP unless they attacked first, or are a known fabricant Fleeing.',
    ],
    stun: [
      'Set to stun',
      'A blaster’s non-lethal setting. A suspect whom it knocks out is arrested, not killed. Switching is a Free action.',
    ],
    coupDeGrace: ['Coup de Grace', 'Finishing off someone who is knocked out.'],
    knockback: [
      'Knockback',
      'An optional rule: a hit worth 4 or more Vitality takes TN4 Prowess, or throws its target 2 cm and knocks them down.',
    ],
  },
  Conditions: {
    down: [
      'Down',
      'Prone or knocked down: crawling at half speed, easier to strike and harder to shoot. Getting up costs 2 cm.',
    ],
    stunned: [
      'Stunned',
      'Able to move or to act, but not both, until a TN3 Resolve roll at the start of a turn clears it.',
    ],
    burning: [
      'Burning',
      'A DN3 hit at the start of each turn. Step clear of the fire, then spend the action to put it out.',
    ],
    restrained: ['Restrained', 'Held by a Grapple, and able only to try a TN5 roll each turn to break free.'],
    knockedOut: [
      'Knocked out',
      'Out of the mission unless a med kit brings them round. In a campaign, they roll for injury afterwards.',
    ],
    takenOut: ['Taken out', 'Finished off while knocked out. The injury roll is at −2, not −1.'],
    arrested: [
      'Arrested',
      'In custody. Someone who surrendered stays put; anyone restrained or stunned out tries TN5 Resolve each round to get up again.',
    ],
  },
  Suspects: {
    suspect: [
      'Suspect',
      'Anyone on the board whom the team may have to deal with. A minor one knows little; a major one is tougher, and gives more evidence.',
    ],
    subroutine: [
      'Subroutine',
      'A suspect’s state of mind: Normal, Fleeing or Hostile. With who they can see, it picks the table that a D6 reads their action from.',
    ],
    normal: [
      'Normal',
      'Going about their business, and open to questions. Using force on a Normal human costs IAP.',
    ],
    fleeing: [
      'Fleeing',
      'Trying to get away, and gone for good at the edge of the board. Non-lethal force is allowed.',
    ],
    hostile: [
      'Hostile',
      'Fighting the team. Non-lethal force is allowed, and lethal force once they have attacked.',
    ],
    lead: ['Lead', 'Someone whom the mission wants the team to walk up to and hear out.'],
    wanted: [
      'Wanted',
      'Someone whom the team has grounds to arrest: the mission’s target, a runner, a gunman or anyone who turned Hostile.',
    ],
    humanity: [
      'Humanity',
      'Whether a suspect is human or a fabricant. The law counts them as human until a test shows otherwise.',
    ],
    fabricant: [
      'Fabricant',
      'An artificial person, with few rights. Once known as one, a suspect is stronger and may be subdued without cause.',
    ],
    verbalTest: [
      'Verbal test',
      'A TN2 Question roll, in contact with a Normal suspect, that shows their humanity. It can be tried again.',
    ],
    scan: [
      'Scan',
      'A TN4 Process Evidence roll with a scanner, within 10 cm, that shows a suspect’s humanity. There is one try.',
    ],
    primeSuspect: [
      'Prime suspect',
      'The figure behind the case, whose influence changes every mission until the finale.',
    ],
  },
  Evidence: {
    evidence: [
      'Evidence',
      'What missions earn, in five kinds. It pays for warrants, for harder missions and at last for the finale.',
    ],
    people: ['People', 'Evidence from witnesses and small-time suspects.'],
    place: ['Place', 'Evidence from crime scenes: casings, fibres, camera footage.'],
    electronic: ['Electronic', 'Evidence from the network’s computers and files.'],
    financial: ['Financial', 'Evidence of money moving to or from the prime suspect.'],
    physical: ['Physical', 'Evidence that ties the prime suspect directly to a crime.'],
  },
  Officers: {
    points: [
      'Points',
      'What an officer is built with: 50 as a rule, and 70 for pen and paper. Rival teams score them for each officer put down.',
    ],
    background: [
      'Background',
      'An officer’s life outside the job. It is optional, and most bring a drawback with their benefit.',
    ],
    training: ['Training', 'What an officer learned at the academy. Most give two perks and one pitfall.'],
    perk: ['Perk', 'A die that a training adds to a skill.'],
    pitfall: ['Pitfall', 'A die that a training takes from a skill.'],
    division: [
      'Division',
      'The part of the Department where an officer serves. Each has a benefit of its own.',
    ],
    trait: ['Trait', 'A special ability, bought once with points.'],
    backup: [
      'Backup',
      'A helper hired for one mission, who acts straight after their officer. They have no Fate, and their knockout costs that officer 1 IAP.',
    ],
    warrant: [
      'Warrant',
      'An advantage bought for one mission with evidence or Budget. A mission allows two.',
    ],
  },
  'The campaign': {
    campaign: [
      'Campaign',
      'A whole case. Gather the evidence for the finale, and win it before the Budget runs out.',
    ],
    budget: [
      'Budget',
      'The money and time left for the case. Missions, gear and healing spend it, and at 0 the case is lost.',
    ],
    iap: [
      'IAP',
      'Internal Affairs points, earned by unjustified force and by bullying witnesses. In a campaign, each is a die rolled against that officer after the mission.',
    ],
    internalAffairs: [
      'Internal Affairs',
      'The last step of a campaign turn. Each officer rolls a die for each IAP: more goals mean worse, from a warning to being fired.',
    ],
    finale: ['Finale', 'The prime suspect’s own mission, bought with evidence. Winning it wins the case.'],
    postBattle: [
      'Post-battle',
      'After a mission, each casualty rolls a D6 for injury, helped by Resolve, and can die. Then experience is handed out.',
    ],
    burnFate: ['Burning Fate', 'Giving up Fate for the rest of the case, for +1 each on an injury roll.'],
    experience: [
      'Experience',
      'One each for surviving a mission, knocking someone out and finding evidence. Every 5 earn a bump.',
    ],
    bump: ['Bump', 'A lasting improvement, from the Fighter or the General table.'],
    station: [
      'Station',
      'Between missions, officers question prisoners, combine evidence, ask for Budget or heal. The first action is free, and others cost 3 Budget.',
    ],
    interrogation: [
      'Interrogation',
      'One threshold roll at the station for a prisoner’s evidence. A dead fabricant’s data bank can be scanned instead.',
    ],
    combine: [
      'Combining evidence',
      'A TN3[5] Process Evidence roll that makes two points into one of a rarer kind. Going over destroys them.',
    ],
    probation: ['Probation', 'Internal Affairs keeps the officer off the next mission.'],
    standIn: ['Stand-in', 'A free state police officer, played in place of one who is off duty.'],
  },
} as const;

type Sections = typeof SECTIONS;
export type TermId = { [Heading in keyof Sections]: keyof Sections[Heading] }[keyof Sections];

interface Entry {
  readonly name: string;
  readonly meaning: string;
}

const ENTRIES = Object.entries(SECTIONS).flatMap(([heading, terms]) =>
  Object.entries<readonly [string, string]>(terms).map(([id, [name, meaning]]) => ({
    id,
    heading,
    name,
    meaning,
  })),
);

/** Attributes, skills, evidence kinds and subroutines have the ids that the rules give them. */
export const GLOSSARY = Object.fromEntries<Entry>(ENTRIES.map((entry) => [entry.id, entry])) as Readonly<
  Record<TermId, Entry>
>;

export const GLOSSARY_BY_HEADING = [...Map.groupBy(ENTRIES, ({ heading }) => heading)];

const OTHER_NAMES: readonly (readonly [RegExp, TermId])[] = [
  [/^(hard|soft) cover/i, 'cover'],
  [/^(point blank|short|medium|long|extreme)(,| range|$)/i, 'range'],
  [/crowd/i, 'crowd'],
  [/^free actions/i, 'freeAction'],
  [/^(knocked down|prone)/i, 'down'],
  [/^(stunned out|surrendered)/i, 'arrested'],
  [/^pinned/i, 'restrained'],
];

/** The term that a label from the rules names, such as a part of a pool or a condition. */
export function termNamed(label: string): Entry | undefined {
  const other = OTHER_NAMES.find(([pattern]) => pattern.test(label));
  return (
    ENTRIES.find(({ name }) => name.toLowerCase() === label.toLowerCase()) ?? (other && GLOSSARY[other[1]])
  );
}
