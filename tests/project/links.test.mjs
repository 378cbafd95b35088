// Every link in the Markdown, and every page of the manual that the code names, leads somewhere.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

const root = join(import.meta.dirname, '../..');
const read = (path) => readFileSync(join(root, path), 'utf8');
const files = ['docs', 'e2e', 'freegame', 'packaging', 'pwa', 'scripts', 'src', 'tests'].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true }).map((path) => join(folder, path)),
);
const pages = ['README.md', 'CHANGELOG.md', ...files.filter((path) => path.endsWith('.md'))];

const prose = (page) => read(page).replace(/^```[^]*?^```/gm, '');

// As GitHub makes them.
function anchors(page) {
  return [...prose(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function links(page) {
  const text = prose(page).replace(/`[^`\n]*`/g, '');
  return [...text.matchAll(/\]\(([^):#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));
}

const leadsSomewhere = ({ target, anchor }) => existsSync(join(root, target)) && (!anchor || anchors(target).includes(anchor));

test('every link and anchor in the Markdown resolves', () => {
  const all = pages.flatMap(links);
  assert.ok(all.length > 50);
  assert.deepEqual(
    all.filter((link) => !leadsSomewhere(link)),
    [],
  );
  assert.ok(!leadsSomewhere({ target: 'README.md', anchor: 'no-such-heading' }));
});

test('every page that the code names exists', () => {
  const named = files
    .filter((path) => /\.(c|h|def|js|mjs|sh|txt)$/.test(path))
    .flatMap((page) => [...read(page).matchAll(/\bdocs\/[\w/-]+\.md/g)].map(([target]) => ({ page, target })));
  assert.ok(named.length > 5);
  assert.deepEqual(
    named.filter((link) => !leadsSomewhere(link)),
    [],
  );
});
