import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { expect } from 'vitest';
import { billing } from '@core/care/invoices/contract';
import { merging } from '@core/chart/merging/contract';
import type { Endpoint } from '@core/contract/endpoint';
import { recordOnlinePayment } from '@server/modules/care/invoices/outside-entries';
import { db } from './backend';
import { atBilling, linesFor } from './biller';
import { aChart, type Practice } from './people';

// Plays random billing on two charts, and keeps its own sums of what each must owe.

const ACTS = ['invoice', 'invoice', 'pay', 'pay', 'deposit', 'online', 'refund'] as const;

const step = fc.record({
  act: fc.constantFrom(...ACTS, 'credit', 'void', 'use', 'merge'),
  side: fc.nat(1),
  pick: fc.nat(20),
  amount: fc.integer({ min: 1, max: 200 }),
  isRetried: fc.boolean(),
});

export function randomSteps(seed: number, length: number) {
  return fc.sample(step, { seed, numRuns: length });
}

/** An invoice or a payment: whose it is, and what is left to credit or refund of it. */
interface Known {
  id: string;
  side: number;
  left: number;
  isVoid?: boolean;
}

export async function playBilling(practice: Practice, steps: ReturnType<typeof randomSteps>) {
  const { owner } = practice;
  const charts = [await aChart(practice), await aChart(practice)];
  const owed = [0, 0];
  const [invoices, payments]: Known[][] = [[], []];
  const sideOf = new Map<string, number>();
  let mergeId: string | null = null;

  async function toggleMerge() {
    const patientId = charts[0]!;
    if (!mergeId) {
      const body = { chartId: charts[1]! };
      ({ mergeId } = await owner.call(merging.mergeCharts, { patientId, body }));
      return;
    }
    const { addedSince } = await owner.call(merging.getMerge, { patientId, mergeId });
    const [stay, leave] = [0, 1].map((side) =>
      addedSince.map(({ id }) => id).filter((id) => sideOf.get(id) === side),
    );
    await owner.call(merging.undoMerge, { patientId, mergeId, body: { stay, leave } });
    mergeId = null;
  }

  async function play({ act, side, pick, amount, isRetried }: (typeof steps)[number]) {
    const [invoice, payment] = [invoices, payments].map((all) => all[pick % all.length]);
    /** Answers the new row's id, or null if it is refused. A retry races the first try. */
    async function send(endpoint: Endpoint, at: number, input: object) {
      const key = randomUUID();
      const once = () => owner.send(endpoint, { patientId: charts[at], ...input }, key);
      const [first, second = first] = await Promise.all(isRetried ? [once(), once()] : [once()]);
      expect(second).toEqual(first);
      expect([200, 409, 422]).toContain(first.status);
      return first.status === 200 ? (first.body.id as string) : null;
    }
    function note(list: Known[], id: string, at: number, change: number) {
      list.push({ id, side: at, left: amount });
      sideOf.set(id, at);
      owed[at] += change;
    }
    function takeBack(id: string | null, from: Known, isAllowed: boolean, part: number, sign = -1) {
      expect(id !== null, act).toBe(isAllowed);
      if (!id) return;
      from.left -= part;
      owed[from.side] += sign * part;
    }

    if (act === 'merge') return toggleMerge();
    if (act === 'invoice') {
      const id = await send(billing.createInvoice, side, { body: { lines: linesFor(amount) } });
      return note(invoices, id!, side, amount);
    }
    if (act === 'deposit') {
      const id = await send(billing.recordPayment, side, { body: { amount, method: 'check' } });
      return note(payments, id!, side, -amount);
    }
    if (act === 'refund' && payment) {
      const input = { paymentId: payment.id, body: { amount, method: 'cash' } };
      const id = await send(billing.refundPayment, payment.side, input);
      return takeBack(id, payment, amount <= payment.left, amount, 1);
    }
    if (!invoice) return;
    const { id: invoiceId, side: at, isVoid } = invoice;
    if (act === 'pay') {
      const body = { invoiceId, amount, method: 'card' };
      const id = await send(billing.recordPayment, at, { body });
      expect(id === null).toBe(isVoid === true);
      if (id) note(payments, id, at, -amount);
    } else if (act === 'online') {
      const paid = { invoiceId, amount, reference: randomUUID() };
      const record = () => recordOnlinePayment(db, paid, new Date());
      const [{ id }] = await Promise.all([record(), record()]);
      note(payments, id, at, -amount);
    } else if (act === 'credit') {
      const id = await send(billing.creditInvoice, at, {
        invoiceId,
        body: { amount, reason: 'R' },
      });
      takeBack(id, invoice, !isVoid && amount <= invoice.left, amount);
    } else if (act === 'void') {
      const id = await send(billing.voidInvoice, at, { invoiceId, body: { reason: 'R' } });
      takeBack(id, invoice, !isVoid, invoice.left);
      invoice.isVoid = true;
    } else if (act === 'use') await send(billing.applyCredit, at, { invoiceId });
  }

  async function check(patientId: string, expected: number) {
    const desk = atBilling(owner, patientId);
    expect(await desk.owed()).toBe(expected);
    const account = await desk.account();
    expect(account.entries.reduce((sum, { amount }) => sum + amount, 0)).toBe(expected);
    const due = account.invoices.reduce((sum, each) => sum + each.due, 0);
    expect(due + account.owedOnAccount - account.credit).toBe(expected);
    expect(account.invoices.filter((each) => each.due < 0 || each.paid < 0)).toEqual([]);
  }

  for (const each of steps) {
    await play(each);
    if (mergeId) await check(charts[0]!, owed[0] + owed[1]);
    else for (const side of [0, 1]) await check(charts[side]!, owed[side]);
  }
  return owed[0] + owed[1];
}
