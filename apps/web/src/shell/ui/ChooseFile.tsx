import { Upload } from 'lucide-react';
import { useRef, type ReactNode } from 'react';

interface ChooseFileProps {
  readonly accepts: readonly string[];
  readonly disabled?: boolean;
  readonly onFile: (file: File) => void;
  readonly children: ReactNode;
}

export function ChooseFile({ accepts, disabled, onFile, children }: ChooseFileProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className="btn" disabled={disabled} onClick={() => input.current?.click()}>
        <Upload size={16} />
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accepts.join(',')}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Or choosing the same file again would be no change.
          currentTarget.value = '';
          if (file) onFile(file);
        }}
      />
    </>
  );
}
