import type { Reply } from '@stakeout/protocol';
import { useState, type ReactNode } from 'react';
import { ChooseFile } from './ChooseFile.tsx';
import { Warning } from './Notice.tsx';

interface FileButtonProps {
  readonly label: string;
  readonly accepts: readonly string[];
  readonly onFile: (file: File, onProgress: (share: number) => void) => Promise<Reply>;
}

/** For a file that goes to the server. It shows how far it has got, or why it was refused. */
export function FileButton({ label, accepts, onFile }: FileButtonProps): ReactNode {
  const [progress, setProgress] = useState<number>();
  const [problem, setProblem] = useState<string>();
  async function take(file: File): Promise<void> {
    setProblem(undefined);
    setProgress(0);
    const reply = await onFile(file, setProgress);
    setProgress(undefined);
    setProblem(reply.ok ? undefined : `${file.name}: ${reply.reason}`);
  }
  return (
    <div className="stack g4">
      <ChooseFile accepts={accepts} disabled={progress !== undefined} onFile={(file) => void take(file)}>
        {progress === undefined ? label : progress < 1 ? 'Sending…' : 'Reading it…'}
      </ChooseFile>
      {progress !== undefined && <progress aria-label="Upload" {...(progress < 1 && { value: progress })} />}
      {problem && <Warning>{problem}</Warning>}
    </div>
  );
}
