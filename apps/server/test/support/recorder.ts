import { predictable } from './chance.ts';
import { serve } from './server.ts';
import { catchUp } from './table.ts';

/** Plays a scenario, and returns what each person's socket received, step by step. */
async function record(start, { dice, play }, secret, game) {
  const { api, stop } = await serve({
    ...predictable((key, sides) => dice(secret, key, sides)),
    findGame: () => game,
  });
  const table = await start(api);
  const tabs: Record<string, any> = Object.fromEntries(
    Object.entries(table).filter(([who, value]) => who !== 'host' && table.everyone.includes(value)),
  );
  const steps: Record<string, string[]>[] = [];
  const endStep = async () => {
    await catchUp(...Object.values(tabs));
    steps.push(Object.fromEntries(Object.entries(tabs).map(([who, { frames }]) => [who, frames.splice(0)])));
  };
  await endStep();
  await play(secret, {
    ...table,
    async step(tab, command) {
      await tab.must(command);
      await endStep();
    },
    forgetLastStep: () => steps.pop(),
    endStep,
    async joinLate() {
      const late = await table.join('Lee');
      await Promise.all([late.loadEverything('log'), late.loadEverything('chat')]);
      Object.assign(tabs, { late });
      await endStep();
      return late;
    },
  });
  await stop();
  return Object.fromEntries(Object.keys(tabs).map((who) => [who, steps.map((step) => step[who]!)]));
}

/** Makes a function that plays a scenario at two tables, one for each of its secrets. */
export function recorder(start, honestGame) {
  return async (scenario, game = honestGame): Promise<[any, any]> => {
    const [one, other] = structuredClone(scenario.secrets);
    return [await record(start, scenario, one, game), await record(start, scenario, other, game)];
  };
}
