import { and, desc, eq, getTableColumns, inArray, isNull, or, sql, type SQL } from 'drizzle-orm';
import type { AnsweredForm } from '@core/care/forms/progress';
import type { FormResponse, ResponseSummary } from '@core/care/forms/response-contract';
import { only, type Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { formResponses, formVersions } from '@server/db/schema/forms';
import { practices } from '@server/db/schema/practices';
import { notFound } from '@server/http/refusal';
import { pairOf, proxyOf, type Pair, type SessionScope } from '@server/http/scope';
import { ownedAndShown } from '@server/modules/record/ownership/practice-rows';
import { readFormSettings } from './settings';

type Row = Omit<typeof formResponses.$inferSelect, 'answers'> & { practiceName: string };

const { answers: ANSWERS, ...SUMMARY } = getTableColumns(formResponses);
const NEWEST_FIRST = [desc(formResponses.createdAt), formResponses.id];

/** A timer has no caller. */
type Reader = Pair & Partial<SessionScope>;

/**
 * What guardians and carers filled in by their logins, and the plain consents that they signed anywhere.
 * Any other answer may have been given in confidence: nobody knows who held a link, or who was in the room.
 */
const CAME_FROM_PROXY = or(
  inArray(formResponses.filledAs, ['guardian', 'carer']),
  and(
    sql`${formResponses.signer} ->> 'relation' in ('guardian', 'carer')`,
    eq(formResponses.isScored, false),
    sql`${formResponses.subscales} = '[]'`,
    isNull(formResponses.alertedAt),
  ),
);

function actsForPatient({ caller }: Reader): boolean {
  return Boolean(caller && proxyOf(caller));
}

function shownTo(pair: Given<Pair>, isProxy: boolean): SQL | undefined {
  return and(
    ownedAndShown(formResponses, pair),
    isNull(formResponses.deletedAt),
    isProxy ? CAME_FROM_PROXY : undefined,
  );
}

function consentOf({ signer, expiresAt, withdrawn }: Row, now: Date): ResponseSummary['consent'] {
  const hasExpired = expiresAt !== null && expiresAt <= now;
  return (
    signer && {
      status: withdrawn ? 'withdrawn' : hasExpired ? 'expired' : 'standing',
      signer: signer.name,
      relation: signer.relation,
      expiresAt: expiresAt?.toISOString() ?? null,
      withdrawn,
    }
  );
}

function toSummary(row: Row, now: Date): ResponseSummary {
  const { id, formId, formVersion, scoredAs, title, practiceName, date } = row;
  const { isScored, score, band, subscales, missing, alerts, alertSeen } = row;
  return {
    id,
    formId,
    formVersion,
    scoredAs,
    title,
    practiceName,
    date,
    isScored,
    score,
    band,
    subscales,
    missing,
    alerts,
    alertSeen,
    createdAt: row.createdAt.toISOString(),
    filledBy: { name: row.authorName, as: row.filledAs },
    consent: consentOf(row, now),
  };
}

const selectSummaries = prepared((db, pair: Given<Pair>, isProxy: boolean) =>
  db
    .select({ ...SUMMARY, practiceName: practices.name })
    .from(formResponses)
    .innerJoin(practices, eq(practices.id, formResponses.practiceId))
    .where(shownTo(pair, isProxy))
    .orderBy(...NEWEST_FIRST),
);

/** Newest first. */
export async function readSummaries(
  db: Database,
  reader: Reader,
  now: Date,
): Promise<ResponseSummary[]> {
  const rows = await selectSummaries(db, pairOf(reader), actsForPatient(reader));
  return rows.map((row) => toSummary(row, now));
}

export async function readResponses(
  db: Database,
  reader: Reader,
  now: Date,
  among?: SQL,
): Promise<FormResponse[]> {
  const { formId, number, definition } = formVersions;
  const rows = await db
    .select({ ...SUMMARY, answers: ANSWERS, definition, practiceName: practices.name })
    .from(formResponses)
    .innerJoin(practices, eq(practices.id, formResponses.practiceId))
    .innerJoin(
      formVersions,
      and(eq(formId, formResponses.formId), eq(number, formResponses.formVersion)),
    )
    .where(and(shownTo(reader, actsForPatient(reader)), among))
    .orderBy(...NEWEST_FIRST);
  const responses: FormResponse[] = [];
  for (const row of rows) {
    const help = row.alertedAt && (await readFormSettings(db, row.practiceId)).urgentHelp;
    const { answers, definition: answered } = row;
    responses.push({ ...toSummary(row, now), answers, definition: answered, urgentHelp: help });
  }
  return responses;
}

export async function readResponse(
  db: Database,
  reader: Reader,
  id: string,
  now: Date,
): Promise<FormResponse> {
  const found = await readResponses(db, reader, now, eq(formResponses.id, id));
  if (found.length === 0) throw notFound();
  return only(found);
}

export function findNews(all: ResponseSummary[], since: Date): AnsweredForm[] {
  const isNew = (at?: string): boolean => at !== undefined && new Date(at) >= since;
  return all.flatMap((response) => {
    const ofForm = all.filter(({ formId }) => formId === response.formId);
    const isLatest = ofForm[0] === response;
    const isTold = isNew(response.createdAt)
      ? isLatest || response.alerts.length > 0
      : isLatest && isNew(response.consent?.withdrawn?.at);
    const before = ofForm.find(
      ({ createdAt, score, scoredAs }) =>
        !isNew(createdAt) && score !== null && scoredAs === response.scoredAs,
    );
    return isTold ? { ...response, scoreBefore: before?.score ?? null } : [];
  });
}
