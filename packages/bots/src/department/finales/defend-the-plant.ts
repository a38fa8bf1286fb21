import type { Playbook } from '../playbook.ts';

export const defendThePlantPlaybook: Playbook = { order: () => undefined, patience: 20 };
