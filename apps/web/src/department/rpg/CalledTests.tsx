import {
  ABILITIES,
  abilityName,
  allModels,
  chanceOf,
  diceIn,
  isNpc,
  knownBoard,
  modelOf,
  planTest,
  withExtraDice,
  type Ability,
  type Board,
  type CalledTest,
} from '@stakeout/rules/department';
import { Dices, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { SESSION_LIMITS } from '../../catalog.baked.tsx';
import { Card, Confirm } from '../../shell/ui/Card.tsx';
import { Chips, Counter, Select, Text, toggled, type Options } from '../../shell/ui/fields.tsx';
import { Term } from '../../shell/ui/Term.tsx';
import { percent } from '../../shell/ui/words.ts';
import { DiceStepper, Odds } from '../cards/Odds.tsx';
import { GLOSSARY } from '../glossary.ts';
import { useCrew } from '../mission.ts';
import { byName, useSendAndClose, useSession } from './session.ts';

const ABILITY_OPTIONS: Options<Ability> = ABILITIES.map((ability) => [ability, abilityName(ability)]);
const KINDS = [
  ['tn', 'Target number'],
  ['threshold', 'With a threshold'],
  ['opposed', 'Opposed'],
] as const;

export function CallTest({ board }: { board: Board }): ReactNode {
  const [{ busy }, send] = [useCrew(), useSendAndClose()];
  const present = allModels(knownBoard(board)).filter(({ condition }) => condition !== 'escaped');
  const [picked, setPicked] = useState(present.slice(0, 1).map(({ id }) => id));
  const [terms, setTerms] = useState({ ability: 'notice' as Ability, reason: '', dice: 0 });
  const [kind, setKind] = useState<(typeof KINDS)[number][0]>('tn');
  const [target, setTarget] = useState({ tn: 2, threshold: 4 });
  const [opposition, setOpposition] = useState({ npc: '', ability: 'resolve' as Ability });

  const of = present.map(({ id }) => id).filter((id) => picked.includes(id));
  const opponents = present.filter(({ id }) => isNpc(id) && !of.includes(id));
  const npc = (opponents.find(({ id }) => id === opposition.npc) ?? opponents[0])?.id ?? '';
  const threshold = Math.max(target.tn, target.threshold);
  const against = {
    tn: { tn: target.tn },
    threshold: { ...target, threshold },
    opposed: { ...opposition, npc },
  }[kind];
  const chances = of.flatMap((by) => {
    const plan = planTest(board, { ...terms, by, against });
    return plan.ok ? `${modelOf(board, by).name} ${percent(chanceOf(plan.check) ?? 0)}` : [];
  });
  return (
    <>
      <Chips
        label="Who rolls"
        options={byName(present)}
        pressed={(id) => of.includes(id)}
        onChange={(id) => setPicked(toggled(of, id))}
      />
      <div className="stack g4">
        <Select
          label="They roll"
          value={terms.ability}
          options={ABILITY_OPTIONS}
          onChange={(ability) => setTerms({ ...terms, ability })}
        />
        <Text
          label="In order to"
          value={terms.reason}
          maxLength={SESSION_LIMITS.reason}
          onChange={(reason) => setTerms({ ...terms, reason })}
        />
      </div>
      <Chips label="Kind of test" options={KINDS} pressed={(each) => each === kind} onChange={setKind} />
      <div className="stack g4">
        {kind !== 'opposed' && (
          <Counter
            label="TN"
            detail={<Term of={GLOSSARY.tn}>Goals needed</Term>}
            value={target.tn}
            min={1}
            max={SESSION_LIMITS.tn}
            onChange={(tn) => setTarget({ ...target, tn })}
          />
        )}
        {kind === 'threshold' && (
          <Counter
            label="Threshold"
            detail={<Term of={GLOSSARY.threshold}>Most goals allowed</Term>}
            value={threshold}
            min={target.tn}
            max={2 * SESSION_LIMITS.tn}
            onChange={(most) => setTarget({ ...target, threshold: most })}
          />
        )}
        {kind === 'opposed' &&
          (opponents.length > 0 ? (
            <>
              <Select
                label="Against"
                value={npc}
                options={byName(opponents)}
                onChange={(id) => setOpposition({ ...opposition, npc: id })}
              />
              <Select
                label="Rolling"
                value={opposition.ability}
                options={ABILITY_OPTIONS}
                onChange={(ability) => setOpposition({ ...opposition, ability })}
              />
            </>
          ) : (
            <p className="small muted">Bring on an NPC to oppose them.</p>
          ))}
        <Counter
          label="Extra dice"
          value={terms.dice}
          min={-SESSION_LIMITS.dice}
          max={SESSION_LIMITS.dice}
          onChange={(dice) => setTerms({ ...terms, dice })}
        />
      </div>
      {chances.length > 0 && <p className="small muted">Without Fate: {chances.join(', ')}.</p>}
      <button
        className="btn primary"
        disabled={busy || chances.length === 0}
        onClick={() => send({ type: 'call-test', of, against, ...terms })}
      >
        Call for {abilityName(terms.ability)}
      </button>
    </>
  );
}

export function TestCard({ board, test }: { board: Board; test: CalledTest }): ReactNode {
  const { command } = useCrew();
  const [extraDice, setExtraDice] = useState(0);
  const plan = planTest(board, test);
  if (!plan.ok) return null;
  const model = modelOf(board, test.by);
  return (
    <Card title={plan.title} detail={plan.detail || 'The GM calls for a roll.'} asking>
      <Odds check={plan.check} extraDice={extraDice} />
      {model.side === 'police' && (
        <DiceStepper officer={model} check={plan.check} value={extraDice} onChange={setExtraDice} />
      )}
      <Confirm onConfirm={() => command({ type: 'roll-test', id: test.id, extraDice })}>
        <Dices size={16} />
        Roll {diceIn(withExtraDice(plan.check.roll, extraDice)).dice}D
      </Confirm>
    </Card>
  );
}

export function OpenTests({ board }: { board: Board }): ReactNode {
  const [{ tests, isGm }, { command, mayRun, isMine, busy }] = [useSession(), useCrew()];
  if (tests.length === 0) return null;
  return (
    <section className="stack g4" aria-label="Open tests">
      <h2 className="label">Still to roll</h2>
      {tests.map(({ id, by, ability }) => (
        <div key={id} className="row g4 small">
          <span className="grow wraps">
            <b>{board.models[by]?.name}</b> <span className="muted">{abilityName(ability)}</span>
          </span>
          {mayRun(by) && !isMine(by) && (
            <button
              className="btn chip nowrap"
              disabled={busy}
              onClick={() => command({ type: 'roll-test', id, extraDice: 0 })}
            >
              Roll for them
            </button>
          )}
          {isGm && (
            <button
              className="icon-btn"
              aria-label="Call off this test"
              onClick={() => command({ type: 'cancel-test', id })}
            >
              <X size={14} />
            </button>
          )}
        </div>
      ))}
    </section>
  );
}
