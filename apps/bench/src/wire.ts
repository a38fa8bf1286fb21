import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '@stakeout/rules/core';

interface Link {
  readonly near: Socket;
  readonly far: Socket;
  isWebSocket: boolean;
}

/** A loopback relay that keeps one address while servers come and go, and whose connections can be cut. */
export class Wire {
  private readonly links = new Set<Link>();
  private readonly relay = createServer({ noDelay: true }, (near) => void this.join(near));
  private readonly serverPort: () => Promise<number | undefined>;

  constructor(serverPort: () => Promise<number | undefined>) {
    this.serverPort = serverPort;
  }

  async open(): Promise<string> {
    await once(this.relay.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.relay.address() as AddressInfo).port}/`;
  }

  /** Every socket first goes deaf, so that a command under way is saved and its answer lost. Returns how many were cut. */
  async cut(random: Random): Promise<number> {
    const victims = [...this.links].filter(({ isWebSocket }) => isWebSocket && random(0, 1) === 0);
    for (const { near, far } of victims) far.unpipe(near).resume();
    await sleep(random(0, 40));
    for (const { near } of victims) near.destroy();
    return victims.length;
  }

  close(): void {
    this.relay.close();
    for (const { near } of this.links) near.destroy();
  }

  private async join(near: Socket): Promise<void> {
    near.on('error', () => undefined);
    const port = await this.serverPort();
    if (port === undefined || near.destroyed) return void near.destroy();
    const far = connect({ port, host: '127.0.0.1', noDelay: true }).on('error', () => undefined);
    const link: Link = { near, far, isWebSocket: false };
    this.links.add(link);
    near.on('data', (chunk: Buffer) => void (link.isWebSocket ||= chunk.includes('GET /socket/')));
    near.pipe(far).pipe(near);
    far.on('close', () => near.end());
    near.on('close', () => {
      far.destroy();
      this.links.delete(link);
    });
  }
}
