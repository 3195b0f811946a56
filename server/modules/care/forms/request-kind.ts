import { and, eq, isNull, sql } from 'drizzle-orm';
import { answerDrafts, formLinks, formRequests } from '@server/db/schema/forms';
import type { Kind } from '@server/modules/record/kind/kind';
import { moveRows } from '@server/modules/record/kind/patient-rows';
import { entriesIn, returnRows } from '@server/modules/record/kind/unjoining';
import { aboutPatient } from '@server/modules/record/ownership/practice-rows';
import { linkRoutes } from './link-routes';
import { requestRoutes } from './request-routes';

const TABLES = [formRequests, formLinks, answerDrafts];

/** What a practice has asked a patient to fill in. Only the answers are part of the record. */
export const formRequestsKind = {
  owner: 'practice',
  root: formRequests,
  tables: TABLES,
  routes: [...requestRoutes, ...linkRoutes],
  rowIds: {},
  isHeldBy: null,
  async join(joining) {
    for (const table of TABLES) await moveRows(joining, table);
  },
  entries: entriesIn(formRequests, {
    what: 'Form to fill in',
    name: sql`(select facts ->> 'title' from forms where forms.id = form_id)`,
    date: formRequests.createdAt,
    where: isNull(formRequests.closedAt),
  }),
  async unjoin(unjoining) {
    const { db, record } = unjoining;
    await returnRows(unjoining, ...TABLES);
    // A link that was made while the two were one may be in the other person's hands.
    await db
      .delete(formLinks)
      .where(
        and(eq(formLinks.patientId, record.patientId), eq(formLinks.practiceId, record.practiceId)),
      );
  },
  async close({ db, scope: { patientId }, practiceId, now }) {
    const [requests, links, drafts] = TABLES.map((table) =>
      and(
        aboutPatient(table.patientId, { patientId, practiceId: null }),
        practiceId ? eq(table.practiceId, practiceId) : undefined,
      ),
    );
    await db
      .update(formRequests)
      .set({ closedAt: now })
      .where(and(requests, isNull(formRequests.closedAt)));
    await db.delete(formLinks).where(links);
    await db.delete(answerDrafts).where(drafts);
  },
  read: () => Promise.resolve(null),
  omissions: () => [],
  toExport: () => ({ tables: {} }),
  toFhir: () => [],
  changes: null,
  timeline: null,
} satisfies Kind<null>;
