import { Api } from '@stakeout/protocol/client';
import { useSyncExternalStore } from 'react';

export const here = new URL('.', location.href).href;
export const api = new Api(here);

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** Routes live in the hash, which browsers never send, so invites and seat tokens stay out of logs. */
export function useRoute(): string[] {
  return useSyncExternalStore(subscribe, () => location.hash)
    .split('/')
    .slice(1);
}

export function linkTo(...parts: string[]): string {
  return `#/${parts.join('/')}`;
}

/** Leaves no history entry behind, for addresses that hold a secret. */
export function redirectTo(...parts: string[]): void {
  location.replace(linkTo(...parts));
}
