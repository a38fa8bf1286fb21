import { Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import manifest from '../../../package.json' with { type: 'json' };
import { printOdds } from './cli/odds.ts';
import type { ServeOptions } from './cli/serve.ts';
import type { SimulateOptions } from './cli/simulate.ts';
import type { StoredOptions } from './cli/stored.ts';
import type { ReissueOptions } from './cli/tables.ts';

const USUAL_PORT = 2567;

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function webAddress(text: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username) {
    throw new InvalidArgumentError('It must look like https://games.example.org/stakeout/.');
  }
  return url.href.replace(/\/?$/, '/');
}

function dataFolder(): Option {
  const usual = envPaths('stakeout', { suffix: '' }).data;
  return new Option('--data <folder>', 'where the database is kept').default(usual);
}

const program = new Command('stakeout')
  .description(manifest.description)
  .version(manifest.version)
  .showSuggestionAfterError(false);

program
  .command('serve', { isDefault: true })
  .description('serve the client and the game on one port')
  .option('--port <port>', 'port to listen on; 0 picks a free one', wholeNumber(0, 65_535), USUAL_PORT)
  .option('--host <address>', 'address to listen on; 0.0.0.0 lets other machines in', '127.0.0.1')
  .option('--public-url <url>', 'the address that invites use, behind a proxy or tunnel', webAddress)
  .addOption(dataFolder())
  .option('--open', 'let anyone who reaches the server create a table, without the key', false)
  .allowExcessArguments()
  .action(async (options: ServeOptions, { args: [unknown] }: Command) => {
    if (unknown !== undefined) throw new Error(`unknown command '${unknown}'; stakeout --help lists them`);
    await (await import('./cli/serve.ts')).serve(options);
  });

program
  .command('backup')
  .description('copy the database, pictures included, even while the server runs')
  .argument('<file>', 'a new file to write')
  .addOption(dataFolder())
  .option('--json', 'print one JSON object', false)
  .action(async (file: string, options: StoredOptions) =>
    (await import('./cli/backup.ts')).backUp(file, options),
  );

program
  .command('tables')
  .description('list the saved tables')
  .addOption(dataFolder())
  .option('--json', 'print one JSON object', false)
  .action(async (options: StoredOptions) => (await import('./cli/tables.ts')).printTables(options));

program
  .command('reissue')
  .description('print a new link for a table’s host; the old one stops working')
  .argument('<table>', 'its id, from `stakeout tables`')
  .addOption(dataFolder())
  .option(
    '--public-url <url>',
    'where players reach the server',
    webAddress,
    `http://127.0.0.1:${USUAL_PORT}/`,
  )
  .option('--json', 'print one JSON object', false)
  .action(async (table: string, options: ReissueOptions) =>
    (await import('./cli/tables.ts')).reissue(table, options),
  );

program
  .command('simulate')
  .description('have bots play whole games')
  .argument('<game>', 'department or section9')
  .option('--mission <id>', 'the Department mission to play', 'grass-the-neighborhood')
  .addOption(
    new Option('--campaign <prime>', 'play the whole case against this prime suspect').conflicts('mission'),
  )
  .option('--map <id>', 'the Section 9 map to fight on', 'pier-14')
  .option('--players <count>', 'bots at the table', wholeNumber(1, 6), 3)
  .option('--runs <count>', 'games to play', wholeNumber(1, 100_000), 100)
  .option('--seed <number>', 'the same seed plays the same games', wholeNumber(0, 2 ** 31 - 1), 1)
  .option('--json', 'print one JSON object', false)
  .action(async (game: string, options: SimulateOptions) =>
    (await import('./cli/simulate.ts')).printSimulation(game, options),
  );

program
  .command('odds')
  .description('exact odds of a roll')
  .argument('<roll...>', 'such as "5D(2) TN3", "5D TN2[4]" "5D vs 3D" or "d8 d6 vs 9"')
  .option('--json', 'print one JSON object', false)
  .action((roll: string[], { json }: { json: boolean }) => printOdds(roll.join(' '), json));

program
  .command('inspect')
  .description('check a file as loading it would')
  .argument('<file>', 'an officer, an agent, a Section 9 mission, a Universal VTT map or an exported table')
  .option('--json', 'print one JSON object', false)
  .action(async (file: string, { json }: { json: boolean }) =>
    (await import('./cli/inspect.ts')).printInspection(file, json),
  );

try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${error instanceof Error ? error.message : String(error)}`);
}
