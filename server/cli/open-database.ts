import { join } from 'node:path';
import { and, eq, isNull, ne } from 'drizzle-orm';
import { DEMO_COMMAND } from '../config/package-paths';
import type { Mode, Settings } from '../config/settings';
import { errorCode, StartupError } from '../config/startup-error';
import type { Database, OpenDatabase } from '../db/database';
import { openEmbedded, startEmbedded } from '../db/open-embedded';
import { openPostgres } from '../db/open-postgres';
import { accounts } from '../db/schema/accounts';
import { installation } from '../db/schema/operations';
import { EMBEDDED_ISSUER } from '../services/identity/id-token';
import type { Logger } from '../services/log';
import { issuerOf } from './create-identity-services';

function giveUp(cause: string): never {
  process.stderr.write(
    `The embedded database has stopped (${cause}): mend that, and start again.\n`,
  );
  process.exit(1);
}

export async function connect(
  { databaseUrl, dataDir }: Settings,
  log: Logger,
  migrations?: number,
): Promise<OpenDatabase> {
  try {
    return await (databaseUrl
      ? openPostgres(
          databaseUrl,
          (error) => log.warn({ error }, 'A database connection was lost'),
          migrations,
        )
      : openEmbedded(await startEmbedded(join(dataDir, 'database'), giveUp), migrations));
  } catch (error) {
    if (error instanceof StartupError) throw error;
    const root = error instanceof Error && error.cause instanceof Error ? error.cause : error;
    const cause =
      (root instanceof Error && root.message.split('\n')[0]) ||
      errorCode(root) ||
      'no reason given';
    throw new StartupError(
      databaseUrl
        ? `Cannot open the database (${cause}): check DATABASE_URL, and that PostgreSQL is running.`
        : `Cannot open the database in ${dataDir} (${cause}): restore it from a backup, or set DATA_DIR to another folder.`,
    );
  }
}

/** The demo lets anyone in without a password, so it never shares a database with real people. */
async function assertMode(db: Database, mode: Mode): Promise<void> {
  const isDemo = (await db.$count(installation, eq(installation.value, 'demo'))) > 0;
  if (mode === 'live' && isDemo) {
    throw new StartupError(
      `This database holds the demo: use \`${DEMO_COMMAND}\`, or set DATA_DIR or DATABASE_URL to another one.`,
    );
  }
  if (mode === 'demo' && !isDemo) {
    if (await db.$count(accounts)) {
      throw new StartupError(
        'This database holds real accounts: unset DATA_DIR and DATABASE_URL to give the demo its own.',
      );
    }
    await db.insert(installation).values({ key: 'mode', value: 'demo' }).onConflictDoNothing();
  }
}

/** Under another provider nobody could log in, and signing up again would make a second, empty account. */
async function assertProvider(db: Database, { identity }: Settings): Promise<void> {
  const [stranded] = await db
    .select({ issuer: accounts.issuer })
    .from(accounts)
    .where(and(ne(accounts.issuer, issuerOf(identity)), isNull(accounts.pendingRegistration)))
    .limit(1);
  if (!stranded) return;
  throw new StartupError(
    stranded.issuer === EMBEDDED_ISSUER
      ? 'The accounts in this database were made without Firebase: unset the FIREBASE_ settings, or use another database.'
      : `The accounts in this database belong to the Firebase project ${stranded.issuer.split('/').at(-1)}: set the FIREBASE_ settings to that project, or use another database.`,
  );
}

export async function openDatabase(settings: Settings, log: Logger): Promise<OpenDatabase> {
  const opened = await connect(settings, log);
  try {
    await assertMode(opened.db, settings.mode);
    if (settings.mode === 'live') await assertProvider(opened.db, settings);
    return opened;
  } catch (error) {
    await opened.close();
    throw error;
  }
}
