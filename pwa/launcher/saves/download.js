// Hands a file to the browser's downloads.

const DOWNLOAD_START_MS = 60_000;

/** @param {File} file */
export function offerDownload(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}
