export type RefusalCode = 'malformed' | 'not-allowed' | 'not-now' | 'illegal' | 'unavailable';

/** An illegal command is a value, never a throw. The reason is shown to the player as it is. */
export interface Refusal {
  readonly ok: false;
  readonly code: RefusalCode;
  readonly reason: string;
}

export type Result<Value> = ({ readonly ok: true } & Value) | Refusal;

export function refuse(reason: string, code: RefusalCode = 'illegal'): Refusal {
  return { ok: false, code, reason };
}
