import type { BriefingState } from '@stakeout/engine/department';
import { MAP_FILE } from '@stakeout/engine/department/maps';
import { lookUpOwn } from '@stakeout/rules/core';
import { cityBlueprint, MAP_LIMITS, type Blueprint } from '@stakeout/rules/department';
import { PICTURE_LIMITS } from '@stakeout/protocol';
import { ArrowLeft, Dices, Pencil, Square, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FileButton } from '../../shell/ui/FileButton.tsx';
import { once } from '../../shell/ui/hotkeys.ts';
import { useTable } from '../../shell/table/table.ts';
import { Workbench } from '../../shell/ui/Workbench.tsx';
import { freshId } from '../lobby/commands.ts';
import { shelved, sizeOf, useMapCommands } from './atlas.ts';
import { Preview } from './Drawing.tsx';
import { Editor } from './Editor.tsx';
import { NewBoard } from './NewBoard.tsx';
import { fromMapFile, fromPicture, type Source } from './sources.ts';

interface Props {
  readonly briefing: BriefingState;
}

export function Library({ briefing, onClose }: Props & { readonly onClose: () => void }): ReactNode {
  const send = useMapCommands();
  const [source, setSource] = useState<Source>();
  const [editing, setEditing] = useState('');
  const { atlas, rules, mode } = briefing;
  const map = atlas.bin.includes(editing) ? undefined : lookUpOwn(atlas.boards, editing);
  const show = (id: string): void => {
    setSource(undefined);
    setEditing(id);
  };
  async function add(made: Blueprint): Promise<void> {
    const id = freshId('map');
    if (await send({ type: 'add-map', id, map: made })) show(id);
  }
  const play = async (): Promise<void> => {
    if (await send({ type: 'choose-map', id: editing })) onClose();
  };
  const bar = (map ?? source) && (
    <>
      <button className="btn" onClick={() => show('')}>
        <ArrowLeft size={16} />
        All boards
      </button>
      {map && mode !== 'rpg' && (
        <button className="btn primary" onClick={() => void play()}>
          Play on this board
        </button>
      )}
    </>
  );
  return (
    <Workbench title={map?.name ?? (source ? 'A new board' : 'Your boards')} bar={bar} onClose={onClose}>
      {map && <Editor key={editing} id={editing} map={map} rules={rules} />}
      {source && <NewBoard source={source} rules={rules} onAdd={add} />}
      {!map && !source && (
        <div className="stack g16">
          <Beginnings briefing={briefing} onSource={setSource} onAdd={add} />
          <Shelf briefing={briefing} onEdit={show} />
          <Bin briefing={briefing} />
        </div>
      )}
    </Workbench>
  );
}

interface BeginningsProps extends Props {
  readonly onSource: (source: Source) => void;
  readonly onAdd: (map: Blueprint) => Promise<void>;
}

function Beginnings({ briefing: { atlas, rules }, onSource, onAdd }: BeginningsProps): ReactNode {
  const { pass, busy } = useTable();
  const number = Object.keys(atlas.boards).length + 1;
  const city = (): Blueprint =>
    cityBlueprint(`Streets ${number}`, Math.floor(Math.random() * 2 ** 31), rules.options.scale);
  const upload = (read: typeof fromPicture) => async (file: File, onProgress: (share: number) => void) => {
    const reply = await read(pass, file, onProgress);
    if (reply.ok) onSource(reply.source);
    return reply;
  };
  return (
    <div className="map-shelf">
      <div className="panel stack">
        <FileButton
          label="Import a map"
          accepts={[...MAP_FILE.extensions, 'application/json', 'application/octet-stream']}
          onFile={upload(fromMapFile)}
        />
        <p className="small muted">
          Universal VTT ({MAP_FILE.extensions.join(', ')}) brings its walls and doors. Up to{' '}
          {MAP_FILE.largestMb} MB, {MAP_LIMITS.walls} wall segments and {MAP_LIMITS.doors} doors.
        </p>
      </div>
      <div className="panel stack">
        <FileButton
          label="Upload a picture"
          accepts={['image/png', 'image/jpeg', 'image/webp']}
          onFile={upload(fromPicture)}
        />
        <p className="small muted">
          PNG, JPEG or WebP, up to {PICTURE_LIMITS.bytes / 1e6} MB. You draw the walls over it.
        </p>
      </div>
      <div className="panel stack">
        <button className="btn" disabled={busy} onClick={() => void onAdd(city())}>
          <Dices size={16} />
          Generate streets
        </button>
        <p className="small muted">A crossroads with buildings and cars, to rearrange.</p>
      </div>
      <div className="panel stack">
        <button className="btn" onClick={() => onSource({ name: `Board ${number}` })}>
          <Square size={16} />
          Start blank
        </button>
        <p className="small muted">Bare ground, of any size.</p>
      </div>
    </div>
  );
}

function Shelf({
  briefing: { atlas, rules },
  onEdit,
}: Props & { readonly onEdit: (id: string) => void }): ReactNode {
  const send = useMapCommands();
  if (shelved(atlas).length === 0)
    return <p className="refused muted">You have no boards yet. Begin one in any of the four ways above.</p>;
  return (
    <ul className="map-shelf" aria-label="Boards">
      {shelved(atlas).map(([id, map]) => (
        <li key={id} className="panel stack">
          <Preview map={map} />
          <span className="title">{map.name}</span>
          <div className="row">
            <span className="small muted grow">{sizeOf(map, rules)}</span>
            <button className="btn" aria-label={`Edit ${map.name}`} onClick={() => onEdit(id)}>
              <Pencil size={14} />
              Edit
            </button>
            <button
              className="icon-btn"
              title="Move to the bin"
              aria-label={`Delete ${map.name}`}
              onClick={() => void send({ type: 'bin-map', id })}
            >
              <Trash2 size={16} />
            </button>
          </div>
        </li>
      ))}
    </ul>
  );
}

function Bin({ briefing: { atlas } }: Props): ReactNode {
  const send = useMapCommands();
  const [doomed, setDoomed] = useState<string>();
  if (atlas.bin.length === 0) return null;
  return (
    <section className="stack" aria-label="Bin">
      <span className="label">Bin</span>
      {atlas.bin.map((id) => (
        <div key={id} className="row wrap">
          <b>{atlas.boards[id]?.name}</b>
          <button className="btn compact" onClick={() => void send({ type: 'restore-map', id })}>
            Restore
          </button>
          <button
            className="btn compact"
            onBlur={() => setDoomed(undefined)}
            onClick={doomed === id ? once(() => void send({ type: 'destroy-map', id })) : () => setDoomed(id)}
          >
            {doomed === id ? <span className="danger">Yes, remove it for good</span> : 'Remove for good'}
          </button>
        </div>
      ))}
    </section>
  );
}
