import { PICTURE_LIMITS } from '@stakeout/protocol';
import { refuse, type Result } from '@stakeout/rules/core';
import sharp from 'sharp';

// Only these three are ever decoded, whatever else the library can read.
sharp.block({ operation: ['VipsForeignLoad'] });
sharp.unblock({
  operation: ['VipsForeignLoadPngBuffer', 'VipsForeignLoadJpegBuffer', 'VipsForeignLoadWebpBuffer'],
});
sharp.cache(false);

export interface Picture {
  readonly bytes: Buffer;
  readonly width: number;
  readonly height: number;
}

/** Encoding it afresh drops whatever else the file held, such as where a photograph was taken. */
export async function reencode(file: Uint8Array, longestSide: number): Promise<Result<Picture>> {
  const header =
    file.length > 0 &&
    (await sharp(file, { limitInputPixels: false })
      .metadata()
      .catch(() => undefined));
  if (!header) return refuse('That is not a PNG, JPEG or WebP picture.', 'malformed');
  if (header.width * header.height > PICTURE_LIMITS.pixels)
    return refuse(
      `That picture is ${header.width} × ${header.height}. The most is ${PICTURE_LIMITS.pixels / 1e6} million pixels.`,
      'malformed',
    );
  try {
    const { data, info } = await sharp(file, { autoOrient: true })
      .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true })
      .webp({ quality: 82, effort: 1 })
      .toBuffer({ resolveWithObject: true });
    return { ok: true, bytes: data, width: info.width, height: info.height };
  } catch {
    return refuse('That picture is damaged or cut short.', 'malformed');
  }
}
