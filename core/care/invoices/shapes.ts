import * as z from 'zod/mini';
import { versioned } from '@core/contract/record-shapes';
import { day, id, instant, maybeText } from '@core/contract/shapes';
import { oneOf } from '@core/rules/choice';
import { INVOICE_STATUSES, lineFields, OCCASIONS } from './invoice';
import { ENTRY_KINDS, METHODS } from './ledger';

const sums = { subtotal: z.number(), discount: z.number(), tax: z.number(), total: z.number() };

export const invoice = z.object({
  id,
  ...versioned,
  patientId: id,
  practiceId: id,
  /** Null for a draft, like `issuedOn`. */
  number: z.nullable(z.number()),
  issuedOn: z.nullable(day),
  status: oneOf(INVOICE_STATUSES),
  currency: z.string(),
  lines: z.array(z.extend(lineFields, sums)),
  ...sums,
  credited: z.number(),
  paid: z.number(),
  due: z.number(),
  note: maybeText,
  visitId: z.nullable(id),
  occasion: z.nullable(oneOf(OCCASIONS)),
  providerId: z.nullable(id),
  providerName: maybeText,
  serviceDate: z.nullable(day),
  authorName: z.string(),
});

export type Invoice = z.output<typeof invoice>;

export const ledgerEntry = z.object({
  id,
  kind: oneOf(ENTRY_KINDS),
  /** The practice's day. */
  date: day,
  recordedAt: instant,
  /** Added to what the patient owes, so a payment's is negative. */
  amount: z.number(),
  /** Added to what is due on its invoice. */
  applied: z.number(),
  invoiceId: z.nullable(id),
  /** The payment that a refund returns, or the opening balance that a reversal takes back. */
  reversesId: z.nullable(id),
  method: z.nullable(oneOf(METHODS)),
  note: maybeText,
  /** Null when it came from outside, such as an online payment. */
  authorName: maybeText,
});

export type LedgerEntry = z.output<typeof ledgerEntry>;

const visitPackage = z.object({
  id,
  invoiceId: id,
  name: z.string(),
  visits: z.number(),
  used: z.array(z.object({ visitId: id, date: day })),
  /** Its remaining visits can no longer be used. */
  isEnded: z.boolean(),
});

export type VisitPackage = z.output<typeof visitPackage>;

/** A visit that has been neither invoiced nor settled otherwise. */
export const proposal = z.object({
  visitId: id,
  occasion: oneOf(OCCASIONS),
  date: day,
  patientId: id,
  patientName: z.string(),
  providerName: z.string(),
  /** The line that its invoice would have. */
  line: lineFields,
  total: z.number(),
  /** The name of a package of the patient's that could cover it. */
  coveredBy: maybeText,
});

export type Proposal = z.output<typeof proposal>;

/** All that stands between one patient and one practice. */
export const account = z.object({
  practiceId: id,
  practiceName: z.string(),
  currency: z.string(),
  owed: z.number(),
  credit: z.number(),
  owedOnAccount: z.number(),
  /** The latest first. */
  invoices: z.array(invoice),
  /** In the order in which they were recorded. */
  entries: z.array(ledgerEntry),
  packages: z.array(visitPackage),
  /** The invoices whose online payment, such as a bank debit, has yet to succeed or fail. */
  processingInvoiceIds: z.array(id),
});

export type Account = z.output<typeof account>;
