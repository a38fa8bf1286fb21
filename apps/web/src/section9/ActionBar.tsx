import {
  costProblem,
  deedsFor,
  planOrder,
  type Cost,
  type Figure,
  type Order,
} from '@stakeout/rules/section9';
import { useState, type ReactNode } from 'react';
import { once, useHotkeys } from '../shell/ui/hotkeys.ts';
import { MenuButton, MenuItem } from '../shell/ui/Menu.tsx';
import { classes } from '../shell/ui/words.ts';
import { startDeed, startOrder, type Draft } from './drafts.ts';
import { useScene } from './scene.ts';

interface Deed {
  readonly type: Order['type'];
  readonly name: string;
  readonly key: string;
  readonly cost: Cost;
  readonly note: string;
}

const DEEDS: readonly Deed[] = [
  { type: 'move', name: 'Move', key: 'm', cost: 'move', note: 'Or take cover' },
  { type: 'attack', name: 'Attack', key: 'a', cost: 'main', note: 'Action' },
  { type: 'hack', name: 'Hack', key: 'h', cost: 'turn', note: 'Whole turn' },
  { type: 'aim', name: 'Aim', key: 'i', cost: 'turn', note: 'Whole turn' },
  { type: 'ready', name: 'Ready', key: 'y', cost: 'main', note: 'Act later' },
  { type: 'set-mode', name: 'Mode', key: 'o', cost: 'main', note: 'Open or close' },
  { type: 'first-aid', name: 'First aid', key: 'f', cost: 'main', note: 'Stop someone bleeding' },
  { type: 'plug', name: 'Plug in', key: 'p', cost: 'main', note: 'A cable to someone close' },
  { type: 'unplug', name: 'Unplug', key: 'u', cost: 'main', note: 'Pull the cable out' },
  {
    type: 'offer-access',
    name: 'Share memories',
    key: 'v',
    cost: 'free',
    note: 'Give someone read-only access',
  },
  { type: 'clear-jam', name: 'Clear a jam', key: 'j', cost: 'main', note: 'Get a gun working again' },
  { type: 'set-jammer', name: 'Signal Jammer', key: 'g', cost: 'main', note: 'Cuts all wireless, yours too' },
  {
    type: 'improvise',
    name: 'Something else',
    key: 's',
    cost: 'main',
    note: 'Describe it; the GM may call a Test',
  },
];

const SCENE_ONLY = new Set<Order['type']>(['attack', 'aim', 'ready']);

const GM_TOOLS = [
  { card: 'test', name: 'Test', key: 't', note: 'Call for one' },
  { card: 'add', name: 'Add', key: 'n', note: 'NPC, device' },
  { card: 'reveal', name: 'Reveal', key: 'r', note: 'Any secret' },
  { card: 'zones', name: 'Zones', key: 'd', note: 'Edit the map' },
] as const;

interface TileProps {
  readonly name: string;
  readonly hotkey: string;
  readonly note: string;
}

function Tile({ name, hotkey, note }: TileProps): ReactNode {
  return (
    <>
      <span className="row">
        {name}
        <kbd className="push">{hotkey.toUpperCase()}</kbd>
      </span>
      <small title={note}>{note}</small>
    </>
  );
}

export function ActionBar({
  actor,
  draft,
  onDraft,
}: {
  actor: Figure | undefined;
  draft: Draft | undefined;
  onDraft: (draft: Draft | undefined) => void;
}): ReactNode {
  const { world, isGm, act, sending } = useScene();
  const [moreOpen, setMoreOpen] = useState(false);
  const start = (type: Order['type']) => (): void =>
    actor && onDraft({ card: 'order', figure: actor.id, order: startOrder(world, actor, type) });
  const endTurn =
    actor && actor.id in world.turns
      ? (): void =>
          void act({ type: 'end-turn', figure: actor.id }).then((done) => done && onDraft(undefined))
      : undefined;
  const tools = isGm ? GM_TOOLS : [];
  useHotkeys({
    ...Object.fromEntries(DEEDS.map(({ type, key }) => [key, start(type)])),
    ...Object.fromEntries(tools.map(({ card, key }) => [key, () => onDraft({ card })])),
    '/': () => setMoreOpen(true),
    e: endTurn,
  });
  const shown = isGm ? 3 : 6;
  const isFighting = world.round > 0;
  // What cannot be used for now would only take room from the map.
  const tiles = DEEDS.slice(0, shown).filter(({ type }) => isFighting || (actor && !SCENE_ONLY.has(type)));

  function lacking({ cost }: Deed): string | undefined {
    if (!actor) return 'Waiting';
    return (
      costProblem(world, actor, cost) &&
      (cost === 'turn' && world.turns[actor.id]?.main ? 'Has moved' : 'Spent')
    );
  }

  return (
    <nav className={classes('actions', isGm && isFighting && 'nine')} aria-label="Actions">
      {tiles.map((deed) => (
        <button
          key={deed.type}
          className={classes('action', lacking(deed) && 'off')}
          disabled={!actor}
          aria-pressed={draft?.card === 'order' && draft.order.type === deed.type}
          onClick={start(deed.type)}
        >
          <Tile
            name={deed.type === 'set-mode' ? (actor?.closed ? 'Open' : 'Close') : deed.name}
            hotkey={deed.key}
            note={
              lacking(deed) ??
              (deed.type === 'set-mode'
                ? 'Cyberbrain'
                : isGm && deed.type === 'move'
                  ? 'Or cover'
                  : deed.note)
            }
          />
        </button>
      ))}
      {(isFighting || actor) && (
        <MenuButton
          className={classes('action', !actor && 'off')}
          menuClassName="more"
          label={<Tile name="More" hotkey="/" note="Actions" />}
          disabled={!actor}
          isOpen={moreOpen}
          onOpenChange={setMoreOpen}
        >
          {moreOpen &&
            actor &&
            deedsFor(world, actor).map((deed) => (
              <MenuItem
                key={deed.id}

                className={classes('row', costProblem(world, actor, deed.cost) && 'off')}
                onAction={() => onDraft({ card: 'order', figure: actor.id, order: startDeed(deed) })}
              >
                <span className="grow">
                  <b className="block">{deed.name}</b>
                  <span className="small muted">{deed.note}</span>
                </span>
              </MenuItem>
            ))}
          {moreOpen &&
            actor &&
            DEEDS.slice(shown).map(({ type, name, key, note }) => {
              const plan = planOrder(world, actor.id, startOrder(world, actor, type));
              return (
                <MenuItem
                  key={type}

                  className={classes('row', !plan.ok && 'off')}
                  onAction={start(type)}
                >
                  <span className="grow">
                    <b className="block">{name}</b>
                    <span className="small muted">{plan.ok ? note : plan.reason}</span>
                  </span>
                  <kbd>{key.toUpperCase()}</kbd>
                </MenuItem>
              );
            })}
        </MenuButton>
      )}
      {tools.map(({ card, name, key, note }) => (
        <button
          key={card}
          className="action"
          aria-pressed={draft?.card === card}
          onClick={() => onDraft({ card })}
        >
          <Tile name={name} hotkey={key} note={note} />
        </button>
      ))}
      {isFighting && (
        <button className="btn end" disabled={!endTurn || sending} onClick={once(endTurn)}>
          End turn{!isGm && <kbd>E</kbd>}
        </button>
      )}
    </nav>
  );
}
