import type { Role } from '@stakeout/engine/table';
import type { Admission, Failure, Invitation, NewTable, Reply, SeatPass } from '../messages.ts';

const TIMEOUT_MS = 8000;
const NO_ANSWER: Failure = { ok: false, code: 'unavailable', reason: 'The server is not answering.' };

/** The server's HTTP routes. `baseUrl` ends with a slash. Secrets go in the body, never in a URL that gets logged. */
export class Api {
  readonly baseUrl: string;

  constructor(baseUrl: string) {
    this.baseUrl = baseUrl;
  }

  createTable(table: NewTable): Promise<Reply<SeatPass>> {
    return this.post('tables', table);
  }

  readInvite(invite: string): Promise<Reply<Invitation>> {
    return this.post('invites/read', { invite });
  }

  acceptInvite(invite: string, name: string, role: Role): Promise<Reply<SeatPass>> {
    return this.post('invites/accept', { invite, name, role });
  }

  reserveSeat(pass: SeatPass): Promise<Reply<Admission>> {
    return this.post('seats/reserve', { tableId: pass.tableId, token: pass.token, viewAs: pass.viewAs });
  }

  reissueSeat({ tableId, token }: SeatPass, seat: string): Promise<Reply<SeatPass>> {
    return this.post('seats/reissue', { tableId, token, seat });
  }

  /** The new one arrives on the host's sockets. */
  replaceInvite({ tableId, token }: SeatPass): Promise<Reply> {
    return this.post('invites/replace', { tableId, token });
  }

  deleteTable({ tableId, token }: SeatPass): Promise<Reply> {
    return this.post('tables/delete', { tableId, token });
  }

  exportTable(pass: SeatPass): Promise<Reply<{ file: Blob }>> {
    return this.fetchFile('POST', 'tables/export', pass);
  }

  readPicture(pass: SeatPass, id: string): Promise<Reply<{ file: Blob }>> {
    return this.fetchFile('GET', `pictures/${encodeURIComponent(id)}`, pass);
  }

  private fetchFile(
    method: string,
    route: string,
    { tableId, token }: SeatPass,
  ): Promise<Reply<{ file: Blob }>> {
    const init = { method, headers: { authorization: `Bearer ${tableId}.${token}` } };
    return this.request(route, init, async (response) =>
      response.ok ? { ok: true, file: await response.blob() } : response.json(),
    );
  }

  private post<Value>(route: string, body: object): Promise<Reply<Value>> {
    const init = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    };
    return this.request(route, init, (response) => response.json());
  }

  private async request<Value>(
    route: string,
    init: RequestInit,
    read: (response: Response) => Promise<unknown>,
  ): Promise<Reply<Value>> {
    try {
      const reply = (await read(
        await fetch(new URL(`api/${route}`, this.baseUrl), init),
      )) as Reply<Value> | null;
      // A proxy's own error may be JSON too, and must not pass for a final refusal.
      return typeof reply?.ok === 'boolean' ? reply : NO_ANSWER;
    } catch {
      return NO_ANSWER;
    }
  }
}
