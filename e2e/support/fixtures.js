// Each test gets a host, a scratch folder and a real browser profile, which can be restarted.

import { test as base, chromium, expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FirefoxBrowser, startFirefoxDesktop } from './firefox.js';
import { FRUGAL_ARGS, FRUGAL_ENV, makeFrugal } from './frugal.js';
import { HOSTS, startHost } from './host.js';

const executablePath =
  process.env.TH08_CHROMIUM ??
  execFileSync('sh', ['-c', 'command -v chromium || command -v chromium-browser'], {
    encoding: 'utf8',
  }).trim();

class Browser {
  /** Uncaught exceptions of every page, which fail the test. */
  errors = [];

  constructor(scratch, frugal) {
    this.frugal = frugal;
    this.profile = join(scratch, 'profile');
    this.home = join(scratch, 'home'); // Installing an app writes desktop entries there.
    mkdirSync(this.home);
  }

  /** Starts the browser, closing it first if it runs, and gives its page. */
  async start({ args = [], env = {}, ...options } = {}) {
    await this.close();
    this.context = await chromium.launchPersistentContext(this.profile, {
      executablePath,
      viewport: { width: 640, height: 480 },
      locale: 'en-GB',
      args: ['--enable-unsafe-swiftshader', ...(this.frugal ? FRUGAL_ARGS : []), ...args],
      env: { ...process.env, HOME: this.home, ...(this.frugal && FRUGAL_ENV), ...env },
      ...options,
    });
    if (this.frugal) await makeFrugal(this.context);
    this.context.on('weberror', (error) => this.errors.push(error.error().message));
    return this.context.pages()[0];
  }

  async close() {
    await this.context?.close();
    this.context = undefined;
  }
}

export const test = base.extend({
  hostKind: ['local', { option: true }],
  frugal: [false, { option: true }],

  host: async ({ hostKind }, use) => {
    const host = await startHost(HOSTS[hostKind]);
    await use(host);
    host.stop();
  },

  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  scratch: async ({}, use) => {
    const scratch = mkdtempSync(join(tmpdir(), 'th08-e2e-'));
    await use(scratch);
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  },

  firefoxDesktop: [
    async ({ browserName }, use) => {
      const desktop = browserName === 'firefox' ? await startFirefoxDesktop() : undefined;
      await use(desktop);
      desktop?.stop();
    },
    { scope: 'worker' },
  ],

  /** The project's browser: Firefox too, for the tests that are tagged for it. */
  chrome: async ({ scratch, firefoxDesktop, frugal }, use) => {
    const browser = firefoxDesktop
      ? new FirefoxBrowser(scratch, firefoxDesktop)
      : new Browser(scratch, frugal);
    await use(browser);
    await browser.close();
    expect(browser.errors).toEqual([]);
  },

  page: async ({ chrome }, use) => use(await chrome.start()),
});

export { expect };
