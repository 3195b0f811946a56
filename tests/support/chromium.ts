import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The shell is the same engine with no toolbar, which the full browser builds for each new context.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'chrome.exe',
];

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(
    existsSync,
  );
  const path = process.env.CHROMIUM_PATH || onPath;
  if (!path) throw new Error('No Chromium on PATH: install it, or set CHROMIUM_PATH.');
  return path;
}

/** Launch options for a browser that talks to nobody but the page's own server. */
export function chromiumOptions() {
  return {
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
    ],
  };
}
