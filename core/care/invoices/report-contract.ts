import * as z from 'zod/mini';
import { staffWith } from '@core/contract/access';
import { endpoints } from '@core/contract/endpoint';
import { pageNumber, pageOf, pageSize } from '@core/contract/paging';
import { day, id, maybeText } from '@core/contract/shapes';
import { oneOf } from '@core/rules/choice';
import { requiredDate } from '@core/rules/date';
import { METHODS } from './ledger';
import { proposal } from './shapes';

export const RECENT_DAYS = 30;

/** How far back visits propose their invoices. */
export const LOOK_BACKS = {
  month: `The last ${RECENT_DAYS} days`,
  year: 'The last year',
  all: 'All',
} as const;

export const AGES = {
  current: '0–30 days',
  over30: '31–60 days',
  over60: '61–90 days',
  over90: 'Over 90 days',
} as const;

export type Age = keyof typeof AGES;

const date = z.optional(requiredDate('Enter a date'));
const period = z.object({ from: date, to: date });
const heading = { currency: z.string(), from: day, to: day };
const ofPatient = { patientId: id, patientName: z.string() };

const takings = z.object({
  ...heading,
  timeZone: z.string(),
  methods: z.array(
    z.object({
      method: oneOf(METHODS),
      received: z.number(),
      refunded: z.number(),
      net: z.number(),
    }),
  ),
  /** Each payment and, as a negative amount, each refund. */
  payments: z.array(
    z.object({
      id,
      ...ofPatient,
      date: day,
      method: oneOf(METHODS),
      amount: z.number(),
      authorName: maybeText,
    }),
  ),
});

export type Takings = z.output<typeof takings>;

const revenue = z.object({
  ...heading,
  rows: z.array(
    z.object({
      providerName: maybeText,
      service: z.string(),
      procedureCode: maybeText,
      quantity: z.number(),
      /** After discounts, voids and credit notes, and before tax. */
      revenue: z.number(),
      tax: z.number(),
      total: z.number(),
    }),
  ),
});

export type Revenue = z.output<typeof revenue>;

const aged = z.object({
  current: z.number(),
  over30: z.number(),
  over60: z.number(),
  over90: z.number(),
  credit: z.number(),
  owed: z.number(),
});

export type Aged = z.output<typeof aged>;

const debtor = z.extend(aged, ofPatient);

export type Debtor = z.output<typeof debtor>;

const access = staffWith('patient-billing');

export const billingReports = endpoints(
  { chapter: 'Patient billing', subject: 'billing reports', toldToPatient: 'billing' },
  {
    listUnbilled: {
      method: 'GET',
      path: '/billing/unbilled',
      summary: 'The visits that propose an invoice, the latest first, and the draft invoices',
      access,
      query: z.object({
        page: pageNumber,
        pageSize,
        within: z._default(oneOf(LOOK_BACKS), 'month'),
      }),
      response: z.extend(pageOf(proposal), {
        currency: z.string(),
        drafts: z.array(z.object({ id, ...ofPatient, total: z.number() })),
      }),
    },
    getTakings: {
      method: 'GET',
      path: '/billing/takings',
      summary: "Payments and refunds by method, for the practice's today unless dates are given",
      access,
      query: period,
      response: takings,
    },
    exportTakings: {
      method: 'GET',
      path: '/billing/takings/csv',
      summary: 'The takings by method, as CSV',
      access,
      query: period,
      response: 'file',
    },
    getRevenue: {
      method: 'GET',
      path: '/billing/revenue',
      summary: 'What was invoiced by provider and service, for this month unless dates are given',
      access,
      query: period,
      response: revenue,
    },
    exportRevenue: {
      method: 'GET',
      path: '/billing/revenue/csv',
      summary: 'The revenue by provider and service, as CSV',
      access,
      query: period,
      response: 'file',
    },
    listOwed: {
      method: 'GET',
      path: '/billing/owed',
      summary: 'What each patient owes by age, the largest balance first',
      access,
      query: z.object({ page: pageNumber, pageSize }),
      response: z.extend(pageOf(debtor), { currency: z.string(), totals: aged }),
    },
    exportOwed: {
      method: 'GET',
      path: '/billing/owed/csv',
      summary: 'What is owed by age, as CSV',
      access,
      audit: 'export',
      response: 'file',
    },
  },
);
