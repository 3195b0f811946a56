import { randomUUID } from 'node:crypto';
import * as z from 'zod/mini';
import { findCaller } from '@server/http/authenticate';
import { Refusal } from '@server/http/refusal';
import type { Backend } from '@server/http/route';
import type { StaffScope } from '@server/http/scope';
import { takeAttempt } from '@server/modules/account/sessions/attempts';
import type { Sealer } from '@server/services/sealer';

const SEALED_FOR = 'practice export';
const VALID_MS = 60_000;

const content = z.object({ id: z.string(), sessionId: z.string(), expiresAt: z.number() });

export async function issueTicket(
  sealer: Sealer,
  sessionId: string,
  now: Date,
): Promise<{ ticket: string; expiresAt: Date }> {
  const expiresAt = now.getTime() + VALID_MS;
  const sealed = JSON.stringify({ id: randomUUID(), sessionId, expiresAt });
  return {
    ticket: await sealer.seal(sealed, SEALED_FOR),
    expiresAt: new Date(expiresAt),
  };
}

/** It works once, since an address is kept in logs and histories, and only while its session does. */
export async function redeemTicket(
  { db, services }: Backend,
  ticket: string,
  now: Date,
): Promise<StaffScope> {
  const opened = await services.keptAnswers.open(ticket, SEALED_FOR);
  const found = opened === null ? null : content.parse(JSON.parse(opened));
  const isGood =
    found &&
    found.expiresAt > now.getTime() &&
    (await takeAttempt(db, `export:${found.id}`, now, 1));
  const caller = isGood ? (await findCaller(db, found.sessionId))?.caller : undefined;
  if (caller?.context.kind !== 'staff')
    throw new Refusal('not-found', 'This download has expired. Start the export again.');
  return { caller, practiceId: caller.context.practiceId, rights: caller.context.rights };
}
