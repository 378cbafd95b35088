import { fileURLToPath } from 'node:url';

const built = (path) => fileURLToPath(new URL(`../../build/${path}`, import.meta.url));

export const SITE = built('web-dist');
export const FREE_GAME_FOLDER = built('freegame');
export const NATIVE_TOOL = process.env.TH08_TOOL ?? built('native/th08-tool');
