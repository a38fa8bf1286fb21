import { must, range, refuse, type Refusal } from '../../core/index.ts';
import { ITEMS } from '../cast/armory.ts';
import type { BackupKind, Sex } from '../cast/models.ts';
import type { Briefing } from '../missions/briefing.ts';
import type { Deployed } from '../staging/deployment-order.ts';
import type { OfficerRecord } from '../cast/officers.ts';
import type { Hire, Outfitting } from './basket.ts';
import { isForbidden } from './kits.ts';

interface Backup {
  readonly name: string;
  /** What goes before the surname. */
  readonly rank: string;
  readonly summary: string;
  readonly budget: number;
  readonly issue: Pick<Deployed, 'weapons' | 'gear' | 'lockedToStun'>;
}

/** Missions: Backup. The prices are the book's; the gear is our own, like the stat blocks. */
export const BACKUP: Readonly<Record<BackupKind, Backup>> = {
  'lab-technician': {
    name: 'Lab technician',
    rank: 'Tech',
    summary: 'Processes evidence. Unarmed.',
    budget: 2,
    issue: { weapons: [], gear: [] },
  },
  'state-police': {
    name: 'State police',
    rank: 'Trooper',
    summary: 'One more pair of hands, with a slug pistol.',
    budget: 1,
    issue: { weapons: ['slug-pistol'], gear: [] },
  },
  'riot-officer': {
    name: 'Riot officer',
    rank: 'Sergeant',
    summary: 'Handles crowds. Stun blaster, stun grenades and heavy armor.',
    budget: 3,
    issue: { weapons: ['blaster-pistol', 'stun-grenades'], gear: ['heavy-armor'], lockedToStun: true },
  },
};

const ON_CALL: readonly (readonly [surname: string, sex: Sex])[] = [
  ['Dunn', 'female'],
  ['Eklund', 'male'],
  ['Farrow', 'female'],
  ['Guzman', 'male'],
  ['Hale', 'female'],
  ['Ivers', 'male'],
  ['Joshi', 'female'],
  ['Kovac', 'male'],
];

export const MOST_BACKUP = ON_CALL.length;

/** Backup cannot change its equipment, so a ban on any of it keeps that kind at home. */
function banOn(mission: Briefing, kind: BackupKind): Refusal | undefined {
  if (mission.forbids?.('backup')) return refuse('This mission allows no backup.');
  if (mission.bars?.includes(kind))
    return refuse(`This mission has no place for a ${BACKUP[kind].name.toLowerCase()}.`);
  const { weapons, gear } = BACKUP[kind].issue;
  const banned = [...weapons, ...gear].find((item) => isForbidden(mission, item));
  return banned && refuse(`This mission forbids their ${ITEMS[banned].name.toLowerCase()}.`);
}

export function hiresOf({ mission, team, basket }: Outfitting): Hire[] {
  return basket.backup.filter(
    ({ kind, officer }) => team.some(({ id }) => id === officer) && !banOn(mission, kind),
  );
}

export function freeSlot(outfitting: Outfitting): number | undefined {
  const hires = hiresOf(outfitting);
  return range(1, MOST_BACKUP).find((free) => hires.every(({ slot }) => slot !== free));
}

export function backupProblem(outfitting: Outfitting, kind: BackupKind): Refusal | undefined {
  return (
    banOn(outfitting.mission, kind) ??
    (freeSlot(outfitting) ? undefined : refuse(`A mission takes at most ${MOST_BACKUP} backup.`))
  );
}

/** It is free, and goes by its officer's id so that the same player runs it. */
export function deployedStandIn({ rules }: Outfitting, { id, name, sex }: OfficerRecord): Deployed {
  const profile = rules.statBlocks['state-police'];
  return { id, name: `${name}’s stand-in`, sex, profile, standIn: true, ...BACKUP['state-police'].issue };
}

export function deployedBackup({ rules, team }: Outfitting, { slot, kind, officer }: Hire): Deployed {
  const [surname, sex] = must(ON_CALL[slot - 1]);
  let name = `${BACKUP[kind].rank} ${surname}`;
  const taken = new Set(team.map((record) => record.name));
  while (taken.has(name)) name += ' Jr';
  return { id: `${officer}+${slot}`, name, sex, profile: rules.statBlocks[kind], ...BACKUP[kind].issue };
}
