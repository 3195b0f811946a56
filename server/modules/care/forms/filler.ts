import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { ResponseSummary } from '@core/care/forms/response-contract';
import type { Database } from '@server/db/database';
import { forms } from '@server/db/schema/forms';
import { withheldFrom } from '@server/http/care-link';
import { notFound } from '@server/http/refusal';
import { onlyPracticeOf, proxyOf, type RecordScope } from '@server/http/scope';

/** A patient at a practice. */
export interface Asked {
  practiceId: string;
  patientId: string;
}

export function isOf(table: Record<keyof Asked, PgColumn>, asked: Asked): SQL | undefined {
  return and(eq(table.patientId, asked.patientId), eq(table.practiceId, asked.practiceId));
}

/** Someone who fills in a practice's forms for a patient, by a login or by a link. */
export interface Filler extends Asked {
  /** Whose drafts and uploads are theirs. */
  holder: string;
  accountId: string | null;
  name: string | null;
  as: ResponseSummary['filledBy']['as'];
}

/** A patient may answer the forms of each practice that they share with. */
export async function fillerOf(db: Database, scope: RecordScope, formId: string): Promise<Filler> {
  const { patientId, caller } = scope;
  const practiceId = onlyPracticeOf(scope);
  const [form] = await db
    .select({ practiceId: forms.practiceId })
    .from(forms)
    .where(
      and(
        eq(forms.id, formId),
        practiceId ? eq(forms.practiceId, practiceId) : undefined,
        sql`${withheldFrom(forms.practiceId, sql`${patientId}`)} is not null`,
      ),
    );
  if (!form) throw notFound();
  const { accountId, displayName: name, context } = caller;
  const holder = `${accountId} as ${context.id}`;
  const as = scope.practiceId ? 'staff' : (proxyOf(caller)?.role ?? 'self');
  return { ...form, patientId, holder, accountId, name, as };
}
