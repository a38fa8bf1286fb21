/** Something that a Disguise Artist or a Forger has made for this figure. */
export interface Guise {
  readonly kind: 'disguise' | 'mask' | 'forgery';
  readonly subject: string;
}

/** What Specialty Skills have gained or lost during this mission. */
export interface Assets {
  readonly guises: readonly Guise[];
  /** Safe Houses that were found and vehicles that were wrecked, by their deeds' ids. */
  readonly lost: readonly string[];
}

const GUISES = { disguise: 'Disguise', mask: 'Mask', forgery: 'Forgery' } as const;

export function guiseName({ kind, subject }: Guise): string {
  return `${GUISES[kind]} (${subject})`;
}

export const NO_ASSETS: Assets = { guises: [], lost: [] };

/** For an agent's teammates, or its owner. */
export function knownAssets(assets: Assets, isOwner: boolean): Assets {
  return isOwner ? assets : { ...assets, lost: [] };
}
