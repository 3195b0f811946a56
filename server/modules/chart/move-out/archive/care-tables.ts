import { inArray, isNull, ne, type SQL } from 'drizzle-orm';
import * as z from 'zod/mini';
import { PARTS_OF_DAY } from '@core/care/booking/waiting';
import { clockTime } from '@core/care/calendar/rules';
import { VISIT_STATUSES } from '@core/care/calendar/visit-status';
import { responseSummary } from '@core/care/forms/response-contract';
import { RELATIONS } from '@core/care/forms/values';
import { letterhead } from '@core/care/letterhead/letterhead';
import { planContent } from '@core/care/plans/plan';
import { PLAN_STATUSES } from '@core/care/plans/contract';
import { prescription } from '@core/care/prescriptions/contract';
import { taskSource } from '@core/care/tasks/task';
import { trial } from '@core/care/trials/contract';
import { findings } from '@core/care/trials/findings';
import { DIRECTIONS, MEASURE_KINDS } from '@core/care/trials/trial';
import { withhold } from '@core/care/trials/withhold';
import { SECTION_KEYS } from '@core/contract/parts';
import { instant, maybeText } from '@core/contract/shapes';
import { PROXY_STATUSES } from '@core/people/proxy';
import { oneOf } from '@core/rules/choice';
import { waits } from '@server/db/schema/booking';
import { appointments } from '@server/db/schema/calendar';
import { carePlans, noteAddenda, notes, plannedLabs } from '@server/db/schema/care';
import { checkInRequests } from '@server/db/schema/check-ins';
import { proxies } from '@server/db/schema/family';
import { formFiles, formRequests, formResponses } from '@server/db/schema/forms';
import { disagreements } from '@server/db/schema/intake';
import { attachments, messages, threads } from '@server/db/schema/messages';
import { importedTexts } from '@server/db/schema/move-in';
import { orders, prescriptions } from '@server/db/schema/orders';
import { allergyOverrides } from '@server/db/schema/regimen';
import { commentedResults, resultComments } from '@server/db/schema/result-comments';
import { tasks } from '@server/db/schema/tasks';
import { trials } from '@server/db/schema/trials';
import { isWithheld } from '@server/http/visible-to';
import { designOf } from '@server/modules/care/trials/read-trials';
import { ownedIn, under } from './conditions';
import { answers } from './record-tables';
import { ofChart, type ChartSight } from './table';

type Where = (scope: ChartSight) => SQL | undefined;

const ownNotes: Where = (scope) => ownedIn(scope, notes, isNull(notes.discardedAt));
const ownPlans: Where = (scope) => ownedIn(scope, carePlans, ne(carePlans.status, 'discarded'));
const ownResponses: Where = (scope) =>
  ownedIn(scope, formResponses, isNull(formResponses.deletedAt));
const ownMessages: Where = (scope) => under(messages.threadId, threads, ownedIn(scope, threads));
const ownComments: Where = (scope) =>
  ownedIn(scope, resultComments, isNull(resultComments.deletedAt));

export const diagnoses = z.array(z.object({ code: maybeText, text: z.string() }));

const deed = z.object({ by: z.string(), at: instant });

