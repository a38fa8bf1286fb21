import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Named } from '../table/Settings.tsx';
import { useTable, type Command, type Table } from '../table/table.ts';

interface Offer {
  /** Without the character's name, and with it. */
  readonly brief: string;
  readonly label: string;
  readonly command: Command;
}

/** The one thing that the viewer can do about a bot for this character. */
function offerFor({ snapshot: { table, seats }, me, leads }: Table, { id, name }: Named): Offer | undefined {
  if (me.role === 'spectator' && !leads) return undefined;
  const seat = table.control[id] ?? '';
  const [bot, holder] = [table.bots[seat], seats[seat]];
  if (!bot) {
    const mayCall = !holder?.online || seat === me.id || me.role === 'gm';
    const command = { type: 'call-bot', character: id };
    return mayCall ? { brief: 'Bot', label: `Let a bot play ${name}`, command } : undefined;
  }
  if (bot === 'partner' && me.role === 'player')
    return {
      brief: 'Take over',
      label: `Take ${name} from the bot`,
      command: { type: 'take-from-bot', character: id },
    };
  return { brief: 'Stop', label: `Stop the bot that plays ${name}`, command: { type: 'dismiss-bot', seat } };
}

/** Who plays a character. A bot is named as one, and is never away. */
export function playerFor(
  { table, seats }: Table['snapshot'],
  character: string,
): { name: string; online: boolean } | undefined {
  const seat = table.control[character] ?? '';
  const [person, bot] = [seats[seat], table.bots[seat]];
  return person && bot
    ? { name: bot === 'partner' ? person.name : `${person.name}’s bot`, online: true }
    : person;
}

export function BotButton({ character, isBrief }: { character: Named; isBrief?: boolean }): ReactNode {
  const table = useTable();
  const offer = offerFor(table, character);
  return (
    offer && (
      <button
        className={isBrief ? 'icon-btn wide small push' : 'btn'}
        aria-label={offer.label}
        title={offer.label}
        onClick={() => table.command(offer.command)}
      >
        <Bot size={14} />
        {isBrief ? offer.brief : offer.label}
      </button>
    )
  );
}

/** For a card that waits on these characters: a bot for whoever is away, and a way to take over from one. */
export function AwayBots({ characters }: { characters: readonly Named[] }): ReactNode {
  const { table, seats } = useTable().snapshot;
  return characters
    .filter(({ id }) => !seats[table.control[id] ?? '']?.online)
    .map((character) => <BotButton key={character.id} character={character} />);
}

export function BotSettings({ characters }: { characters: readonly Named[] }): ReactNode {
  const table = useTable();
  const offered = characters.filter((character) => offerFor(table, character));
  if (offered.length === 0) return null;
  return (
    <section className="stack g4" aria-label="Bots">
      <h2 className="label">Bots</h2>
      <p className="small muted">A bot plays its character, and leaves the team’s decisions to you.</p>
      <div className="row wrap g4">
        {offered.map((character) => (
          <BotButton key={character.id} character={character} />
        ))}
      </div>
    </section>
  );
}

/** For somebody who comes back to find a bot in their seat. */
export function StandInNotice(): ReactNode {
  const { snapshot, me, viewAs, command } = useTable();
  if (!snapshot.table.bots[me.id] || viewAs?.seat) return null;
  return (
    <output className="stand-in row g12">
      <Bot size={18} className="accent" />
      <b className="grow">A bot is playing for you.</b>
      <button className="btn" onClick={() => command({ type: 'dismiss-bot', seat: me.id })}>
        Take back my seat
      </button>
    </output>
  );
}
