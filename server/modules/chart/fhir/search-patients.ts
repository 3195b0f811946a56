import { and, sql } from 'drizzle-orm';
import { careLinks, patients } from '@server/db/schema/patients';
import { baseUrlOf } from '@server/http/fhir';
import { ADMINISTRATIVE_GENDERS, toPatient } from '@server/modules/chart/patients/fhir';
import { loadContactDetails } from '@server/modules/record/intake/contact-details';
import { inReach, linkOf, type Filters, type Found, type SearchCall } from './search-call';
import { byDate, byName, byPatient, byToken, conditionOf, storedAs } from './search-filters';
import { pagingOf } from './search-paging';
import { countMatches } from './search-total';

/** The searched text holds it folded, as that many words after the first name. */
const middleNameKey = sql`array_to_string((
  regexp_split_to_array(substr(${patients.searchText}, length(${patients.firstNameKey}) + 2), ' +')
)[1:cardinality(regexp_split_to_array(${patients.middleName}, ' +'))], ' ')`;

export async function searchPatients(call: SearchCall): Promise<Found> {
  const { db, services, scope, query } = call;
  const given = [patients.firstNameKey, middleNameKey];
  const filters: Filters<'Patient'> = {
    _id: byPatient(db, patients.id, baseUrlOf(services)),
    name: byName(patients.lastNameKey, ...given),
    family: byName(patients.lastNameKey),
    given: byName(...given),
    birthdate: byDate(patients.birthDate),
    gender: byToken(
      'http://hl7.org/fhir/administrative-gender',
      storedAs(sql`coalesce(${patients.gender}, 'undisclosed')`, ADMINISTRATIVE_GENDERS),
    ),
  };
  const link = linkOf(scope, sql`${patients.id}`);
  const where = and(inReach(scope, sql`${patients.id}`), conditionOf(filters, query));
  const { key, after, order, limit, cut } = pagingOf(query, patients.id);
  const { rows, next } = cut(
    await db
      .select({ id: patients.id, key, patient: patients, withheld: careLinks.withheld })
      .from(patients)
      .leftJoin(careLinks, link)
      .where(and(where, after))
      .orderBy(...order)
      .limit(limit),
  );
  const contacts = await loadContactDetails(
    db,
    rows.map(({ id }) => id),
  );
  return {
    total: await countMatches(
      call,
      db.select({ id: patients.id }).from(patients).leftJoin(careLinks, link).where(where),
    ),
    resources: rows.map(({ id, patient, withheld }) =>
      toPatient({ patientId: id, withheld: withheld ?? [] }, patient, contacts.get(id) ?? {}),
    ),
    next,
    omissions: [],
    part: 'general-information',
    shown: rows.map(({ id, withheld }) => ({
      patientId: id,
      isWithheld: withheld?.includes('general-information'),
    })),
  };
}
