import { hasRoom, hasServed, HOUSE_LIMITS, recordsOf, type BriefingState } from '@stakeout/engine/department';
import { lookUpOwn, must } from '@stakeout/rules/core';
import {
  ATTRIBUTES,
  careerOf,
  fullNameOf,
  inUnits,
  readyMadeBuilds,
  skillsOf,
  STANDINGS,
  traitsOf,
  type HouseRules,
  type OfficerBuild,
  type OfficerRecord,
} from '@stakeout/rules/department';
import { Copy, FileText, Pencil, Trash2, UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Stats, type Character } from '../../shell/seating/LobbyPage.tsx';
import { Sheet } from '../../shell/ui/Sheet.tsx';
import { useTable } from '../../shell/table/table.ts';
import { plural } from '../../shell/ui/words.ts';
import { LoadOfficerButton, OfficerBuilder, OfficerFileActions } from '../builder/index.ts';
import { Explained, Named } from '../Explained.tsx';
import { freshId, useBriefingCommands } from './commands.ts';

export function characterOf(record: OfficerRecord, rules: HouseRules): Character {
  const { id, name, hair, training, division, pitch, profile } = record;
  return {
    id,
    name,
    pitch,
    hair,
    fullName: fullNameOf(record),
    role: `${training} · ${division}`,
    stats: (['prowess', 'intuition', 'logic'] as const).map((attribute) => [
      ATTRIBUTES[attribute],
      `${profile[attribute]}D`,
    ]),
    explain: (label) => <Named>{label}</Named>,
    details: [
      skillsOf(profile)
        .filter(({ dice }) => dice > 0)
        .toSorted((a, b) => b.dice - a.dice)
        .slice(0, 2)
        .map((skill) => `${skill.name} +${skill.dice}`),
      traitsOf(rules, profile)
        .map((trait) => trait.name)
        .filter((trait) => trait !== division),
    ]
      .filter((line) => line.length > 0)
      .map((line) => line.join(' · ')),
  };
}

interface Draft {
  readonly id: string;
  readonly initial?: OfficerBuild;
}

export interface OfficerDesk {
  readonly open: (draft: Draft) => void;
  readonly load: (build: OfficerBuild) => void;
  readonly builder: ReactNode;
}

/** The one builder, whichever button opens it. A new officer goes to the player who made them. */
export function useOfficerDesk({ rules, roster }: BriefingState): OfficerDesk {
  const { me, send } = useTable();
  const [draft, setDraft] = useState<Draft>();

  async function save(id: string, build: OfficerBuild): Promise<boolean> {
    const isNew = roster.every((officer) => officer.id !== id);
    if (!(await send({ type: 'save-officer', id, build }))) return false;
    if (isNew && me.role === 'player') await send({ type: 'assign', character: id, seat: me.id });
    return true;
  }

  return {
    open: setDraft,
    load(initial) {
      const id = freshId('officer');
      // A name that is taken can be changed in the builder.
      void save(id, initial).then((saved) => saved || setDraft({ id, initial }));
    },
    builder: draft && (
      <OfficerBuilder
        key={draft.id}
        initial={draft.initial}
        rules={rules}
        onSave={(build) => save(draft.id, build)}
        onClose={() => setDraft(undefined)}
      />
    ),
  };
}

interface RosterProps {
  readonly briefing: BriefingState;
  readonly desk: OfficerDesk;
}

/** Everyone who can be picked, with what the open case has made of them. */
export function candidatesOf(briefing: BriefingState, desk: OfficerDesk): Character[] {
  return recordsOf(briefing).flatMap((record) => {
    const career = briefing.file && careerOf(briefing.file, record.id);
    if (career?.gone) return [];
    const character = characterOf(record, briefing.rules);
    const service = [
      career?.missions && `${plural(career.missions, 'mission')} on this case`,
      career?.absence && STANDINGS[career.absence],
    ].filter(Boolean);
    return {
      ...character,
      details: service.length > 0 ? [...character.details, service.join(' · ')] : character.details,
      actions: <OfficerActions record={record} briefing={briefing} desk={desk} />,
    };
  });
}

export function RosterTools({ briefing, desk }: RosterProps): ReactNode {
  const { mayShop } = useBriefingCommands();
  if (!mayShop) return null;
  if (!hasRoom(briefing))
    return (
      <p className="roster-tools small muted">
        The roster is full, at {HOUSE_LIMITS.builtOfficers} built officers.
      </p>
    );
  return (
    <div className="roster-tools row wrap">
      <button className="btn" onClick={() => desk.open({ id: freshId('officer') })}>
        <UserPlus size={16} />
        Build an officer
      </button>
      <LoadOfficerButton rules={briefing.rules} onLoad={desk.load} />
    </div>
  );
}

export function OfficerActions({
  record,
  briefing,
  desk,
}: RosterProps & { record: OfficerRecord }): ReactNode {
  const { snapshot, me, send } = useTable();
  const { id, name, profile } = record;
  const built = briefing.roster.find((officer) => officer.id === id)?.build;
  const build = built ?? must(lookUpOwn(readyMadeBuilds(briefing.rules), id));
  const holder = snapshot.table.control[id];
  const takesPart = me.role !== 'spectator';
  const isTheirs = takesPart && built !== undefined && (holder ?? me.id) === me.id;
  const mayEdit = isTheirs && !hasServed(briefing, id);

  async function remove(): Promise<void> {
    if (holder === undefined || (await send({ type: 'assign', character: id, seat: null })))
      await send({ type: 'remove-officer', id });
  }

  return (
    <>
      <Sheet
        title={`Record of ${name}`}
        className="icon-btn wide small muted"
        label={
          <>
            <FileText size={14} />
            Record
          </>
        }
      >
        <Stats {...characterOf(record, briefing.rules)} />
        <dl className="list">
          {skillsOf(profile).map((skill) => (
            <div key={skill.name}>
              <dt>
                <Named>{skill.name}</Named>
              </dt>
              <dd>{skill.dice > 0 ? `+${skill.dice}` : `−${-skill.dice}`}</dd>
            </div>
          ))}
        </dl>
        {traitsOf(briefing.rules, profile).map((trait) => (
          <p key={trait.name}>
            <b>{trait.name}.</b>{' '}
            <span className="muted">
              <Explained>{inUnits(briefing.rules, trait.summary)}</Explained>
            </span>
          </p>
        ))}
        {isTheirs && !mayEdit && (
          <p className="small muted">
            {name} has been out on this case, so the record stands until it is closed.
          </p>
        )}
        <div className="row wrap">
          <OfficerFileActions build={build} rules={briefing.rules} />
          {mayEdit && (
            <button className="btn compact push" onClick={() => void remove()}>
              <Trash2 size={16} />
              Remove
            </button>
          )}
        </div>
      </Sheet>
      {mayEdit && (
        <button
          className="icon-btn wide small muted"
          aria-label={`Edit ${name}`}
          onClick={() => desk.open({ id, initial: build })}
        >
          <Pencil size={14} />
          Edit
        </button>
      )}
      {takesPart && hasRoom(briefing) && (
        <button
          className="icon-btn wide small muted"
          aria-label={`Copy ${name}`}
          onClick={() =>
            desk.open({ id: freshId('officer'), initial: { ...build, firstName: '', name: '' } })
          }
        >
          <Copy size={14} />
          Copy
        </button>
      )}
    </>
  );
}
