import { oddsOf as goalOdds } from '@stakeout/rules/department';
import { oddsOf as testOdds } from '@stakeout/rules/section9';

export function printOdds(notation: string, json: boolean): void {
  // One book writes the count before the D, and the other the sides after it.
  const odds = /^\s*d/i.test(notation) ? testOdds(notation) : goalOdds(notation);
  if (!odds.ok) throw new Error(odds.reason);
  const { reading, chances } = odds;
  const inWords = Object.entries<number>(chances).map(
    ([outcome, chance]) => `${outcome} ${(chance * 100).toFixed(2)}%`,
  );
  console.log(json ? JSON.stringify({ reading, ...chances }) : `${reading}: ${inWords.join(', ')}`);
}
