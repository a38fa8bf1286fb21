import type { Playbook } from '../playbook.ts';

export const nightOfTheFabricantPlaybook: Playbook = { order: () => undefined, patience: 20 };
