import { and, count, eq, inArray, isNotNull, not, sql, type SQL } from 'drizzle-orm';
import type { SEARCH_PARAMETERS, Search, Searchable } from '@core/contract/fhir';
import type { LabResult } from '@core/contract/labs';
import { only, type Database } from '../../db/database';
import { labResults } from '../../db/schema/labs';
import { careLinks, patients } from '../../db/schema/patients';
import { appointments } from '../../db/schema/schedule';
import type { Shown } from '../../http/audit';
import type { Backend } from '../../http/route';
import type { SearchScope } from '../../http/scope';
import { isShared } from '../dashboards/panel';
import { readResultsById } from '../labs/read-results';
import { atPractice } from '../patients/patient-filter';
import { aboutPatient } from '../record/practice-rows';
import { readVisits } from '../schedule/read-visits';
import { baseUrlOf, type Matches } from './bundle';
import { APPOINTMENT_STATUSES, toAppointment } from './resources/appointment';
import { LOINC, OBSERVATION_CATEGORY, toObservation } from './resources/observation';
import { ADMINISTRATIVE_GENDERS, toPatient } from './resources/patient';
import {
  anyOf,
  byDate,
  byId,
  byInstant,
  byName,
  byPatient,
  byToken,
  conditionOf,
  storedAs,
  type Filter,
} from './search-filters';
import { pagingOf } from './search-paging';

type Filters<Type extends Searchable> = Record<keyof (typeof SEARCH_PARAMETERS)[Type], Filter>;

export interface SearchCall extends Backend {
  scope: SearchScope;
  query: Search;
}

export interface Found extends Matches {
  /** Whose data the page holds, for the audit log. */
  shown: Shown;
}

/** Joins the practice's link to a patient. A patient who searches has none. */
function linkOf({ practiceId }: SearchScope, patientId: SQL): SQL | undefined {
  return practiceId ? and(atPractice(practiceId), eq(careLinks.patientId, patientId)) : sql`false`;
}

function inReach(scope: SearchScope, patientId: SQL): SQL {
  return scope.practiceId === null ? eq(patientId, scope.patientId) : isNotNull(careLinks.id);
}

