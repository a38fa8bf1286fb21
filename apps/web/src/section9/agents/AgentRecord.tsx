import { lookUpOwn, sum } from '@stakeout/rules/core';
import {
  agentName,
  ALL_LOCATIONS,
  armorAt,
  armorOf,
  attachmentOf,
  EMPTY_WORLD,
  fittedTo,
  gearLeft,
  gearOf,
  LOCATIONS,
  nameOf,
  PARTS,
  hasPart,
  SETBACK_SUMMARIES,
  setbackName,
  skillsAt,
  statLine,
  TRAITS,
  trainingsOf,
  traitValue,
  wielded,
  type Figure,
  type House,
  type Identity,
  type Sheet,
  type Skill,
  type Trait,
} from '@stakeout/rules/section9';

import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Portrait } from '../../shell/pictures/Portrait.tsx';
import { Glossed } from '../Glossed.tsx';
import { Whispers } from '../panels/Status.tsx';
import { WoundDiagram } from '../panels/WoundDiagram.tsx';
import { Gauge } from '../psyche/Gauge.tsx';

export const TRAIT_GROUPS = [
  ['Ghost', ['awareness', 'presence']],
  ['Shell', ['muscle', 'reflexes']],
  ['Cyberbrain', ['hacking', 'barrier']],
] as const;

type Press = (() => void) | undefined;

/** What a click does on a live sheet. Each gives nothing where a click would do nothing. */
export interface Presses {
  readonly test: (about: { trait?: Trait; skill?: Skill }) => Press;
  readonly item: (id: string) => Press;
}

interface EntryProps {
  readonly name: string;
  readonly value?: string | undefined;
  readonly text: string;
  readonly isPrivate?: boolean;
  readonly onPress?: Press;
}

function Entry({ name, value, text, isPrivate, onPress }: EntryProps): ReactNode {
  const content = (
    <>
      <span className="row">
        <b>{name}</b> {isPrivate && <EyeOff size={12} role="img" aria-label="Private" />}
        <span className="num push accent">{value && <Glossed>{value}</Glossed>}</span>
      </span>{' '}
      <span className="small muted block">
        <Glossed>{text}</Glossed>
      </span>
    </>
  );
  return onPress ? (
    <button className="entry offer" onClick={onPress}>
      {content}
    </button>
  ) : (
    <div className="entry">{content}</div>
  );
}

function Block({ title, children }: { title: string; children: ReactNode }): ReactNode {
  if (Array.isArray(children) && children.flat().length === 0) return null;
  return (
    <section aria-label={title}>
      <h3 className="label divider">
        <Glossed>{title}</Glossed>
      </h3>
      {children}
    </section>
  );
}

function counted<Id extends string>(ids: readonly Id[]): [Id, string][] {
  return [...Map.groupBy(ids, (id) => id)].map(([id, { length }]) => [id, length > 1 ? ` ×${length}` : '']);
}

function partsOn(sheet: Sheet): typeof PARTS {
  return PARTS.filter((part) =>
    sheet.cyber.torso
      ? part.kind === 'body' && hasPart(sheet, part)
      : part.kind === 'organs'
        ? sheet.organs > 0
        : hasPart(sheet, part),
  );
}

interface RecordProps {
  readonly house: House;
  readonly identity: Identity;
  readonly figure: Figure;
  /** A line about their service. */
  readonly service: string;
  readonly presses?: Presses | undefined;
}

