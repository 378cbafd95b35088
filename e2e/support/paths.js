import { fileURLToPath } from 'node:url';

const built = (path) => fileURLToPath(new URL(`../../build/${path}`, import.meta.url));

export const SITE = built('web-dist');
export const WEB_BUILD = built('web');
export const FREE_GAME_FOLDER = built('freegame');
export const NATIVE_TOOL = process.env.TH08_TOOL ?? built('native/th08-tool');

/** It shoots its way through the free game's stage 1, but claims another game's score. */
export const REPLAY = fileURLToPath(new URL('../../tests/data/out-of-sync.rpy', import.meta.url));
/** A game of one short stage and no game.txt, with its replay, input.rpy. */
export const SMALL_GAME_FOLDER = fileURLToPath(
  new URL('../../tests/conformance/scenarios/08-shot-kill', import.meta.url),
);
