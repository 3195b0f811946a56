import { and, eq } from 'drizzle-orm';
import { describeAddress } from '@core/people/contact';
import { fullName } from '@core/people/name';
import { formatPhone } from '@core/people/phone';
import type { CalendarDate } from '@core/time/calendar-date';
import { only, type Database } from '@server/db/database';
import { patients } from '@server/db/schema/patients';
import { branches, practices } from '@server/db/schema/practices';
import type { RecordScope } from '@server/http/scope';
import { isWithheld } from '@server/http/visible-to';
import { FIRST_BRANCH_FIRST } from '@server/modules/care/invoices/books';
import { addressOf } from '@server/modules/care/letterhead/letterhead';
import { loadContactDetails } from '@server/modules/record/intake/contact-details';
import { readDetails } from './details';

/** Who a paper is from and for. */
export interface Parties {
  practice: {
    name: string;
    address: string;
    phone: string;
    taxId: string | null;
    paymentNote: string | null;
  };
  patient: { name: string; birthDate: CalendarDate; address: string | null };
}

/** At the branch where the visit took place, or else at the practice's first. */
export async function readParties(
  db: Database,
  scope: RecordScope,
  practiceId: string,
  branchId?: string,
): Promise<Parties> {
  const { name, branch } = only(
    await db
      .select({ name: practices.name, branch: branches })
      .from(practices)
      .innerJoin(branches, eq(branches.practiceId, practices.id))
      .where(and(eq(practices.id, practiceId), branchId ? eq(branches.id, branchId) : undefined))
      .orderBy(...FIRST_BRANCH_FIRST)
      .limit(1),
  );
  const { patientId } = scope;
  const patient = only(await db.select().from(patients).where(eq(patients.id, patientId)));
  const contact = isWithheld(scope, 'general-information')
    ? undefined
    : (await loadContactDetails(db, [patientId])).get(patientId);
  return {
    practice: {
      ...(await readDetails(db, practiceId)),
      name,
      address: addressOf(branch),
      phone: formatPhone(branch.primaryPhoneNumber),
    },
    patient: {
      name: fullName(patient),
      birthDate: patient.birthDate,
      address: contact?.address ? describeAddress(contact.address) : null,
    },
  };
}
