import { eq, isNull, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import * as z from 'zod/mini';
import { clockTime } from '@core/care/calendar/rules';
import { BOOKERS, VISIT_COLOURS } from '@core/care/calendar/visit-type';
import { definition } from '@core/care/forms/definition';
import { FEE_KINDS } from '@core/care/invoices/fee-contract';
import { minorUnits, percent } from '@core/care/invoices/invoice';
import { templateBody } from '@core/care/plans/template-contract';
import { taskSource } from '@core/care/tasks/task';
import { search } from '@core/chart/cohorts/criteria';
import { SECTION_KEYS } from '@core/contract/parts';
import { RIGHTS } from '@core/contract/rights';
import { maybeText } from '@core/contract/shapes';
import { AUDIENCES } from '@core/record/labs/optimal-range';
import { ownRuleForm } from '@core/record/regimen/own-rule';
import { oneOf } from '@core/rules/choice';
import { timeZone } from '@core/rules/time-zone';
import { billingDetails } from '@server/db/schema/bills';
import { timeOff, visitTypes, workingHours } from '@server/db/schema/calendar';
import { templates } from '@server/db/schema/care';
import { savedSearches } from '@server/db/schema/cohorts';
import { forms, formSettings, formVersions } from '@server/db/schema/forms';
import { fees } from '@server/db/schema/invoices';
import { optimalRanges } from '@server/db/schema/lab-reviews';
import { savedPanels } from '@server/db/schema/orders';
import { branches, membershipBranches, memberships, roles } from '@server/db/schema/practices';
import { regimenRules } from '@server/db/schema/regimen';
import { tasks } from '@server/db/schema/tasks';
import type { StaffScope } from '@server/http/scope';
import { ownedBy, under } from './conditions';
import { ofPractice } from './table';

function ofStaff(column: PgColumn, scope: StaffScope): SQL {
  return under(column, memberships, ownedBy(scope, memberships));
}

const clockTimes = { startTime: clockTime, endTime: z.union([clockTime, z.literal('24:00')]) };

/** What a practice has apart from its charts. A table stands after those that it refers to. */
export const PRACTICE_TABLES = [
  ofPractice(branches, { where: (scope) => ownedBy(scope, branches), rules: { timeZone } }),
  ofPractice(roles, {
    where: (scope) => ownedBy(scope, roles, eq(roles.isOwner, false)),
    without: ['isOwner'],
    rules: { rights: z.array(z.enum(RIGHTS)) },
  }),
  ofPractice(membershipBranches, {
    where: (scope) => ofStaff(membershipBranches.membershipId, scope),
    rules: {},
  }),
  ofPractice(workingHours, {
    where: (scope) => ofStaff(workingHours.providerId, scope),
    rules: { ...clockTimes, weekday: z.int().check(z.gte(1), z.lte(7)) },
  }),
  ofPractice(timeOff, { where: (scope) => ofStaff(timeOff.providerId, scope), rules: clockTimes }),
  ofPractice(forms, {
    where: (scope) => ownedBy(scope, forms),
    rules: {
      facts: z.object({
        title: z.string(),
        isExample: z.boolean(),
        isConsent: z.boolean(),
        isScored: z.boolean(),
        subscales: z.array(z.object({ linkId: z.string(), name: z.string() })),
      }),
      draft: definition,
      notCarriedOver: z.array(
        z.object({ linkId: maybeText, text: z.string(), reason: z.string() }),
      ),
    },
  }),
  ofPractice(formVersions, {
    where: (scope) => under(formVersions.formId, forms, ownedBy(scope, forms)),
    rules: { definition },
  }),
  ofPractice(formSettings, {
    where: (scope) => ownedBy(scope, formSettings),
    rules: { intakeSections: z.array(z.enum(SECTION_KEYS)) },
  }),
  ofPractice(visitTypes, {
    where: (scope) => ownedBy(scope, visitTypes),
    rules: {
      minutes: z.int().check(z.gte(1)),
      bufferMinutes: z.int().check(z.gte(0)),
      colour: oneOf(VISIT_COLOURS),
      bookedBy: oneOf(BOOKERS),
    },
  }),
  ofPractice(fees, {
    where: (scope) => ownedBy(scope, fees),
    rules: { kind: oneOf(FEE_KINDS), amount: minorUnits(0), taxPercent: percent },
  }),
  ofPractice(billingDetails, { where: (scope) => ownedBy(scope, billingDetails), rules: {} }),
  ofPractice(templates, {
    where: (scope) => ownedBy(scope, templates),
    rules: { body: templateBody },
  }),
  ofPractice(savedPanels, { where: (scope) => ownedBy(scope, savedPanels), rules: {} }),
  ofPractice(savedSearches, { where: (scope) => ownedBy(scope, savedSearches), rules: { search } }),
  ofPractice(optimalRanges, {
    where: (scope) => ownedBy(scope, optimalRanges),
    rules: { audience: oneOf(AUDIENCES) },
  }),
  ofPractice(regimenRules, {
    where: (scope) => ownedBy(scope, regimenRules),
    rules: { kind: ownRuleForm.shape.kind },
  }),
  ofPractice(tasks, {
    where: (scope) => ownedBy(scope, tasks, isNull(tasks.patientId), isNull(tasks.deletedAt)),
    without: ['patientId'],
    rules: { source: taskSource },
  }),
];
