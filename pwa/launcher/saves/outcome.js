// What a merge did, in words.

import { translate } from '../text.js';

/**
 * @import { TextKey, TextValues } from '../text.js'
 * @import { Outcome } from '../game/save-jobs.js'
 * @typedef {[TextKey, TextValues?]} Sentence
 */

/**
 * @param {Outcome} outcome
 * @returns {Sentence[]}
 */
export function changesIn({ text, records, options, added, leftInBin }) {
  /** @type {[unknown, ...Sentence][]} */
  const sentences = [
    [text, 'fromGame', { text }],
    [records, 'savesMerged'],
    [options, 'savesOptions'],
    [added, 'savesAdded', { count: added }],
    [leftInBin, 'savesLeftInBin', { count: leftInBin }],
  ];
  return sentences.filter(([applies]) => applies).map(([, ...sentence]) => sentence);
}

/**
 * @param {Outcome} outcome
 * @returns {Sentence[]}
 */
export function failuresIn({ failed, failure }) {
  if (!failure) return [];
  return [[failed > 1 ? 'savesManyFailed' : 'savesOneFailed', { count: failed, reason: failure }]];
}

/** @param {Sentence[]} sentences */
export const inWords = (sentences) => sentences.map((sentence) => translate(...sentence)).join(' ');
