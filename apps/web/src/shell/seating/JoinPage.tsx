import type { Role } from '@stakeout/engine/table';
import type { Invitation, Reply } from '@stakeout/protocol';
import { useEffect, useState, type MouseEvent, type ReactNode } from 'react';
import { Cover } from '../home/Cover.tsx';
import type { GameClient } from '../game-client.ts';
import { noteInvite, recall, remember, rememberedTable, rememberTable } from './memory.ts';
import { NameField } from '../ui/NameField.tsx';
import { NoticePage, Warning } from '../ui/Notice.tsx';
import { api, redirectTo } from '../route.ts';
import { useTheme } from '../ui/theme.ts';
import { listOf } from '../ui/words.ts';

export function JoinPage({ invite, games }: { invite: string; games: readonly GameClient[] }): ReactNode {
  const [invitation, setInvitation] = useState<Reply<Invitation>>();
  const [name, setName] = useState(() => recall('name'));
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);

  useEffect(() => {
    void api.readInvite(invite).then((reply) => {
      if (!reply.ok || !rememberedTable(reply.tableId)) return setInvitation(reply);
      noteInvite(reply.tableId, invite);
      return redirectTo('table', reply.tableId);
    });
  }, [invite]);

  useTheme(invitation?.ok ? invitation.game : undefined);

  if (!invitation) return <NoticePage title="Opening the invite…" />;
  if (!invitation.ok) {
    return (
      <NoticePage title="This invite did not open">
        <p className="muted">
          {invitation.reason}
          {invitation.code === 'unavailable' && ' Ask the host whether it is running.'}
        </p>
        <button className="btn" onClick={() => location.reload()}>
          Try again
        </button>
      </NoticePage>
    );
  }

  async function join(role: Role): Promise<void> {
    setBusy(true);
    const reply = await api.acceptInvite(invite, name, role);
    setBusy(false);
    if (!reply.ok) return setProblem(reply.reason);
    remember('name', name.trim());
    rememberTable(reply);
    return redirectTo('table', reply.tableId);
  }

  const joinAs =
    (role: Role) =>
    ({ currentTarget }: MouseEvent<HTMLButtonElement>): void =>
      void (currentTarget.form?.reportValidity() && join(role));

  const game = games.find(({ id }) => id === invitation.game);
  const host = invitation.people.find(({ isHost }) => isHost);
  return (
    <NoticePage title={`${host?.name} invites you to ${game?.name}`}>
      <div className="cover">{game && <Cover game={game.id} />}</div>
      <p className="muted">At the table: {listOf(invitation.people.map((person) => person.name))}.</p>
      <form
        className="stack g12"
        onSubmit={(event) => {
          event.preventDefault();
          void join('player');
        }}
      >
        <NameField name={name} onChange={setName} />
        {problem && <Warning>{problem}</Warning>}
        <button className="btn primary large" disabled={busy}>
          Take a seat
        </button>
        <div className="row">
          <button type="button" className="btn grow" disabled={busy} onClick={joinAs('spectator')}>
            Watch
          </button>
          {invitation.gmSeatOpen && (
            <button type="button" className="btn grow" disabled={busy} onClick={joinAs('gm')}>
              Be the GM
            </button>
          )}
        </div>
      </form>
    </NoticePage>
  );
}
