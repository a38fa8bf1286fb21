import type { Reply } from '@stakeout/protocol';
import { Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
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
  async function take(file: File | undefined): Promise<void> {
    if (!file) return;
    setProblem(undefined);
    setProgress(0);
    const reply = await onFile(file, setProgress);
    setProgress(undefined);
    setProblem(reply.ok ? undefined : `${file.name}: ${reply.reason}`);
  }
  return (
    <div className="stack g4">
      <FileTrigger acceptedFileTypes={accepts} onSelect={(files) => void take(files?.[0])}>
        <Button className="btn" isDisabled={progress !== undefined}>
          <Upload size={16} />
          {progress === undefined ? label : progress < 1 ? 'Sending…' : 'Reading it…'}
        </Button>
      </FileTrigger>
      {progress !== undefined && <progress aria-label="Upload" {...(progress < 1 && { value: progress })} />}
      {problem && <Warning>{problem}</Warning>}
    </div>
  );
}
