import { sumOf, type InvoiceStatus } from './invoice';

export const DESK_METHODS = {
  cash: 'Cash',
  check: 'Check',
  card: 'Card',
  transfer: 'Transfer',
} as const;

export const METHODS = { ...DESK_METHODS, online: 'Online' } as const;

export type PaymentMethod = keyof typeof METHODS;

export const ENTRY_KINDS = {
  charge: 'Charge',
  payment: 'Payment',
  refund: 'Refund',
  'credit-note': 'Credit note',
  'credit-use': 'Credit used',
  reopening: 'Invoice reopened',
  void: 'Void',
  'write-off': 'Write-off',
  'opening-balance': 'Opening balance',
  reversal: 'Opening balance reversed',
} as const;

export type EntryKind = keyof typeof ENTRY_KINDS;

/** These only pass credit to an invoice or take it back, so the balance stays the same. */
export function movesCredit({ kind }: { kind: EntryKind }): boolean {
  return kind === 'credit-use' || kind === 'reopening';
}

/** What an entry does. Whatever of `amount` is not `applied` stays on the account, apart from any invoice. */
export interface Movement {
  /** Added to what the patient owes. */
  amount: number;
  /** Added to what is due on the entry's invoice. */
  applied: number;
}

/** Where an invoice stands. `paid` includes credit that was used on it. */
export interface Standing {
  status: InvoiceStatus;
  credited: number;
  paid: number;
  due: number;
}

/** `entries` are the invoice's own. */
export function standingOf(entries: (Movement & { kind: EntryKind })[]): Standing {
  const ofKind = (wanted: EntryKind): Movement[] => entries.filter(({ kind }) => kind === wanted);
  const credited = 0 - sumOf(ofKind('credit-note'), 'amount');
  const closed = { credited, paid: 0, due: 0 };
  if (ofKind('charge').length === 0) return { status: 'draft', ...closed };
  if (ofKind('void').length > 0) return { status: 'void', ...closed };
  const charged = sumOf(ofKind('charge'), 'amount') - credited;
  if (charged === 0 && credited > 0) return { status: 'credited', ...closed };
  const due = sumOf(entries, 'applied');
  return { status: due > 0 ? 'open' : 'paid', credited, paid: charged - due, due };
}

export interface Balance {
  /** Negative when the practice owes the patient. */
  owed: number;
  /** Money of the patient's that is on no invoice. */
  credit: number;
  /** A debt that is on no invoice, such as an opening balance. */
  owedOnAccount: number;
}

export function balanceOf(entries: Movement[]): Balance {
  const owed = sumOf(entries, 'amount');
  const onAccount = owed - sumOf(entries, 'applied');
  return { owed, credit: Math.max(0 - onAccount, 0), owedOnAccount: Math.max(onAccount, 0) };
}

/** For a payment, a credit note or a void. What exceeds `due` becomes credit. */
export function lowering(amount: number, due: number): Movement {
  return { amount: 0 - amount, applied: 0 - Math.min(amount, due) };
}

/** A refund comes out of credit first, then reopens the invoice, and the rest is owed on the account. */
export function refunding(amount: number, credit: number, paidOnInvoice: number): Movement {
  return { amount, applied: Math.min(Math.max(amount - credit, 0), paidOnInvoice) };
}

/** What is left to refund of a payment. */
export function refundableOf(
  payment: { id: string; amount: number },
  entries: { reversesId: string | null; amount: number }[],
): number {
  const refunds = entries.filter(({ reversesId }) => reversesId === payment.id);
  return Math.max(0 - payment.amount - sumOf(refunds, 'amount'), 0);
}
