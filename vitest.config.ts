import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/test/**/*.test.ts', 'docs/test/*.test.ts'],
    reporters: ['default', 'junit'],
    outputFile: 'junit.xml',
    // A server under test must not open the developer's own database.
    env: { DATABASE_URL: '', REDIS_URL: '', STAKEOUT_NAME: '' },
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
