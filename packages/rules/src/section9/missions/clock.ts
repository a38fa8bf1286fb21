/** Action scenes: Turn order. */
export const ROUND_SECONDS = 3;

export interface GameTime {
  /** The first is 1. */
  readonly day: number;
  readonly hour: number;
  readonly minute: number;
  readonly second: number;
}

/** The clock counts seconds from the midnight that began day 1. */
export function clockAt({ day, hour, minute }: Omit<GameTime, 'second'>): number {
  return (((day - 1) * 24 + hour) * 60 + minute) * 60;
}

export function timeAt(clock: number): GameTime {
  return {
    day: Math.floor(clock / 86_400) + 1,
    hour: Math.floor(clock / 3600) % 24,
    minute: Math.floor(clock / 60) % 60,
    second: clock % 60,
  };
}

export function timeOfDay(clock: number, withSeconds = false): string {
  const { hour, minute, second } = timeAt(clock);
  return [hour, minute, ...(withSeconds ? [second] : [])]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}

export function dayAndTime(clock: number): string {
  return `Day ${timeAt(clock).day}, ${timeOfDay(clock)}`;
}
