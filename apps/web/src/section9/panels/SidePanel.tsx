import { keysOf } from '@stakeout/rules/core';
import {
  agents,
  barrierOf,
  gearOf,
  LOCATIONS,
  agentName,
  armamentLines,
  gearLeft,
  trainingsOf,
  weaponOf,
  armorOf,
  type Figure,
  type Order,
} from '@stakeout/rules/section9';
import { EyeOff, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Stats } from '../../shell/seating/LobbyPage.tsx';
import { playerFor } from '../../shell/seating/Bots.tsx';
import { PortraitButton } from '../../shell/pictures/Likeness.tsx';
import { Portrait } from '../../shell/pictures/Portrait.tsx';
import { Sheet } from '../../shell/ui/Sheet.tsx';
import { useTable } from '../../shell/table/table.ts';
import { classes } from '../../shell/ui/words.ts';
import {
  AdvancementButton,
  ImplantsButton,
  Proposals,
  RequisitionButton,
  RosterButton,
  SheetButton,
  TableSettingsButton,
  useRoster,
} from '../agents/index.ts';
import type { Draft } from '../drafts.ts';
import { Glossed } from '../Glossed.tsx';
import { skillLines, traitStats } from '../looks.ts';
import { Badge } from '../map/Badge.tsx';
import { PsychePanel } from '../psyche/PsychePanel.tsx';
import { useScene } from '../scene.ts';
import { Notes } from './Notes.tsx';
import { LinkState } from './SceneBar.tsx';
import { Conditions, Whispers } from './Status.tsx';
import { WoundDiagram } from './WoundDiagram.tsx';
import { onDemand } from '../../shell/on-demand.tsx';

const FigureEditor = onDemand('FigureEditor', () => import('../gm/FigureEditor.tsx'));
const QuickEdits = onDemand('QuickEdits', () => import('../gm/FigureEditor.tsx'));

export function SidePanel({
  featured,
  onSelect,
  actor,
  onDraft,
}: {
  featured: Figure | undefined;
  onSelect: (figure: Figure) => void;
  actor: Figure | undefined;
  onDraft: (draft: Draft) => void;
}): ReactNode {
  const { world, isGm, edit } = useScene();
  const { snapshot } = useTable();
  return (
    <aside className="side who" aria-label="Sheet and team">
      {featured && (
        <FigureSheet
          key={featured.id}
          figure={featured}
          onOrder={
            featured.id === actor?.id
              ? (order) => onDraft({ card: 'order', figure: featured.id, order })
              : undefined
          }
        />
      )}
      {featured && <PsychePanel key={`psyche ${featured.id}`} figure={featured} />}
      <section className="stack">
        <h2 className="row">
          <span className="label">Agents</span>
          <span className="small muted push plain">
            <Glossed>Ghost-Whispers</Glossed>
          </span>
        </h2>
        {agents(world).map((agent) => {
          const player = playerFor(snapshot, agent.id);
          return (
            <div key={agent.id} className="row g4">
              <button className="row grow teammate" onClick={() => onSelect(agent)}>
                <Badge figure={agent} />
                <span className="grow">
                  <span className="block wraps">
                    <b>{agent.name}</b>{' '}
                    <span className="small muted">
                      {player?.name}
                      {player?.online === false && ' (away)'}
                    </span>
                  </span>
                  <span className="small muted row g4">
                    <LinkState figure={agent} />
                  </span>
                </span>
                {!agent.veiled && <Whispers count={agent.whispers} />}
              </button>
              {isGm && (
                <button
                  className="icon-btn award"
                  aria-label={`Award ${agent.name} a Ghost-Whisper`}
                  title="Award a Ghost-Whisper"
                  onClick={() => edit({ type: 'award', figure: agent.id, points: 1 })}
                >
                  <Plus size={14} />
                </button>
              )}
            </div>
          );
        })}
      </section>
      <section className="stack roster-bar">
        <Proposals />
        <div className="row wrap g4">
          <RosterButton />
          <TableSettingsButton />
        </div>
      </section>
    </aside>
  );
}

