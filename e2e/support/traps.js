// A copy of the site in which one of the engine's functions traps.

import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { integrityOf, writeServiceWorker } from '../../scripts/site/service-worker.mjs';
import { SITE } from './paths.js';

const HEADER_SIZE = 8;
const CODE_SECTION = 10;
const END = 0x0b;

/** A body of zeros has no locals, and then nothing but `unreachable`. */
function emptyFunction(wasm, number) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  let at = HEADER_SIZE;
  const takeNumber = () => (wasm[at] < 128 ? wasm[at++] : wasm[at++] - 128 + 128 * takeNumber());
  const skip = (size) => (at += size);
  while (wasm[at++] !== CODE_SECTION) skip(takeNumber());
  takeNumber(); // the section's size
  takeNumber(); // its count of bodies
  const first = imports.filter(({ kind }) => kind === 'function').length;
  for (let earlier = first; earlier < number; earlier++) skip(takeNumber());
  const size = takeNumber();
  wasm.fill(0, at, at + size)[at + size - 1] = END;
}

/** Resolves to the function's number. It must be one that the linker has not inlined. */
export async function deployWithTrap(host, scratch, link, name) {
  const symbols = readFileSync(join(SITE, '../web', `${link}.js.symbols`), 'utf8');
  const number = new RegExp(`^(\\d+):${name}$`, 'm').exec(symbols)?.[1];
  if (!number) throw new Error(`${link} has no function named ${name}`);

  const site = join(scratch, 'trapping-site');
  cpSync(SITE, site, { recursive: true, dereference: true });
  const path = join(site, `${link}.wasm`);
  const before = await integrityOf(path);
  const wasm = readFileSync(path);
  emptyFunction(wasm, Number(number));
  writeFileSync(path, wasm);

  const after = await integrityOf(path);
  for (const page of readdirSync(site).filter((file) => file.endsWith('.html'))) {
    const text = readFileSync(join(site, page), 'utf8');
    writeFileSync(join(site, page), text.replaceAll(before, after));
  }
  await writeServiceWorker(site);
  host.site = site;
  return number;
}
