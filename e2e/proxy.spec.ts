import { freePort, lacks, startNginx } from '../apps/server/test/support/programs.ts';
import { test as base, expect } from './support/fixtures.ts';
import { button, createTable, join, pick, say } from './support/table.ts';

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==';

const test = base.extend({
  /** Puts the server behind the manual's nginx configuration, at /games/. */
  behindNginx: async ({ server }, use) => {
    const [port, serverPort] = [await freePort(), new URL(server.url).port];
    const url = `http://127.0.0.1:${port}/games/`;
    await server.kill();
    await server.start('--public-url', url);
    let nginx;
    await use(async (edit) => {
      await nginx?.remove();
      nginx = await startNginx('one-process', port, [serverPort], edit);
      return { url, requests: nginx.requests };
    });
    await nginx?.remove();
  },
});

test.skip(lacks('nginx'), 'nginx is not installed');

test('the same build works under a sub-path', async ({ server, behindNginx, newPerson }) => {
  const { url, requests } = await behindNginx();
  const [host, guest] = [await newPerson(), await newPerson()];
  const invite = await createTable(host, server.link, 'Sam');
  expect(invite).toContain(`${url}#/join/`);
  // Without its final slash, as somebody might type it.
  await join(guest, invite.replace('/games/', '/games'), 'Priya');
  await say(guest, 'through the proxy');
  await expect(host.getByText('through the proxy')).toBeVisible();

  await button(host, 'Your boards').click();
  const choosing = host.waitForEvent('filechooser');
  await button(host, 'Upload a picture').click();
  // Padded past nginx's default limit of one megabyte.
  const buffer = Buffer.concat([Buffer.from(PIXEL, 'base64'), Buffer.alloc(2e6)]);
  await (await choosing).setFiles({ name: 'yard.png', mimeType: 'image/png', buffer });
  await button(host, 'Add the board').click();
  await button(host, 'Play on this board').click();
  await pick(guest, 'Teo Brandt');
  await button(host, 'Start the mission').click();
  await expect(guest.locator('.scenery image')).toHaveAttribute('href', /^blob:/);

  await expect.poll(requests).toMatch(/GET \/games\/api\/pictures\/pic-\S+ \S+ 200/);
  expect(requests()).toMatch(/GET \/games\/assets\/\S+\.woff2 \S+ 200/);
  const lines = requests().trim().split('\n');
  expect(lines.filter((line) => !/"(GET|POST) \/games\S* \S+ (101|200|301|304) /.test(line))).toEqual([]);
  for (const link of [invite, server.link]) expect(requests()).not.toContain(link.split('/').at(-1));
});

test('a proxy that blocks WebSockets is explained, and the table opens once it is mended', async ({
  server,
  behindNginx,
  newPerson,
}) => {
  await behindNginx((configuration) => configuration.replace(/proxy_set_header Upgrade .*/, ''));
  const host = await newPerson();
  await host.goto(server.link);
  await host.getByLabel('Your name').fill('Sam');
  await button(host, 'Create the table').click();
  await expect(host.getByText('A proxy on the way must pass WebSocket upgrades.')).toBeVisible();
  await behindNginx();
  await expect(host.getByLabel('Invite link')).toBeVisible();
});
