// The site's own files, checked against the hashes that this page was built with.

import { Problem } from '../problem.js';

/** @param {string} name */
export async function download(name) {
  try {
    const response = await fetch(name, { integrity: FILE_INTEGRITY[name] });
    return await response.blob();
  } catch {
    throw new Problem('downloadFailed', { name });
  }
}
