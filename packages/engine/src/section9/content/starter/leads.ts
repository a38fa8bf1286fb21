import type { Lead } from '../../public/plan.ts';
import { paragraphs } from './prose.ts';

export const LOCATIONS: readonly Lead[] = [
  {
    id: 'flat',
    name: 'The Varga apartment',
    description:
      'Forty-one floors up, with a view of the sea wall. Two cups stand on the table. The hall carpet has been shampooed so often that it has changed color.',
    gmNotes:
      'Noor Varga lets them in and follows them from room to room. The door panel keeps its own log. Emil’s study is locked, and she does not know that the key is in his dressing gown.',
    knownAtStart: true,
  },
  {
    id: 'clinic',
    name: 'Stillwater Sleep Clinic',
    description:
      'Prosthetic bodies do not tire, but the brains in them do. For a monthly fee, Stillwater puts its clients under at home and tunes them while they dream. The lobby smells of cedar.',
    gmNotes:
      'Dr. Lindqvist offers tea and no records. The receptionist is bored and likes to be asked things. The sleep server is in the basement: a warrant takes until tomorrow, so open “The sleep server” if they want it today.',
    knownAtStart: true,
  },
  {
    id: 'steps',
    name: 'The Tide Steps',
    description:
      'Ninety stone stairs, going down the wrong side of the sea wall. The body is still here under a foil sheet, because two precincts each say that it is the other’s.',
    gmNotes:
      'One cold constable, glad to be sent for coffee. Varga’s cyberbrain has a few hours of charge left. He was laid here with his hands folded and a coat under his head: say so, and let them wonder. Sprat watches from a skiff.',
    knownAtStart: true,
  },
  {
    id: 'shallows',
    name: 'The Shallows',
    description:
      'Eleven streets below sea level, blank on the city’s map. There is a school in a bus and a barber on a raft. Today everyone is carrying furniture upstairs, and those with no upstairs are helping.',
    gmNotes: paragraphs(
      'Give each agent one small encounter. A man asks for help with a piano. A girl is chalking tonight’s water line on the school, above her own head. Somebody presses a bowl of noodles on the most heavily armed agent.',
      'Why not leave? The only stairs come out at a checkpoint, and whoever is scanned there is deported. Most know about the night shift. Nobody is proud of it.',
    ),
    knownAtStart: false,
  },
  {
    id: 'station',
    name: 'Pump Station Six',
    description:
      'A brick cathedral on the sea wall, with a Halcyon seal on the gate. The seal has been cut and neatly wired back. Inside, somebody has been sweeping.',
    gmNotes:
      'Empty by day. Thirty pairs of gloves hang drying, each under a name. A candle burns under the one empty hook. If the agents wait here, Ansah comes at dusk with her sandwiches. Let them prepare the ground for Halcyon.',
    knownAtStart: false,
  },
];

export const PEOPLE: readonly Lead[] = [
  {
    id: 'oyelaran',
    name: 'Controller Oyelaran',
    description: 'Section 9’s duty officer, in the thirtieth hour of her shift.',
    gmNotes: paragraphs(
      'WANTS the hacking stopped, and no minister on the phone. VOICE: flat, no adjectives, always eating. “Is that something you know, or something you feel?”',
      'She can have any record in ten minutes, so use her to hand over a missed clue. She cannot get a warrant, a pump or a diver before morning. Asked to make the choice, she says: “My orders are to end it. I am not there. You are.”',
    ),
    knownAtStart: true,
  },
  {
    id: 'noor',
    name: 'Noor Varga',
    description: 'The widow. She teaches mathematics, and has not sat down since the police called.',
    gmNotes: paragraphs(
      'WANTS to hear that it was not another woman, and then wants a name. VOICE: exact, correcting her own tenses. “He is a very dull man. Was. I liked it.”',
      'She saw the wet footprints for weeks and cleaned them up without asking. Have her make one agent promise to come back and tell her the truth.',
    ),
    knownAtStart: true,
  },
  {
    id: 'lindqvist',
    name: 'Dr. Lindqvist',
    description: 'Stillwater’s owner. He has a beautiful voice, and bites his nails.',
    gmNotes: paragraphs(
      'WANTS the clinic’s name kept out of it. VOICE: a murmur, never a plain word. “We prefer not to say asleep.”',
      'He noticed the wear on his clients’ bodies two weeks ago, and billed them for it. He folds at a threat of publicity or a promise of discretion. Once the agents leave, he calls Roake.',
    ),
    knownAtStart: true,
  },
  {
    id: 'sprat',
    name: 'Sprat',
    description: 'The ferry kid who reported the body. Thirteen or so, shivering, with no coat.',
    gmNotes: paragraphs(
      'WANTS to protect Auntie Teru, and to be told that it was nobody’s fault. VOICE: fast, with a price on everything. “Looking’s free. Pointing’s ten.”',
      'Sprat rows the sleepers in each night, and rowed Varga out. The coat under his head is Sprat’s. Return it, or say something kind about it, and no Test is needed.',
    ),
    knownAtStart: true,
  },
  {
    id: 'junia',
    name: 'Junia Bell',
    description:
      'A cellist of twenty-six, prosthetic since a childhood illness. Her hands have begun to shake.',
    gmNotes: paragraphs(
      'WANTS her hands back before Friday’s audition. VOICE: jokes when frightened. “It’s the only thing I own, and I’m still paying for it.”',
      'She signed nothing and has never heard of the Shallows. Told the truth, she is sick with anger. Then she asks how many people live there, and wishes that she had not.',
      'If they guard her or close her cyberbrain, she stays home. Honor that. Ansah then needs another pair of fine hands for the governor: an agent’s, or those of Mr. Adeyemi, eighty, who has the same seal.',
    ),
    knownAtStart: false,
  },
  {
    id: 'roake',
    name: 'Lucian Roake',
    description: 'Halcyon Reclamation’s site director. His office has a model of the marina that is to come.',
    gmNotes: paragraphs(
      'WANTS tonight to be weather. VOICE: warm, reasonable, first names. “Nobody lives there. I can show you the census.”',
      'All that he has done is legal, and he did post notices, online, to people with no accounts. He offers a trade: he gives them the hacker, and they stay away until four. He calls Dray off only if he believes that his own name will be in the news, and the valuation with the work order would do it.',
    ),
    knownAtStart: false,
  },
  {
    id: 'ansah',
    name: 'Teruko Ansah',
    description: 'Seventy-one. Night technician at Stillwater, and before that the keeper of a pump station.',
    gmNotes: paragraphs(
      'WANTS one more night, and will then plead guilty to everything. VOICE: a foreman’s, and calls everyone “pet”. “I wrote forty letters. I’d like that taken down.”',
      'She never lies and never runs. She knows each sleeper’s name and sends them home washed. She did not know about the seals. Shown the recall, she is silent for a while, and then says that it changes nothing. Do not make her a saint: she has read their dreams, and she enjoyed making the first twelve shovel.',
      'Arrested early, she warns them that the shift starts by itself at one, and that without her it will work blind. Play “High water” with her in handcuffs.',
    ),
    knownAtStart: false,
  },
];
