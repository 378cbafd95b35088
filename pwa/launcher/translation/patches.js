// Has the engine read the chosen language patch. That happens at each start, and nothing is stored.

import * as c from '../game/boundary.js';
import { download } from '../game/download.js';
import { clearNotice, showNotice } from '../notices.js';
import { settings } from '../storage/settings.js';

const FONT = 'th08-translation-font.ttf';

/** @type {Record<c.PatchTrouble, import('../text.js').TextKey | undefined>} */
const WORDS = {
  [c.PATCH_SOUND]: undefined,
  [c.PATCH_MISSING]: 'patchMissing',
  [c.PATCH_NOT_FOR_THIS_GAME]: 'patchMissing',
  [c.PATCH_TOO_MANY_FILES]: 'patchTooLarge',
  [c.PATCH_FAULTY_FILES]: 'patchFaulty',
  [c.PATCH_LACKS_OTHER]: 'patchNeeds',
  [c.PATCH_NEEDS_ITSELF]: 'patchCycle',
  [c.PATCH_TOO_MANY_OTHERS]: 'patchTooMany',
};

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
  const { trouble, ...values } = await engine.folders.loadTranslation(gameFolder, chosen, font);
  const key = WORDS[trouble];
  if (key) showNotice('translation', key, { values });
}
