import type {
  Invoice as FhirInvoice,
  InvoiceLineItemPriceComponent,
  Money,
} from '@medplum/fhirtypes';
import { INVOICE_STATUSES, type Line } from '@core/care/invoices/invoice';
import { ENTRY_KINDS, METHODS } from '@core/care/invoices/ledger';
import type { Account, Invoice } from '@core/care/invoices/shapes';
import { plainAmount } from '@core/money/currency';
import { csvOfAmounts, csvTable } from '@server/modules/record/kind/csv-table';
import { listed, ofPatient } from '@server/modules/record/kind/fhir-elements';
import type { Exported } from '@server/modules/record/kind/kind';

function issuedIn({ invoices }: Account): Invoice[] {
  return invoices.filter(({ status }) => status !== 'draft').toReversed();
}

export function toExport(accounts: Account[]): Exported {
  if (accounts.every(({ entries }) => entries.length === 0)) return { tables: {} };
  const lines = accounts.flatMap((account) =>
    issuedIn(account).flatMap((invoice) =>
      invoice.lines.map((line) => ({ account, invoice, line })),
    ),
  );
  const entries = accounts.flatMap((account) =>
    account.entries.map((entry) => ({ account, entry })),
  );
  const sold = accounts.flatMap((account) => account.packages.map((each) => ({ account, each })));
  return {
    tables: {
      'invoices.csv': csvOfAmounts(lines, {
        Practice: ({ account }) => account.practiceName,
        Invoice: ({ invoice }) => invoice.number,
        'Issued on': ({ invoice }) => invoice.issuedOn,
        Status: ({ invoice }) => INVOICE_STATUSES[invoice.status],
        'Date of service': ({ invoice }) => invoice.serviceDate,
        Provider: ({ invoice }) => invoice.providerName,
        Description: ({ line }) => line.description,
        'Procedure code': ({ line }) => line.procedureCode,
        Quantity: ({ line }) => line.quantity,
        Price: ({ account, line }) => plainAmount(line.unitAmount, account.currency),
        Discount: ({ account, line }) => plainAmount(line.discount, account.currency),
        Tax: ({ account, line }) => plainAmount(line.tax, account.currency),
        Total: ({ account, line }) => plainAmount(line.total, account.currency),
        Currency: ({ account }) => account.currency,
        Note: ({ invoice }) => invoice.note,
      }),
      'ledger.csv': csvOfAmounts(entries, {
        Practice: ({ account }) => account.practiceName,
        Date: ({ entry }) => entry.date,
        Entry: ({ entry }) => ENTRY_KINDS[entry.kind],
        Invoice: ({ account, entry }) =>
          account.invoices.find(({ id }) => id === entry.invoiceId)?.number,
        Method: ({ entry }) => entry.method && METHODS[entry.method],
        Amount: ({ account, entry }) => plainAmount(entry.amount, account.currency),
        'Change to what is due on the invoice': ({ account, entry }) =>
          entry.invoiceId && plainAmount(entry.applied, account.currency),
        Currency: ({ account }) => account.currency,
        Note: ({ entry }) => entry.note,
        'Recorded by': ({ entry }) => entry.authorName,
      }),
      'balances.csv': csvOfAmounts(accounts, {
        Practice: ({ practiceName }) => practiceName,
        Owed: ({ owed, currency }) => plainAmount(owed, currency),
        Currency: ({ currency }) => currency,
      }),
      'packages.csv': csvTable(sold, {
        Practice: ({ account }) => account.practiceName,
        Package: ({ each }) => each.name,
        Visits: ({ each }) => each.visits,
        'Used on': ({ each }) => each.used.map(({ date }) => date).join('; '),
        Ended: ({ each }) => (each.isEnded ? 'Yes' : null),
      }),
    },
  };
}

const FHIR_STATUSES = {
  draft: 'draft',
  open: 'issued',
  paid: 'balanced',
  credited: 'balanced',
  void: 'cancelled',
} as const;

function toInvoice(patientId: string, practiceName: string, invoice: Invoice): FhirInvoice {
  const money = (amount: number): Money => ({
    value: Number(plainAmount(amount, invoice.currency)),
    currency: invoice.currency as Money['currency'],
  });
  const componentsOf = (line: Line): InvoiceLineItemPriceComponent[] => [
    { type: 'base', factor: line.quantity, amount: money(line.subtotal) },
    ...(['discount', 'tax'] as const)
      .filter((type) => line[type] > 0)
      .map((type) => ({ type, amount: money(line[type]) })),
  ];
  return {
    resourceType: 'Invoice',
    id: invoice.id,
    identifier: [{ value: String(invoice.number) }],
    status: FHIR_STATUSES[invoice.status],
    subject: ofPatient(patientId),
    date: invoice.issuedOn ?? undefined,
    issuer: { display: practiceName },
    participant: listed(invoice.providerName, (display) => ({ actor: { display } })),
    lineItem: invoice.lines.map((line, index) => ({
      sequence: index + 1,
      chargeItemCodeableConcept: {
        coding: listed(line.procedureCode, (code) => ({ code: code.replace(/\s+/g, ' ') })),
        text: line.description,
      },
      priceComponent: componentsOf(line),
    })),
    totalNet: money(invoice.total - invoice.tax),
    totalGross: money(invoice.total),
    note: listed(invoice.note, (text) => ({ text })),
  };
}

export function toFhirInvoices(patientId: string, accounts: Account[]): FhirInvoice[] {
  return accounts.flatMap((account) =>
    issuedIn(account).map((invoice) => toInvoice(patientId, account.practiceName, invoice)),
  );
}
