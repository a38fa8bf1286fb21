/** What both servers are asked to do. */
export const WORK = { seats: 6, tokens: 60, hidden: 20, logLines: 50 } as const;

export interface PlayedTable {
  /** Moves a token that everyone sees and logs a line. It gives the time until every client showed the move. */
  readonly move: () => Promise<number>;
  readonly leave: () => void;
}
