import {
  and,
  count,
  desc,
  eq,
  exists,
  isNotNull,
  isNull,
  not,
  or,
  sql,
  type Placeholder,
  type SQL,
  type SQLWrapper,
} from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Task } from '@core/care/tasks/contract';
import type { TASK_VIEWS } from '@core/care/tasks/task';
import { offsetOf, toPage, type Page, type PageRequest } from '@core/contract/paging';
import type { Right } from '@core/contract/rights';
import { fullName } from '@core/people/name';
import { listOf } from '@server/db/conditions';
import { only, type Database } from '@server/db/database';
import { prepared, type Given } from '@server/db/prepared';
import { accounts } from '@server/db/schema/accounts';
import { patients } from '@server/db/schema/patients';
import { memberships, roles } from '@server/db/schema/practices';
import { tasks } from '@server/db/schema/tasks';
import { notFound } from '@server/http/refusal';
import { lacksRight, type Caller, type StaffScope } from '@server/http/scope';

/** Someone at a practice, or its API key. */
interface Reader {
  practiceId: string;
  caller: Caller;
}

/** `rightToSee`, in SQL. */
const neededRight = sql`case when ${tasks.isClinical} then 'view-charts' when ${tasks.patientId} is not null then 'view-patients' end`;

function isSeenWith(rights: SQLWrapper): SQL {
  return sql`(${neededRight} is null or ${neededRight} = any(${rights}))`;
}

interface Sight {
  practiceId: string;
  rights: readonly Right[];
}

function isInSight({ practiceId, rights }: Given<Sight>): SQL | undefined {
  return and(
    eq(tasks.practiceId, practiceId),
    isNull(tasks.deletedAt),
    isSeenWith(listOf(rights, 'text')),
  );
}

export function shownTo({ practiceId, caller: { context } }: Reader): SQL | undefined {
  return isInSight({ practiceId, rights: 'rights' in context ? context.rights : [] });
}

/** Asked on each read, so that a task is everyone's from the moment its assignee leaves or loses the right. */
function isHeld(db: Database): SQL<boolean> {
  const [holder, login] = [alias(memberships, 'holder'), alias(accounts, 'login')];
  return exists(
    db
      .select({ id: holder.id })
      .from(holder)
      .innerJoin(login, eq(login.id, holder.accountId))
      .innerJoin(roles, eq(roles.id, holder.roleId))
      .where(
        and(
          eq(holder.id, tasks.assigneeId),
          eq(holder.status, 'active'),
          isNull(login.disabledAt),
          isSeenWith(roles.rights),
        ),
      ),
  ).mapWith(Boolean);
}

export function inView(
  db: Database,
  membershipId: string | Placeholder,
  view: keyof typeof TASK_VIEWS,
): SQL | undefined {
  const isMine = or(eq(tasks.assigneeId, membershipId), not(isHeld(db)));
  const views = {
    mine: and(isNull(tasks.doneAt), isMine),
    open: isNull(tasks.doneAt),
    done: isNotNull(tasks.doneAt),
  };
  return views[view];
}

const countMine = prepared((db, given: Given<Sight & { membershipId: string }>) =>
  db
    .select({ total: count() })
    .from(tasks)
    .where(and(isInSight(given), inView(db, given.membershipId, 'mine'))),
);

export async function countOwnTasks(
  db: Database,
  { practiceId, rights, caller }: StaffScope,
): Promise<number> {
  return only(await countMine(db, { practiceId, rights, membershipId: caller.context.id })).total;
}

export async function readTasks(
  db: Database,
  reader: Reader,
  among: SQL | undefined,
  request: PageRequest,
): Promise<Page<Task>> {
  const where = and(shownTo(reader), among);
  const rows = await db
    .select({ row: tasks, patient: patients, name: accounts.displayName, isHeld: isHeld(db) })
    .from(tasks)
    .leftJoin(patients, eq(patients.id, tasks.patientId))
    .leftJoin(memberships, eq(memberships.id, tasks.assigneeId))
    .leftJoin(accounts, eq(accounts.id, memberships.accountId))
    .where(where)
    .orderBy(desc(tasks.doneAt), tasks.dueOn, tasks.createdAt, tasks.id)
    .limit(request.pageSize)
    .offset(offsetOf(request));
  const data = rows.map(({ row, patient, name, isHeld: hasAssignee }): Task => {
    const { id, version, title, dueOn, isClinical, source, authorName, assigneeId, doneAt } = row;
    return {
      id,
      version,
      title,
      dueOn,
      isClinical,
      assignee: hasAssignee && assigneeId && name ? { id: assigneeId, name } : null,
      formerAssignee: hasAssignee ? null : name,
      patient: patient && {
        id: patient.id,
        name: fullName(patient),
        isCopy: patient.deletedAt !== null,
      },
      // That results or orders wait is clinical, whatever the title says.
      source: lacksRight(reader.caller, 'view-charts') ? null : source,
      authorName,
      createdAt: row.createdAt.toISOString(),
      done: doneAt && { by: row.doneByName ?? '', at: doneAt.toISOString() },
    };
  });
  return toPage(data, await db.$count(tasks, where), request);
}

export async function readTask(db: Database, reader: Reader, id: string): Promise<Task> {
  const [task] = (await readTasks(db, reader, eq(tasks.id, id), { page: 1, pageSize: 1 })).data;
  if (!task) throw notFound();
  return task;
}
