import type { IncomingHttpHeaders } from 'node:http';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export interface Address {
  readonly host: string;
  readonly port: number;
  readonly publicUrl?: string;
}

export interface Reach {
  readonly localUrl: string;
  /** Null while the server is private to this machine. */
  readonly publicUrl: string | null;
}

const PROXY_HEADERS = ['forwarded', 'x-forwarded-for', 'x-forwarded-host', 'x-real-ip'];

function isLoopback(hostname: string | undefined): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|\[::1\]|::1)$/i.test(hostname ?? '');
}

function lanAddress(): string {
  const addresses = Object.values(networkInterfaces()).flat();
  return addresses.find((address) => address?.family === 'IPv4' && !address.internal)?.address ?? '127.0.0.1';
}

export function reachOf({ host, port, publicUrl }: Address): Reach {
  const name = host === '0.0.0.0' || host === '::' ? lanAddress() : host;
  const localUrl = `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
  return { localUrl, publicUrl: publicUrl ?? (isLoopback(host) ? null : localUrl) };
}

/** Judges by headers alone: a peer's address means nothing, since every proxied stranger arrives from loopback. */
export function accessProblem({ publicUrl }: Reach, headers: IncomingHttpHeaders): string | undefined {
  const host = URL.parse(`http://${headers.host}`);
  const origin = headers.origin === undefined ? undefined : URL.parse(headers.origin);
  if (publicUrl === null) {
    const proxied = PROXY_HEADERS.some((name) => name in headers);
    const isLocal =
      !proxied && isLoopback(host?.hostname) && (origin === undefined || isLoopback(origin?.hostname));
    return isLocal
      ? undefined
      : 'This Stakeout server is private to its own machine. To reach it through a proxy or tunnel, start it with --public-url and that address.';
  }
  const isOurs =
    origin === undefined ||
    (origin !== null && (origin.origin === new URL(publicUrl).origin || origin.host === host?.host));
  return isOurs
    ? undefined
    : `This Stakeout server answers only its own pages, at ${publicUrl}. If its address has changed, change --public-url.`;
}
