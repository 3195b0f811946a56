import { isDeepStrictEqual } from 'node:util';
import { and, eq } from 'drizzle-orm';
import type { PracticeForm } from '@core/care/forms/contract';
import {
  FORM_LIMITS,
  isConsent,
  isScoredForm,
  scoringOf,
  subscalesOf,
  type Definition,
} from '@core/care/forms/definition';
import { findFlaws } from '@core/care/forms/flaws';
import { only, type Database } from '@server/db/database';
import { forms, formVersions, type FormFacts } from '@server/db/schema/forms';
import { raised } from '@server/db/version';
import { assertCurrent, conflict, invalid, notFound } from '@server/http/refusal';
import type { StaffScope } from '@server/http/scope';
import { findVersion, readForm, type FormRow } from './read-forms';

interface Change {
  definition?: Definition | null;
  publish?: boolean;
  isArchived?: boolean;
  version?: number;
}

function factsOf(form: Definition): FormFacts {
  return {
    title: form.title,
    isExample: form.isExample ?? false,
    isConsent: isConsent(form),
    isScored: isScoredForm(form),
    subscales: subscalesOf(form).map(({ linkId, text }) => ({ linkId, name: text })),
  };
}

function assertFlawless(form: Definition): void {
  const fields = findFlaws(form).map(({ linkId, message }): [string, string] => {
    const index = form.items.findIndex((item) => item.linkId === linkId);
    return index < 0
      ? ['definition', message]
      : [`definition.items.${index}`, `${linkId}: ${message}`];
  });
  if (fields.length > 0) throw invalid(Object.fromEntries(fields));
}

/** The draft is read back from the database, so that it compares with a stored version. */
async function publishDraft(db: Database, row: FormRow, by: string, now: Date): Promise<void> {
  const { id, draft } = row;
  if (!draft) return;
  assertFlawless(draft);
  const last = await findVersion(db, id, row.publishedVersion);
  // A new version asks everyone to sign again, so none is made for nothing.
  const isNew = !isDeepStrictEqual(last?.definition, draft);
  const number = (last?.number ?? 0) + Number(isNew);
  const isScoredAlike = last && scoringOf(last.definition) === scoringOf(draft);
  if (isNew)
    await db.insert(formVersions).values({
      formId: id,
      number,
      definition: draft,
      scoredAs: isScoredAlike ? last.scoredAs : number,
      publishedBy: by,
      publishedAt: now,
    });
  await db
    .update(forms)
    .set({ draft: null, publishedVersion: number, facts: factsOf(draft) })
    .where(eq(forms.id, id));
}

export function createForm(
  outer: Database,
  { practiceId, caller }: StaffScope,
  form: { definition: Definition; publish?: boolean; notCarriedOver?: FormRow['notCarriedOver'] },
  now: Date,
): Promise<PracticeForm> {
  const { definition: draft, notCarriedOver = [] } = form;
  return outer.transaction(async (db) => {
    const inUse = and(eq(forms.practiceId, practiceId), eq(forms.isArchived, false));
    if ((await db.$count(forms, inUse)) >= FORM_LIMITS.forms)
      throw conflict(`A practice can have ${FORM_LIMITS.forms} forms. Archive one first.`);
    const values = { practiceId, draft, facts: factsOf(draft), notCarriedOver, createdAt: now };
    const row = only(await db.insert(forms).values(values).returning());
    if (form.publish) await publishDraft(db, row, caller.displayName, now);
    return readForm(db, practiceId, row.id);
  });
}

export function updateForm(
  outer: Database,
  { practiceId, caller }: StaffScope,
  id: string,
  { definition: draft, publish, isArchived, version }: Change,
  now: Date,
): Promise<PracticeForm> {
  return outer.transaction(async (db) => {
    const thisOne = and(eq(forms.id, id), eq(forms.practiceId, practiceId));
    const [before] = await db.select().from(forms).where(thisOne).for('no key update');
    if (!before) throw notFound();
    assertCurrent(version, before.version);
    const isUnpublished = before.publishedVersion === null;
    if (draft === null && isUnpublished)
      throw conflict('This form has never been published. Archive it instead.');
    const facts = draft && isUnpublished ? factsOf(draft) : undefined;
    const change = { draft, facts, isArchived, version: raised(forms.version) };
    const row = only(await db.update(forms).set(change).where(thisOne).returning());
    if (publish) await publishDraft(db, row, caller.displayName, now);
    return readForm(db, practiceId, id);
  });
}
