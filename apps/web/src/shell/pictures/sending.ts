import type { Reply } from '@stakeout/protocol';
import { refuse } from '@stakeout/rules/core';
import { here } from '../route.ts';

/** `fetch` cannot tell how far an upload has got. */
export function sendFile<Value>(
  route: string,
  secret: string,
  file: Blob,
  limit: number,
  onProgress: (share: number) => void,
): Promise<Reply<Value>> {
  if (file.size > limit) return Promise.resolve(refuse(`That file is larger than ${limit / 1e6} MB.`));
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open('POST', new URL(`api/${route}`, here));
    request.setRequestHeader('authorization', `Bearer ${secret}`);
    request.responseType = 'json';
    request.upload.addEventListener('progress', ({ loaded, total }) => onProgress(loaded / total));
    request.addEventListener('loadend', () => {
      const reply = request.response as Reply<Value> | null;
      const why =
        request.status === 413
          ? 'A proxy on the way refuses a file this large.'
          : 'The server is not answering.';
      resolve(typeof reply?.ok === 'boolean' ? reply : refuse(why, 'unavailable'));
    });
    request.send(file);
  });
}
