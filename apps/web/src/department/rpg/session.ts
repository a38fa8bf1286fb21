import { readSession, type SessionView } from '@stakeout/engine/department';
import type { CalledTest, Model } from '@stakeout/rules/department';
import type { Options } from '../../shell/ui/fields.tsx';
import { useTable } from '../../shell/table/table.ts';
import { useCrew, type MissionView } from '../mission.ts';
import { useSheet } from '../../shell/ui/Sheet.tsx';

export function useSession(): SessionView & { readonly isGm: boolean } {
  const { snapshot, me } = useTable();
  return { ...readSession(snapshot.docs), isGm: me.role === 'gm' };
}

export function isNpcPhase({ stage, phase, prompts }: MissionView): boolean {
  return stage === 'playing' && phase === 'npcActions' && prompts.length === 0;
}

export function useMyTest(): CalledTest | undefined {
  const { isMine } = useCrew();
  return useSession().tests.find(({ by }) => isMine(by));
}

/** Sends a command, and closes the sheet that it was sent from if the table takes it. */
export function useSendAndClose(): (command: Parameters<ReturnType<typeof useCrew>['command']>[0]) => void {
  const [{ send }, sheet] = [useTable(), useSheet()];
  return (command) => void send(command).then((taken) => taken && sheet?.close());
}

export function optionsOf<Key extends string>(
  names: Readonly<Record<Key, string | { name: string }>>,
): Options<Key> {
  return (Object.entries(names) as [Key, string | { name: string }][]).map(([key, each]) => [
    key,
    typeof each === 'string' ? each : each.name,
  ]);
}

export function byName(models: readonly Model[]): Options<string> {
  return models.map(({ id, name }) => [id, name]);
}
