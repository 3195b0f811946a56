import { eq, isNull, sql } from 'drizzle-orm';
import { accounts } from '@server/db/schema/accounts';
import { installation, outbox } from '@server/db/schema/operations';
import { allowLongStatements } from '@server/db/time-limits';
import type { Backend } from '@server/http/route';
import { loginEmail } from './demo-accounts';
import { ensureLogins } from './logins';
import { seedAllergies } from './seed-allergies';
import { seedAudit } from './seed-audit';
import { seedBills } from './seed-bills';
import { seedBooking } from './seed-booking';
import { seedSchedule } from './seed-calendar';
import { seedCare } from './seed-care';
import { seedCohorts } from './seed-cohorts';
import { seedPlatform } from './seed-console';
import { seedFamily } from './seed-family';
import { seedForms } from './seed-forms';
import { seedHeldInvitation } from './seed-held-invitation';
import { seedInvoices } from './seed-invoices';
import { seedLabReviews } from './seed-lab-reviews';
import { seedLabVersions } from './seed-lab-versions';
import { seedNora } from './seed-nora';
import { seedOrders } from './seed-orders';
import { seedOtherPatient, seedPanel } from './seed-panel';
import { seedOperator, seedPractices } from './seed-practices';
import { seedConsent } from './seed-sharing';
import { seedBilling } from './seed-subscription';
import { seedTeam } from './seed-team';
import { seedTrials } from './seed-trials';
import type { Cast, Stage } from './stage';

async function isSeeded({ db, services }: Backend): Promise<boolean> {
  return (await db.$count(accounts, eq(accounts.email, loginEmail(services, 'owner')))) > 0;
}

async function seedPeople(stage: Stage): Promise<Cast> {
  await seedOperator(stage);
  const staff = await seedPractices(stage);
  return {
    ...staff,
    ...(await seedTeam(stage, staff)),
    nora: await seedNora(stage, staff),
    otherPatient: await seedOtherPatient(stage, staff),
    panel: await seedPanel(stage, staff),
  };
}

/** Seeds once. All but the logins is one transaction, so an interrupted start just begins again. */
export async function seedDemo(backend: Backend, now: Date): Promise<void> {
  if (await isSeeded(backend)) return;
  const subjects = await ensureLogins(backend);
  await backend.db.transaction(async (db) => {
    // Of two processes on one PostgreSQL, the second waits here and then finds the work done.
    await allowLongStatements(db);
    await db.execute(sql`set local lock_timeout = 0`);
    await db.select().from(installation).for('update');
    if (await isSeeded({ ...backend, db })) return;

    const stage = { ...backend, db, now, subjects };
    const cast = await seedPeople(stage);
    await seedAllergies(stage, cast);
    await seedLabReviews(stage, cast);
    await seedLabVersions(stage, cast);
    await seedSchedule(stage, cast);
    await seedCare(stage, cast);
    await seedOrders(stage, cast);
    await seedTrials(stage, cast);
    await seedForms(stage, cast);
    await seedConsent(stage, cast);
    await seedHeldInvitation(stage, cast);
    await seedFamily(stage, cast);
    await seedCohorts(stage, cast);
    await seedBooking(stage, cast);
    await seedInvoices(stage, cast);
    await seedBills(stage, cast);
    await seedBilling(stage, cast);
    await seedPlatform(stage, cast);
    await seedAudit(stage, cast);
    // Back-dated mail belongs in the mailbox, not in the terminal below the address to open.
    await db
      .update(outbox)
      .set({ sentAt: sql`${outbox.createdAt}` })
      .where(isNull(outbox.sentAt));
  });
}
