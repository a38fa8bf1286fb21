import { oddsOf } from '@stakeout/rules/department';

export function printOdds(notation: string, json: boolean): void {
  const odds = oddsOf(notation);
  if (!odds.ok) throw new Error(odds.reason);
  const { reading, chances } = odds;
  const inWords = Object.entries(chances).map(
    ([outcome, chance]) => `${outcome} ${(chance * 100).toFixed(2)}%`,
  );
  console.log(json ? JSON.stringify({ reading, ...chances }) : `${reading}: ${inWords.join(', ')}`);
}
