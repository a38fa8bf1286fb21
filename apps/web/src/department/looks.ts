import { must } from '@stakeout/rules/core';
import {
  formatCm,
  inUnits,
  isApprehended,
  isStanding,
  SUBROUTINE_NAMES,
  WEAPONS,
  type Board,
  type EvidenceType,
  type Model,
  type Subroutine,
} from '@stakeout/rules/department';
import {
  Banknote,
  ChevronsRight,
  Cpu,
  DoorOpen,
  EyeOff,
  FingerprintPattern,
  Flag,
  Flame,
  Link2,
  MapPin,
  Minus,
  Moon,
  Users,
  X,
  type LucideIcon,
} from 'lucide-react';

/** A state is always an icon and a word, never a colour alone. */
export interface Status {
  readonly text: string;
  readonly Icon: LucideIcon;
  readonly tone: 'muted' | 'flee' | 'danger' | 'good';
}

export const SUBROUTINE_LOOKS: Readonly<Record<Subroutine, Status>> = {
  normal: { text: SUBROUTINE_NAMES.normal, Icon: Minus, tone: 'muted' },
  fleeing: { text: SUBROUTINE_NAMES.fleeing, Icon: ChevronsRight, tone: 'flee' },
  hostile: { text: SUBROUTINE_NAMES.hostile, Icon: Flame, tone: 'danger' },
};

const IN_CUSTODY: Readonly<Record<string, string>> = {
  restrained: 'Restrained',
  surrendered: 'Arrested',
  'knocked-out': 'Stunned out',
};

export function statusOf(model: Model): Status | undefined {
  if (model.side === 'police') {
    if (model.condition === 'escaped') return { text: 'Left', Icon: DoorOpen, tone: 'muted' };
    if (model.condition === 'restrained') return { text: 'Pinned', Icon: Link2, tone: 'danger' };
    if (model.condition === 'surrendered') return { text: 'Conceded', Icon: Flag, tone: 'muted' };
    if (model.condition === 'dead') return { text: 'Dead', Icon: X, tone: 'muted' };
    if (model.condition !== 'standing') return { text: 'Knocked out', Icon: Moon, tone: 'danger' };
    return model.hidden ? { text: 'Hidden', Icon: EyeOff, tone: 'muted' } : undefined;
  }
  if (isApprehended(model)) return { text: IN_CUSTODY[model.condition] ?? '', Icon: Link2, tone: 'good' };
  if (model.condition === 'dead') return { text: 'Dead', Icon: X, tone: 'muted' };
  return model.condition === 'escaped'
    ? { text: 'Escaped', Icon: DoorOpen, tone: 'muted' }
    : SUBROUTINE_LOOKS[model.subroutine];
}

export const EVIDENCE_ICONS: readonly (readonly [EvidenceType, LucideIcon])[] = [
  ['people', Users],
  ['place', MapPin],
  ['electronic', Cpu],
  ['financial', Banknote],
  ['physical', FingerprintPattern],
];

export function ailmentsOf(model: Model): string[] {
  const all = [model.burning && 'Burning', model.stunned && 'Stunned', model.prone && 'Down'];
  return isStanding(model) ? all.filter((ailment) => ailment !== false) : [];
}

/** All that is known of a model's state, a word or two each. */
export function notesOn(model: Model): string[] {
  const active = model.side === 'suspect' && isStanding(model) ? model : undefined;
  return [
    statusOf(model)?.text,
    active?.lead === 'open' && 'lead',
    model.side === 'suspect' && model.humanity !== 'unknown' && model.humanity,
    active?.wanted && 'wanted',
    ...ailmentsOf(model).map((ailment) => ailment.toLowerCase()),
    active && active.weapon !== 'fists' && WEAPONS[active.weapon].name.toLowerCase(),
  ].filter((note) => typeof note === 'string');
}

/** With more models than this, those who are alike share a line. */
const MOST_LINES = 5;

export function unnumbered({ name }: Pick<Model, 'name'>): string {
  return name.replace(/ \d+$/, '');
}

export function alike<Each extends Model>(
  models: readonly Each[],
  traits: (model: Each) => unknown,
): Each[][] {
  if (models.length <= MOST_LINES) return models.map((model) => [model]);
  return [...Map.groupBy(models, (model) => JSON.stringify([unnumbered(model), traits(model)])).values()];
}

export function nameOfGroup(group: readonly Model[]): string {
  const first = must(group[0]);
  return group.length > 1 ? `${unnumbered(first)} × ${group.length}` : first.name;
}

export function lengthIn({ rules }: Board, length: number): string {
  return inUnits(rules, formatCm(length));
}
