import { text, uuid } from 'drizzle-orm/pg-core';
import { accounts } from './accounts';
import { practices } from './practices';

/** On every clinical row. */
export const authorship = {
  authorId: uuid()
    .notNull()
    .references(() => accounts.id),
  /** As it was then: what someone wrote keeps their name after they leave or change it. */
  authorName: text().notNull(),
  /** Null when the source is the patient. */
  sourcePracticeId: uuid().references(() => practices.id),
};
