type Urgency = 'polite' | 'assertive';

const KEPT_MS = 10_000;

const host = Object.assign(document.createElement('div'), { className: 'sr-only' });
// React Aria silences the page behind a sheet, but for what is marked so.
host.dataset.liveAnnouncer = 'true';
const root = host.attachShadow({ mode: 'closed' });

/** A region is heard only if it was in the page before its text. */
function liveRegion(urgency: Urgency): HTMLElement {
  return root.appendChild(Object.assign(document.createElement('div'), { ariaLive: urgency }));
}

const regions = { polite: liveRegion('polite'), assertive: liveRegion('assertive') };
document.body.append(host);

/** Says something to a screen reader. `assertive` interrupts it. */
export function announce(text: string, urgency: Urgency = 'polite'): void {
  if (!text) return;
  const line = Object.assign(document.createElement('p'), { textContent: text });
  regions[urgency].append(line);
  setTimeout(() => line.remove(), KEPT_MS);
}
