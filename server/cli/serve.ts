import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { getRequestListener } from '@hono/node-server';
import { lockDataDir, prepareDataDir } from '../config/data-dir';
import { WEB_FOLDER } from '../config/package-paths';
import { readSettings, type Mode, type Settings } from '../config/settings';
import { createLogger } from '../services/log';
import { createMailer, createServices } from './create-services';
import { listen } from './listen';
import { openDatabase } from './open-database';
import { startSite, type Undo } from './start-site';

const LONGEST_STOP_MS = 25_000;

function say(line: string): void {
  process.stdout.write(`${line}\n`);
}

function announce(
  { mode, databaseUrl, smtpUrl, s3, dataDir, identity }: Settings,
  url: string,
): void {
  if (mode === 'demo')
    say('This is the demo: everyone in it is fictional, and anyone can sign in.');
  else if (!databaseUrl)
    say(
      `Using the embedded database in ${dataDir}. Real patient data belongs on PostgreSQL: set DATABASE_URL.`,
    );
  if (!smtpUrl) say('Emails are not sent. Their links are printed here.');
  if (s3) say(`Files are kept at ${s3.bucketUrl}.`);
  if (identity.firebase) {
    const { projectId, emulatorUrl } = identity.firebase;
    const keeper = emulatorUrl
      ? `the emulator at ${emulatorUrl}`
      : `the Firebase project ${projectId}`;
    say(`Logins, and their verification and reset emails, are handled by ${keeper}.`);
  }
  say(`Throughline is ready at ${url}`);
}

function findWebFolder(): string | null {
  if (existsSync(join(WEB_FOLDER, 'index.html'))) return WEB_FOLDER;
  say('The web app is not built, so only /api is served: run `npm run build`, then start again.');
  return null;
}

async function start(settings: Settings, undo: Undo[]): Promise<void> {
  const { dataDir } = settings;
  const log = createLogger(settings.logLevel);
  prepareDataDir(dataDir);
  undo.push(await lockDataDir(settings));
  const listener = await listen(settings);
  const database = await openDatabase(settings, log).catch(async (error: unknown) => {
    await listener.close();
    throw error;
  });
  undo.push(
    () => database.close(),
    () => listener.close(),
  );

  const { db } = database;
  const publicUrl = settings.publicUrl ?? listener.url;
  const backend = { db, services: createServices(db, settings, publicUrl, log) };
  const site = await startSite(
    backend,
    {
      settings,
      mailer: createMailer(settings, say),
      serverUrl: listener.url,
      webFolder: findWebFolder(),
    },
    undo,
  );
  const handle = getRequestListener(site.fetch);
  listener.serve((request, response) => void handle(request, response));
  announce(settings, publicUrl);
}

/** Whatever was acknowledged is stored, and the database undoes the rest. */
function stopWaiting(): never {
  process.stderr.write('Stopped without waiting any longer for work under way.\n');
  process.exit(1);
}

/** Runs until interrupted, then finishes the requests under way and closes the database. */
export async function serve(mode: Mode): Promise<void> {
  // With memory to spare, V8 lets garbage grow to three times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  const interrupted = new Promise((resolve) => {
    // `on`, not `once`: under npm, Ctrl-C arrives twice, and the second must not cut the close short.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, resolve);
  });
  const undo: Undo[] = [];
  try {
    await start(readSettings(process.env, mode), undo);
    await interrupted;
  } finally {
    setTimeout(stopWaiting, LONGEST_STOP_MS).unref();
    for (const step of undo.toReversed()) await step();
  }
}
