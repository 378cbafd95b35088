import { fileURLToPath } from 'node:url';

const built = (path) => fileURLToPath(new URL(`../../build/${path}`, import.meta.url));

export const SITE = built('web-dist');
export const WEB_BUILD = built('web');
export const FREE_GAME_FOLDER = built('freegame');
export const NATIVE_TOOL = process.env.TH08_TOOL ?? built('native/th08-tool');

/** Any replay plays on any game. This one shoots its way through stage 1. */
export const REPLAY = fileURLToPath(
  new URL('../../tests/conformance/scenarios/08-shot-kill/input.rpy', import.meta.url),
);
