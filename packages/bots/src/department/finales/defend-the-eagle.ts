import type { Playbook } from '../playbook.ts';

export const defendTheEaglePlaybook: Playbook = { order: () => undefined, patience: 20 };
