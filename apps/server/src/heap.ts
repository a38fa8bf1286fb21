import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const MOST_GARBAGE = 120e6;
const PERCENT = { least: 15, most: 300 };
const EVERY_MS = 2000;

/**
 * Left alone, V8 lets the heap grow to four times what is in use before it collects. That is cheap for a few
 * tables and gigabytes for hundreds, so the share shrinks as the heap grows.
 */
export function boundGarbage(): void {
  setInterval(() => {
    const share = Math.round((100 * MOST_GARBAGE) / getHeapStatistics().used_heap_size);
    setFlagsFromString(`--heap-growing-percent=${Math.max(PERCENT.least, Math.min(PERCENT.most, share))}`);
  }, EVERY_MS).unref();
}
