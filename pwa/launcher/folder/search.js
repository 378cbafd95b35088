// Finds the game in what the player picked. Archives are known by their content, so letter case,
// renamed copies, stray files and a parent folder picked by mistake do no harm.

import { Problem } from '../problem.js';

/**
 * @import { FileNode, FolderNode } from './tree.js'
 * @typedef {{ folder: FolderNode, archive: FileNode, music: FileNode | undefined }} FoundGame
 * @typedef {{ folder: FolderNode, path: string }} Place
 * @typedef {Place & { archive: FileNode, siblings: FileNode[] }} Candidate
 * @typedef {(file: File) => Promise<unknown>} Inspect rejects with a Problem unless it is the game
 */

const MAX_DEPTH = 4; // Deep enough for Steam/steamapps/common/th08.
const MAX_ENTRIES = 5000;
const ARCHIVE_NAME = 'th08.dat';
const MUSIC_NAME = 'thbgm.dat';
// Later games encrypt their signature, so only the name gives them away.
const SERIES_NAME = /^th\d+\w*\.dat$/i;

/**
 * @param {FileNode} node
 * @param {string} name
 */
const isNamed = (node, name) => node.name.toLowerCase() === name;

/** @param {FileNode} node */
async function signatureOf(node) {
  try {
    return await (await node.open()).slice(0, 4).text();
  } catch {
    return ''; // An unreadable stray file must not stop the search.
  }
}

/** @param {FileNode[]} files */
async function findMusic(files) {
  const named = files.find((node) => isNamed(node, MUSIC_NAME));
  if (named) return named;
  const signatures = await Promise.all(files.map(signatureOf));
  return files[signatures.indexOf('ZWAV')];
}

/**
 * Lists one level of folders.
 * @param {Place[]} places
 * @param {{ entries: number }} budget
 */
async function survey(places, budget) {
  /** @type {Candidate[]} */
  const candidates = [];
  /** @type {Place[]} */
  const deeper = [];
  for (const place of places) {
    /** @type {FileNode[]} */
    const siblings = [];
    try {
      for await (const node of place.folder.children()) {
        if (--budget.entries < 0) break;
        if (node.kind === 'file') siblings.push(node);
        else deeper.push({ folder: node, path: `${place.path}${node.name}/` });
      }
    } catch (error) {
      if (place.path === '') throw error; // Only the folder that was picked has to be readable.
    }
    // Opening every file of a large tree is slow, so below the top only likely names are opened.
    const likely = siblings.filter(({ name }) => place.path === '' || /\.dat\b/i.test(name));
    const signatures = await Promise.all(likely.map(signatureOf));
    likely.forEach((archive, index) => {
      if (signatures[index].startsWith('PBG') || SERIES_NAME.test(archive.name)) {
        candidates.push({ ...place, archive, siblings });
      }
    });
    if (budget.entries < 0) break;
  }
  return { candidates, deeper };
}

/**
 * @param {Candidate[]} candidates
 * @param {Inspect} inspect
 * @param {unknown[]} refusals gains the reason for each candidate that is not the game
 * @returns {Promise<FoundGame | undefined>}
 */
async function theGameAmong(candidates, inspect, refusals) {
  const games = [];
  for (const candidate of candidates) {
    try {
      await inspect(await candidate.archive.open());
      games.push(candidate);
    } catch (error) {
      refusals.push(error);
    }
  }
  if (games.length === 0) return undefined;
  if (games.length > 1) {
    const names = games.map(({ path, archive }) => path + archive.name).sort();
    throw new Problem('severalGames', { names: names.join(', ') });
  }
  const [{ folder, archive, siblings }] = games;
  return { folder, archive, music: await findMusic(siblings) };
}

/**
 * @param {FolderNode} root
 * @param {Inspect} inspect
 * @returns {Promise<FoundGame>}
 */
export async function findGame(root, inspect) {
  const budget = { entries: MAX_ENTRIES };
  /** @type {unknown[]} */
  const namedRefusals = [];
  /** @type {unknown[]} */
  const otherRefusals = [];
  let places = [{ folder: root, path: '' }];
  for (let depth = 0; depth <= MAX_DEPTH && budget.entries >= 0; depth++) {
    const { candidates, deeper } = await survey(places, budget);
    const named = candidates.filter(({ archive }) => isNamed(archive, ARCHIVE_NAME));
    const others = candidates.filter((candidate) => !named.includes(candidate));
    const game =
      (await theGameAmong(named, inspect, namedRefusals)) ??
      (await theGameAmong(others, inspect, otherRefusals));
    if (game) return game;
    if (namedRefusals.length > 0) throw namedRefusals[0];
    places = deeper;
  }
  if (budget.entries < 0) throw new Problem('folderTooLarge', { name: root.name });
  throw otherRefusals[0] ?? new Problem('noArchive', { name: root.name });
}
