// The patches in thcrap's repos folder, and the order in which they lie over each other.

/**
 * @import { FolderNode } from '../folder/tree.js'
 * @import { TextKey, TextValues } from '../text.js'
 * @typedef {object} Patch its names are in lower case
 * @property {string} repository
 * @property {string} name
 * @property {FolderNode} folder
 * @property {Patch[]} all in the same repos folder
 */

// As in src/formats/translation/translation.h.
export const PATCH_LIMIT = 32;

/**
 * @param {FolderNode | undefined} folder
 * @returns {Promise<Map<string, FolderNode>>} by name in lower case, sorted
 */
async function foldersIn(folder) {
  /** @type {[string, FolderNode][]} */
  const found = [];
  for await (const node of folder?.children() ?? []) {
    if (node.kind === 'folder') found.push([node.name.toLowerCase(), node]);
  }
  return new Map(found.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * @param {FolderNode} gameFolder
 * @returns {Promise<Map<string, Patch>>} the language patches for this game, by name
 */
export async function findPatches(gameFolder) {
  const languages = new Map();
  const top = await foldersIn(gameFolder);
  for (const parent of [await foldersIn(top.get('thcrap')), top]) {
    /** @type {Patch[]} */
    const all = [];
    for (const [repository, holder] of await foldersIn(parent.get('repos'))) {
      for (const [name, folder] of await foldersIn(holder)) {
        const patch = { repository, name, folder, all };
        all.push(patch);
        const isLanguage = repository === 'thpatch' && name.startsWith('lang_');
        if (isLanguage && (await foldersIn(folder)).has('th08')) languages.set(name, patch);
      }
    }
  }
  return languages;
}

/**
 * A name without a repository is looked for in that of the patch which needs it, then in all.
 * @param {Patch} parent
 * @param {string} wanted in lower case
 */
function findDependency({ repository: home, all }, wanted) {
  const whole = wanted.includes('/') ? wanted : `${home}/${wanted}`;
  return (
    all.find(({ repository, name }) => `${repository}/${name}` === whole) ??
    all.find(({ name }) => name === wanted)
  );
}

/**
 * As in thcrap, a patch lies over its dependencies, and each of those over the ones before it.
 * @param {Patch} chosen
 * @param {(patch: Patch) => Promise<string[]>} dependenciesOf
 * @param {(key: TextKey, values: TextValues) => void} tell
 * @returns {Promise<Patch[]>} from the bottom up
 */
export async function stackOf(chosen, dependenciesOf, tell) {
  /** @type {Patch[]} */
  const stack = [];
  const met = new Set();
  /** @param {Patch} patch */
  async function add(patch) {
    met.add(patch);
    for (const wanted of await dependenciesOf(patch)) {
      const found = findDependency(patch, wanted.toLowerCase());
      if (!found) tell('patchNeeds', { name: patch.name, other: wanted });
      else if (stack.includes(found)) continue;
      else if (met.has(found)) tell('patchCycle', { name: patch.name, other: found.name });
      else if (met.size === PATCH_LIMIT) tell('patchTooMany', { limit: PATCH_LIMIT - 1 });
      else await add(found);
    }
    stack.push(patch);
  }
  await add(chosen);
  return stack;
}
