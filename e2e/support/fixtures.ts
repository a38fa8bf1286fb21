import { test as base, expect } from '@playwright/test';
import { Server } from './server.ts';

export const test = base.extend({
  seed: [1, { option: true }],

  server: async ({ seed }, use, testInfo) => {
    const server = new Server(testInfo.outputPath('data'), seed);
    await server.start();
    await use(server);
    await server.kill();
  },

  /** Opens a page in a browser context of its own. Any uncaught error or breach of its policy fails the test. */
  newPerson: async ({ browser }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (options = {}) => {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
      contexts.push(context);
      context.on('weberror', (error) => errors.push(error.error().stack));
      await context.exposeFunction('reportViolation', (violation) => errors.push(violation));
      await context.addInitScript(() =>
        addEventListener('securitypolicyviolation', (event) =>
          reportViolation(
            `${event.violatedDirective} refused ${event.blockedURI} at ${event.sourceFile}:${event.lineNumber}:${event.columnNumber}`,
          ),
        ),
      );
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export { expect };
