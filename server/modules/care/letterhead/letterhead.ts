import { eq } from 'drizzle-orm';
import type { Letterhead } from '@core/care/letterhead/letterhead';
import { only, type Database } from '@server/db/database';
import { providerProfiles } from '@server/db/schema/accounts';
import { branches, practices } from '@server/db/schema/practices';
import type { ChartScope } from '@server/http/scope';
import { readBranches } from '@server/modules/care/calendar/providers';

export function addressOf({
  address,
  street,
  city,
  state,
  zip,
}: typeof branches.$inferSelect): string {
  return `${street}, ${address}, ${city}, ${state} ${zip}`;
}

/** The caller, at the first branch where they work. */
export async function readLetterhead(
  db: Database,
  { caller, practiceId }: ChartScope,
): Promise<Letterhead> {
  const { id } = only((await readBranches(db, practiceId, caller.context.id)).slice(0, 1));
  const { branch, practiceName, npi } = only(
    await db
      .select({ branch: branches, practiceName: practices.name, npi: providerProfiles.npi })
      .from(branches)
      .innerJoin(practices, eq(practices.id, branches.practiceId))
      .leftJoin(providerProfiles, eq(providerProfiles.accountId, caller.accountId))
      .where(eq(branches.id, id)),
  );
  return {
    name: caller.displayName,
    npi: npi || null,
    practiceName,
    address: addressOf(branch),
    phone: branch.primaryPhoneNumber,
    fax: branch.faxNumber,
  };
}
