// Saves a table of each game in the current format, for apps/server/test/fixtures.test.ts.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { SAVE_FORMAT } from '@stakeout/engine/table';
import { Api } from '@stakeout/protocol/client';
import { must, seededRandom } from '@stakeout/rules/core';
import SQLite from 'better-sqlite3';
import { Party, PLANS, type Plan } from './party.ts';
import { BUILT_SERVER } from './built-server.ts';
import { ServerProcess } from './server-process.ts';

const FOLDER = fileURLToPath(new URL(`../../server/test/fixtures/format-${SAVE_FORMAT}`, import.meta.url));
/** Past the first snapshot, so that loading needs both it and the journal. */
const LEAST_COMMANDS = 210;
const MOST_TRIES = 10;

const random = seededRandom(1);

/** The dice are real, so a game may end before it gets to a prompt that late. */
async function playToPrompt(api: Api, plan: Plan): Promise<object> {
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    const gathered = await Party.gather(api, plan);
    if (!gathered.ok) throw new Error(gathered.reason);
    const { party } = gathered;
    const [host, { sent, lines }] = [must(party.passes[0]), party.ledger];
    let ticket: unknown;
    await party.play(random, (next) => {
      if (next.type === 'answer' && sent.length >= LEAST_COMMANDS) ticket = next.ticket;
      return ticket === undefined;
    });
    const exported = ticket === undefined ? undefined : await api.exportTable(host);
    party.leave();
    if (exported?.ok) {
      writeFileSync(join(FOLDER, `${plan.bot.game}.zip`), await exported.file.bytes());
      const passes = party.passes.map(({ tableId, token }) => ({ tableId, token }));
      const publicLines = [...lines.keys()].filter((id) => id.startsWith('log.everyone.')).length;
      return { game: plan.bot.game, passes, ticket, publicLines };
    }
    await api.deleteTable(host);
  }
  throw new Error(`No ${plan.bot.game} game got to a prompt.`);
}

const data = mkdtempSync(join(tmpdir(), 'stakeout-fixtures-'));
const server = new ServerProcess(BUILT_SERVER, data);
mkdirSync(FOLDER, { recursive: true });
const api = new Api(`http://127.0.0.1:${must(await server.port, 'server')}/`);
const tables = await Promise.all(PLANS.map((plan) => playToPrompt(api, plan)));
await server.kill('SIGTERM');

const database = new SQLite(join(data, 'stakeout.sqlite'));
database.exec('vacuum');
writeFileSync(join(FOLDER, 'database.gz'), gzipSync(database.serialize(), { level: 9 }));
writeFileSync(join(FOLDER, 'tables.json'), `${JSON.stringify(tables, null, 2)}\n`);
database.close();
rmSync(data, { recursive: true });
console.error(`Wrote ${FOLDER}`);
