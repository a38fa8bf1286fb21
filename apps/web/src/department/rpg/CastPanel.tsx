import { keysOf } from '@stakeout/rules/core';
import {
  BACKUP,
  builtNpc,
  isOnStage,
  npcFrom,
  PRIME_IDS,
  PRIMES,
  WEAPONS,
  type Board,
  type CastMember,
  type HouseRules,
  type Npc,
  type StatBlockId,
} from '@stakeout/rules/department';
import { EyeOff, Pencil, UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CloseButton, Sheet } from '../../shell/ui/Sheet.tsx';
import { useTable } from '../../shell/table/table.ts';
import { OfficerBuilder } from '../builder/index.ts';
import { useCrew } from '../mission.ts';
import { NpcEditor } from './NpcEditor.tsx';
import { useSendAndClose, useSession } from './session.ts';

const STRANGERS =
  'Vesna Marlowe Ilse Dutch Noor Kessler Juno Pike Odile Tanaka Wren Bishop Lupe Corso Greta Mako Sable Orlov Tess Finch'.split(
    ' ',
  );

/** By lot, since a numbered name would tell the players how large the cast is. */
function stranger(cast: readonly Npc[], rank?: string): Pick<Npc, 'name' | 'sex'> {
  const unused = STRANGERS.filter((each) => cast.every(({ name }) => !name.endsWith(each)));
  const name = unused[Math.floor(Math.random() * unused.length)] ?? 'Stranger';
  return {
    name: rank ? `${rank} ${name}` : name,
    sex: STRANGERS.indexOf(name) % 2 === 0 ? 'female' : 'male',
  };
}

type Template = readonly [block: StatBlockId, label: string, rank?: string];

const TEMPLATES: Readonly<Record<string, readonly Template[]>> = {
  Suspects: [
    ['minor-suspect', 'Minor suspect'],
    ['major-suspect', 'Major suspect'],
  ],
  'Backup, which you run': keysOf(BACKUP).map((kind) => [kind, BACKUP[kind].name, BACKUP[kind].rank]),
  'Prime suspects': PRIME_IDS.map((id) => [id, PRIMES[id].name]),
};

function Templates({ rules, onBuild }: { rules: HouseRules; onBuild: () => void }): ReactNode {
  const [{ cast }, { busy }, add] = [useSession(), useCrew(), useSendAndClose()];
  return (
    <>
      {Object.entries(TEMPLATES).map(([heading, templates]) => (
        <div key={heading} className="stack g4">
          <h3 className="label">{heading}</h3>
          <div className="row wrap g4">
            {templates.map(([block, label, rank]) => (
              <button
                key={block}
                className="btn"
                disabled={busy}
                onClick={() => add({ type: 'add-npc', npc: npcFrom(rules, block, stranger(cast, rank)) })}
              >
                {label}
              </button>
            ))}
          </div>
        </div>
      ))}
      <div className="stack g4">
        <h3 className="label">Someone who matters</h3>
        <CloseButton className="btn" onClick={onBuild}>
          Build them like an officer
        </CloseButton>
      </div>
    </>
  );
}

function describe({ part, humanity, weapons, wounds }: CastMember): string {
  return [
    part,
    part !== 'backup' && humanity,
    wounds > 0 && 'wounded',
    weapons[0] && WEAPONS[weapons[0]].name,
  ]
    .filter(Boolean)
    .join(' · ')
    .toLowerCase();
}

interface CastProps {
  readonly rules: HouseRules;
  readonly board: Board | null;
  /** On a board, the GM goes on to say where. */
  readonly onPlace?: ((id: string) => void) | undefined;
}

export function CastPanel({ rules, board, onPlace }: CastProps): ReactNode {
  const [{ cast }, { command, busy }, { send }] = [useSession(), useCrew(), useTable()];
  const [isBuilding, setBuilding] = useState(false);
  return (
    <div className="gm-box stack cast" role="group" aria-label="Cast">
      <h2 className="label gm row g4">
        <EyeOff size={13} />
        Your cast
      </h2>
      {cast.length === 0 && <p className="small muted">The players see nobody until you bring them on.</p>}
      {cast.map((member) => {
        const { id, name } = member;
        const isOn = isOnStage(board, id);
        const verb = isOn ? 'Take off' : onPlace ? 'Place' : 'Bring on';
        const act = (): void =>
          onPlace && !isOn ? onPlace(id) : command({ type: isOn ? 'take-off' : 'bring-on', id });
        return (
          <div key={id} className="row g4 small">
            <span className="grow">
              <b className="block wraps">{name}</b>
              <span className="muted block">{describe(member)}</span>
            </span>
            {board && (
              <button
                className="btn chip nowrap"
                aria-label={`${verb} ${name}`}
                disabled={busy}
                onClick={act}
              >
                {verb}
              </button>
            )}
            <Sheet title={`Edit ${name}`} className="icon-btn" label={<Pencil size={14} />}>
              <NpcEditor member={member} isOn={isOn} />
            </Sheet>
          </div>
        );
      })}
      <Sheet
        title="Add to the cast"
        className="btn compact"
        label={
          <>
            <UserPlus size={14} />
            Add to the cast
          </>
        }
      >
        <Templates rules={rules} onBuild={() => setBuilding(true)} />
      </Sheet>
      {isBuilding && (
        <OfficerBuilder
          rules={rules}
          onSave={(build) => send({ type: 'add-npc', npc: builtNpc(rules, build) })}
          onClose={() => setBuilding(false)}
        />
      )}
    </div>
  );
}
