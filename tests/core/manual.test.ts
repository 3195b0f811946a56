import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, it } from 'vitest';

const DOCS = readdirSync('docs', { recursive: true, encoding: 'utf8' }).map((name) =>
  join('docs', name),
);
const PAGES = ['README.md', 'CHANGELOG.md', ...DOCS.filter((path) => path.endsWith('.md'))];

const RELATIVE_LINK = /\]\((?!\w+:)([^)\s]+)\)/g;
// A path with a placeholder, such as <area>, names no one file.
const SOURCE_PATH =
  /`((?:adapters|core|deploy|docs|public|scripts|server|src|tests|\.ci)\/[\w./-]*)`/g;

function find(pattern: RegExp, page: string): string[] {
  const prose = readFileSync(page, 'utf8').replaceAll(/^ *```[\s\S]*?^ *```/gm, '');
  return [...prose.matchAll(pattern)].map((match) => match[1]!);
}

/** As GitHub makes them from the headings. */
function anchorsOf(page: string): string[] {
  return find(/^#+ (.+)$/gm, page).map((heading) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

const LINKS = PAGES.flatMap((page) =>
  find(RELATIVE_LINK, page).map((link) => {
    const [path, anchor] = link.split('#');
    return { page, target: path ? join(dirname(page), path) : page, anchor };
  }),
);

it('links only to files and headings that exist', () => {
  const broken = LINKS.filter(
    ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

it('links to each page and screenshot from another page', () => {
  const linked = LINKS.filter(({ page, target }) => page !== target).map(({ target }) => target);
  expect(DOCS.filter((path) => /\.(md|png)$/.test(path) && !linked.includes(path))).toEqual([]);
});

it('lists each page in the README of its guide', () => {
  const unlisted = DOCS.filter((path) => {
    const index = join(...path.split(sep).slice(0, 2), 'README.md');
    const isListed = LINKS.some(({ page, target }) => page === index && target === path);
    return path.endsWith('.md') && path !== index && !isListed;
  });
  expect(unlisted).toEqual([]);
});

it('names only source paths that exist', () => {
  const named = PAGES.flatMap((page) => find(SOURCE_PATH, page).map((path) => ({ page, path })));
  expect(named).not.toEqual([]);
  expect(named.filter(({ path }) => !existsSync(path))).toEqual([]);
});
