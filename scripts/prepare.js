// Makes a fresh clone runnable: installs the packages, then builds each named target (server, web)
// whose sources have changed. It uses nothing but Node, and keeps standard output for the command.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SHARED = ['package-lock.json', 'vite.config.ts', 'tsconfig.json', 'core', 'adapters'];

/** @type {Record<string, { sources: string[], flags: string[] }>} */
const TARGETS = {
  server: { sources: [...SHARED, 'server'], flags: ['--ssr'] },
  web: {
    sources: [
      ...SHARED,
      'src',
      'public',
      'index.html',
      'book.html',
      'scripts/booking-page.js',
      'scripts/head-start.js',
    ],
    flags: [],
  },
};

/** @type {(path: string) => string[]} */
function filesIn(path) {
  return statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesIn(join(path, name)))
    : [path];
}

/**
 * Runs a command unless the stamp says that it has already run on the same input.
 * @param {{ doing: string, stamp: string, sources: string[], setting?: string, command: string }} step
 */
function runIfStale({ doing, stamp, sources, setting = '', command }) {
  const hash = createHash('sha256').update(setting);
  for (const file of sources.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;

  console.warn(`${doing}…`);
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, digest);
}

/** Whether the installed packages are the locked ones, whoever installed them. */
function isInstalled() {
  /** @type {(file: string) => Record<string, { version?: string, optional?: boolean }>} */
  const packagesOf = (file) =>
    existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
  const installed = packagesOf('node_modules/.package-lock.json');
  return Object.entries(packagesOf('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || optional || installed[path]?.version === version,
  );
}

// npm runs the `prepare` script to pack, to install from git, and after it has installed packages here.
// That last must neither install again, which would loop, nor build, which only slows it down.
function followsOwnInstall() {
  const { npm_lifecycle_event: script, npm_command: command } = process.env;
  if (script !== 'prepare' || ['pack', 'publish'].includes(command ?? '')) return false;
  // A git dependency is built by `npm install` in a clone, which is packed as that leaves it.
  return command !== 'install' || !isInstalled();
}

if (followsOwnInstall()) process.exit(0);

if (!isInstalled()) {
  console.warn('Installing packages…');
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', {
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

for (const [name, { sources, flags }] of Object.entries(TARGETS)) {
  if (!process.argv.includes(name)) continue;
  runIfStale({
    doing: `Building the ${name} code`,
    stamp: `dist/${name}/.sources`,
    sources,
    setting: process.env.VITE_API_BASE_URL,
    command: ['node node_modules/vite/bin/vite.js build --logLevel warn', ...flags].join(' '),
  });
}
