/** What both servers are asked to do. */
export const WORK = { seats: 6, tokens: 60, hidden: 20, logLines: 50 } as const;

export interface PlayedTable {
  /** Moves a token that everyone sees and logs a line. It resolves once every client shows the move. */
  readonly move: () => Promise<void>;
  readonly leave: () => void;
}
