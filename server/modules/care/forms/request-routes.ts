import { and, eq, inArray, isNotNull, isNull } from 'drizzle-orm';
import { formRequests as contract } from '@core/care/forms/request-contract';
import { asOnePage } from '@core/contract/paging';
import { DONE } from '@core/contract/shapes';
import { addDays } from '@core/time/calendar-date';
import { formRequests, forms } from '@server/db/schema/forms';
import { invalid, notFound } from '@server/http/refusal';
import { implement, type Handler } from '@server/http/route';
import { todayOf } from '@server/modules/account/preferences/patient-time-zone';
import { hasRecipients } from '@server/modules/practice/panel/recipients';
import { locked } from '@server/modules/record/ownership/change-record';
import { addressesWithoutLogin } from './addresses';
import { isOf } from './filler';
import { planForm } from './follow-up';
import { createFormLink } from './links';
import { readRequests } from './owed-forms';
import { canBeSent, readForms } from './read-forms';
import { sendForms } from './send-forms';
import { tellOfForms } from './tell-of-forms';

const requestForms: Handler<typeof contract.requestForms> = async (call) => {
  const { db, body, now } = call;
  const asked = { practiceId: call.scope.practiceId, patientId: call.scope.patientId };
  const formIds = [...new Set(body.formIds.map((id) => id.toLowerCase()))];
  const offered = await readForms(db, asked.practiceId, and(canBeSent, inArray(forms.id, formIds)));
  if (offered.length < formIds.length)
    throw invalid({ formIds: 'Choose among the published forms' });
  const today = await todayOf(db, asked.patientId, now);
  const [first, everyDays, until] = [
    body.sendOn ?? today,
    body.everyDays ?? null,
    body.until ?? null,
  ];
  // The desk may be a day behind the patient.
  if (first < addDays(today, -1)) throw invalid({ sendOn: 'Choose today or a later day' });
  if (until && until < first) throw invalid({ until: 'End on or after the first day' });

  const isNow = first <= today;
  const sent = isNow ? await sendForms(db, { ...asked, formIds }, now) : [];
  await tellOfForms(call, asked, now);
  const sendOn = isNow ? everyDays && addDays(today, everyDays) : first;
  // A form has one schedule, which the new one replaces.
  if (everyDays)
    await db
      .update(formRequests)
      .set({ closedAt: now })
      .where(
        and(
          isOf(formRequests, asked),
          inArray(formRequests.formId, formIds),
          isNull(formRequests.sentAt),
          isNotNull(formRequests.everyDays),
        ),
      );
  if (sendOn)
    for (const formId of formIds)
      await planForm(db, { ...asked, formId, sendOn, everyDays, until }, now);
  const isEmailed =
    (await hasRecipients(db, asked)) || (await addressesWithoutLogin(db, asked, now)).length > 0;
  return { formIds: sendOn ? formIds : sent, isEmailed };
};

export const requestRoutes = implement(contract, {
  listFormRequests: async ({ db, scope }) => asOnePage(await readRequests(db, scope)),
  requestForms: locked(requestForms),

  cancelFormRequest: locked(async ({ db, scope, params, now }) => {
    const { id, formId, sentAt, closedAt } = formRequests;
    const own = isOf(formRequests, scope);
    const [row] = await db
      .select()
      .from(formRequests)
      .where(and(own, eq(id, params.formRequestId)));
    if (!row) throw notFound();
    // A form that was asked for several times is listed, and so called off, as one.
    const meant = row.sentAt ? and(eq(formId, row.formId), isNotNull(sentAt)) : eq(id, row.id);
    if (!row.closedAt)
      await db
        .update(formRequests)
        .set({ closedAt: now })
        .where(and(own, meant, isNull(closedAt)));
    return DONE;
  }),

  createFormLink: locked(async ({ db, services, scope: { practiceId, patientId }, now }) => ({
    url: services.publicUrl + (await createFormLink(db, { practiceId, patientId }, now)),
  })),
});
