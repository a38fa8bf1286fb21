import { agents, deciderFor } from '@stakeout/rules/section9';
import type { ReactNode } from 'react';
import { AwayBots } from '../../shell/seating/Bots.tsx';
import { useScene } from '../scene.ts';

/** What the viewer has asked of the team or the GM, and a bot for any agent whose player holds things up. */
export function Awaited(): ReactNode {
  const { awaited, world, active, waitingFor, prompts } = useScene();
  const holdingUp = agents(world).filter(
    (agent) =>
      (agent.id === active && deciderFor(world, agent) === agent.id) ||
      waitingFor.includes(agent.name) ||
      prompts.some(({ of }) => of === agent.id),
  );
  return (
    <>
      {awaited.map((what) => (
        <p key={what} className="refused">
          Waiting for {what}.
        </p>
      ))}
      <AwayBots characters={holdingUp} />
    </>
  );
}
