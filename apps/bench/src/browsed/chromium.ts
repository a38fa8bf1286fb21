import { chromium, type Browser, type Page } from '@playwright/test';
import type { SeatPass } from '@stakeout/protocol';

const FINDER = new URL('../../../../scripts/lib/chromium.js', import.meta.url).href;

export async function launch(): Promise<Browser> {
  const { findChromium } = (await import(FINDER)) as { findChromium: () => Promise<string> };
  return chromium.launch({ executablePath: await findChromium() });
}

/** A desktop window with an empty cache. */
export function newPage(browser: Browser): Promise<Page> {
  return browser.newPage({ viewport: { width: 1440, height: 900 } });
}

export function seatLink(url: string, { tableId, token }: SeatPass): string {
  return `${url}#/seat/${tableId}/${token}`;
}
