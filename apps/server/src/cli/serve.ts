import { pino } from 'pino';
import { boundGarbage } from '../heap.ts';
import { startServer, type Settings } from '../server.ts';

export type ServeOptions = Settings;

export async function serve(settings: ServeOptions): Promise<void> {
  boundGarbage();
  // The log may be a file on the disk that has filled up. Pino's own stream would then hang the process.
  process.stderr.on('error', () => undefined);
  const server = await startServer(settings, { logger: pino({ base: undefined }, process.stderr) });

  // A terminal and a launcher may each send the signal.
  let stopping: Promise<never> | undefined;
  const stop = (): void => void (stopping ??= server.close().then(() => process.exit(0)));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);

  const advice = server.isPrivate
    ? 'Only this machine can reach it. To play with friends, start it with --host 0.0.0.0 or --public-url.'
    : `Share a table's invite, not this link${settings.open ? '' : ': its key lets anyone create tables'}.`;
  console.error(
    `Stakeout is running. Open ${server.link}\n${advice}\nGames are saved in ${server.databasePath}`,
  );
}
