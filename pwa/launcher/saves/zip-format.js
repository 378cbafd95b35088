// What the writer and the reader of the saves' zip agree on. docs/internals/stored-formats.md has the format.

export const VERSION = 1;
export const MANIFEST = 'th08-web-saves.json';
export const SETTINGS_PATH = 'settings.txt';
