import type { Playbook } from '../playbook.ts';

export const dragnetPlaybook: Playbook = { order: () => undefined, patience: 20 };
