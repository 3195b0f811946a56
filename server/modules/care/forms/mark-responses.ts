import { and, eq, gt, isNotNull, isNull, or, type SQL } from 'drizzle-orm';
import type { FormResponse } from '@core/care/forms/response-contract';
import { only, type Database } from '@server/db/database';
import { formResponses } from '@server/db/schema/forms';
import { conflict } from '@server/http/refusal';
import type { RecordScope } from '@server/http/scope';
import { signatureOf } from '@server/modules/record/ownership/authorship';
import { notifyOfResponse } from './alerts';
import { readResponse } from './read-responses';

// A response is never edited. These are the only marks that it takes, each under the record's lock.

interface Marking {
  db: Database;
  scope: RecordScope;
  params: { responseId: string };
  now: Date;
}

export function stands(now: Date): SQL | undefined {
  const { signer, withdrawn, expiresAt } = formResponses;
  return and(isNotNull(signer), isNull(withdrawn), or(isNull(expiresAt), gt(expiresAt, now)));
}

/** With every other signature of that form, or an earlier one would go on standing. */
export async function withdraw(
  { db, scope, params, now }: Marking,
  reason: string | null,
): Promise<FormResponse> {
  const { id, formId, consent } = await readResponse(db, scope, params.responseId, now);
  if (!consent) throw conflict('Only a form that was signed can be withdrawn.');
  if (consent.status === 'expired') throw conflict('This consent has already expired.');
  if (consent.status === 'standing') {
    const { practiceId, patientId } = formResponses;
    const own = only(
      await db
        .select({ practiceId, patientId })
        .from(formResponses)
        .where(eq(formResponses.id, id)),
    );
    await db
      .update(formResponses)
      .set({ withdrawn: { by: signatureOf(scope).authorName, at: now.toISOString(), reason } })
      .where(and(eq(patientId, own.patientId), eq(formResponses.formId, formId), stands(now)));
    await notifyOfResponse(db, { id, ...own }, (name) => `A consent of ${name} was withdrawn`, now);
  }
  return readResponse(db, scope, id, now);
}

export async function markAlertSeen({ db, scope, params, now }: Marking): Promise<FormResponse> {
  const { id, alerts } = await readResponse(db, scope, params.responseId, now);
  if (alerts.length === 0) throw conflict('No answer in this response alerted.');
  await db
    .update(formResponses)
    .set({ alertSeen: { by: scope.caller.displayName, at: now.toISOString() } })
    .where(and(eq(formResponses.id, id), isNull(formResponses.alertSeen)));
  return readResponse(db, scope, id, now);
}

export async function markInError({ db, scope, params, now }: Marking): Promise<void> {
  const { id, consent, alerts, alertSeen } = await readResponse(db, scope, params.responseId, now);
  if (consent) throw conflict('A signed form stays on record. Withdraw it instead.');
  if (alerts.length > 0 && !alertSeen) throw conflict('Take up its alert first.');
  await db.update(formResponses).set({ deletedAt: now }).where(eq(formResponses.id, id));
}