export async function searchPatients({ db, services, scope, query }: SearchCall): Promise<Found> {
  const given = [patients.firstNameKey, sql`lower(${patients.middleName})`];
  const filters: Filters<'Patient'> = {
    _id: byPatient(db, patients.id, baseUrlOf(services)),
    name: byName(patients.lastNameKey, ...given),
    family: byName(patients.lastNameKey),
    given: byName(...given),
    birthdate: byDate(patients.birthDate),
    gender: byToken(
      'http://hl7.org/fhir/administrative-gender',
      storedAs(patients.gender, ADMINISTRATIVE_GENDERS),
      isNotNull(patients.gender),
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
  return {
    ...only(
      await db.select({ total: count() }).from(patients).leftJoin(careLinks, link).where(where),
    ),
    resources: rows.map(({ id, patient, withheld }) =>
      toPatient({ patientId: id, withheld: withheld ?? [] }, patient),
    ),
    next,
    omissions: [],
    shown: rows.map(({ id, withheld }) => ({
      patientId: id,
      isWithheld: withheld?.includes('general-information'),
    })),
  };
}

export async function searchAppointments({
  db,
  services,
  scope,
  query,
}: SearchCall): Promise<Found> {
  const filters: Filters<'Appointment'> = {
    _id: byId(appointments.id),
    _lastUpdated: byInstant(appointments.updatedAt),
    patient: byPatient(db, appointments.patientId, baseUrlOf(services)),
    date: byDate(appointments.date, appointments.startsAt),
    status: byToken(
      'http://hl7.org/fhir/appointmentstatus',
      storedAs(appointments.status, APPOINTMENT_STATUSES),
    ),
  };
  const where = and(
    scope.practiceId === null
      ? aboutPatient(appointments.patientId, scope)
      : eq(appointments.practiceId, scope.practiceId),
    conditionOf(filters, query),
  );
  const { key, after, order, limit, cut } = pagingOf(
    query,
    appointments.id,
    sql<string>`to_char(${appointments.startsAt} at time zone 'UTC', 'YYYYMMDDHH24MI')`,
  );
  const { rows, next } = cut(
    await db
      .select({ id: appointments.id, key })
      .from(appointments)
      .where(and(where, after))
      .orderBy(...order)
      .limit(limit),
  );
  const ids = rows.map(({ id }) => id);
  const visits = await readVisits(db, inArray(appointments.id, ids), {
    page: 1,
    pageSize: limit,
    orderBy: 'asc',
  });
  return {
    resources: ids
      .flatMap((id) => visits.filter(({ visit }) => visit.id === id))
      .map((visit) => toAppointment(scope, visit)),
    total: await db.$count(appointments, where),
    next,
    omissions: [],
    shown: visits.map(({ visit }) => visit),
  };
}

/** It depends on who is asked about and not on what would match, which would give that away. */
async function withholdsLabs({ db, services, scope, query }: SearchCall): Promise<boolean> {
  if (scope.practiceId === null) return false;
  const patient = byPatient(db, careLinks.patientId, baseUrlOf(services));
  const asked = conditionOf({ patient, subject: patient }, query);
  return (
    (await db.$count(careLinks, and(atPractice(scope.practiceId), not(isShared('labs')), asked))) >
    0
  );
}

function observationFilters(db: Database, baseUrl: string): Filters<'Observation'> {
  const patient = byPatient(db, labResults.patientId, baseUrl);
  return {
    _id: byId(labResults.id),
    _lastUpdated: byInstant(labResults.updatedAt),
    patient,
    subject: patient,
    category: byToken(OBSERVATION_CATEGORY, (code) =>
      code === 'laboratory' ? sql`true` : sql`false`,
    ),
    code: byToken(LOINC, (code) => eq(labResults.loinc, code), isNotNull(labResults.loinc)),
    date: byDate(labResults.date),
    status: byToken('http://hl7.org/fhir/observation-status', (code) =>
      eq(sql`coalesce(${labResults.status}, 'unknown')`, code),
    ),
  };
}

export async function searchObservations(call: SearchCall): Promise<Found> {
  const { db, services, scope, query } = call;
  const { caller, practiceId } = scope;
  const link = linkOf(scope, sql`${labResults.patientId}`);
  const where = and(
    inReach(scope, sql`${labResults.patientId}`),
    practiceId ? anyOf(isShared('labs'), eq(labResults.sourcePracticeId, practiceId)) : undefined,
    sql`${labResults.retiredAt} is null`,
    conditionOf(observationFilters(db, baseUrlOf(services)), query),
  );
  const { key, after, order, limit, cut } = pagingOf(
    query,
    labResults.id,
    sql<string>`to_char(${labResults.date}, 'YYYYMMDD') || coalesce(to_char(${labResults.collectedAt} at time zone 'UTC', 'YYYYMMDDHH24MISS'), '')`,
  );
  const { rows, next } = cut(
    await db
      .select({
        id: labResults.id,
        key,
        patientId: labResults.patientId,
        withheld: careLinks.withheld,
      })
      .from(labResults)
      .leftJoin(careLinks, link)
      .where(and(where, after))
      .orderBy(...order)
      .limit(limit),
  );

  // The search only picks ids. What is shown of them is decided by the reader, for each record.
  const ids = rows.map(({ id }) => id);
  const results = new Map<string, LabResult>();
  for (const [patientId, withheld] of new Map(
    rows.map((row) => [row.patientId, row.withheld ?? []]),
  )) {
    for (const result of await readResultsById(
      db,
      { caller, practiceId, patientId, withheld },
      ids,
    ))
      results.set(result.id, result);
  }
  return {
    ...only(
      await db.select({ total: count() }).from(labResults).leftJoin(careLinks, link).where(where),
    ),
    resources: ids.flatMap((id) => results.get(id) ?? []).map(toObservation),
    next,
    omissions: (await withholdsLabs(call))
      ? [
          'A patient in this search withholds lab results. Only those that this practice added are included.',
        ]
      : [],
    shown: [...results.values()],
  };
}
