import * as z from 'zod/mini';
import { PLACES_OF_SERVICE } from '@core/care/bills/contract';
import { lineFields, OCCASIONS, sumOf } from '@core/care/invoices/invoice';
import { ENTRY_KINDS, METHODS } from '@core/care/invoices/ledger';
import { oneOf } from '@core/rules/choice';
import { visitCodings } from '@server/db/schema/bills';
import { appointments } from '@server/db/schema/calendar';
import { invoices, ledgerEntries, packages, settlements } from '@server/db/schema/invoices';
import { diagnoses } from './care-tables';
import { ownedIn, under } from './conditions';
import { ofChart } from './table';

const sums = { subtotal: z.int(), discount: z.int(), tax: z.int(), total: z.int() };

/** One patient's account. A table stands after those that it refers to. */
export const BILLING_TABLES = [
  ofChart(invoices, {
    where: (scope) => ownedIn(scope, invoices),
    rules: {
      number: z.int32().check(z.gte(1)),
      lines: z.array(z.extend(lineFields, sums)),
      occasion: oneOf(OCCASIONS),
    },
    flawIn({ lines, total, number, issuedOn }) {
      if (total !== sumOf(lines, 'total')) return 'its total is not the sum of its lines';
      return Boolean(number) === Boolean(issuedOn) ? undefined : 'it is neither issued nor a draft';
    },
  }),
  ofChart(ledgerEntries, {
    where: (scope) => ownedIn(scope, ledgerEntries),
    // They are numbered anew, in the order in which they come.
    without: ['position'],
    orderBy: ledgerEntries.position,
    rules: { kind: oneOf(ENTRY_KINDS), method: oneOf(METHODS) },
  }),
  ofChart(visitCodings, {
    where: (scope) => ownedIn(scope, visitCodings),
    rules: { diagnoses, placeOfService: oneOf(PLACES_OF_SERVICE) },
  }),
  ofChart(packages, {
    where: (scope) => under(packages.invoiceId, invoices, ownedIn(scope, invoices)),
    rules: {},
  }),
  ofChart(settlements, {
    where: (scope) => under(settlements.visitId, appointments, ownedIn(scope, appointments)),
    rules: {},
  }),
];
