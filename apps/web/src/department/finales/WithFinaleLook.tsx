import type { ComponentType, ReactNode } from 'react';
import { onDemand } from '../../shell/on-demand.tsx';
import type { FinaleLook } from './look.ts';

interface LookProps {
  readonly children: (look: FinaleLook) => ReactNode;
}

function fetched(load: () => Promise<FinaleLook>): ComponentType<LookProps> {
  return onDemand('WithLook', async () => {
    const look = await load();
    return { WithLook: ({ children }: LookProps): ReactNode => children(look) };
  });
}

const LOOKS: Readonly<Record<string, ComponentType<LookProps>>> = {
  'compound-buster': fetched(async () => (await import('./compound-buster.tsx')).compoundBusterLook),
  'night-of-the-fabricant': fetched(
    async () => (await import('./night-of-the-fabricant.tsx')).nightOfTheFabricantLook,
  ),
  dragnet: fetched(async () => (await import('./dragnet.tsx')).dragnetLook),
  'operation-facelift': fetched(async () => (await import('./operation-facelift.tsx')).operationFaceliftLook),
  'defend-the-eagle': fetched(async () => (await import('./defend-the-eagle.tsx')).defendTheEagleLook),
  'defend-the-plant': fetched(async () => (await import('./defend-the-plant.tsx')).defendThePlantLook),
};

/** A table fetches the look of only the finale that it plays. */
export function WithFinaleLook({ mission, children }: LookProps & { mission: string }): ReactNode {
  const WithLook = LOOKS[mission];
  return WithLook ? <WithLook>{children}</WithLook> : children({});
}
