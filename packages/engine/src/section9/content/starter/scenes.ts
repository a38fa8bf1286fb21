import type { PlannedScene } from '../../public/plan.ts';
import { CLINIC, GATE, STATION } from './maps.ts';
import { paragraphs } from './prose.ts';

export const SCENES: readonly PlannedScene[] = [
  {
    id: 'briefing',
    title: 'A drowned man',
    phase: 'instigation',
    startsAt: '09:00',
    readAloud: paragraphs(
      'Controller Oyelaran is eating cold noodles over the photographs. She turns one toward you with a chopstick: a pair of expensive hands, worn through at the palms.',
      '“That is three weeks of hard labor, on a man who paid somebody to open his mail. He has a widow, he has a sleep clinic, and he is still lying on the steps. I have signed out two diving suits. Call it a feeling.”',
    ),
    gmNotes: paragraphs(
      'Ask each player in turn: when did your agent last wake up unsure that the body was theirs? Note the answers, and use them when they meet the sleepers.',
      'Point out the police report and the locker, let them requisition, and move on to the Investigation. They may split up: they share one net.',
    ),
    map: null,
  },
  {
    id: 'legwork',
    title: 'Three doors',
    phase: 'investigation',
    readAloud:
      'It has rained on Newport City for nine days. The gutters are running backward, and on every screen a cheerful presenter is explaining the spring tide. Where do you start?',
    gmNotes: paragraphs(
      'Give a clue to any sensible approach. A Test settles what it costs, never whether they get it. Each visit takes about two hours, and after five or six it is night.',
      'IF THEY STALL. Junia Bell rings Section 9, frightened. Or Sprat turns up, wanting the coat back. Or Roake invites them to lunch. Or it is one o’clock, and thirty people in nightclothes walk past.',
      'IF THEY GO SIDEWAYS. Shutting the clinic changes nothing, since Ansah has moved the links. If they trail a sleeper, go to “Halcyon at the gate”. If they try the city, an official is sorry, but there is no such district. The press will run it tomorrow. If they find real help, such as a Contact with divers or a Fuchikoma, let it hold one sluice, and never all three.',
      'COMPELS. Justice or Order: Roake’s trade is lawful, and would close the case by dinner. Compassion or Detachment: Noor asks for a promise, or Junia asks what is wrong with her. Technology or Humanity: Varga’s last minute is there to be lived again. Belonging or Solitude: a family in the Shallows sets a place for you.',
    ),
    map: null,
  },
  {
    id: 'server',
    title: 'The sleep server',
    phase: 'action',
    startsAt: '20:00',
    readAloud:
      'Stillwater closes at six. Through the side door you can see one lamp, and one watchman with a textbook. Under your feet, something is humming four hundred people to sleep. The laundry chute is propped open, and not by you.',
    gmNotes: paragraphs(
      'A hack, with a rival. The server has Barrier 7: being in the room Upgrades the attempt, and a cable is better still. Sneaking past the watchman is Reflexes and Stealthy against 4. Start rounds only when the contractor notices them.',
      'If he wipes the server, he has the roster in his own head. If he gets away too, he drops his Halcyon pass. On a Botch, an old woman’s voice says in the hacker’s ear: “Wipe your feet, pet. If you want me, I’m at Six.”',
      'COMPEL. Technology, Freedom or Power: the server would let you into any of four hundred dreams, and nobody would know.',
    ),
    map: CLINIC,
  },
  {
    id: 'slack-water',
    title: 'Slack water',
    phase: 'downtime',
    startsAt: '23:00',
    readAloud:
      'The rain stops at eleven. The harbor has drawn back farther than you have ever seen it, and lies there shining. There is nothing to be done for two hours.',
    gmNotes:
      'Ask where each agent spends the time, and with whom. Then ask each a question. Would you want to know, if it had been your body? What would you have done after the fortieth letter? Do not let them settle on a plan yet.',
    map: null,
  },
  {
    id: 'gate',
    title: 'Halcyon at the gate',
    phase: 'action',
    startsAt: '01:50',
    readAloud:
      'Ten to two. A gray launch is tied up at the station, and people in clean overalls are unrolling cable across the yard. A broad woman with a steel arm checks her watch. Beneath you, very slowly, something enormous begins to turn.',
    gmNotes: paragraphs(
      'Nobody has to fight. Dray thinks that the building is empty, and blows it in ten minutes.',
      'WAYS THROUGH. Show her the work order’s attachment, or one sleeper: no Test. Pull rank: Presence and Persuasive or Bureaucrat against 6, or 4 with the valuation. Cross the mud to the firing box: Reflexes and Stealthy against 5. Hack the box. Make Roake call it off.',
      'IF IT COMES TO GUNS. The riggers take cover, and give up when hurt. Dray needs two rounds at the box to fire. With three agents or fewer, leave out a rigger. If the charges do go off, one sluice is lost and the sleepers are unhurt: carry on.',
      'If Dray is won over, she asks what she can do. Her winch can hold one sluice.',
      'COMPEL. Sacrifice: walk into the yard with empty hands. Justice or Revenge: the lookout is leaving, and he is the only link to Roake.',
    ),
    map: GATE,
  },
  {
    id: 'high-water',
    title: 'High water',
    phase: 'action',
    startsAt: '02:00',
    readAloud: paragraphs(
      'The floor of the engine hall is a window onto green water. Far down, in a row of lamps, thirty people in masks and nightclothes lean on three iron wheels. Their hair drifts. Their eyes are shut. One of them is humming.',
      'An old woman in a cardigan does not look up from her console. “One hour,” she says. “Then I’ll come quietly. Or you can pull that plug, pet, and it’s your tide.”',
    ),
    gmNotes: paragraphs(
      'No rounds are needed. Lay out the facts, and let them argue. Three sluices, each saving a third of the Shallows. The governor must be worked, or none of it counts. Whoever is there has the bad seal. Nobody down there agreed to this.',
      'LET IT RUN. The district is saved, the sleeper at the governor dies, and the agents are party to it. Go to “Dry streets”.',
      'END IT. The sleepers go home whole. Go to “By the book”.',
      'WAKE THEM AND ASK. One agent speaks: Presence and Persuasive against 6. Enough stay for one sluice on a failure, two on a success. It is never three. Junia says no, unless they were honest with her earlier. If so, she says yes, and it may still kill her. Go to “Volunteers”.',
      'GO DOWN THEMSELVES. An agent in a diving suit can take the governor: three Tests of Reflexes and Dexterous or Mechanic, against 4, 5 and 6. Each failure is a choice between a Destroyed arm and a lost sluice. The other twenty-nine are still slaves for the night. Go to “Hands”.',
      'They will mix these. Good: let each idea save something, and keep one price. If they cannot decide, water comes over the sill, and Junia stops humming.',
      'COMPEL everyone, on the Aspect that goes against what they have just argued.',
    ),
    map: STATION,
  },
];
