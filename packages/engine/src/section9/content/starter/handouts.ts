import type { Handout } from '../../public/plan.ts';
import { paragraphs } from './prose.ts';

export const HANDOUTS: readonly Handout[] = [
  {
    id: 'police-report',
    title: 'Police report',
    text: paragraphs(
      'VARGA, Emil, 58. Full prosthetic body, six years old. Found 05:52 on the Tide Steps by a minor, who gave no name.',
      'Salt water in the brain case, none in the mask. No marks of violence. Palms worn through to the mesh. Wife states that he never did manual work, and slept very well, being a client of the Stillwater clinic.',
      'Finding: misadventure while asleep. No further action.',
    ),
    knownAtStart: true,
  },
  {
    id: 'door-log',
    title: 'Door log, apartment 4106',
    text: paragraphs(
      'MON  out 01:04, in 04:51\nTUE  out 01:04, in 04:49\nWED  out 01:04, in 04:58. Shower, 22 minutes.\nTHU  out 01:04, in 04:50. Resident watered the plants.\nFRI  out 01:04',
      'The door is waiting for the resident.',
    ),
    knownAtStart: false,
  },
  {
    id: 'valuation',
    title: 'Valuation of Parcel 88',
    text: paragraphs(
      'For L. Roake, Halcyon Reclamation. Confidential.',
      'Clearance through the courts: nine years. Clearance by withdrawal of pumping: one spring tide.\nRegistered occupants: 0.\nExpected deaths, other: 140 to 310.\nLiability for the above: 0.',
      'E. Varga, and eleven countersignatures. In the margin, in pencil: “Checked it again. The arithmetic is right.”',
    ),
    knownAtStart: false,
  },
  {
    id: 'recall',
    title: 'Recall notice',
    text: paragraphs(
      'Dear valued owner,',
      'In rare cases, the C-40 neck seal may admit water after repeated immersion below ten meters. There are no warning signs. Rain and bathing are perfectly safe.',
      'As this is unlikely to affect your lifestyle, we will replace it at your next yearly service.',
    ),
    knownAtStart: false,
  },
  {
    id: 'roster',
    title: 'Night shift roster',
    text: paragraphs(
      'Sluice one: the signers. Work them hard.\nSluice two: Mrs. Oduya (bad hip, left side only). The Pell twins (keep together). Mr. Adeyemi (nightmares, talk to him).\nSluice three: the new ones. Sorry.\nGovernor: Miss Bell. Nobody else has the touch.',
      'Everyone washed and home by five.',
      'Varga, E. The name is not crossed out.',
    ),
    knownAtStart: false,
  },
  {
    id: 'tide-notice',
    title: 'Notice on the school bus',
    text: paragraphs(
      'HIGH WATER 03:40 TONIGHT.',
      'Children to the roof of the net loft by midnight. Bring a blanket and your name on a string.\nIf you have an upstairs, chalk on your door how many it will take.\nIf you cannot be moved, tell Mrs. Quill, and somebody will sit with you.',
      'DO NOT GO UP THE STEPS. THEY ARE SCANNING.',
    ),
    knownAtStart: false,
  },
  {
    id: 'order',
    title: 'Halcyon work order 5512',
    text: paragraphs(
      'To Capt. I. Dray. Demolish unsafe structure, Pump Station Six, at 02:00. The building is certified empty. Do not enter the lower levels. Any figures seen are stolen maintenance androids.',
      'Attached, and not forwarded: “Lindqvist confirms about thirty of his clients inside from 01:30. Regrettable, but it does remove the witnesses. L.R.”',
    ),
    knownAtStart: false,
  },
  {
    id: 'letter',
    title: 'The fortieth letter',
    text: paragraphs(
      'To the Harbor Office. Dear Sir or Madam,',
      'Further to my thirty-nine letters. The station needs three motors and a diver for a month. I have priced it, and it comes to less than your fountain. If I do not hear from you, I shall have to make my own arrangements.',
      'Yours faithfully, T. Ansah (Keeper, retired).',
      'Stamped: RETURNED. NO SUCH DISTRICT.',
    ),
    knownAtStart: false,
  },
];
