import { LONGEST_MESSAGE, LONGEST_NAME } from '@stakeout/engine/table';
import {
  DISPATCH,
  exploitProblem,
  figureOf,
  intrusionOf,
  reaches,
  TIER_TABLE,
  tierName,
  type Access,
  type Exploit,
  type Figure,
  type Intrusion,
} from '@stakeout/rules/section9';
import { useState, type ReactNode } from 'react';
import { Card } from '../../shell/ui/Card.tsx';
import { Chips, Select, Text } from '../../shell/ui/fields.tsx';
import { classes } from '../../shell/ui/words.ts';
import { ReleaseData } from '../gm/ReleaseData.tsx';
import { Glossed } from '../Glossed.tsx';
import { GmNote } from '../missions/parts.tsx';
import { SceneClues } from '../missions/SceneClues.tsx';
import { useScene } from '../scene.ts';
import { Awaited } from './Awaited.tsx';

const CHANNELS = [
  ['direct', 'Brain-to-brain, direct'],
  ['brain', 'Brain-to-brain, team'],
  ['speech', 'Speech'],
] as const;

/** What a hacker can do with the access they hold. Using less of it is choosing a lesser result. */
export function AccessCard({ access, onClose }: { access: Access; onClose: () => void }): ReactNode {
  const { world, isGm, runs, act } = useScene();
  const [hacker, victim] = [figureOf(world, access.hacker), figureOf(world, access.victim)];
  const intrusion = intrusionOf(world, hacker.id, victim.id);
  if (!intrusion)
    return (
      <Card
        title={`${victim.name} shares memories with ${hacker.name}`}
        detail={`Read-only access, freely given: stored data and memories, which the GM releases. A hack by ${hacker.name} is Upgraded while it stands.`}
        onCancel={onClose}
      >
        {isGm && <ReleaseData from={victim} to={hacker} />}
        {!isGm && runs(hacker) && <p>Ask the GM what you find.</p>}
        {(isGm || runs(victim)) && (
          <button
            className="btn"
            onClick={() => void act({ type: 'offer-access', figure: victim.id, target: hacker.id })}
          >
            Take the offer back
          </button>
        )}
      </Card>
    );
  return (
    <Card
      title={`${hacker.name} is inside ${victim.name}`}
      detail={`${intrusion.wired ? 'Wired' : 'Wireless'}, and undetected. None of this costs an action.`}
      onCancel={onClose}
    >
      <Awaited />
      <Powers intrusion={intrusion} hacker={hacker} victim={victim} />
    </Card>
  );
}

function Powers({
  intrusion,
  hacker,
  victim,
}: {
  intrusion: Intrusion;
  hacker: Figure;
  victim: Figure;
}): ReactNode {
  const { world, missions, isGm, act } = useScene();
  const use = (exploit: Exploit): Promise<boolean> =>
    act({ type: 'exploit', figure: hacker.id, victim: victim.id, exploit });
  const powers = [
    ['freeze', 'Steal their next turn'],
    victim.puppetOf === hacker.id
      ? (['release', 'Let go'] as const)
      : (['control', 'Take the body'] as const),
    ['burn', 'Burn the Ghost'],
    ['withdraw', 'Pull out'],
  ] as const;
  return (
    <>
      {isGm ? (
        <Select
          label="Result"
          value={intrusion.tier}
          options={TIER_TABLE.map(({ tier, name, margins }) => [tier, `${name}, ${margins}`])}
          onChange={(tier) => void act({ type: 'set-access', figure: hacker.id, victim: victim.id, tier })}
        />
      ) : (
        <span>
          <span className="tag solid">
            <Glossed>{tierName(intrusion.tier)}</Glossed>
          </span>{' '}
          <span className="small muted">Ask the GM what you find.</span>
        </span>
      )}
      {isGm && <GmNote>{victim.gmNotes}</GmNote>}
      {isGm && missions.plan && hacker.kind === 'agent' && victim.data !== '' && (
        <SceneClues finder={hacker.id} />
      )}
      {isGm && <ReleaseData from={victim} to={hacker} />}
      <div className="row wrap g4">
        {powers
          .filter(([power]) => victim.kind !== 'device' || power === 'withdraw')
          .map(([power, label]) => {
            const problem = exploitProblem(world, hacker, victim.id, { power });
            return (
              <button
                key={power}
                className={classes('btn chip', problem && 'off')}
                title={problem?.reason}
                onClick={() => void use({ power })}
              >
                {label}
              </button>
            );
          })}
      </div>
      {reaches(intrusion, 'infiltration') && (
        <Deceptions intrusion={intrusion} hacker={hacker} victim={victim} onUse={use} />
      )}
    </>
  );
}