/** What a practice wrote about one patient. A table stands after those that it refers to. */
export const CARE_TABLES = [
  ofChart(disagreements, {
    where: (scope) => {
      const shared = SECTION_KEYS.filter((key) => !isWithheld(scope, key));
      return ownedIn(scope, disagreements, inArray(disagreements.key, shared));
    },
    rules: { key: z.enum(SECTION_KEYS), answer: answers },
  }),
  ofChart(allergyOverrides, {
    where: (scope) => ownedIn(scope, allergyOverrides),
    // It quotes the patient's allergy.
    redact: (_, scope) => (isWithheld(scope, 'medical-history') ? { warning: 'Withheld' } : {}),
    rules: { occasion: z.enum(['medication', 'plan', 'prescription']) },
  }),
  ofChart(importedTexts, {
    where: (scope) => ownedIn(scope, importedTexts),
    rules: { fields: z.array(z.object({ label: z.string(), text: z.string() })) },
  }),
  ofChart(checkInRequests, { where: (scope) => ownedIn(scope, checkInRequests), rules: {} }),
  ofChart(proxies, {
    where: (scope) => ownedIn(scope, proxies),
    without: ['accountId', 'tokenHash', 'expiresAt', 'isUnconfirmed', 'isForewarned'],
    rules: { role: z.literal('guardian'), status: oneOf(PROXY_STATUSES) },
    // Access is granted to a login, and none comes along.
    onArrival: ({ status }) =>
      status === 'ended' ? {} : { status: 'named' as const, grantedBy: null },
  }),
  ofChart(appointments, {
    where: (scope) => ownedIn(scope, appointments),
    without: ['onlineBookingId', 'bookerEmail', 'awaitsMatch'],
    rules: {
      startTime: clockTime,
      endTime: clockTime,
      status: oneOf(VISIT_STATUSES),
      cancelledFor: z.enum(['patient', 'practice']),
    },
  }),
  ofChart(waits, {
    where: (scope) => ownedIn(scope, waits),
    without: ['heldTimeId'],
    rules: { partOfDay: oneOf(PARTS_OF_DAY), status: z.enum(['waiting', 'booked', 'removed']) },
  }),
  ofChart(notes, { where: ownNotes, rules: {} }),
  ofChart(noteAddenda, {
    where: (scope) => under(noteAddenda.noteId, notes, ownNotes(scope)),
    rules: {},
  }),
  ofChart(carePlans, {
    where: ownPlans,
    rules: { status: z.enum(PLAN_STATUSES), content: planContent },
  }),
  ofChart(plannedLabs, {
    where: (scope) => under(plannedLabs.planId, carePlans, ownPlans(scope)),
    rules: {},
  }),
  ofChart(orders, {
    where: (scope) => ownedIn(scope, orders, isNull(orders.deletedAt)),
    // It would tell of withheld results.
    without: ['closedBy'],
    rules: {
      tests: z.array(
        z.object({
          name: z.string(),
          countsFrom: z.iso.date(),
          marked: z.nullable(z.object({ on: z.iso.date(), by: z.string() })),
        }),
      ),
      diagnoses,
      orderedBy: letterhead,
    },
  }),
  ofChart(prescriptions, {
    where: (scope) => ownedIn(scope, prescriptions),
    rules: {
      prescriber: letterhead,
      printings: prescription.shape.printings,
      voided: prescription.shape.voided.def.innerType,
    },
  }),
  ofChart(trials, {
    where: (scope) => ownedIn(scope, trials, isNull(trials.deletedAt)),
    without: ['stamp'],
    redact: (row, { withheld }) => ({
      seen: row.seen && withhold(row.seen, designOf(row), withheld),
    }),
    rules: {
      measure: z.object({
        kind: oneOf(MEASURE_KINDS),
        code: z.string(),
        name: z.string(),
        unit: z.string(),
        scoredAs: z.optional(z.int()),
      }),
      direction: oneOf(DIRECTIONS),
      closed: trial.shape.closed.def.innerType,
      seen: z.extend(findings, {
        caveats: z.array(z.object({ from: z.enum(['measure', 'medications']), text: z.string() })),
        lacksFollowUp: z.boolean(),
      }),
    },
  }),
  ofChart(formResponses, {
    where: ownResponses,
    rules: {
      filledAs: responseSummary.shape.filledBy.shape.as,
      answers,
      subscales: responseSummary.shape.subscales,
      alerts: responseSummary.shape.alerts,
      alertSeen: deed,
      signer: z.object({ name: z.string(), relation: oneOf(RELATIONS) }),
      withdrawn: z.extend(deed, { reason: maybeText }),
    },
    // An alert that nobody has seen stays open, and is told of again tomorrow.
    onArrival: ({ alertedAt }, now) => ({ alertedAt: alertedAt && now.toISOString() }),
  }),
  ofChart(formFiles, {
    where: (scope) => under(formFiles.responseId, formResponses, ownResponses(scope)),
    // It names the login, mailbox or link that uploaded it.
    redact: () => ({ holder: '' }),
    rules: { holder: z.literal('') },
  }),
  ofChart(formRequests, {
    where: (scope) => ownedIn(scope, formRequests),
    without: ['tellAt'],
    rules: { everyDays: z.int().check(z.gte(1)) },
  }),
  ofChart(resultComments, { where: ownComments, rules: {} }),
  ofChart(commentedResults, {
    where: (scope) => under(commentedResults.commentId, resultComments, ownComments(scope)),
    rules: {},
  }),
  ofChart(threads, { where: (scope) => ownedIn(scope, threads), rules: {} }),
  ofChart(messages, { where: ownMessages, rules: {} }),
  ofChart(attachments, {
    where: (scope) => under(attachments.messageId, messages, ownMessages(scope)),
    rules: {},
  }),
  ofChart(tasks, {
    where: (scope) => ownedIn(scope, tasks, isNull(tasks.deletedAt)),
    rules: { source: taskSource },
  }),
];
