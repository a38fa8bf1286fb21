import { keysOf } from '@stakeout/rules/core';
import { Argument, Command } from 'commander';
import { asJson, asTable, type Figure, type Suite } from './figures.ts';

const SUITES = {
  peer: (): Promise<Suite> => import('./suites/peer.ts'),
  rules: (): Promise<Suite> => import('./suites/rules.ts'),
  history: (): Promise<Suite> => import('./suites/history.ts'),
  files: (): Promise<Suite> => import('./suites/files.ts'),
  load: (): Promise<Suite> => import('./suites/load.ts'),
  bundle: (): Promise<Suite> => import('./suites/bundle.ts'),
  browser: (): Promise<Suite> => import('./suites/browser.ts'),
};
type Name = keyof typeof SUITES;

const program = new Command('npm run bench --')
  .description('Measures the built product. With no suite named, it runs them all')
  .addArgument(new Argument('[suites...]').choices(keysOf(SUITES)))
  .option('--seed <number>', 'picks the boards, dice and moves', Number, 1)
  .option('--json', 'print one JSON object', false)
  .parse();
const { seed, json } = program.opts<{ seed: number; json: boolean }>();
const named = program.args as Name[];

const figures: Figure[] = [];
for (const name of named.length > 0 ? named : keysOf(SUITES)) {
  console.error(`Measuring ${name}…`);
  figures.push(...(await (await SUITES[name]()).measure(seed)));
}
console.log(json ? JSON.stringify(asJson(figures)) : asTable(figures));
