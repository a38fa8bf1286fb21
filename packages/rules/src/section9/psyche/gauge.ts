/** Levels run from 1, a D4, to 5, a D12. */
export interface Aspect {
  readonly name: string;
  readonly permanent: number;
  readonly temporary: number;
}

export interface Synthesis {
  readonly aspects: readonly [Aspect, Aspect];
  readonly crisis: { readonly aspect: 0 | 1; readonly isUltimate: boolean } | null;
}

/** Synthesis Conflict. The first is the more influential. */
export function newSynthesis(stronger: string, weaker: string): Synthesis {
  return {
    aspects: [
      { name: stronger, permanent: 1, temporary: 1 },
      { name: weaker, permanent: 1, temporary: 0 },
    ],
    crisis: null,
  };
}
