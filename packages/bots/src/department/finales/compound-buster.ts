import type { Playbook } from '../playbook.ts';

export const compoundBusterPlaybook: Playbook = { order: () => undefined, patience: 20 };
