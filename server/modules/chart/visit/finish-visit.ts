import type { Note } from '@core/care/notes/contract';
import { soap } from '@core/care/notes/note';
import { finishedPlan } from '@core/care/plans/plan';
import type { visits } from '@core/chart/visit/contract';
import { messageOf, withLines, type VisitLine } from '@core/chart/visit/lines';
import { planAfter } from '@core/chart/visit/plan-after';
import { assertCurrent, conflict } from '@server/http/refusal';
import type { Call } from '@server/http/route';
import { lacksRight } from '@server/http/scope';
import { todayOf } from '@server/modules/account/preferences/patient-time-zone';
import { completeVisit } from '@server/modules/care/calendar/attended-visit';
import { readDraft, rewriteDraft, signNote } from '@server/modules/care/notes/write-notes';
import { findPlan } from '@server/modules/care/plans/read-plans';
import { draftPlan, publishPlan } from '@server/modules/care/plans/write-plans';
import { readEntered, type Entered } from './read-entered';

type Finishing = Call<typeof visits.finishVisit>;

function keyOf(lines: VisitLine[]): string {
  return JSON.stringify(lines.map(({ section, text }) => `${section} ${text}`).toSorted());
}

/** A line that is left out of the note does not reach the plan either. */
async function publishDecisions(call: Finishing, typed: string, entered: Entered): Promise<void> {
  const { db, scope, body, now } = call;
  const isIncluded = (line: VisitLine): boolean =>
    body.included.some(({ text }) => text === line.text);
  const message = messageOf(typed, entered.lines.filter(isIncluded));
  if (!message) return;
  const current = await findPlan(db, scope, 'current');
  const publishedAt = new Date(current?.publishedAt ?? now);
  const leftOut = entered.medications
    .filter(({ line }) => !isIncluded(line))
    .map(({ medication }) => medication);
  const decided = {
    message,
    list: entered.list,
    changed: entered.medications.flatMap(({ line, medication }) =>
      line.changesPlan && isIncluded(line) ? medication : [],
    ),
    revised: entered.list.filter(
      (each) =>
        !leftOut.includes(each) && (entered.savedAt.get(each.id) ?? publishedAt) > publishedAt,
    ),
    orders: entered.orders.flatMap(({ line, order }) => (isIncluded(line) ? order : [])),
  };
  const content = planAfter(current, decided, await todayOf(db, scope.patientId, now));
  const problem = finishedPlan.safeParse(content).error?.issues[0]?.message;
  if (problem) throw conflict(`The care plan cannot be published. ${problem}.`);
  const { id, version } = await draftPlan(db, scope, content, now);
  await publishPlan(call, scope, id, { version, allergyReason: body.allergyReason }, now);
}

/** The record must be locked. */
export async function finishVisit(call: Finishing): Promise<Note> {
  const { db, scope, params, body, now } = call;
  const draft = await readDraft(db, scope, params.noteId);
  assertCurrent(body.version, draft.version);
  const entered = await readEntered(db, scope, draft, now);
  if (keyOf(entered.lines) !== keyOf([...body.included, ...body.leftOut]))
    throw conflict(
      'Something was entered or changed for this visit just now. Close this, and read the note again.',
    );

  const { data: content } = soap.safeParse(withLines(draft.content, body.included));
  if (!content)
    throw conflict(
      'With its entries, a part of the note is too long. Shorten it, or leave some out.',
    );
  if (body.publishesPlan) await publishDecisions(call, draft.content.plan, entered);
  if (draft.appointmentId && !lacksRight(scope.caller, 'manage-appointments'))
    await completeVisit(db, scope, draft.appointmentId, now);
  const { version } = await rewriteDraft(db, scope, draft, content);
  return signNote(call, scope, draft.id, { ...body, version }, now);
}
