export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function listOf(names: readonly string[]): string {
  return new Intl.ListFormat('en').format(names);
}

/** Never rounds a chance to a certainty. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 100 && chance < 1 - 1e-12) return '>99%';
  return whole === 0 && chance > 1e-12 ? '<1%' : `${whole}%`;
}

export function classes(...names: readonly (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}
