import { and, desc, eq, type SQL } from 'drizzle-orm';
import { isBlank, isSigning } from '@core/care/forms/values';
import type { Answers } from '@core/care/forms/lay-out';
import type { FormToFill } from '@core/care/forms/response-contract';
import type { Database } from '@server/db/database';
import { answerDrafts, forms, formVersions } from '@server/db/schema/forms';
import { practices } from '@server/db/schema/practices';
import { notFound } from '@server/http/refusal';
import { isOf, type Filler } from './filler';
import { readFormSettings } from './settings';

function ownDraft(filler: Filler, formId: string): SQL | undefined {
  const { holder } = filler;
  return and(
    isOf(answerDrafts, filler),
    eq(answerDrafts.formId, formId),
    eq(answerDrafts.holder, holder),
  );
}

/** The record must be locked. A signature is never kept unsent, since the text may change under it. */
export async function saveDraft(
  db: Database,
  filler: Filler,
  { formId, answers: given }: { formId: string; answers: Answers },
  now: Date,
): Promise<void> {
  const { practiceId, patientId, holder } = filler;
  const answers = Object.fromEntries(
    Object.entries(given).filter(([, value]) => !isSigning(value)),
  );
  await db.delete(answerDrafts).where(ownDraft(filler, formId));
  if (isBlank(answers)) return;
  await db
    .insert(answerDrafts)
    .values({ practiceId, patientId, formId, holder, answers, createdAt: now });
}

export async function readFormToFill(
  db: Database,
  filler: Filler,
  formId: string,
): Promise<FormToFill> {
  const [form] = await db
    .select({
      formId: forms.id,
      formVersion: formVersions.number,
      definition: formVersions.definition,
      practiceName: practices.name,
    })
    .from(forms)
    .innerJoin(
      formVersions,
      and(eq(formVersions.formId, forms.id), eq(formVersions.number, forms.publishedVersion)),
    )
    .innerJoin(practices, eq(practices.id, forms.practiceId))
    .where(and(eq(forms.id, formId), eq(forms.practiceId, filler.practiceId)));
  if (!form) throw notFound();
  const [draft] = await db
    .select()
    .from(answerDrafts)
    .where(ownDraft(filler, formId))
    .orderBy(desc(answerDrafts.createdAt));
  return {
    ...form,
    urgentHelp: (await readFormSettings(db, filler.practiceId)).urgentHelp,
    draft: draft?.answers ?? null,
    relation: filler.as === 'staff' || filler.as === 'link' ? null : filler.as,
  };
}
