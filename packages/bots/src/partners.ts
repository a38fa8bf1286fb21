import type { Partner } from '@stakeout/engine/table';
import { departmentPartner } from './department/partner.ts';
import { section9Partner } from './section9/partner.ts';

const PARTNERS: readonly Partner[] = [departmentPartner, section9Partner];

export function findPartner(game: string): Partner | undefined {
  return PARTNERS.find((partner) => partner.game === game);
}
