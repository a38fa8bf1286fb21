import type { SeatPass } from '@stakeout/protocol';
import { TableClient, type ClientState } from '@stakeout/protocol/client';
import { useMemo, useSyncExternalStore } from 'react';
import { api } from '../route.ts';

interface Connection {
  readonly client: TableClient;
  readonly state: ClientState;
}

interface Store {
  readonly subscribe: (onChange: () => void) => () => void;
  readonly get: () => Connection | undefined;
}

function connectingStore(pass: SeatPass | undefined): Store {
  let current: Connection | undefined;
  return {
    get: () => current,
    subscribe: (onChange) => {
      if (!pass) return () => undefined;
      const client = new TableClient(api, pass);
      const update = (): void => {
        current = { client, state: client.getState() };
        onChange();
      };
      const unsubscribe = client.subscribe(update);
      update();
      return () => {
        unsubscribe();
        client.close();
      };
    },
  };
}

/** Holds a connection for as long as there is a pass. */
export function useConnection(pass: SeatPass | undefined): Connection | undefined {
  const { subscribe, get } = useMemo(() => connectingStore(pass), [pass]);
  return useSyncExternalStore(subscribe, get);
}
