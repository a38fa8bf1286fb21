import { sortBy, sum } from '@stakeout/rules/core';
import {
  BACKUP,
  billOf,
  deployedBackup,
  deployedOfficer,
  describeEvidence,
  hiresOf,
  itemProblem,
  ITEMS,
  partnersOf,
  purchasesOf,
  sidearmOf,
  SKILLS,
  veteranSkillsOf,
  type OfficerRecord,
  type Outfitting,
} from '@stakeout/rules/department';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Select } from '../../shell/ui/fields.tsx';
import { Portrait } from '../../shell/pictures/Portrait.tsx';
import { listOf } from '../../shell/ui/words.ts';
import { Explained } from '../Explained.tsx';
import { useCrew } from '../mission.ts';
import { ArmorySheet } from './ArmorySheet.tsx';
import { useBriefingCommands } from './commands.ts';
import { Warrants } from './Warrants.tsx';

export function BasketPanel({ outfitting }: { outfitting: Outfitting }): ReactNode {
  const { starting, mission, armory, backup, warrants, left, evidence } = billOf(outfitting);
  const { isMine } = useCrew();
  const costs = { Mission: mission, Armory: armory, Backup: backup, Warrants: warrants };
  return (
    <div className="panel stack g16 basket">
      {outfitting.team.length === 0 && (
        <p className="muted">
          Pick an officer first. They appear here, with a suggested kit that anyone can change.
        </p>
      )}
      {sortBy(outfitting.team, ({ id }) => (isMine(id) ? 0 : 1)).map((officer) => (
        <Kit key={officer.id} outfitting={outfitting} officer={officer} />
      ))}
      {outfitting.absent.map(({ id, name }) => (
        <p key={id} className="kit muted">
          {name} is off duty. A state police stand-in goes instead, free and ready equipped.
        </p>
      ))}
      <Warrants outfitting={outfitting} />
      <dl className="bill">
        <BillLine label="Budget" amount={String(starting)} />
        {Object.entries(costs).map(([label, cost]) => (
          <BillLine key={label} label={label} amount={cost > 0 ? `−${cost}` : '0'} />
        ))}
        <BillLine label="Left" amount={String(left)} />
      </dl>
      <p className="small muted">
        {outfitting.file
          ? `Evidence spent: ${describeEvidence(evidence) || 'none'}. It is all paid as the mission starts, win or lose.`
          : 'A one-off mission is granted the evidence that it costs.'}
      </p>
    </div>
  );
}

function BillLine({ label, amount }: { label: string; amount: string }): ReactNode {
  return (
    <div>
      <dt className="small muted">
        <Explained>{label}</Explained>
      </dt>
      <dd className="num">{amount}</dd>
    </div>
  );
}

interface KitProps {
  readonly outfitting: Outfitting;
  readonly officer: OfficerRecord;
}

function Kit({ outfitting, officer }: KitProps): ReactNode {
  const { mayShop, send } = useBriefingCommands();
  const { id, name, hair } = officer;
  const { weapons } = deployedOfficer(outfitting, officer);
  const sidearm = sidearmOf(outfitting, officer);
  return (
    <div className="kit" role="group" aria-label={`Kit of ${name}`}>
      <div className="row g12">
        <Portrait of={id} hair={hair} width={36} />
        <div className="grow">
          <h3 className="clip">{name}</h3>
          <p className="small muted">{ITEMS[weapons[0] ?? sidearm].name} in hand</p>
        </div>
        {mayShop && <ArmorySheet outfitting={outfitting} officer={officer} />}
      </div>
      <div className="row wrap g4">
        <span className="purchase muted">{ITEMS[sidearm].name}</span>
        {purchasesOf(outfitting, officer).map((item) => (
          <Purchase
            key={item}
            name={ITEMS[item].name}
            budget={ITEMS[item].budget ?? 0}
            onReturn={() => void send({ type: 'return-item', officer: id, item })}
          />
        ))}
        {hiresOf(outfitting)
          .filter((hire) => hire.officer === id)
          .map((hire) => (
            <Purchase
              key={hire.slot}
              name={`${deployedBackup(outfitting, hire).name}, ${BACKUP[hire.kind].name.toLowerCase()}`}
              budget={BACKUP[hire.kind].budget}
              onReturn={() => void send({ type: 'dismiss-backup', slot: hire.slot })}
            />
          ))}
        {mayShop && outfitting.file && <SuggestedKit outfitting={outfitting} officer={officer} />}
      </div>
      {sidearm !== officer.sidearm && (
        <p className="small muted">
          This mission forbids the {ITEMS[officer.sidearm].name.toLowerCase()}, so the issued pistol goes
          instead.
        </p>
      )}
      <KitChoices outfitting={outfitting} officer={officer} />
    </div>
  );
}

export function KitChoices({ outfitting, officer }: KitProps): ReactNode {
  const { mayShop, send } = useBriefingCommands();
  const { id, veteranSkill, partner } = deployedOfficer(outfitting, officer);
  if (!veteranSkill && !partner) return null;
  return (
    <fieldset className="pairs" disabled={!mayShop}>
      {veteranSkill && (
        <Select
          label="Veteran’s skill"
          value={veteranSkill}
          options={veteranSkillsOf(officer).map((skill) => [skill, SKILLS[skill].name] as const)}
          onChange={(skill) => void send({ type: 'choose-veteran-skill', officer: id, skill })}
        />
      )}
      {partner && (
        <Select
          label="Partner"
          value={partner}
          options={partnersOf(outfitting, officer).map((other) => [other.id, other.name] as const)}
          onChange={(chosen) => void send({ type: 'choose-partner', officer: id, partner: chosen })}
        />
      )}
    </fieldset>
  );
}

/** A case's basket starts empty, so the usual kit is one click away. */
function SuggestedKit({ outfitting, officer }: KitProps): ReactNode {
  const { send } = useBriefingCommands();
  const items = officer.kit.filter((item) => !itemProblem(outfitting, officer, item));
  if (items.length === 0 || purchasesOf(outfitting, officer).length > 0) return null;

  async function buy(): Promise<void> {
    for (const item of items) if (!(await send({ type: 'buy-item', officer: officer.id, item }))) return;
  }

  return (
    <button className="purchase suggested" onClick={() => void buy()}>
      <Plus size={14} />
      Suggested kit: {listOf(items.map((item) => ITEMS[item].name.toLowerCase()))}
      <b className="accent">{sum(items.map((item) => ITEMS[item].budget ?? 0))}</b>
    </button>
  );
}

function Purchase({
  name,
  budget,
  onReturn,
}: {
  name: string;
  budget: number;
  onReturn: () => void;
}): ReactNode {
  const { mayShop } = useBriefingCommands();
  return (
    <button className="purchase" disabled={!mayShop} onClick={onReturn}>
      <span className="sr-only">Return </span>
      {name} <b className="accent">{budget}</b>
      <span className="sr-only"> Budget</span>
      {mayShop && <X size={14} className="muted" />}
    </button>
  );
}
