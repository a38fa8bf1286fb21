import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: '.',
  timeout: 240_000,
  expect: { timeout: 15_000 },
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: [['list'], ['junit', { outputFile: 'junit.xml' }]],
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.STAKEOUT_CHROMIUM,
      args: ['--disable-quic'],
      // With no locale, Chromium cannot save or open a file whose name is not ASCII.
      env: { LANG: 'C.UTF-8', ...process.env },
    },
  },
});