function Deceptions({
  intrusion,
  hacker,
  victim,
  onUse,
}: {
  intrusion: Intrusion;
  hacker: Figure;
  victim: Figure;
  onUse: (exploit: Exploit) => Promise<boolean>;
}): ReactNode {
  const { world, figures, isGm } = useScene();
  const voices = [
    DISPATCH,
    ...figures.filter(({ id, kind }) => id !== victim.id && kind !== 'device').map(({ name }) => name),
  ];
  const channels = CHANNELS.filter(([channel]) => victim.kind !== 'device' || channel === 'speech');
  const [message, setMessage] = useState({
    name: voices[1] ?? DISPATCH,
    channel: channels[0]?.[0] ?? 'speech',
    text: '',
  });
  const [phantom, setPhantom] = useState({ name: 'Gunman', zone: victim.zone });
  const maskable = figures.filter(
    ({ id, phantom: forged }) =>
      !forged && !exploitProblem(world, hacker, victim.id, { power: 'mask', figure: id }),
  );
  const forged = figures.filter(
    (figure) => figure.phantom?.hacker === hacker.id && figure.phantom.victim === victim.id,
  );
  const forge = async (): Promise<void> =>
    void ((await onUse({ power: 'forge', ...message })) && setMessage({ ...message, text: '' }));
  return (
    <>
      <form
        className="stack g4"
        aria-label="Forge a message"
        onSubmit={(event) => {
          event.preventDefault();
          void forge();
        }}
      >
        <span className="label">Forge a message{!isGm && ', if the GM agrees'}</span>
        <Select
          label="From"
          value={message.name}
          options={[...new Set(voices)].map((name) => [name, name])}
          onChange={(name) => setMessage({ ...message, name })}
        />
        <Select
          label="As"
          value={message.channel}
          options={channels}
          onChange={(channel) => setMessage({ ...message, channel })}
        />
        <Text
          label="Words"
          value={message.text}
          maxLength={LONGEST_MESSAGE}
          onChange={(text) => setMessage({ ...message, text })}
        />
        <button className="btn compact">Send it to {victim.name}</button>
      </form>
      <div className="stack g4">
        <span className="label">Hide from their eyes</span>
        <Chips
          label="Hide from their eyes"
          options={maskable.map(({ id, name }) => [id, name])}
          pressed={(id) => intrusion.masks.includes(id)}
          onChange={(figure) => void onUse({ power: 'mask', figure })}
        />
      </div>
      <form
        className="stack g4"
        aria-label="Forge a figure"
        onSubmit={(event) => {
          event.preventDefault();
          void onUse({ power: 'phantom', ...phantom });
        }}
      >
        <span className="label">Forge a figure</span>
        <Text
          label="Called"
          value={phantom.name}
          maxLength={LONGEST_NAME}
          onChange={(name) => setPhantom({ ...phantom, name })}
        />
        <Select
          label="In"
          value={phantom.zone}
          options={Object.values(world.zones).map(({ id, name }) => [id, name])}
          onChange={(zone) => setPhantom({ ...phantom, zone })}
        />
        <button className="btn compact">Show it to {victim.name}</button>
        {forged.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            className="text-btn small"
            onClick={() => void onUse({ power: 'dispel', figure: id })}
          >
            Dispel {name}
          </button>
        ))}
      </form>
    </>
  );
}
