import { sum } from '@stakeout/rules/core';
import {
  damageResistance,
  derived,
  diceIn,
  fullFate,
  GEAR,
  iapOwedBy,
  inUnits,
  isSetToStun,
  leaderOf,
  modelOf,
  planOrder,
  skillsOf,
  traitsOf,
  weaponDamage,
  WEAPONS,
  type Board,
  type Officer,
} from '@stakeout/rules/department';
import { ArrowRight } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { PortraitButton } from '../../shell/pictures/Likeness.tsx';
import { Portrait } from '../../shell/pictures/Portrait.tsx';
import { Term } from '../../shell/ui/Term.tsx';
import { classes } from '../../shell/ui/words.ts';
import { signed } from '../cards/Odds.tsx';
import { Named } from '../Explained.tsx';
import { GLOSSARY } from '../glossary.ts';
import { ailmentsOf, statusOf } from '../looks.ts';
import { useCrew, useRecords } from '../mission.ts';
import type { Orders } from '../orders/useOrders.ts';
import { Pips } from './Pips.tsx';

export function OfficerSheet({
  board,
  officer,
  orders,
}: {
  board: Board;
  officer: Officer;
  orders: Orders | undefined;
}): ReactNode {
  const { isMine, mayRun, playerOf, command } = useCrew();
  const { id, name, profile, vitality, fate, iap, gear } = officer;
  const record = useRecords()(id);
  const mostFate = fullFate(board.rules, officer);
  const turn = board.turn?.officer === id ? board.turn : undefined;
  const plan = orders?.proposal?.plan;
  const coming = sum(
    (plan?.ok ? (plan.iap ?? []) : [])
      .filter(({ when }) => when === 'always')
      .map(({ points }) => iapOwedBy(board, id, points)),
  );
  const whose = isMine(id) ? (turn ? 'Your turn' : 'Your officer') : (playerOf(id)?.name ?? 'No player');
  return (
    <section className="stack g12" aria-label={`${name}’s record`}>
      <div className="row g12">
        <PortraitButton character={officer}>
          <Portrait of={id} hair={record?.hair ?? 'hat'} width={60} lit={isMine(id)} />
        </PortraitButton>
        <div className="grow">
          <div className={classes('label whose', isMine(id) && 'accent')}>
            {whose}
            {[statusOf(officer)?.text, ...ailmentsOf(officer)].map(
              (state) =>
                state && (
                  <Fragment key={state}>
                    {' '}
                    · <Named>{state}</Named>
                  </Fragment>
                ),
            )}
          </div>
          <h2>
            {record?.firstName} {name}
          </h2>
          <div className="small muted">
            {record ? (
              <>
                <Term of={GLOSSARY.training}>{record.training}</Term> ·{' '}
                <Term of={GLOSSARY.division}>{record.division}</Term>
              </>
            ) : (
              <>
                <Term of={GLOSSARY.backup} />
                {leaderOf(id) !== id && ` for ${modelOf(board, leaderOf(id)).name}`}
              </>
            )}
          </div>
        </div>
      </div>
      {officer.heading && mayRun(id) && (
        <button className="btn compact" onClick={() => command({ type: 'halt', officer: id })}>
          Travelling: stop here
        </button>
      )}
      <div className="stats meters">
        <span>
          <Term of={GLOSSARY.vitality} /> {vitality}/{profile.vitality}
          <Pips kind="Vitality" held={vitality} total={profile.vitality} size={18} />
        </span>
        <span>
          <Term of={GLOSSARY.fate} /> {fate}/{mostFate}
          <Pips kind="Fate" held={fate} total={mostFate} size={mostFate > 4 ? 9 : 18} />
        </span>
        {board.match ? (
          <span>
            <Term of={GLOSSARY.points} />
            <span className="pips">
              <span className="num">{board.match.roster[id]?.points}</span>
            </span>
          </span>
        ) : (
          <span>
            <Term of={GLOSSARY.iap} />
            <span className="pips">
              <span className="num">{iap}</span>
              {coming > 0 && (
                <>
                  <ArrowRight size={12} className="danger" />
                  <span className="num danger">{iap + coming}</span>
                </>
              )}
            </span>
          </span>
        )}
      </div>
      <div className="stats">
        {(['prowess', 'intuition', 'logic'] as const).map((which) => (
          <span key={which}>
            <Term of={GLOSSARY[which]} />
            <span className="num">{profile[which]}D</span>
          </span>
        ))}
        {(['reaction', 'deduction', 'resolve'] as const).map((which) => (
          <span key={which}>
            <Term of={GLOSSARY[which]} />
            <span className="num">{derived(profile, which)}D</span>
          </span>
        ))}
      </div>
      <dl className="list">
        <div>
          <dt>
            <Term of={GLOSSARY.dr} />
          </dt>
          <dd>{diceIn(damageResistance({ ...board, turn: null }, officer)).dice}D</dd>
        </div>
        {gear.map((item) => (
          <div key={item}>
            <dt>{GEAR[item].name}</dt>
            <dd>
              {item === 'med-kit' ? `${officer.medKitUses} left` : inUnits(board.rules, GEAR[item].summary)}
            </dd>
          </div>
        ))}
        <div>
          <dt>
            <Term of={GLOSSARY.freeAction}>Free actions</Term>
            {turn && ' left'}
          </dt>
          <dd>
            {turn && `${turn.freeActionsLeft} of `}
            {profile.logic}
          </dd>
        </div>
      </dl>
      <Weapon officer={officer} orders={orders} />
      {officer.weapons.some((weapon) => weapon !== officer.weapon) && (
        <div className="row wrap g4">
          {officer.weapons
            .filter((weapon) => weapon !== officer.weapon)
            .map((weapon) => (
              <button
                key={weapon}
                className="btn chip"
                disabled={!orders}
                title="Drawing is a Free action"
                onClick={() => command({ type: 'deed', officer: id, deed: `draw:${weapon}` })}
              >
                Draw {WEAPONS[weapon].name.toLowerCase()}
              </button>
            ))}
        </div>
      )}
      <details>
        <summary className="label">Skills and traits</summary>
        <dl className="list">
          {skillsOf(profile).map((skill) => (
            <div key={skill.name}>
              <dt>
                <Named>{skill.name}</Named>
              </dt>
              <dd>{signed(skill.dice)}</dd>
            </div>
          ))}
        </dl>
        {traitsOf(board.rules, profile).map((trait) => (
          <p key={trait.name} className="small trait">
            <b>{trait.name}.</b> <span className="muted">{inUnits(board.rules, trait.summary)}</span>
          </p>
        ))}
      </details>
    </section>
  );
}

