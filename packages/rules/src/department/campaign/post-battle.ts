import { must, range, refuse, rollDie, type Procedure, type Refusal } from '../../core/index.ts';
import { officers, suspects, type Board } from '../board.ts';
import type { Tone } from '../events.ts';
import { lookUp, type D6Table } from '../dice/goals.ts';
import { isApprehended, isBackup, type Officer } from '../cast/models.ts';
import { fullFate, poolOf, withModifiers } from '../dice/pools.ts';
import { knownBoard } from '../secrets.ts';
import { hasTrait } from '../cast/traits.ts';
import type { Career } from './careers.ts';
import {
  careerOf,
  changeBudget,
  changeCareer,
  changeEvidence,
  editCase,
  NO_AFTERMATH,
  note,
  recordIn,
  type CasePlay,
  type Casework,
  type Casualty,
  type Prisoner,
} from './case.ts';
import { rollAtDesk } from './desk-rolls.ts';
import { earn, isDueBump } from './experience.ts';

export const HOSPITAL_BILL = 3;

export interface Injury {
  readonly name: string;
  readonly effect: string;
  readonly tone: Tone;
  readonly changes?: Partial<Career>;
  readonly experience?: number;
}

const LAID_UP: Injury = {
  name: 'Laid Up',
  effect: 'misses the next mission',
  tone: 'bad',
  changes: { absence: 'laid-up' },
};

/** The Investigation Campaign: Post-Battle Results. */
const POST_BATTLE_TABLE: D6Table<Injury> = [
  {
    upTo: 0,
    name: 'Dead',
    effect: 'a new officer takes the desk',
    tone: 'bad',
    changes: { gone: 'dead', iap: 0 },
  },
  { upTo: 1, ...LAID_UP },
  {
    upTo: 2,
    name: 'Serious Injuries',
    effect: '−2 cm Move and −1D to attack on the next mission',
    tone: 'bad',
    changes: { injury: 'serious-injuries' },
  },
  {
    upTo: 3,
    name: 'Light Injuries',
    effect: '−1 cm Move on the next mission',
    tone: 'plain',
    changes: { injury: 'light-injuries' },
  },
  { upTo: 5, name: 'Minor Scrapes', effect: 'no ill effects', tone: 'good' },
  { upTo: Infinity, name: 'Inspired Recovery', effect: '+1 experience', tone: 'good', experience: 1 },
];

/** Files the mission's results, and makes each casualty's Resolve roll. */
export function* fileReport(play: CasePlay, whole: Board): Procedure {
  const board = knownBoard(whole);
  const { ending, won, evidence } = board;
  const team = officers(board).filter(({ id }) => !isBackup({ id }));
  const inPerson = team.filter(({ standIn }) => !standIn);
  play.emit('everyone', { type: 'heading', text: 'Post-battle' });
  editCase(play, (file) => {
    Object.assign(must(file.history.at(-1)), { ending, won, evidence });
    Object.assign(file.aftermath, NO_AFTERMATH, {
      team: team.map(({ id }) => id),
      atStation: inPerson.filter((officer) => !isDown(officer)).map(({ id }) => id),
      prisoners: prisonersFrom(board),
    });
  });
  changeBudget(play, board.budget - play.world.file.budget);
  changeEvidence(play, evidence);
  for (const officer of Object.keys(play.world.file.careers))
    changeCareer(play, officer, { absence: null, injury: null });
  for (const officer of team) fileIap(play, officer);
  const isBattle = wasBattle(board);
  if (!isBattle) note(play, 'The team left before anything happened, and learned nothing.');
  for (const officer of inPerson) yield* fileOfficer(play, officer, isBattle);
}

/** A team that turns back before it meets anyone or finds anything has survived nothing (H-22). */
function wasBattle(board: Board): boolean {
  const team = officers(board);
  const turnedBack = board.ending === 'withdrew' || team.some(({ condition }) => condition === 'escaped');
  return (
    board.won ||
    !turnedBack ||
    team.some((officer) => isDown(officer) || officer.feats.length > 0) ||
    suspects(board).some(
      (suspect) => suspect.hasAttacked || suspect.lead === 'followed' || isApprehended(suspect),
    )
  );
}

function isDown({ condition }: Officer): boolean {
  return condition === 'knocked-out' || condition === 'dead';
}

/** Those taken alive can be questioned, and a dead fabricant scanned, unless the memory is gone. */
function prisonersFrom(board: Board): Prisoner[] {
  return suspects(board)
    .filter(
      (suspect) =>
        isApprehended(suspect) || (suspect.condition === 'dead' && suspect.humanity === 'fabricant'),
    )
    .filter(({ memoryWiped }) => !memoryWiped)
    .map(({ id, name, sex, rank, humanity, condition }) => ({
      id,
      name,
      sex,
      rank,
      humanity,
      isDataBank: condition === 'dead',
      tried: false,
    }));
}

