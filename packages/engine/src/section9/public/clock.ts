const DAY_MINUTES = 24 * 60;
const MOST_MINUTES_LATE = 4 * 60;

/** To the next time that the clock shows "HH:MM". A team that is only running late does not lose a day. */
export function minutesUntil(clock: number, time: string): number {
  const [hour = 0, minute = 0] = time.split(':').map(Number);
  const now = Math.floor(clock / 60) % DAY_MINUTES;
  const wait = (hour * 60 + minute - now + DAY_MINUTES) % DAY_MINUTES;
  return wait < DAY_MINUTES - MOST_MINUTES_LATE ? wait : 0;
}
