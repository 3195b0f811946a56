import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { UnitSystem } from '@core/metrics/units';
import { accounts } from './accounts';

export const preferences = pgTable('preferences', {
  accountId: uuid()
    .primaryKey()
    .references(() => accounts.id),
  units: text().$type<UnitSystem>(),
  timeZone: text(),
});
