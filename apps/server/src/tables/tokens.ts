import { hash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';

export function newSecret(): string {
  return randomBytes(24).toString('base64url');
}

export function hashSecret(secret: string): string {
  return hash('sha256', secret);
}

export function isSameSecret(a: string, b: string): boolean {
  return timingSafeEqual(hash('sha256', a, 'buffer'), hash('sha256', b, 'buffer'));
}

/** No look-alike letters, so that a code can be read out over a call. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

export function randomCode(length: number): string {
  return Array.from({ length }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
}

export function newInvite(): string {
  return [4, 4, 4, 4].map(randomCode).join('-');
}
