// Serves the built site on loopback: node scripts/serve.mjs [--port N] [--site DIR]

import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { readHostRules, siteHandler } from './site/server.mjs';

// Fixed, because the installed app, its saves and the remembered folder belong to the origin.
const DEFAULT_PORT = '8808';
const DEFAULT_SITE = fileURLToPath(new URL('../build/web-dist', import.meta.url));

/**
 * @param {string} message
 * @param {number} status
 * @returns {never}
 */
function fail(message, status) {
  console.error(message);
  process.exit(status);
}

function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', default: DEFAULT_PORT },
        site: { type: 'string', default: DEFAULT_SITE },
      },
    }).values;
  } catch (error) {
    fail(`${/** @type {Error} */ (error).message}\nUsage: serve.mjs [--port N] [--site DIR]`, 2);
  }
}

const { port, site } = readOptions();
if (!/^[1-9]\d*$/.test(port) || Number(port) > 65535) {
  fail(`--port needs a number from 1 to 65535, not "${port}".`, 2);
}

const rules = await readHostRules(site).catch((error) =>
  fail(`No site in ${site}: run scripts/build.sh web. (${error.message})`, 1),
);
const server = createServer(siteHandler(site, rules)).listen(Number(port), '127.0.0.1');
await once(server, 'listening').catch((error) =>
  fail(`Cannot listen on port ${port} (${error.code}). Free it, or choose another with --port.`, 1),
);
console.log(`TH08 Web is at http://localhost:${port}/  (Ctrl+C stops the server)`);
