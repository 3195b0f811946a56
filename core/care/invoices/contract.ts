import * as z from 'zod/mini';
import { chartWith, reads } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { againstVersion } from '@core/contract/record-shapes';
import { day, done, id } from '@core/contract/shapes';
import { oneOf } from '@core/rules/choice';
import { optionalDate } from '@core/rules/date';
import { atMost, blankable, line, requiredLine } from '@core/rules/text';
import { lineFields, minorUnits, MOST_LINES } from './invoice';
import { DESK_METHODS } from './ledger';
import { account, invoice, ledgerEntry, proposal } from './shapes';

const invoiceFields = z.object({
  lines: z
    .array(lineFields, 'Enter a list of lines')
    .check(
      z.minLength(1, 'Add at least one line'),
      z.maxLength(MOST_LINES, `An invoice has at most ${MOST_LINES} lines`),
    ),
  draft: z._default(z.boolean('Enter true or false'), false),
  /** The patient sees it. */
  note: z._default(blankable(atMost(1000)), null),
  /** The visit that it charges for, which then gives the provider and the date of service. */
  visitId: z._default(z.nullable(id), null),
  providerId: z._default(z.nullable(id), null),
  serviceDate: z._default(optionalDate(), null),
});

export type InvoiceFields = z.output<typeof invoiceFields>;

const paymentFields = z.object({
  /** Without one it pays any opening balance, and then the open invoices from the oldest. */
  invoiceId: z._default(z.nullable(id), null),
  amount: minorUnits(1),
  method: oneOf(DESK_METHODS),
  note: z._default(line(), null),
  /** The balance that the caller saw. If it has changed since, nothing is recorded. */
  expectedOwed: z.optional(z.int('Enter a whole number')),
});

export type PaymentFields = z.output<typeof paymentFields>;

const refundFields = z.extend(z.pick(paymentFields, { amount: true, expectedOwed: true }), {
  /** The payment's, if left out. */
  method: z.optional(oneOf(DESK_METHODS)),
  reason: z._default(line(), null),
});

export type RefundFields = z.output<typeof refundFields>;

const reason = requiredLine('Give the reason');

const reduction = z.extend(z.pick(paymentFields, { amount: true, expectedOwed: true }), { reason });

export type Reduction = z.output<typeof reduction>;

const receipt = z.extend(
  z.pick(ledgerEntry, { id: true, date: true, invoiceId: true, method: true }),
  {
    /** What changed hands. */
    amount: z.number(),
    /** The balance afterwards. */
    owed: z.number(),
  },
);

export type Receipt = z.output<typeof receipt>;

const patientBilling = z.object({
  accounts: z.array(account),
  /** For staff alone, like `waived`. */
  proposals: z.array(proposal),
  /** The latest visits whose charge was waived. */
  waived: z.array(z.object({ visitId: id, date: day })),
});

export type PatientBilling = z.output<typeof patientBilling>;

const access = chartWith('patient-billing');

const topic: Topic = {
  chapter: 'Patient billing',
  introduction:
    "What patients are charged and pay. Amounts are whole numbers in the minor unit of the practice's currency.",
  subject: 'billing',
  toldToPatient: 'billing',
};

export const billing = endpoints(topic, {
  getPatientBilling: {
    method: 'GET',
    path: '/charts/{patientId}/billing',
    summary: "A patient's invoices, ledger and packages, by practice. Only staff see drafts.",
    access: reads('billing'),
    response: patientBilling,
  },
  getBalance: {
    method: 'GET',
    path: '/charts/{patientId}/balance',
    summary:
      'The sum of the ledger, negative for credit. A patient whom several practices bill names one.',
    access: reads('billing'),
    query: z.object({ practiceId: z.optional(id) }),
    response: z.object({ owed: z.number() }),
  },
  createInvoice: {
    method: 'POST',
    path: '/charts/{patientId}/invoices',
    summary: 'Issue an invoice, or keep it as a draft',
    access,
    body: invoiceFields,
    response: invoice,
  },
  getInvoice: {
    method: 'GET',
    path: '/charts/{patientId}/invoices/{invoiceId}',
    summary: 'One invoice, with what is due on it',
    access: reads('billing'),
    response: invoice,
  },
  updateInvoice: {
    method: 'PUT',
    keyed: true,
    path: '/charts/{patientId}/invoices/{invoiceId}',
    summary: 'Replace a draft, and issue it unless `draft` is true',
    access,
    body: z.extend(invoiceFields, againstVersion),
    response: invoice,
  },
  deleteInvoice: {
    method: 'DELETE',
    path: '/charts/{patientId}/invoices/{invoiceId}',
    summary: 'Delete a draft',
    access,
    response: done,
  },
  recordPayment: {
    method: 'POST',
    path: '/charts/{patientId}/payments',
    summary: 'Record a payment, in part or in full. Too much becomes credit.',
    access,
    body: paymentFields,
    response: receipt,
  },
  refundPayment: {
    method: 'POST',
    path: '/charts/{patientId}/payments/{paymentId}/refunds',
    summary: 'Record that some or all of a payment was given back',
    access,
    body: refundFields,
    response: receipt,
  },
  applyCredit: {
    method: 'POST',
    path: '/charts/{patientId}/invoices/{invoiceId}/credit-uses',
    summary: "Pay as much of an invoice as the patient's credit covers",
    access,
    response: invoice,
  },
  creditInvoice: {
    method: 'POST',
    path: '/charts/{patientId}/invoices/{invoiceId}/credit-notes',
    summary: 'Take back some or all of what an invoice charged',
    access,
    body: reduction,
    response: invoice,
  },
  voidInvoice: {
    method: 'POST',
    path: '/charts/{patientId}/invoices/{invoiceId}/void',
    summary: 'Void an invoice. It keeps its number, and what was paid on it becomes credit.',
    access,
    body: z.object({ reason }),
    response: invoice,
  },
  writeOffBalance: {
    method: 'POST',
    path: '/charts/{patientId}/write-offs',
    summary: 'Write off a debt that is on no invoice, such as an opening balance',
    access,
    body: reduction,
    response: done,
  },
  settleVisit: {
    method: 'PUT',
    path: '/charts/{patientId}/settlements/{appointmentId}',
    summary: 'Settle a visit from a package, waive its charge, or with null take either back',
    access,
    body: z.object({ by: z.nullable(z.enum(['package', 'waiver'], 'Choose package or waiver')) }),
    response: done,
  },
  endPackage: {
    method: 'DELETE',
    path: '/charts/{patientId}/packages/{packageId}',
    summary: 'End a package, so that its remaining visits cannot be used',
    access,
    response: done,
  },
});