function fileIap(play: CasePlay, { id, iap }: Officer): void {
  const career = careerOf(play.world.file, id);
  const isRepeated = career.warned && iap > 0;
  changeCareer(play, id, { iap: career.iap + iap + (isRepeated ? 1 : 0), warned: false });
  if (isRepeated)
    note(play, `${recordIn(play.world, id).name} had been warned, and takes 1 more IAP.`, 'bad');
}

function* fileOfficer(play: CasePlay, officer: Officer, isBattle: boolean): Procedure {
  const { id, profile, vitality, feats, condition, fellToStun } = officer;
  const experience = (isBattle ? 1 : 0) + feats.length;
  changeCareer(play, id, {
    missions: careerOf(play.world.file, id).missions + 1,
    wounds: profile.vitality - vitality,
  });
  if (!isDown(officer)) return earn(play, id, experience);
  const resolve = poolOf({ rules: play.world.rules, prime: null }, officer, 'recover', 'Resolve', {
    derived: 'resolve',
  });
  const pool = withModifiers(resolve, [
    { label: 'Violent Crimes', dice: hasTrait(officer, 'violent-crimes') ? 1 : 0 },
  ]);
  const { faces, goals } = yield* rollAtDesk(play, pool);
  const isTakenOut = condition === 'dead';
  const casualty: Casualty = {
    officer: id,
    state: isTakenOut ? 'taken-out' : 'knocked-out',
    byStun: fellToStun && !isTakenOut,
    faces,
    parts: pool.parts,
    goals,
    experience,
    outcome: null,
  };
  return editCase(play, ({ aftermath }) =>
    Object.assign(aftermath, { casualties: [...aftermath.casualties, casualty] }),
  );
}

export function injuryModifier({ state, goals }: Casualty, burn: number): number {
  return (state === 'taken-out' ? -2 : -1) + Math.floor(goals / 2) + burn;
}

/** What each face of the D6 would mean. A stun never kills (R-61). */
export function injuriesByFace(casualty: Casualty, burn: number): Injury[] {
  return range(1, 6).map((face) => {
    const { row } = lookUp(POST_BATTLE_TABLE, face + injuryModifier(casualty, burn));
    return row.changes?.gone && casualty.byStun ? LAID_UP : row;
  });
}

export function awaitingInjury({ file }: Casework, officer: string): Casualty | undefined {
  return file.aftermath.casualties.find((casualty) => casualty.officer === officer && !casualty.outcome);
}

export function injuryProblem(work: Casework, officer: string, burn: number): Refusal | undefined {
  const record = recordIn(work, officer);
  const fate = fullFate(work.rules, record);
  if (!awaitingInjury(work, officer)) return refuse(`${record.name} has no injury to roll for.`);
  return burn > fate ? refuse(`${record.name} has ${fate} Fate to burn.`) : undefined;
}

/** Fate is burned after the Resolve roll and before the D6 (R-61). */
export function* rollInjury(play: CasePlay, officer: string, burn: number): Procedure {
  const casualty = must(awaitingInjury(play.world, officer));
  const face = yield* rollDie(`injury:${officer}`);
  const { name, effect, tone, changes, experience = 0 } = must(injuriesByFace(casualty, burn)[face - 1]);
  const text = `${name}: ${effect}.`;
  play.emit('everyone', {
    type: 'table-roll',
    face,
    text: `Post-battle table, for a total of ${face + injuryModifier(casualty, burn)}.`,
  });
  changeCareer(play, officer, {
    ...changes,
    fateBurned: careerOf(play.world.file, officer).fateBurned + burn,
  });
  editCase(play, ({ aftermath }) => {
    must(aftermath.casualties.find((each) => each.officer === officer)).outcome = {
      faces: [face],
      text,
      tone,
    };
  });
  const rolls = `${burn > 0 ? `burns ${burn} Fate and ` : ''}rolls for injury`;
  note(play, `${recordIn(play.world, officer).name} ${rolls}. ${text}`, tone);
  if (!changes?.gone) earn(play, officer, casualty.experience + experience);
}

/** Whom the step is waiting for. */
export function postBattleQueue(work: Casework): string[] {
  return work.file.aftermath.team.filter(
    (officer) => awaitingInjury(work, officer) ?? isDueBump(work, officer),
  );
}

/** The Investigation Campaign: Healing Vitality. The knocked out have no action, so this is automatic (R-57). */
export function payHospital(play: CasePlay): void {
  for (const { officer } of play.world.file.aftermath.casualties) {
    if (careerOf(play.world.file, officer).gone) continue;
    changeCareer(play, officer, { wounds: 0 });
    changeBudget(play, -HOSPITAL_BILL);
    note(
      play,
      `The hospital bills ${HOSPITAL_BILL} Budget for ${recordIn(play.world, officer).name}.`,
      'bad',
    );
  }
}
