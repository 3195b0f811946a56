import { and, eq, inArray } from 'drizzle-orm';
import type { VisitTypeFields } from '@core/care/calendar/visit-type';
import { visitTypes as contract } from '@core/care/calendar/visit-type-contract';
import { only, type Database } from '@server/db/database';
import { visitTypes } from '@server/db/schema/calendar';
import { forms } from '@server/db/schema/forms';
import { branches, memberships, practices } from '@server/db/schema/practices';
import { raised } from '@server/db/version';
import { assertCurrent, conflict, invalid, notFound } from '@server/http/refusal';
import { implement } from '@server/http/route';
import { canBeSent, readForms } from '@server/modules/care/forms/read-forms';
import { lockPractice } from '@server/modules/practice/details/change-practice';
import { readBranches, readProviders } from './providers';
import { readVisitTypes, VISIT_TYPE } from './visit-types';

const MOST_TYPES = 100;

/** Each once, and all of them the practice's own. */
async function ownIds(
  db: Database,
  practiceId: string,
  table: typeof memberships | typeof branches | typeof forms,
  given: string[],
): Promise<string[]> {
  const ids = [...new Set(given.map((id) => id.toLowerCase()))];
  const own = and(eq(table.practiceId, practiceId), inArray(table.id, ids));
  if ((await db.$count(table, own)) < ids.length) throw notFound();
  return ids;
}

/** Takes the practice's lock, so that two types cannot get one name. */
async function checked(
  db: Database,
  practiceId: string,
  fields: VisitTypeFields,
  ownId?: string,
): Promise<VisitTypeFields> {
  await lockPractice(db, practiceId);
  const others = (await readVisitTypes(db, practiceId)).filter(
    ({ id, isRetired }) => id !== ownId && !isRetired,
  );
  if (!fields.isRetired) {
    if (others.length >= MOST_TYPES)
      throw conflict(`A practice can offer ${MOST_TYPES} visit types. Retire one first.`);
    if (others.some(({ name }) => name.toLowerCase() === fields.name.toLowerCase()))
      throw invalid({ name: 'Another visit type has this name' });
  }
  return {
    ...fields,
    providerIds: await ownIds(db, practiceId, memberships, fields.providerIds),
    formIds: await ownIds(db, practiceId, forms, fields.formIds),
    branchIds: await ownIds(db, practiceId, branches, fields.branchIds),
  };
}

export const visitTypeRoutes = implement(contract, {
  async listVisitTypes({ db, scope: { practiceId, caller } }) {
    const providers = await readProviders(db, practiceId);
    const places = await readBranches(db, practiceId, caller.context.id);
    return {
      data: await readVisitTypes(db, practiceId),
      currency: only(await db.select().from(practices).where(eq(practices.id, practiceId)))
        .currency,
      providers: providers.flatMap(({ id, name, isBookable, meetingUrl }) =>
        isBookable ? { id, name, hasMeetingUrl: meetingUrl !== null } : [],
      ),
      branches: places.map(({ id, name }) => ({ id, name })),
      forms: (await readForms(db, practiceId, canBeSent)).map(({ id, title }) => ({
        id,
        name: title,
      })),
    };
  },

  createVisitType: ({ db: outer, scope: { practiceId }, body }) =>
    outer.transaction(async (db) => {
      const values = { ...(await checked(db, practiceId, body)), practiceId };
      return only(await db.insert(visitTypes).values(values).returning(VISIT_TYPE));
    }),

  updateVisitType: ({ db: outer, scope: { practiceId }, params, body: { version, ...fields } }) =>
    outer.transaction(async (db) => {
      const id = params.visitTypeId.toLowerCase();
      const isOwn = and(eq(visitTypes.id, id), eq(visitTypes.practiceId, practiceId));
      if ((await db.$count(visitTypes, isOwn)) === 0) throw notFound();
      const values = await checked(db, practiceId, fields, id);
      const saved = only(
        await db
          .update(visitTypes)
          .set({ ...values, version: raised(visitTypes.version) })
          .where(isOwn)
          .returning(VISIT_TYPE),
      );
      assertCurrent(version, saved.version - 1);
      return saved;
    }),
});
