import { recall } from '../seating/memory.ts';

const NOTES_HZ = [660, 880];
const NOTE_S = 0.13;
/** A question straight after a move is still the same turn. */
const QUIET_MS = 4000;

let audio: AudioContext | undefined;
let notification: Notification | undefined;
let last: { tableId: string; isUp: boolean; endedAt: number } | undefined;

export function chime(): void {
  // A browser holds back sound until the page has been touched, and would then play it late.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_S;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.15, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 3 * NOTE_S);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 3 * NOTE_S);
  }
}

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
  if (recall('sound') !== 'off' && (document.hidden || now - before.endedAt > QUIET_MS)) chime();
  if (document.hidden && wantsNotifying()) notify(tableId, title);
}