function Weapon({ officer, orders }: { officer: Officer; orders: Orders | undefined }): ReactNode {
  const { command } = useCrew();
  const { name, canSetToStun, stunTn, nonLethal } = WEAPONS[officer.weapon];
  const stun = !officer.setToStun;
  const plan = orders && planOrder(orders.board, { type: 'set-stun', stun });
  const hint = plan?.ok ? 'Switching is a Free action' : (plan?.reason ?? 'Switch on your own turn');
  return (
    <div className="row">
      <div className="grow">
        <b>{name}</b>
        <div className="small muted">
          {stunTn ? (
            <Term of={GLOSSARY.stunned}>Stuns</Term>
          ) : (
            <Term of={GLOSSARY.dn}>DN{weaponDamage(officer)}</Term>
          )}
          {isSetToStun(officer) ? (
            <>
              {' '}
              <Term of={GLOSSARY.stun}>on stun</Term>
            </>
          ) : (
            <>
              , <Term of={GLOSSARY.lethal}>{nonLethal ? 'non-lethal' : 'lethal'}</Term>
            </>
          )}
        </div>
        {canSetToStun && orders && <div className="small muted">Switch: Free action</div>}
      </div>
      {canSetToStun && (
        <div className="segments small" title={hint}>
          {[true, false].map((setting) => (
            <button
              key={String(setting)}
              aria-pressed={setting !== stun}
              disabled={setting !== stun || !plan?.ok}
              onClick={() => command({ type: 'set-stun', officer: officer.id, stun })}
            >
              {setting ? 'Stun' : 'Lethal'}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
