import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { picture, post } from './support/files.ts';
import { countRows, openFile, serve } from './support/server.ts';
import { accepted, createTable } from './support/table.ts';

async function table() {
  const server = await serve();
  const made = await createTable(server.api);
  return {
    ...server,
    ...made,
    upload: (bytes, query = '', tab = made.host) => post(server.api, `pictures${query}`, tab.pass, bytes),
  };
}

test.for([
  ['png', 5000, 1000, '', [4096, 819]],
  ['jpeg', 600, 800, '?use=portrait', [288, 384]],
  ['webp', 50, 40, '', [50, 40]],
])('a %s of %i × %i%s is kept as a WebP of %j', async ([format, width, height, query, size]) => {
  const { api, host, upload } = await table();
  const kept = accepted(await upload(await picture(width, height, format), query)).upload;
  const served = await sharp(
    await accepted(await api.readPicture(host.pass, kept.id)).file.arrayBuffer(),
  ).metadata();
  expect(served.format).toBe('webp');
  expect([served.width, served.height]).toEqual(size);
  expect([kept.width, kept.height]).toEqual(size);
});

test('a photograph is turned upright, and loses what its camera wrote in it', async () => {
  const { api, host, upload } = await table();
  const photo = await sharp(await picture(60, 20, 'jpeg'))
    .withMetadata({ orientation: 6, exif: { IFD0: { Artist: 'Home address' } } })
    .toBuffer();
  const kept = accepted(await upload(photo)).upload;
  expect([kept.width, kept.height]).toEqual([20, 60]);
  expect(await accepted(await api.readPicture(host.pass, kept.id)).file.text()).not.toContain('Home address');
});

async function claimingToBe(width, height) {
  const png = await picture(8, 8);
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

test.for([
  ['nothing', () => Buffer.alloc(0), /not a PNG, JPEG or WebP/],
  [
    'an SVG',
    () => '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    /not a PNG, JPEG or WebP/,
  ],
  ['half a picture', async () => (await picture(900, 900)).subarray(0, 2000), /damaged or cut short/],
  ['too many pixels', () => claimingToBe(20_000, 20_000), /20000 × 20000.*150 million/],
])('%s is refused with the cause, and nothing is kept', async ([, make, reason]) => {
  const { upload, data } = await table();
  expect(await upload(await make())).toMatchObject({ ok: false, reason: expect.stringMatching(reason) });
  expect(countRows(openFile(data), 'uploads')).toBe(0);
});

test('strangers and spectators upload nothing, and a picture that nobody was shown is as good as none', async () => {
  const { api, host, join, upload } = await table();
  const [ben, sam, png] = [await join('Ben'), await join('Sam', 'spectator'), await picture(8, 8)];
  expect(await upload(png, '', sam)).toMatchObject({ code: 'not-allowed' });
  expect(await post(api, 'pictures', { ...host.pass, token: 'guess' }, png)).toMatchObject({
    code: 'not-allowed',
  });
  const { id } = accepted(await upload(png)).upload;
  const refusal = await api.readPicture(ben.pass, id);
  expect(refusal.ok).toBe(false);
  expect(refusal).toEqual(await api.readPicture(ben.pass, 'pic-nothing'));
});
