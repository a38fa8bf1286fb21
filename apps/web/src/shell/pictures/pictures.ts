import { PICTURE_LIMITS, type PictureUse, type Reply, type SeatPass, type Upload } from '@stakeout/protocol';
import { useEffect, useState } from 'react';
import { api } from '../route.ts';
import { useTable } from '../table/table.ts';
import { sendFile } from './sending.ts';

export function uploadPicture(
  { tableId, token }: SeatPass,
  file: Blob,
  use: PictureUse,
  onProgress: (share: number) => void,
): Promise<Reply<{ upload: Upload }>> {
  return sendFile(`pictures?use=${use}`, `${tableId}.${token}`, file, PICTURE_LIMITS.bytes, onProgress);
}

const fetched = new Map<string, Promise<string | undefined>>();

/** An address for an `img`. A picture needs the seat's token, which an `img` cannot send. */
export function usePicture(id: string | undefined): string | undefined {
  const { pass, connection } = useTable();
  const [found, setFound] = useState<{ id: string; url: string | undefined }>();
  useEffect(() => {
    if (id === undefined) return undefined;
    let isCurrent = true;
    const loading =
      fetched.get(id) ??
      api
        .readPicture(pass, id)
        .then((reply) => (reply.ok ? URL.createObjectURL(reply.file) : void fetched.delete(id)));
    fetched.set(id, loading);
    void loading.then((url) => isCurrent && setFound({ id, url }));
    return () => void (isCurrent = false);
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- a new connection is the time to try again
  }, [id, pass, connection]);
  return found?.id === id ? found?.url : undefined;
}
