import { and, eq, inArray, isNotNull, isNull } from 'drizzle-orm';
import { Temporal } from 'temporal-polyfill';
import { isConsent, isScoredForm, type Definition } from '@core/care/forms/definition';
import { evaluateToKeep, type Evaluation } from '@core/care/forms/evaluate';
import { flatten } from '@core/care/forms/lay-out';
import type { Submission } from '@core/care/forms/response-contract';
import { isSignature, RELATIONS, type Signature } from '@core/care/forms/values';
import { only, type Database } from '@server/db/database';
import {
  answerDrafts,
  formFiles,
  formRequests,
  formResponses,
  forms,
} from '@server/db/schema/forms';
import { conflict, invalid } from '@server/http/refusal';
import type { Backend } from '@server/http/route';
import { todayOf } from '@server/modules/account/preferences/patient-time-zone';
import { tellOfAlert } from './alerts';
import { claimFiles } from './files';
import { isOf, type Filler } from './filler';
import { findVersion, type VersionRow } from './read-forms';

async function findAnswered(
  db: Database,
  { formId, formVersion }: Submission,
): Promise<VersionRow> {
  const form = only(await db.select().from(forms).where(eq(forms.id, formId)));
  if (form.isArchived) throw conflict('The practice no longer uses this form.');
  if (form.publishedVersion === null) throw conflict('This form has not been published.');
  const version = await findVersion(db, form.id, formVersion ?? form.publishedVersion);
  if (!version) throw invalid({ formVersion: 'The form has no such version' });
  if (version.number !== form.publishedVersion && isConsent(version.definition))
    throw conflict(
      'The practice has just changed this text. Reload the page, and read it again before you sign.',
    );
  return version;
}

/** Nobody signs half a form, and a login signs only as what it is. */
function check(form: Definition, evaluation: Evaluation, { as }: Filler): Signature | undefined {
  const errors = new Map(Object.entries(evaluation.errors));
  if (isConsent(form))
    for (const { path, item } of evaluation.missing)
      errors.set(
        path.join('.'),
        item.type === 'signature' ? 'Sign the form' : 'Answer this before you sign',
      );
  const signed = flatten(evaluation.places).find(({ values }) => values.some(isSignature));
  const signature = signed?.values.find(isSignature);
  if (signed && as !== 'staff' && as !== 'link' && signature?.relation !== as)
    errors.set(signed.path.join('.'), `You can sign only as: ${RELATIONS[as]}`);
  if (errors.size > 0)
    throw invalid(
      Object.fromEntries([...errors].map(([path, error]) => [`answers.${path}`, error])),
    );
  return signature;
}

function monthsAfter(now: Date, months: number): Date {
  const signed = Temporal.Instant.fromEpochMilliseconds(now.getTime()).toZonedDateTimeISO('UTC');
  return new Date(signed.add({ months }).epochMilliseconds);
}

/** What was planned for later is still to come. An unfinished form is still owed, and keeps its draft. */
async function settle(db: Database, filler: Filler, formId: string, now: Date): Promise<void> {
  await db
    .update(formRequests)
    .set({ closedAt: now })
    .where(
      and(
        isOf(formRequests, filler),
        eq(formRequests.formId, formId),
        isNotNull(formRequests.sentAt),
        isNull(formRequests.closedAt),
      ),
    );
  await db
    .delete(answerDrafts)
    .where(and(isOf(answerDrafts, filler), eq(answerDrafts.formId, formId)));
}

/** The record must be locked, and the form known to be the practice's. */
export async function submit(
  backend: Backend,
  filler: Filler,
  submission: Submission,
  now: Date,
): Promise<{ id: string; hasAlerted: boolean }> {
  const { db } = backend;
  const { practiceId, patientId } = filler;
  const { formId, number, scoredAs, definition } = await findAnswered(db, submission);
  const evaluation = evaluateToKeep(definition, submission.answers);
  const signature = check(definition, evaluation, filler);
  const fileIds = await claimFiles(db, filler, evaluation);
  const { answers, score, band, subscales, alerts, missing } = evaluation;
  const { validMonths } = definition;
  const row = {
    practiceId,
    patientId,
    formId,
    scoredAs,
    answers,
    score,
    band,
    subscales,
    alerts,
    formVersion: number,
    title: definition.title,
    date: await todayOf(db, patientId, now),
    authorId: filler.accountId,
    authorName: filler.name ?? signature?.name,
    filledAs: filler.as,
    missing: [...new Set(missing.map(({ item }) => item.linkId))],
    isScored: isScoredForm(definition),
    alertedAt: alerts.length > 0 ? now : null,
    signer: signature && { name: signature.name, relation: signature.relation },
    expiresAt: signature && validMonths ? monthsAfter(now, validMonths) : null,
    createdAt: now,
  };
  const { id } = only(
    await db.insert(formResponses).values(row).returning({ id: formResponses.id }),
  );
  if (fileIds.length > 0)
    await db.update(formFiles).set({ responseId: id }).where(inArray(formFiles.id, fileIds));
  if (missing.length === 0) await settle(db, filler, formId, now);
  if (row.alertedAt) await tellOfAlert(backend, { id, practiceId, patientId }, now);
  return { id, hasAlerted: row.alertedAt !== null };
}
