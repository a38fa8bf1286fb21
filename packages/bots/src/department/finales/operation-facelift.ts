import type { Playbook } from '../playbook.ts';

export const operationFaceliftPlaybook: Playbook = { order: () => undefined, patience: 20 };
