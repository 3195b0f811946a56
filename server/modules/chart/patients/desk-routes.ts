import { and, arrayContains, eq, sql } from 'drizzle-orm';
import { desk } from '@core/chart/patients/desk-contract';
import { MOST_TAGS, uniteTags } from '@core/chart/patients/tags';
import { careLinks } from '@server/db/schema/patients';
import { invalid } from '@server/http/refusal';
import { implement } from '@server/http/route';
import { readTags, setTags } from '@server/modules/practice/panel/link-tags';
import { annotating } from '@server/modules/record/ownership/change-record';
import { inviteMany, readInvitable } from './invite-many';
import { atPractice } from './patient-filter';
import { statusOf } from './summary';

export const deskRoutes = implement(desk, {
  async listInvitable({ db, scope, body: { tag }, now }) {
    const where = and(
      eq(statusOf(db, now), 'no-login'),
      tag ? arrayContains(careLinks.tags, [tag]) : undefined,
    );
    return { patients: await readInvitable(db, scope.practiceId, where, now) };
  },

  inviteMany: async (call) => ({
    outcomes: await inviteMany(call, call.scope, call.body.patientIds, call.now),
  }),

  async listTags({ db, scope }) {
    const rows = await db
      .selectDistinct({ tag: sql<string>`unnest(${careLinks.tags})` })
      .from(careLinks)
      .where(atPractice(scope.practiceId));
    return { tags: uniteTags(rows.map(({ tag }) => tag)) };
  },

  tagPatient: annotating(async ({ db, scope, body: { add, remove } }) => {
    const before = await readTags(db, scope);
    const tags = uniteTags(before, add).filter((tag) => !remove.includes(tag));
    if (tags.length > Math.max(MOST_TAGS, before.length))
      throw invalid({ add: `A patient can have ${MOST_TAGS} tags` });
    await setTags(db, scope, tags);
    return { tags };
  }),
});
