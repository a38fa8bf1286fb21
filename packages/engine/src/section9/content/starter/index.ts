import type { MissionPlan } from '../../public/plan.ts';
import { STARTER_MISSION_ID, STARTER_MISSION_TITLE } from '../../public/prep.ts';
import { CLUES } from './clues.ts';
import { ENDINGS } from './endings.ts';
import { HANDOUTS } from './handouts.ts';
import { LOCATIONS, PEOPLE } from './leads.ts';
import { paragraphs } from './prose.ts';
import { SCENES } from './scenes.ts';

/** Our own (R67). */
export const STARTER_MISSION: MissionPlan = {
  id: STARTER_MISSION_ID,
  title: STARTER_MISSION_TITLE,
  briefing: paragraphs(
    'Emil Varga, actuary, fifty-eight, went to bed on the forty-first floor. At dawn he was found on the Tide Steps, nine kilometers away, drowned. He was wearing pajamas, somebody else’s work gloves, and a re-breather in perfect order.',
    'The police have it down as sleepwalking. Section 9 thinks that somebody walked him there. Find out who, and whether he was the only one.',
  ),
  summary: paragraphs(
    'THE TRUTH. Halcyon Reclamation has bought the Shallows, a district below sea level where four thousand people live without papers. Evicting them would take years, so Halcyon shut Pump Station Six and is waiting for tonight’s spring tide.',
    'Teruko Ansah kept that station for thirty-four years. She is repairing it in secret, but the gallery is under water and only full prosthetic bodies are heavy and strong enough to work there. Nobody in the Shallows owns one. So she took a night job at the Stillwater clinic, and borrows its clients while they sleep. She began with the twelve who signed the district away. They were not enough, and now there are thirty-one. Last night Varga’s neck seal failed.',
    'TONIGHT the sleepers walk at one, Halcyon’s crew comes at two to blow the station up, and the tide peaks at 03:40. If the sleepers work, the Shallows stays dry and Junia Bell probably dies as Varga did. If the agents free them, it floods.',
    'RUNNING IT. Briefing, 10 minutes. The three leads and what they open, 70. The sleep server, 25. A rest, 10. The gate, 30. High water, 25. An ending, 10. Short of time, cut the server and the rest. Any one lead is enough to reach the end. Let them meet Junia and see the Shallows first: the choice needs both faces.',
  ),
  issued: [
    'diving-suit',
    'diving-suit',
    'stun-gun',
    'attack-coupling',
    'handheld-flashlight',
    'first-aid-kit',
  ],
  scenes: [...SCENES, ...ENDINGS],
  locations: LOCATIONS,
  people: PEOPLE,
  clues: CLUES,
  handouts: HANDOUTS,
  reward: {
    requisition: 2,
    notes:
      'Give the full reward if the hacking has stopped by dawn and Oyelaran has a report that she can sign, true or not. Give 1 Requisition if she has a firefight or a dead sleeper to explain. Whatever they chose, give a Ghost-Whisper to each agent who argued for it and paid for it.',
  },
};
