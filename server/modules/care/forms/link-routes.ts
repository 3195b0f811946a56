import { isDeepStrictEqual } from 'node:util';
import { and, desc, eq, gt } from 'drizzle-orm';
import { evaluateToKeep } from '@core/care/forms/evaluate';
import { formLinks } from '@core/care/forms/request-contract';
import type { FormToFill, Submission } from '@core/care/forms/response-contract';
import { isRecord } from '@core/care/forms/values';
import { DONE } from '@core/contract/shapes';
import type { Database } from '@server/db/database';
import { formResponses } from '@server/db/schema/forms';
import { writeAudit } from '@server/http/audit';
import { conflict } from '@server/http/refusal';
import { implement, type Call } from '@server/http/route';
import { lockPatient } from '@server/modules/record/ownership/change-record';
import { readFormToFill, saveDraft } from './drafts';
import { storeFormFile } from './files';
import { isOf, type Filler } from './filler';
import { findLinkHolder } from './links';
import { readOwedForms } from './owed-forms';
import { findVersion } from './read-forms';
import { readFormSettings } from './settings';
import { submit } from './submit';

const RETRY_MS = 10 * 60_000;

async function owedBy(db: Database, { practiceId, patientId }: Filler): Promise<string[]> {
  const owed = (await readOwedForms(db, practiceId, [patientId])).get(patientId);
  return owed?.map(({ formId }) => formId) ?? [];
}

async function assertOwed(db: Database, filler: Filler, formId: string): Promise<void> {
  if (!(await owedBy(db, filler)).includes(formId.toLowerCase()))
    throw conflict('This form has been sent already, or the practice no longer asks for it.');
}

/** The gate logs no public call, and knows no patient for it. */
function audit(
  { db, now, address }: Pick<Call, 'db' | 'now' | 'address'>,
  { practiceId, patientId }: Filler,
  action: keyof typeof formLinks,
  kind: 'read' | 'write',
): Promise<void> {
  return writeAudit(db, {
    at: now,
    action,
    kind,
    outcome: 'allowed',
    practiceId,
    patientId,
    address,
  });
}

function asHolder<Result>(
  { db: outer, now, body }: Pick<Call, 'db' | 'now'> & { body: { token: string } },
  act: (db: Database, filler: Filler) => Promise<Result>,
): Promise<Result> {
  return outer.transaction(async (db) => {
    await lockPatient(db, (await findLinkHolder(db, body.token, now)).patientId);
    // Again, since sharing may have ended while this waited for the lock.
    return act(db, await findLinkHolder(db, body.token, now));
  });
}

/** A stored name has gained an ending. */
function withoutFileNames(answers: Submission['answers']): unknown {
  const idOrSelf = (_: string, value: unknown): unknown =>
    (isRecord(value) && value.fileId) || value;
  return JSON.parse(JSON.stringify(answers, idOrSelf));
}

/** A public call takes no `Idempotency-Key`, so a try whose answer was lost is known by what it said. */
async function findEarlierTry(
  db: Database,
  filler: Filler,
  { formId, answers }: Submission,
  now: Date,
): Promise<{ id: string; hasAlerted: boolean } | undefined> {
  const [last] = await db
    .select()
    .from(formResponses)
    .where(
      and(
        isOf(formResponses, filler),
        eq(formResponses.formId, formId),
        eq(formResponses.filledAs, 'link'),
        gt(formResponses.createdAt, new Date(now.getTime() - RETRY_MS)),
      ),
    )
    .orderBy(desc(formResponses.createdAt))
    .limit(1);
  const version = last && (await findVersion(db, formId, last.formVersion));
  if (!version) return undefined;
  // A whole form that is owed again was asked for again.
  if (last.missing.length === 0 && (await owedBy(db, filler)).includes(last.formId))
    return undefined;
  const kept = evaluateToKeep(version.definition, answers).answers;
  const isSame = isDeepStrictEqual(withoutFileNames(kept), withoutFileNames(last.answers));
  return isSame ? { id: last.id, hasAlerted: last.alertedAt !== null } : undefined;
}

export const linkRoutes = implement(formLinks, {
  async openFormLink(call) {
    const { db, body, now } = call;
    const holder = await findLinkHolder(db, body.token, now);
    await audit(call, holder, 'openFormLink', 'read');
    const forms: FormToFill[] = [];
    for (const formId of await owedBy(db, holder))
      forms.push(await readFormToFill(db, holder, formId));
    return { givenName: holder.givenName, practiceName: holder.practiceName, forms };
  },

  saveLinkedDraft: (call) =>
    asHolder(call, async (db, filler) => {
      await assertOwed(db, filler, call.body.formId);
      await saveDraft(db, filler, call.body, call.now);
      return DONE;
    }),

  async uploadLinkedFile(call) {
    const { db, query, now } = call;
    const holder = await findLinkHolder(db, query.token, now);
    await assertOwed(db, holder, query.formId);
    return storeFormFile(call, holder);
  },

  submitLinkedForm: (call) =>
    asHolder(call, async (db, filler) => {
      const { body, now } = call;
      let sent = await findEarlierTry(db, filler, body, now);
      if (!sent) {
        await assertOwed(db, filler, body.formId);
        sent = await submit({ ...call, db }, filler, body, now);
        await audit({ ...call, db }, filler, 'submitLinkedForm', 'write');
      }
      const { urgentHelp } = await readFormSettings(db, filler.practiceId);
      return { id: sent.id, urgentHelp: sent.hasAlerted ? urgentHelp : null };
    }),
});
