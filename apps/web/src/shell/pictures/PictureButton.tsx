import type { PictureUse, Reply, Upload } from '@stakeout/protocol';
import type { ReactNode } from 'react';
import { FileButton } from '../ui/FileButton.tsx';
import { uploadPicture } from './pictures.ts';
import { useTable } from '../table/table.ts';

interface PictureButtonProps {
  readonly label: string;
  readonly use: PictureUse;
  readonly onUpload: (picture: Upload) => void;
}

export function PictureButton({ label, use, onUpload }: PictureButtonProps): ReactNode {
  const { pass } = useTable();
  async function upload(file: File, onProgress: (share: number) => void): Promise<Reply> {
    const reply = await uploadPicture(pass, file, use, onProgress);
    if (reply.ok) onUpload(reply.upload);
    return reply;
  }
  return <FileButton label={label} accepts={['image/*']} onFile={upload} />;
}
