import * as z from 'zod/mini';
import { diagnosis } from '@core/care/orders/order';
import { chartWith, reads, staffWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { againstVersion, versioned } from '@core/contract/record-shapes';
import { id, maybeText } from '@core/contract/shapes';
import { oneOf } from '@core/rules/choice';
import { requiredDate } from '@core/rules/date';
import { atMost, blankable } from '@core/rules/text';

/** With the codes that insurers in the United States take from CMS. */
export const PLACES_OF_SERVICE = {
  office: '11 Office',
  'video-at-home': '10 Telehealth, in the patient’s home',
  'video-elsewhere': '02 Telehealth, elsewhere',
  home: '12 The patient’s home',
} as const;

export type PlaceOfService = keyof typeof PLACES_OF_SERVICE;

/** As many as a claim form has room for. */
const MOST_DIAGNOSES = 12;

export const codingFields = z.object({
  diagnoses: z.array(diagnosis).check(
    z.maxLength(MOST_DIAGNOSES, `Choose at most ${MOST_DIAGNOSES} diagnoses`),
    z.refine(
      (all) => all.every(({ code }) => code),
      'An insurer needs an ICD-10-CM code for each diagnosis',
    ),
  ),
  placeOfService: oneOf(PLACES_OF_SERVICE),
});

const coding = z.object({
  diagnoses: z.array(diagnosis),
  placeOfService: oneOf(PLACES_OF_SERVICE),
  ...versioned,
});

export type Coding = z.output<typeof coding>;

export const detailsFields = z.object({
  taxId: blankable(atMost(30)),
  paymentNote: blankable(atMost(500)),
});

const details = z.object({ taxId: maybeText, paymentNote: maybeText, ...versioned });

export type BillingDetails = z.output<typeof details>;

const PAPER = {
  method: 'GET',
  access: reads('billing'),
  audit: 'export',
  response: 'file',
} as const;

const topic: Topic = { chapter: 'Patient billing', subject: 'billing', toldToPatient: 'billing' };

export const bills = endpoints(topic, {
  getInvoicePdf: {
    ...PAPER,
    path: '/charts/{patientId}/invoices/{invoiceId}/pdf',
    summary: 'An issued invoice as a PDF, with what has been paid on it',
  },
  getReceiptPdf: {
    ...PAPER,
    path: '/charts/{patientId}/receipts/{paymentId}',
    summary: 'The receipt for a payment or a refund, as a PDF',
  },
  getStatementPdf: {
    ...PAPER,
    path: '/charts/{patientId}/statement',
    summary:
      'The ledger between two days as a PDF. A patient whom several practices bill names one.',
    query: z.object({
      practiceId: z.optional(id),
      from: z.optional(requiredDate('Enter the first day')),
      to: z.optional(requiredDate('Enter the last day')),
    }),
  },
  getBillingDetails: {
    method: 'GET',
    path: '/practice/billing-details',
    summary: "The practice's tax id for superbills, and the note at the foot of its invoices",
    access: staffWith('manage-practice'),
    response: details,
  },
  updateBillingDetails: {
    method: 'PUT',
    keyed: true,
    path: '/practice/billing-details',
    summary: 'Change those',
    access: staffWith('manage-practice'),
    body: z.extend(detailsFields, againstVersion),
    response: details,
  },
});

const CODING = '/charts/{patientId}/visits/{appointmentId}/coding';

export const superbills = endpoints(
  {
    chapter: 'Patient billing',
    subject: 'a superbill',
    toldToPatient: 'superbill',
    isConfidential: true,
  },
  {
    getVisitCoding: {
      method: 'GET',
      path: CODING,
      summary: "A visit's diagnoses and place of service",
      access: chartWith('view-charts'),
      response: coding,
    },
    saveVisitCoding: {
      method: 'PUT',
      keyed: true,
      path: CODING,
      summary: 'Set those. With no diagnoses, the visit has no superbill.',
      access: chartWith('edit-charts'),
      body: z.extend(codingFields, againstVersion),
      response: coding,
    },
    listSuperbills: {
      method: 'GET',
      path: '/charts/{patientId}/superbills',
      summary:
        'The invoices that have a superbill, and what each still lacks. Staff need the right to bill as well.',
      access: reads('chart'),
      response: z.object({
        data: z.array(z.object({ invoiceId: id, lacks: z.array(z.string()) })),
      }),
    },
    getSuperbillPdf: {
      ...PAPER,
      path: '/charts/{patientId}/superbills/{invoiceId}',
      summary: "An invoice's superbill as a PDF, with which the patient claims from an insurer",
      access: reads('chart'),
    },
  },
);
