// Folders and replays dropped anywhere on the page, or opened with the installed app.

import { element } from './dom.js';
import { folderFromHandle, folderOf, nodeFromEntry, nodesFromFiles } from './folder/tree.js';

/**
 * @typedef {object} DropTargets
 * @property {(file: File) => void} replay
 * @property {(root: import('./folder/tree.js').FolderNode, handle?: FileSystemDirectoryHandle) => void} folder
 *
 * @typedef {{ setConsumer(take: (launch: { files: FileSystemFileHandle[] }) => void): void }} LaunchQueue
 */

/**
 * By name or by signature, so that a renamed replay plays and another game's is refused as such.
 * @param {File} file
 */
async function isReplay(file) {
  return (
    /\.rpy$/i.test(file.name) ||
    /^T\wRP$/.test(
      await file
        .slice(0, 4)
        .text()
        .catch(() => ''),
    )
  );
}

/**
 * @param {DataTransfer} transfer
 * @param {DropTargets} targets
 */
async function receive(transfer, targets) {
  // The transfer empties at the first await, so everything is asked for now.
  const items = [...transfer.items].filter(({ kind }) => kind === 'file');
  const files = [...transfer.files];
  const entries = items.flatMap((item) => item.webkitGetAsEntry() ?? []);
  const oneFolder = entries.length === 1 && entries[0].isDirectory;
  // A folder that the browser blocks gives no handle, but its entry can still be read.
  const handle = oneFolder && (await items[0].getAsFileSystemHandle?.().catch(() => null));

  if (handle) {
    const directory = /** @type {FileSystemDirectoryHandle} */ (handle);
    targets.folder(folderFromHandle(directory), directory);
  } else if (
    !oneFolder &&
    files.length > 0 &&
    (await Promise.all(files.map(isReplay))).every(Boolean)
  ) {
    targets.replay(files[0]);
  } else if (files.length > 0) {
    targets.folder(
      folderOf(entries.length > 0 ? entries.map(nodeFromEntry) : nodesFromFiles(files)),
    );
  }
}

/** @param {DropTargets} targets */
export function acceptDrops(targets) {
  const hint = element('drop-hint');
  window.addEventListener('dragover', (event) => {
    event.preventDefault();
    hint.hidden = !event.dataTransfer?.types.includes('Files');
  });
  window.addEventListener('dragleave', (event) => {
    if (!event.relatedTarget) hint.hidden = true;
  });
  window.addEventListener('drop', (event) => {
    event.preventDefault();
    hint.hidden = true;
    if (event.dataTransfer) receive(event.dataTransfer, targets);
  });

  const { launchQueue } = /** @type {{ launchQueue?: LaunchQueue }} */ (window);
  launchQueue?.setConsumer(async ({ files }) => {
    if (files.length > 0) targets.replay(await files[0].getFile());
  });
}
