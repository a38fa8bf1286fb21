const LOOPBACK = /^(localhost|.+\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_ADDRESS = /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)\.[\d.]+$|^\[f[cde]/;
const LOCAL_NAME = /^[\w-]+$|\.(local|lan|internal|home\.arpa)$/;

/** How far an invite will work, judged by the address that the server gave for it. */
export function inviteHint(publicUrl: string | null): string {
  const { hostname } = new URL(publicUrl ?? 'http://localhost');
  if (LOOPBACK.test(hostname)) {
    const remedy = publicUrl ? 'a --public-url that they can reach' : '--host 0.0.0.0 or --public-url';
    return `This link works only on this machine. For friends elsewhere, start Stakeout with ${remedy}.`;
  }
  return PRIVATE_ADDRESS.test(hostname) || LOCAL_NAME.test(hostname)
    ? 'Anyone with the link can take a seat, but only from the server’s own network. For friends elsewhere, start Stakeout with --public-url.'
    : 'Anyone with the link can take a seat.';
}
