import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { parseHostRules } from '../../pwa/host-rules.js';
import { readHostRules, siteHandler } from '../../scripts/site/server.mjs';

// The source folder holds enough of a site: the host rules, the manifest and the worker.
const site = fileURLToPath(new URL('../../pwa', import.meta.url));
const server = createServer(siteHandler(site, await readHostRules(site))).listen(0, '127.0.0.1');
await once(server, 'listening');
const { port } = server.address();
after(() => server.close());

async function request(path) {
  const [response] = await once(get({ host: '127.0.0.1', port, path, agent: false }), 'response');
  return response.resume();
}

test('listed files come with their type and the isolation headers', async () => {
  const { statusCode, headers } = await request('/manifest.webmanifest?x=1');
  assert.equal(statusCode, 200);
  assert.equal(headers['content-type'], 'application/manifest+json');
  assert.equal(headers['cross-origin-opener-policy'], 'same-origin');
  assert.equal(headers['cross-origin-embedder-policy'], 'require-corp');
  assert.equal(headers['cross-origin-resource-policy'], 'same-origin');
});

test('the root redirects to the launcher and keeps its query', async () => {
  const { statusCode, headers } = await request('/?perf=1');
  assert.deepEqual([statusCode, headers.location], [302, '/th08-web.html?perf=1']);
});

test('nothing off the allowlist is served', async () => {
  for (const path of ['/_headers', '/host-rules.js', '/../package.json', '//', '/%']) {
    assert.equal((await request(path)).statusCode, 404, path);
  }
});

test('a host rule that the worker could not apply stops the build', () => {
  assert.throws(() => parseHostRules('  Name: value', ''), /_headers: cannot read/);
  assert.throws(() => parseHostRules('', '/a /b 200'), /_redirects: cannot read/);
});

test('a bad or busy port gets a message', () => {
  const script = fileURLToPath(new URL('../../scripts/serve.mjs', import.meta.url));
  const serve = (value) =>
    spawnSync(process.execPath, [script, '--site', site, '--port', value], { encoding: 'utf8' });
  const bad = serve('http');
  assert.equal(bad.status, 2);
  assert.match(bad.stderr, /number from 1 to 65535/);
  const busy = serve(String(port));
  assert.equal(busy.status, 1);
  assert.match(busy.stderr, /EADDRINUSE.*--port/);
});