function FigureSheet({
  figure,
  onOrder,
}: {
  figure: Figure;
  onOrder: ((order: Order) => void) | undefined;
}): ReactNode {
  const { world, house, isGm, isMine, edit } = useScene();
  const { id, kind, name, sheet, veiled, trueName, jammedWeapons, arms } = figure;
  const record = useRoster().entryOf(id);
  const isSecret = isGm && kind !== 'agent';
  const isOwn = !isGm && kind === 'agent' && isMine(id);
  const stats = traitStats({ ...sheet, barrier: sheet.barrier && barrierOf(figure) });
  const lists = [
    ['Weapons', armamentLines(world, figure)],
    ['Jammed', jammedWeapons.map((weapon) => weaponOf(house, weapon).name)],
    [
      'Skills',
      [
        ...skillLines(sheet, house),
        ...trainingsOf(house, sheet)
          .filter((each) => each.kind !== 'standard')
          .map((each) => `${each.name} ${each.rank}`),
      ],
    ],

    [
      'Gear',
      [
        ...sheet.worn.map((each) => armorOf(house, each).name),
        ...gearLeft(figure).map((each) => gearOf(house, each).name),
      ],
    ],
    ['Cyber', keysOf(sheet.cyber).map((part) => `${sheet.cyber[part]} ${LOCATIONS[part].name}`)],
  ] as const;
  return (
    <>
      <section className="stack" aria-label={`${name}’s sheet`}>
        <div className="row g12">
          {kind === 'device' || arms.vehicle ? (
            <Badge figure={figure} />
          ) : (
            <PortraitButton character={figure}>
              <Portrait
                of={figure.id}
                hair={record?.look ?? 'crop'}
                width={56}
                lit={isOwn}
                foe={kind === 'npc'}
              />
            </PortraitButton>
          )}
          <div className="grow">
            <div className={classes('label', isOwn && 'accent')}>
              {record ? record.role || 'Agent' : arms.vehicle ? 'Vehicle' : kind === 'npc' ? 'NPC' : 'Device'}
            </div>
            <h2>{record ? agentName({ ...record, name }) : name}</h2>
            {trueName && (
              <div className="small gm row g4">
                <EyeOff size={12} />
                {trueName}
              </div>
            )}
          </div>
          {isGm && (
            <Sheet title={`Edit ${name}`} label="Edit" className="btn compact">
              <FigureEditor figure={figure} />
            </Sheet>
          )}
        </div>
        {!veiled && (
          <Stats
            stats={kind === 'device' ? stats.slice(-1) : stats}
            secret={isSecret}
            explain={(label) => <Glossed>{label}</Glossed>}
          />
        )}
        {record && (
          <div className="row wrap g4 papers">
            <SheetButton entry={record} onOrder={onOrder} />
            <RequisitionButton agent={id} />
            <ImplantsButton agent={id} />
            <AdvancementButton agent={id} />
          </div>
        )}
        {isGm ? (
          <QuickEdits figure={figure} />
        ) : (
          <div className="row wrap g4 conditions">
            <Conditions figure={figure} />
          </div>
        )}
      </section>

      {(kind !== 'device' || arms.chassis) && (
        <section className="stack g4">
          <h2 className="row">
            <span className="label">
              <Glossed>Wounds</Glossed>
            </span>
            {isSecret && <span className="tag gm push">Players see only “Injured”</span>}
          </h2>
          <WoundDiagram
            figure={figure}
            onChange={
              isGm ? (wounds) => edit({ type: 'edit-figure', figure: id, changes: { wounds } }) : undefined
            }
          />
          <details>
            <summary className="label">{veiled ? 'Visible gear' : 'Skills and gear'}</summary>
            <div className="stack g4 inset">
              {lists.map(
                ([label, items]) =>
                  items.length > 0 && (
                    <p key={label} className="small">
                      <b>{label}.</b>{' '}
                      <span className="muted">
                        <Glossed>{items.join(', ')}</Glossed>
                      </span>
                    </p>
                  ),
              )}
              {(isOwn || (isGm && kind === 'agent')) && (
                <Notes
                  label="Private notes"
                  value={figure.notes}
                  onChange={(notes) => edit({ type: 'set-notes', figure: id, notes })}
                />
              )}
            </div>
          </details>
        </section>
      )}
    </>
  );
}
