import type { PlannedScene } from '../../public/plan.ts';
import { paragraphs } from './prose.ts';

const LAST_WORDS =
  'Then ask each player for one image of their agent that morning, and ask who goes to see Noor Varga, and what they tell her.';

function ending(id: string, title: string, readAloud: string, notes: string): PlannedScene {
  return { id, title, phase: 'denouement', readAloud, gmNotes: paragraphs(notes, LAST_WORDS), map: null };
}

export const ENDINGS: readonly PlannedScene[] = [
  ending(
    'dry-streets',
    'Dry streets',
    'At dawn the people of the Shallows carry their furniture back downstairs. Twenty-nine sleepers wake in their own beds, a little stiff. On the Tide Steps there is a foil sheet, with a coat folded under one end. Teruko Ansah holds out her wrists.',
    'If they let it run. Oyelaran asks what time they reached the station, and waits with her pen lifted. Roake has pictures of them going in, and will want a favor one day. The next spring tide is in a month.',
  ),
  ending(
    'by-the-book',
    'By the book',
    'Thirty people climb out of the water, and are given blankets. Behind them the pumps run down. It makes less noise than you expected. By five the Shallows is a lake with roofs in it, and Sprat is rowing from one to the next, calling names. The morning news reports no registered casualties.',
    'If they ended it. About two hundred die, or forty if the agents spent the night getting people out: play that, with a Test each. They are commended. Junia sends tickets. The valuation could still ruin Roake, if somebody leaked it.',
  ),
  ending(
    'volunteers',
    'Volunteers',
    'Some of them scream, and some go up the stairs without a word. You cannot blame them. But a man in silk pajamas, who once signed something, looks at his ruined palms and asks which wheel is his. By morning some streets are gone, and some are not. Everyone knows who chose which.',
    'If they woke the sleepers. Make the players say which is lost: the school’s streets, the infirmary’s or the market’s. Thirty rich witnesses now know that the district exists. Half of them sue Halcyon, and the others sue Section 9. If Junia stayed at the governor, roll a die in the open: she lives on an even number.',
  ),
  ending(
    'hands',
    'Hands',
    'You come up at ten past four, and cannot open your fingers. Ansah unbends them one at a time, and hangs your gloves on a hook with the others. She writes your name above it. The sleepers file past you toward home, not knowing that they were asked for anything, because they were not.',
    'If an agent went down. Nobody died at the governor, and Section 9 has used twenty-nine citizens as tools. Will they be told? Does Ansah go to prison, when nobody else can run the station? Section 9 replaces a lost arm, and asks how it was lost.',
  ),
];
