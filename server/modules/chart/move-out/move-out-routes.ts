import { randomUUID } from 'node:crypto';
import { isAuthError } from '@core/account/sign-in/auth-error';
import { practiceExport } from '@core/chart/move-out/contract';
import type { Database } from '@server/db/database';
import { actorOf, writeGateAudit } from '@server/http/audit';
import { conflict, invalid, RefusedGrant } from '@server/http/refusal';
import { implement, type Call } from '@server/http/route';
import type { StaffScope } from '@server/http/scope';
import { readFreshProof } from '@server/modules/account/sessions/fresh-proof';
import { zipStream, type ZipEntry } from '@server/modules/chart/export/zip-stream';
import { findManager } from '@server/modules/practice/details/change-practice';
import { issueTicket, redeemTicket } from './tickets';
import { writeArchive } from './write-archive';

const { allowPracticeExport, exportPractice } = practiceExport;

// Each holds one of the process's few connections for as long as its download takes.
const MOST_AT_ONCE = 2;
const running = new Set<string>();

async function assertMayStart(db: Database, scope: StaffScope): Promise<void> {
  if (!(await findManager(db, scope)).isOwner)
    throw new RefusedGrant('Only an Owner can export the whole practice.');
  if (running.has(scope.practiceId))
    throw conflict('An export of this practice is running. Let it finish, or cancel its download.');
  if (running.size >= MOST_AT_ONCE)
    throw conflict('The server is busy with other exports. Try again in a few minutes.');
}

async function* counted(
  practiceId: string,
  entries: AsyncIterable<ZipEntry>,
): AsyncGenerator<ZipEntry> {
  running.add(practiceId);
  try {
    yield* entries;
  } finally {
    running.delete(practiceId);
  }
}

/** A 401 would sign the caller out, although their session is as good as it was. */
async function assertProven(call: Call<typeof allowPracticeExport>): Promise<void> {
  const proof = await readFreshProof(call, call.body.idToken).catch((error: unknown) => {
    if (isAuthError(error, 'auth/failed')) return null;
    throw error;
  });
  if (proof?.known?.id !== call.scope.caller.accountId)
    throw invalid({ idToken: 'Confirm with the login that you are signed in with' });
}

export const moveOutRoutes = implement(practiceExport, {
  async allowPracticeExport(call) {
    await assertMayStart(call.db, call.scope);
    await assertProven(call);
    const { ticket, expiresAt } = await issueTicket(
      call.services.keptAnswers,
      call.scope.caller.sessionId,
      call.now,
    );
    return {
      url: `${call.services.publicUrl}/api${exportPractice.path}?ticket=${ticket}`,
      expiresAt: expiresAt.toISOString(),
    };
  },

  async exportPractice(call) {
    const { db, services, now, address } = call;
    const scope = await redeemTicket(call, call.query.ticket, now);
    await assertMayStart(db, scope);
    // The gate saw no caller, so it wrote no entry.
    const entry = {
      at: now,
      action: exportPractice.name,
      kind: 'export',
      outcome: 'allowed',
      ...actorOf(scope.caller),
      address,
      requestId: randomUUID(),
    } as const;
    const audited = { ...entry, id: await writeGateAudit(db, entry) };
    const entries = writeArchive({ db, services, now, scope, entry: audited });
    return {
      contentType: 'application/zip',
      fileName: `practice-export-${now.toISOString().slice(0, 10)}.zip`,
      bytes: zipStream(counted(scope.practiceId, entries), now, (error) =>
        services.log.warn({ error }, 'An export broke off'),
      ),
    };
  },
});
