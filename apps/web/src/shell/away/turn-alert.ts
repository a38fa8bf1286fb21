import { recall } from '../seating/memory.ts';
import { playSound } from '../ui/sound.ts';

/** A question straight after a move is still the same turn. */
const QUIET_MS = 4000;

let notification: Notification | undefined;
let last: { tableId: string; isUp: boolean; endedAt: number } | undefined;

export function canNotify(): boolean {
  return isSecureContext && 'Notification' in window;
}

export function wantsNotifying(): boolean {
  return canNotify() && Notification.permission === 'granted' && recall('notify') === 'on';
}

function closeOnReturn(): void {
  if (!document.hidden) notification?.close();
}

function notify(tableId: string, title: string): void {
  document.addEventListener('visibilitychange', closeOnReturn);
  try {
    notification = new Notification('Your turn', { body: title, tag: tableId });
    notification.addEventListener('click', () => window.focus());
  } catch {
    // Chrome on Android grants the permission, but lets only a service worker use it.
  }
}

/** Alerts when the turn comes round, but not on opening a table where it already has. */
export function noteTurn(tableId: string, title: string, isUp: boolean): void {
  const before = last?.tableId === tableId ? last : undefined;
  const now = performance.now();
  last = { tableId, isUp, endedAt: before?.isUp && !isUp ? now : (before?.endedAt ?? -Infinity) };
  if (!isUp) notification?.close();
  if (!isUp || !before || before.isUp) return;
  if (recall('sound') !== 'off' && (document.hidden || now - before.endedAt > QUIET_MS)) playSound('turn');
  if (document.hidden && wantsNotifying()) notify(tableId, title);
}
