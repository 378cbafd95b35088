import { defineConfig } from '@playwright/test';

// Rendering is in software and the machine may be busy, so tests wait on conditions, patiently.
export default defineConfig({
  testDir: '.',
  outputDir: '../test-results',
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 90_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'chromium' },
    { name: 'firefox', use: { browserName: 'firefox' }, grep: /@firefox/ },
  ],
});
