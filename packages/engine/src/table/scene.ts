/** Where a piece is: at a point on a measured board, or in a zone. */
export interface Token {
  readonly x?: number;
  readonly y?: number;
  readonly facing?: number;
  readonly zone?: string;
  readonly cluster?: string;
}

export interface TurnSlot {
  readonly order: number;
  readonly score: number;
}

/** A game as one viewer may see it. What changes often is typed; the rest is small JSON documents. */
export interface Scene {
  readonly tokens: Readonly<Record<string, Token>>;
  readonly turnOrder: Readonly<Record<string, TurnSlot>>;
  readonly docs: Readonly<Record<string, unknown>>;
}
