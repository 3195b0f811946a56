import { billing } from '@core/care/invoices/contract';
import type { Endpoint, Output } from '@core/contract/endpoint';
import type { Person } from './person';

export function linesFor(unitAmount: number, rest = {}) {
  return [{ description: 'Consultation', quantity: 1, unitAmount, ...rest }];
}

/** Someone at one patient's Billing tab. No call has a key, so two alike are two attempts. */
export function atBilling(person: Pick<Person, 'send'>, patientId: string) {
  async function call<E extends Endpoint>(endpoint: E, input: Record<string, unknown>) {
    const { status, body } = await person.send(endpoint, input);
    if (status !== 200) throw Object.assign(new Error(JSON.stringify(body)), { status });
    return body as Output<E>;
  }
  const account = async () => (await call(billing.getPatientBilling, { patientId })).accounts[0]!;
  return {
    account,
    invoice: (unitAmount: number, rest = {}) =>
      call(billing.createInvoice, {
        patientId,
        body: { lines: linesFor(unitAmount), ...rest },
      }),
    pay: (invoiceId: string | null, amount: number, rest = {}) =>
      call(billing.recordPayment, {
        patientId,
        body: { invoiceId, amount, method: 'cash', ...rest },
      }),
    refund: (paymentId: string, amount: number) =>
      call(billing.refundPayment, { patientId, paymentId, body: { amount } }),
    credit: (invoiceId: string, amount: number) =>
      call(billing.creditInvoice, {
        patientId,
        invoiceId,
        body: { amount, reason: 'Kind' },
      }),
    cancel: (invoiceId: string) =>
      call(billing.voidInvoice, { patientId, invoiceId, body: { reason: 'Mistake' } }),
    read: (invoiceId: string) => call(billing.getInvoice, { patientId, invoiceId }),
    owed: async () => (await call(billing.getBalance, { patientId })).owed,
    proposals: async () => (await call(billing.getPatientBilling, { patientId })).proposals,
  };
}
