import { admitAgent, AGENT_FILE, readAgentFile } from '@stakeout/engine/section9/public';
import type { FileReading } from '../../shell/ui/files.tsx';

type Admitted = Extract<ReturnType<typeof admitAgent>, { ok: true }>;
type Terms = Parameters<typeof admitAgent>;

export function agentReader(house: Terms[1], requisition: Terms[2]): FileReading<Admitted> {
  return {
    format: AGENT_FILE,
    read(text) {
      const file = readAgentFile(text);
      return file.ok ? admitAgent(file, house, requisition) : file;
    },
  };
}
