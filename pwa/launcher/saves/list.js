// One profile's records, replays and snapshots, as lists with buttons.

import { setText } from '../text.js';

/**
 * @import { TextKey } from '../text.js'
 * @typedef {'savesWatch' | 'savesDownload' | 'savesDelete'} FileAction
 * @typedef {object} ListCalls
 * @property {(path: string) => Promise<File>} read
 * @property {(action: FileAction, path: string) => void} act
 */

/** @type {{ heading: TextKey, paths: RegExp, actions: FileAction[], pictures?: boolean }[]} */
const GROUPS = [
  {
    heading: 'savesReplays',
    paths: /^replay\//,
    actions: ['savesWatch', 'savesDownload', 'savesDelete'],
  },
  {
    heading: 'savesSnapshots',
    paths: /^snapshot\//,
    actions: ['savesDownload', 'savesDelete'],
    pictures: true,
  },
  {
    heading: 'savesRecords',
    paths: /^(score\.(dat|txt)$|th08\.cfg$|backup\/)/,
    actions: ['savesDownload'],
  },
];

/** @param {string} path */
export const fileName = (path) => path.slice(path.lastIndexOf('/') + 1);

/**
 * A snapshot is nearly a megabyte, so it is read only once it comes into view.
 * @param {() => Promise<File>} read
 */
function thumbnail(read) {
  const image = Object.assign(new Image(64, 48), { alt: '' });
  const watcher = new IntersectionObserver(async (changes) => {
    if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
    watcher.disconnect();
    const file = await read().catch(() => new Blob());
    image.onload = image.onerror = () => URL.revokeObjectURL(image.src);
    image.src = URL.createObjectURL(file);
  });
  watcher.observe(image);
  return image;
}

/**
 * @param {string} path
 * @param {(typeof GROUPS)[number]} group
 * @param {ListCalls} calls
 */
function row(path, { actions, pictures }, { read, act }) {
  const item = document.createElement('li');
  if (pictures) item.append(thumbnail(() => read(path)));
  const name = item.appendChild(document.createElement('span'));
  name.textContent = fileName(path);
  name.id = `save-${encodeURIComponent(path)}`;
  const controls = item.appendChild(document.createElement('div'));
  for (const action of actions) {
    const control = controls.appendChild(document.createElement('button'));
    control.className = 'link';
    control.setAttribute('aria-describedby', name.id);
    control.onclick = () => act(action, path);
    setText(control, action);
  }
  return item;
}

/**
 * @param {string[]} paths
 * @param {ListCalls} calls
 * @returns {HTMLElement[]}
 */
export function savesList(paths, calls) {
  const parts = GROUPS.flatMap((group) => {
    const members = paths.filter((path) => group.paths.test(path));
    if (members.length === 0) return [];
    // What the game uses comes before the backups.
    members.sort((one, other) => one.split('/').length - other.split('/').length);
    const heading = document.createElement('h2');
    setText(heading, group.heading);
    const list = document.createElement('ul');
    list.append(...members.map((path) => row(path, group, calls)));
    return [heading, list];
  });
  if (parts.length > 0) return parts;
  const none = document.createElement('p');
  setText(none, 'savesNone');
  return [none];
}
