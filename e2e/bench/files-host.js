// A host on loopback for pages that are no part of the site.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { CONTENT_TYPES } from '../../scripts/site/server.mjs';

const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** Serves `files`, a map of name to contents. */
export async function serveFiles(files) {
  const server = createServer((request, response) => {
    const name = request.url.slice(1);
    const type = CONTENT_TYPES[extname(name)] ?? CONTENT_TYPES['.bin'];
    response.writeHead(name in files ? 200 : 404, { 'Content-Type': type, ...ISOLATION });
    response.end(files[name]);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://localhost:${server.address().port}/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
