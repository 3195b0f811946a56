import { and, desc, eq, inArray, isNotNull, ne, sql, type SQL } from 'drizzle-orm';
import type { Plan } from '@core/care/plans/contract';
import { droppedIn } from '@core/care/plans/on-the-list';
import { offsetOf, toPage, type Page, type PageRequest } from '@core/contract/paging';
import { LIMITS } from '@core/limits';
import type { Database } from '@server/db/database';
import { carePlans } from '@server/db/schema/care';
import { practices } from '@server/db/schema/practices';
import { notFound } from '@server/http/refusal';
import type { RecordScope } from '@server/http/scope';
import { readPlannedLabs } from '@server/modules/care/awaited/planned-labs';
import { ownedAndShown } from '@server/modules/record/ownership/practice-rows';
import type { PlannedTreatment } from '@server/modules/record/regimen/reasons';

const ONE = { page: 1, pageSize: 1 };

function shownTo(scope: RecordScope): SQL | undefined {
  return and(
    ownedAndShown(carePlans, scope),
    ne(carePlans.status, 'discarded'),
    scope.practiceId ? undefined : isNotNull(carePlans.publishedAt),
  );
}

async function readPublished(
  db: Database,
  scope: RecordScope,
): Promise<(Pick<Plan, 'content' | 'publishedAt'> & { practiceId: string })[]> {
  const { practiceId, content, publishedAt } = carePlans;
  const rows = await db
    .select({ practiceId, content, publishedAt })
    .from(carePlans)
    .where(and(shownTo(scope), isNotNull(publishedAt)))
    .orderBy(publishedAt, eq(carePlans.status, 'current'));
  return rows.map((row) => ({ ...row, publishedAt: row.publishedAt?.toISOString() ?? null }));
}

async function select(
  db: Database,
  scope: RecordScope,
  request: PageRequest,
  where?: SQL,
): Promise<Plan[]> {
  // Once the link has ended, nobody follows the plan up, so the patient is not reminded of it.
  const standing = sql<typeof carePlans.$inferSelect.status>`case
    when ${carePlans.status} = 'current' and ${carePlans.patientId} <> ${scope.patientId} then 'ended'
    else ${carePlans.status}
  end`;
  const rows = await db
    .select({ plan: carePlans, status: standing, practiceName: practices.name })
    .from(carePlans)
    .innerJoin(practices, eq(practices.id, carePlans.practiceId))
    .where(and(shownTo(scope), where))
    .orderBy(
      sql`${standing} not in ('draft', 'current')`,
      desc(carePlans.publishedAt),
      carePlans.id,
    )
    .limit(request.pageSize)
    .offset(offsetOf(request));
  const labs = await readPlannedLabs(
    db,
    scope.practiceId,
    inArray(
      carePlans.id,
      rows.map(({ plan }) => plan.id),
    ),
  );
  const history = rows.some(({ status }) => status === 'current')
    ? await readPublished(db, scope)
    : [];
  return rows.flatMap(
    ({
      plan: { id, practiceId, content, version, authorName, publishedAt },
      status,
      practiceName,
    }) =>
      status === 'discarded'
        ? []
        : {
            id,
            practiceName,
            status,
            content,
            version,
            authorName,
            publishedAt: publishedAt?.toISOString() ?? null,
            dropped:
              status === 'current'
                ? droppedIn(history.filter((each) => each.practiceId === practiceId))
                : [],
            labs: labs
              .filter(({ planId }) => planId === id)
              .map((lab) => ({
                id: lab.id,
                name: lab.name,
                dueOn: lab.dueOn,
                doneOn: lab.doneOn,
                isMarked: lab.isMarked,
              })),
          },
  );
}

export async function readPlan(db: Database, scope: RecordScope, id: string): Promise<Plan> {
  const [plan] = await select(db, scope, ONE, eq(carePlans.id, id));
  if (!plan) throw notFound();
  return plan;
}

export async function findPlan(
  db: Database,
  scope: RecordScope,
  status: Plan['status'],
): Promise<Plan | undefined> {
  return (await select(db, scope, ONE, eq(carePlans.status, status)))[0];
}

/** A practice's own, or for the patient that of each practice that still follows them. */
export function readCurrentPlans(db: Database, scope: RecordScope): Promise<Plan[]> {
  const isCurrent = and(eq(carePlans.patientId, scope.patientId), eq(carePlans.status, 'current'));
  return select(db, scope, { page: 1, pageSize: LIMITS.maxPageSize }, isCurrent);
}

/** Of a practice's own current plan, or for the patient of each practice that still follows them. */
export async function readPlannedTreatments(
  db: Database,
  scope: RecordScope,
): Promise<PlannedTreatment[]> {
  const { content, publishedAt, patientId, status } = carePlans;
  const rows = await db
    .select({ content, publishedAt })
    .from(carePlans)
    .where(and(shownTo(scope), eq(patientId, scope.patientId), eq(status, 'current')))
    .orderBy(publishedAt);
  return rows.flatMap(({ content: { treatments }, publishedAt: at }) =>
    at ? treatments.map(({ name }) => ({ name: name.trim(), publishedAt: at })) : [],
  );
}

export async function readPlans(
  db: Database,
  scope: RecordScope,
  request: PageRequest,
): Promise<Page<Plan>> {
  return toPage(
    await select(db, scope, request),
    await db.$count(carePlans, shownTo(scope)),
    request,
  );
}