/** The whole sheet: in the builder, at the table and on paper. */
export function AgentRecord({ house, identity, figure, service, presses }: RecordProps): ReactNode {
  const { sheet, synthesis, whispers, notes } = figure;
  const { role, player, look, backStory } = identity;
  const world = { ...EMPTY_WORLD, house, figures: { [figure.id]: figure } };
  const withFittings = (id: string, summary: string): string =>
    [
      summary,
      ...fittedTo(sheet, id).map(
        (each) => `${attachmentOf(house, each).name}: ${attachmentOf(house, each).summary}`,
      ),
    ].join(' ');
  const armor = ALL_LOCATIONS.flatMap((location) => {
    const total = sum(armorAt(world, figure, location, { throughCover: false }).map(({ by }) => by));
    return total > 0 ? [`${LOCATIONS[location].name} ${total}`] : [];
  });
  return (
    <article className="agent-record" aria-label="Agent sheet">
      <header className="row g16 wrap">
        <Portrait of={figure.id} hair={look} width={64} />
        <div className="grow">
          <div className="label accent">Section 9{role && ` · ${role}`}</div>
          <div className="title">{agentName({ ...identity, name: figure.name }) || 'Unnamed agent'}</div>
          <div className="small muted">
            {[player && `Played by ${player}`, service, `${sheet.hand === 'left' ? 'Left' : 'Right'}-handed`]
              .filter(Boolean)
              .join(' · ')}
          </div>
        </div>
        <div className="trait-groups">
          {TRAIT_GROUPS.map(([group, traits]) => (
            <div key={group}>
              <span className="label">
                <Glossed>{group}</Glossed>
              </span>
              {traits.map((trait) => {
                const press = trait === 'barrier' ? undefined : presses?.test({ trait });
                const content = (
                  <>
                    <span className="small muted">
                      <Glossed>{lookUpOwn(TRAITS, trait) ?? 'Barrier'}</Glossed>
                    </span>{' '}
                    <span className="num">{traitValue(sheet, trait)}</span>
                  </>
                );
                return press ? (
                  <button key={trait} className="offer" onClick={press}>
                    {content}
                  </button>
                ) : (
                  <div key={trait}>{content}</div>
                );
              })}
            </div>
          ))}
        </div>
      </header>
      <div className="record-columns">
        <Block title="Skills">
          {trainingsOf(house, sheet).map(({ key, id, name, rank, most, isDie, summary, isPrivate }) => {
            const skill = skillsAt(house).find((each) => each === id);
            const value = isDie ? nameOf(rank - 1) : most > 1 ? `Rank ${rank}` : undefined;
            return (
              <Entry
                key={key}
                name={name}
                value={value}
                text={summary}
                isPrivate={isPrivate}
                onPress={presses?.test(skill ? { skill } : {})}
              />
            );
          })}
        </Block>

        <Block title="Setbacks">
          {sheet.setbacks.map((setback, place) => (
            <Entry
              key={place}
              name={setbackName(house, setback)}
              text={lookUpOwn(SETBACK_SUMMARIES, setback.kind) ?? ''}
              isPrivate={setback.isPrivate}
            />
          ))}
        </Block>
        {synthesis && house.options.synthesis && (
          <Block title="Synthesis Conflict">
            <Gauge synthesis={synthesis} />
          </Block>
        )}
        <Block title="Cybernetics">
          {partsOn(sheet).map(({ id, name, summary }) => (
            <Entry
              key={id}
              name={name}
              value={id === 'organs' ? `×${sheet.organs}` : undefined}
              text={summary}
            />
          ))}
        </Block>
        <Block title="Weapons">
          {counted([...figure.weapons, 'unarmed']).map(([id, copies]) => {
            const weapon = wielded(world, figure, id);
            return (
              <Entry
                key={id}
                name={weapon.name + copies}
                value={statLine(weapon)}
                text={withFittings(id, weapon.summary)}
                onPress={presses?.item(id)}
              />
            );
          })}
        </Block>
        <Block title="Equipment">
          {[
            ...counted(sheet.worn).map(([id]) => ({ id, copies: '', ...armorOf(house, id) })),
            ...counted(gearLeft(figure)).map(([id, copies]) => ({ id, copies, ...gearOf(house, id) })),
          ].map(({ id, name, copies, summary }) => (
            <Entry
              key={id}
              name={name + copies}
              text={withFittings(id, summary)}
              onPress={presses?.item(id)}
            />
          ))}
        </Block>
        <Block title="Condition">
          <div className="row entry">
            <b className="grow">
              <Glossed>Ghost-Whispers</Glossed>
            </b>
            <Whispers count={whispers} />
          </div>
          <Entry name="Armor" text={armor.join(', ') || 'None'} />
          <WoundDiagram figure={figure} />
        </Block>
        {backStory && (
          <Block title="Back-story">
            <p className="entry story">{backStory}</p>
          </Block>
        )}
        {notes && (
          <Block title="Private notes">
            <p className="entry story">{notes}</p>
          </Block>
        )}
      </div>
    </article>
  );
}
