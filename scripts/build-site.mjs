// Assembles build/web-dist from pwa/, the two links in build/web and the free game.
// scripts/build-web.sh runs it: node scripts/build-site.mjs EMSCRIPTEN_DIR SDL_DIR

import { Resvg } from '@resvg/resvg-js';
import { build, transform } from 'esbuild';
import { copyFile, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeBoundary } from './boundary/generate.mjs';
import {
  FONT,
  FREE_GAME,
  ICON,
  LINKS,
  NOTICES,
  PRECACHED_FILES,
  TRANSLATION_FONT,
} from './site/allowlist.mjs';
import { thirdPartyNotices } from './site/notices.mjs';
import { integrityOf, writeServiceWorker } from './site/service-worker.mjs';

const FONT_SOURCE = '/usr/share/fonts/truetype/motoya-l-cedar/MTLc3m.ttf';
const TRANSLATION_FONT_SOURCE =
  '/usr/share/fonts/truetype/roboto/unhinted/RobotoCondensed-Regular.ttf';
const MINIFIED = /** @type {const} */ ({ minify: true, charset: 'utf8', format: 'esm' });

const [emscripten, sdl] = process.argv.slice(2);
const repository = fileURLToPath(new URL('..', import.meta.url));
const pwa = join(repository, 'pwa');
const site = join(repository, 'build/web-dist');

/**
 * @param {string} entry a file of pwa/
 * @param {Record<string, unknown>} [constants]
 */
async function bundle(entry, constants = {}) {
  const { outputFiles } = await build({
    entryPoints: [join(pwa, entry)],
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    bundle: true,
    ...MINIFIED,
    external: [FONT],
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * The launcher as one file. It carries the hash of each file that it fetches, so a page can only
 * ever run with the files of its own version.
 * @param {string[]} fetched
 */
async function launcherPage(fetched) {
  const hashes = await Promise.all(
    fetched.map(async (name) => [name, await integrityOf(join(site, name))]),
  );
  const script = await bundle('launcher/main.js', {
    FILE_INTEGRITY: Object.fromEntries(hashes),
    OFFLINE_FILES: PRECACHED_FILES,
    AUDIO_WORKLET_SOURCE: await bundle('audio-worklet.js'),
  });
  /** @type {Record<string, string>} */
  const parts = {
    style: `<style>${await bundle('launcher.css')}</style>`,
    scenery: await readFile(join(pwa, 'scenery.svg'), 'utf8'),
    script: `<script type="module">${script}</script>`,
  };
  const template = await readFile(join(pwa, 'launcher.html'), 'utf8');
  return template.replace(/<!-- build:(\w+) -->/g, (_, name) => parts[name]);
}

/**
 * Emscripten strips only the spaces from its script. Shortening the names halves it.
 * @param {string} link
 */
async function copyLink(link) {
  const built = join(repository, 'build/web', link);
  const { code } = await transform(await readFile(`${built}.js`), MINIFIED);
  await writeFile(join(site, `${link}.js`), code);
  await copyFile(`${built}.wasm`, join(site, `${link}.wasm`));
}

writeBoundary();
await rm(site, { recursive: true, force: true });
await mkdir(site, { recursive: true });

const linkFiles = LINKS.flatMap((link) => [`${link}.js`, `${link}.wasm`]);
for (const link of LINKS) await copyLink(link);
for (const name of ['_headers', '_redirects', 'manifest.webmanifest']) {
  await copyFile(join(pwa, name), join(site, name));
}
await copyFile(FONT_SOURCE, join(site, FONT));
await copyFile(TRANSLATION_FONT_SOURCE, join(site, TRANSLATION_FONT));
await copyFile(join(repository, 'build/freegame/th08.dat'), join(site, FREE_GAME));
await writeFile(join(site, NOTICES), await thirdPartyNotices(repository, emscripten, sdl));
const icon = new Resvg(await readFile(join(pwa, 'icon.svg')), { font: { loadSystemFonts: false } });
await writeFile(join(site, ICON), icon.render().asPng());

// The pages are alike, so a host may redirect one to another without failing the precache.
const page = await launcherPage([...linkFiles, FONT, TRANSLATION_FONT, FREE_GAME]);
for (const name of ['index', ...LINKS]) await writeFile(join(site, `${name}.html`), page);

await writeServiceWorker(site);
console.log(`Built ${site}`);
