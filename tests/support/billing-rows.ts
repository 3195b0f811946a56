import { randomUUID } from 'node:crypto';
import { billing } from '@core/care/invoices/contract';
import { fees } from '@core/care/invoices/fee-contract';
import type { Practice } from './people';

/** A fee, and an invoice that sells a package and is paid in part, for `aFullRecord`. */
export async function billingRows({ owner }: Practice, patientId: string) {
  const fee = { name: randomUUID(), kind: 'package', amount: 60_000, visits: 6 } as const;
  const { id: feeId } = await owner.call(fees.createFee, { body: fee });
  const invoice = {
    lines: [{ description: 'Six visits', quantity: 1, unitAmount: 60_000, feeId }],
  };
  const { id: invoiceId } = await owner.call(billing.createInvoice, { patientId, body: invoice });
  const payment = { invoiceId, amount: 20_000, method: 'cash' } as const;
  const { id: paymentId } = await owner.call(billing.recordPayment, { patientId, body: payment });
  const { accounts } = await owner.call(billing.getPatientBilling, { patientId });
  const reduction = { amount: 100, reason: 'Goodwill' };
  return {
    ids: { feeId, invoiceId, paymentId, packageId: accounts[0]?.packages[0]?.id },
    bodies: {
      createFee: { name: 'Consultation', kind: 'service', amount: 12_000 },
      updateFee: fee,
      setCurrency: { currency: 'USD' },
      createInvoice: invoice,
      updateInvoice: invoice,
      recordPayment: payment,
      refundPayment: reduction,
      creditInvoice: reduction,
      writeOffBalance: reduction,
      voidInvoice: { reason: 'Entered twice' },
      updateBillingDetails: { taxId: '00-0000000', paymentNote: null },
      saveVisitCoding: {
        diagnoses: [{ code: 'E03.9', text: 'Hypothyroidism' }],
        placeOfService: 'office',
      },
      settleVisit: { by: null },
    },
  };
}
