import './styles/print.css';
import { checkFileSize, type FileFormat } from '@stakeout/engine/table/files';
import { refuse, type Result } from '@stakeout/rules/core';
import { Printer, Upload } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { createPortal, flushSync } from 'react-dom';
import { Warning } from './Notice.tsx';

interface LoadProps<Value> {
  readonly label: string;
  readonly format: FileFormat;
  readonly read: (text: string) => Result<Value>;
  readonly onLoad: (value: Value) => void;
}

/** Shows why a file is refused, under the file's name. */
export function LoadButton<Value>({ label, format, read, onLoad }: LoadProps<Value>): ReactNode {
  const [reason, setReason] = useState<string>();
  const load = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    const size = checkFileSize(format, file.size);
    const loaded = size.ok
      ? await file.text().then(read, () => refuse('This file could not be read.'))
      : size;
    setReason(loaded.ok ? undefined : `${file.name}: ${loaded.reason}`);
    if (loaded.ok) onLoad(loaded);
  };
  return (
    <div className="stack load-file">
      <FileTrigger acceptedFileTypes={['.json']} onSelect={(files) => void load(files?.[0])}>
        <Button className="btn">
          <Upload size={16} />
          {label}
        </Button>
      </FileTrigger>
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
