import { and, sql } from 'drizzle-orm';
import type { Fact } from '@core/chart/cohorts/conditions/condition';
import type { Member } from '@core/chart/cohorts/contract';
import { inTurns } from '@server/db/batches';
import { isAmong } from '@server/db/conditions';
import { prepared, type Given } from '@server/db/prepared';
import { proxies } from '@server/db/schema/family';
import { careLinks, patientAccounts, patients } from '@server/db/schema/patients';
import { isShared } from '@server/http/visible-to';
import { inPanel, NAME, ofPatient } from '@server/modules/practice/panel/panel';
import type { Searching } from './find-cohort';
import { PROFILES_AT_ONCE, readProfiles } from './read-profiles';

export interface Found extends Member {
  hasLogin: boolean;
  /** Null where the patient withholds their contact details. */
  contact: { email: string | null; phone: string | null } | null;
}

interface Asked {
  practiceId: string;
  patientIds: string[];
}

const selectPeople = prepared((db, asked: Given<Asked>) =>
  db
    .select({
      patientId: careLinks.patientId,
      ...NAME,
      birthDate: patients.birthDate,
      contact: sql<Found['contact']>`case when ${isShared('general-information')}
        then json_build_object('email', ${patients.email}, 'phone', ${patients.phone}) end`,
      hasLogin: sql<boolean>`exists (select from ${patientAccounts} where ${patientAccounts.patientId} = ${careLinks.patientId} offset 0)
        or exists (select from ${proxies} where ${proxies.patientId} = ${careLinks.patientId}
          and ${proxies.practiceId} = ${asked.practiceId} and ${proxies.status} = 'active' offset 0)`,
    })
    .from(careLinks)
    .innerJoin(patients, ofPatient)
    .where(and(isAmong(careLinks.patientId, asked.patientIds), inPanel(asked))),
);

/** In the order given. A roster only says who is listed: what their charts say is read here, under their consent as it is now. */
export async function readMembers(
  { db, scope: { practiceId }, now }: Searching,
  patientIds: string[],
  facts: Fact[],
): Promise<Found[]> {
  const members: Found[] = [];
  for await (const batch of inTurns(patientIds, PROFILES_AT_ONCE)) {
    const [rows, profiles] = await Promise.all([
      selectPeople(db, { practiceId, patientIds: batch }),
      facts.length > 0 ? readProfiles(db, practiceId, batch, now) : null,
    ]);
    const people = new Map(rows.map((person) => [person.patientId, person]));
    for (const patientId of batch) {
      const [person, profile] = [people.get(patientId), profiles?.get(patientId)];
      const said = profile ? facts.map(({ of }) => of(profile)) : [];
      if (person && said.length === facts.length) members.push({ ...person, facts: said });
    }
  }
  return members;
}
