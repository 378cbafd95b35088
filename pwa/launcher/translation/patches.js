// Has the engine read the chosen language patch. That happens at each start, and nothing is stored.

import { download } from '../game/download.js';
import { clearNotice, showNotice } from '../notices.js';
import { settings } from '../storage/settings.js';

const FONT = 'th08-translation-font.ttf';

/**
 * Call it just before each start. Whatever is wrong with the patch, the game can be played.
 * @param {import('../game/engine.js').Engine} engine
 * @param {import('../folder/tree.js').FolderNode | undefined} gameFolder nothing for the free game
 */
export async function loadChosenPatch(engine, gameFolder) {
  clearNotice('translation');
  const chosen = settings.get('translation');
  if (!chosen || !gameFolder) return engine.folders.dropTranslation();
  const font = new Uint8Array(await (await download(FONT)).arrayBuffer());
  const text = await engine.folders.loadTranslation(gameFolder, chosen, font);
  if (text) showNotice('translation', 'fromGame', { values: { text } });
}
