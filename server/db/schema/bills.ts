import { index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { PlaceOfService } from '@core/care/bills/contract';
import type { Diagnosis } from '@core/care/orders/order';
import { appointments } from './calendar';
import { written } from './care';
import { practices } from './practices';

/** What a practice prints on its bills. */
export const billingDetails = pgTable('billing_details', {
  practiceId: uuid()
    .primaryKey()
    .references(() => practices.id),
  taxId: text(),
  paymentNote: text(),
  version: integer().notNull(),
});

/** What a visit was for, as its superbill says. The author and time are those of the last save. */
export const visitCodings = pgTable(
  'visit_codings',
  {
    ...written,
    visitId: uuid()
      .notNull()
      .unique()
      .references(() => appointments.id),
    diagnoses: jsonb().$type<Diagnosis[]>().notNull(),
    placeOfService: text().$type<PlaceOfService>().notNull(),
  },
  (table) => [index().on(table.patientId)],
);
