import type { OpenPrompt } from '@stakeout/engine/table';
import type { Check, Plan, PromptBody } from '@stakeout/rules/department';
import type { MissionView } from '../mission.ts';
import type { Orders } from '../orders/useOrders.ts';
import type { LogLine } from '../playback.ts';

/** What is in front of this person now. */
export interface Moment {
  readonly view: MissionView;
  /** The log, as far as it has been shown. */
  readonly lines: readonly LogLine[];
  readonly suspectsActing: boolean;
  /** The table is waiting for one of their officers. */
  readonly isAwaited: boolean;
  readonly orders: Orders | undefined;
  readonly prompt: OpenPrompt<PromptBody> | undefined;
}

export function planOf({ orders }: Moment): Plan | undefined {
  const plan = orders?.proposal?.plan;
  return plan?.ok ? plan : undefined;
}

/** The roll on the card, other than a run's. */
export function checkOf(moment: Moment): Check | undefined {
  const body = moment.prompt?.body;
  return body?.kind === 'dice' ? body.check : planOf(moment)?.check;
}
