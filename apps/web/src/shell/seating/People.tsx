import type { Role } from '@stakeout/engine/table';
import type { Reply, SeatPass } from '@stakeout/protocol';
import { Bot, Check, Copy, Ellipsis, RefreshCw, X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Face } from '../pictures/Face.tsx';
import { MenuButton, MenuItem } from '../ui/Menu.tsx';
import { Warning } from '../ui/Notice.tsx';
import { inviteHint } from './reach.ts';
import { api, here, linkTo } from '../route.ts';
import { seatsInOrder, useTable } from '../table/table.ts';
import { classes } from '../ui/words.ts';

export function LinkField({
  label,
  route,
  hint,
}: {
  label: string;
  route: string[];
  hint: string;
}): ReactNode {
  const { links } = useTable();
  const link = (links.publicUrl ?? here) + linkTo(...route);
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  function copy(): void {
    input.current?.select();
    // The Clipboard API is missing over plain HTTP, as on a LAN.
    setCopied(document.execCommand('copy'));
  }
  return (
    <div className="labelled">
      {label}
      <div className="row">
        <input
          ref={input}
          className="field grow small"
          aria-label={label}
          readOnly
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <button className="btn" onClick={copy} onBlur={() => setCopied(false)}>
          {copied ? <Check size={14} /> : <Copy size={14} />}
          {copied ? 'Copied' : 'Copy'}
        </button>
      </div>
      {hint}
    </div>
  );
}

export function InviteField(): ReactNode {
  const { links, pass } = useTable();
  const { invite, publicUrl } = links;
  const [replaced, setReplaced] = useState<Reply>();
  const hint = inviteHint(publicUrl);
  return (
    invite && (
      <div className="stack g4">
        <LinkField label="Invite link" route={['join', invite]} hint={hint} />
        <div className="row">
          <button className="btn" onClick={() => void api.replaceInvite(pass).then(setReplaced)}>
            <RefreshCw size={14} />
            Replace the link
          </button>
          <output className="small muted">{replaced?.ok && 'The old one no longer works.'}</output>
        </div>
        {replaced?.ok === false && <Warning>{replaced.reason}</Warning>}
      </div>
    )
  );
}

const ROLE_NAMES: Readonly<Record<Role, string>> = { player: '', gm: 'GM', spectator: 'Watching' };
const ROLE_CHANGES: readonly (readonly [Role, string])[] = [
  ['player', 'Play'],
  ['spectator', 'Watch'],
  ['gm', 'Be the GM, and see every secret'],
];

/** `note` says what a player is doing, in the game's words. */
export function People({ note }: { note?: (seat: string) => string }): ReactNode {
  const { snapshot, me, pass, send } = useTable();
  const [reissued, setReissued] = useState<{ name: string; reply: Reply<SeatPass> }>();
  const reissue = (seat: string, name: string) => (): void =>
    void api.reissueSeat(pass, seat).then((reply) => setReissued({ name, reply }));
  const [seats, { bots }] = [seatsInOrder(snapshot), snapshot.table];
  return (
    <div>
      <h2 className="label">At the table</h2>
      <ul aria-label="At the table">
        {seats.map(({ id, name, role, isHost, online }) => (
          <li key={id} className="row seat">
            {bots[id] ? (
              <span aria-hidden className="face">
                <Bot size={14} />
              </span>
            ) : (
              <Face name={name} tone={id === me.id ? 'me' : !online && 'dim'} />
            )}
            <b title={name} className={classes('clip', !online && !bots[id] && 'muted')}>
              {name}
            </b>
            {id === me.id && <span className="muted">you</span>}
            <span className="small muted push right">
              {[
                !online && bots[id] !== 'partner' && 'Away',
                bots[id] === 'stand-in' && 'A bot plays',
                isHost && 'Host',
                role === 'player' ? note?.(id) : ROLE_NAMES[role],
              ]
                .filter(Boolean)
                .join(' · ')}
            </span>
            {bots[id] === 'partner'
              ? (me.isHost || me.role !== 'spectator') && (
                  <button
                    className="icon-btn"
                    aria-label={`Send ${name} away`}
                    title={`Send ${name} away`}
                    onClick={() => void send({ type: 'dismiss-bot', seat: id })}
                  >
                    <X size={16} />
                  </button>
                )
              : (me.isHost || id === me.id) && (
                  <SeatMenu seat={id} name={name} role={role} onReissue={reissue(id, name)} />
                )}
          </li>
        ))}
        {snapshot.table.gmSeatOpen && (
          <li className="row seat muted">
            <span className="face empty" />
            The GM’s seat is open
          </li>
        )}
      </ul>
      {reissued &&
        (reissued.reply.ok ? (
          <LinkField
            label={`New link for ${reissued.name}`}
            route={['seat', pass.tableId, reissued.reply.token]}
            hint="Send it to them alone. It is shown only now."
          />
        ) : (
          <Warning>{reissued.reply.reason}</Warning>
        ))}
    </div>
  );
}

function SeatMenu({
  seat,
  name,
  role,
  onReissue,
}: {
  seat: string;
  name: string;
  role: Role;
  onReissue: () => void;
}): ReactNode {
  const { snapshot, me, send } = useTable();
  const gmAvailable =
    !seatsInOrder(snapshot).some((other) => other.role === 'gm') && (me.isHost || snapshot.table.gmSeatOpen);
  return (
    <MenuButton className="icon-btn" name={`Change ${name}’s seat`} label={<Ellipsis size={16} />}>
      {ROLE_CHANGES.filter(([next]) => next !== role && (next !== 'gm' || gmAvailable)).map(
        ([next, label]) => (
          <MenuItem key={next} onAction={() => void send({ type: 'set-role', seat, role: next })}>
            {label}
          </MenuItem>
        ),
      )}
      {seat !== me.id && <MenuItem onAction={onReissue}>Make them a new link</MenuItem>}
      {seat !== me.id && (
        <MenuItem
          confirmation={`Yes, hand over to ${name}`}
          onAction={() => void send({ type: 'hand-over', seat })}
        >
          Make them the host, in your place…
        </MenuItem>
      )}
      {seat !== me.id && (
        <MenuItem
          confirmation={`Yes, remove ${name}`}
          onAction={() => void send({ type: 'remove-seat', seat })}
        >
          Remove from the table…
        </MenuItem>
      )}
    </MenuButton>
  );
}
