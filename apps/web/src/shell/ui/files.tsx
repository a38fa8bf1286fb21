import type { FileFormat } from '@stakeout/engine/table/files';
import { refuse, type Result } from '@stakeout/rules/core';
import { Printer } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { ChooseFile } from './ChooseFile.tsx';
import { Warning } from './Notice.tsx';

export interface FileReading<Value> {
  readonly format: FileFormat;
  readonly read: (text: string) => Result<Value>;
}

interface LoadProps<Value> {
  readonly label: string;
  /** Fetched once a file is chosen, since the code that checks files is large. */
  readonly reader: () => Promise<FileReading<Value>>;
  readonly onLoad: (value: Value) => void;
}

/** Shows why a file is refused, under the file's name. */
export function LoadButton<Value>({ label, reader, onLoad }: LoadProps<Value>): ReactNode {
  const [reason, setReason] = useState<string>();
  const load = async (file: File): Promise<void> => {
    const loaded = await Promise.all([reader(), import('@stakeout/engine/table/files')]).then(
      ([{ format, read }, { checkFileSize }]) => {
        const size = checkFileSize(format, file.size);
        return size.ok ? file.text().then(read, () => refuse('This file could not be read.')) : size;
      },
      () => refuse('The server could not be reached. Reload the page and try again.'),
    );
    setReason(loaded.ok ? undefined : `${file.name}: ${loaded.reason}`);
    if (loaded.ok) onLoad(loaded);
  };
  return (
    <div className="stack load-file">
      <ChooseFile accepts={['.json']} onFile={(file) => void load(file)}>
        {label}
      </ChooseFile>
      {reason && <Warning>{reason}</Warning>}
    </div>
  );
}

/** Prints its children, and nothing else of the page. */
export function PrintButton({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const [isPrinting, setPrinting] = useState(false);
  useEffect(() => {
    const finish = (): void => setPrinting(false);
    addEventListener('afterprint', finish);
    return () => removeEventListener('afterprint', finish);
  }, []);
  const start = (): void => {
    flushSync(() => setPrinting(true));
    print();
  };
  return (
    <>
      <button type="button" className="btn compact" onClick={start}>
        <Printer size={14} />
        {label}
      </button>
      {isPrinting && createPortal(<div className="printout">{children}</div>, document.body)}
    </>
  );
}
