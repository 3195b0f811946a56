import type { RelatedPerson } from '@medplum/fhirtypes';
import { and, inArray, isNull, ne, or, sql } from 'drizzle-orm';
import { PROXY_ROLES, PROXY_STATUSES } from '@core/people/proxy';
import type { Proxy } from '@core/record/family/family';
import { proxies } from '@server/db/schema/family';
import { csvTable } from '@server/modules/record/kind/csv-table';
import { ofPatient } from '@server/modules/record/kind/fhir-elements';
import type { Exported, Joining, Kind, Unjoining } from '@server/modules/record/kind/kind';
import { moveRows } from '@server/modules/record/kind/patient-rows';
import { entriesIn, leavingRows, returnRows } from '@server/modules/record/kind/unjoining';
import { endAccess, guardiansAt } from './end-access';
import { readProxies } from './read-proxies';

/** The chart's guardians were granted less than the joined record holds, so each must be granted it anew. */
async function join(joining: Joining): Promise<void> {
  const { db, chart, record, unprovenEmails, now } = joining;
  await endAccess(db, guardiansAt(chart), { as: 'named' }, now);
  // Someone who was removed from the record does not come back with a second chart.
  const known = db
    .select({ email: proxies.email })
    .from(proxies)
    .where(guardiansAt({ ...chart, patientId: record.patientId }));
  // Even with no access, a named guardian is sent the child's forms to sign.
  const isUnproven = and(inArray(proxies.email, unprovenEmails), isNull(proxies.accountId));
  await moveRows(joining, proxies, sql`not (${or(inArray(proxies.email, known), isUnproven)})`);
}

/** A guardian who goes back with the chart may since have been granted the other person's record. */
async function unjoin(unjoining: Unjoining): Promise<void> {
  await endAccess(unjoining.db, leavingRows(unjoining, proxies), { as: 'named' }, unjoining.now);
  await returnRows(unjoining, proxies);
}

function toExport(people: Proxy[]): Exported {
  const table = csvTable(people, {
    Name: ({ name }) => name,
    Role: ({ role }) => PROXY_ROLES[role],
    Relation: ({ relation }) => relation,
    Email: ({ email }) => email,
    Status: ({ status }) => PROXY_STATUSES[status],
    Since: ({ since }) => since,
    Practice: ({ practiceName }) => practiceName,
  });
  return { tables: people.length > 0 ? { 'guardians-and-carers.csv': table } : {} };
}

function toRelatedPerson(patientId: string, person: Proxy): RelatedPerson {
  return {
    resourceType: 'RelatedPerson',
    id: person.id,
    active: person.status !== 'ended',
    patient: ofPatient(patientId),
    relationship: [{ text: PROXY_ROLES[person.role] }, { text: person.relation }],
    name: [{ text: person.name }],
    telecom: [{ system: 'email', value: person.email }],
  };
}

/** A carer belongs to no practice, and so stays with the patient's own record. */
export const familyKind = {
  owner: 'practice',
  root: proxies,
  tables: [proxies],
  routes: [],
  rowIds: {},
  isHeldBy: null,
  join,
  entries: entriesIn(proxies, {
    what: 'Guardian',
    name: proxies.name,
    date: proxies.createdAt,
    where: ne(proxies.status, 'ended'),
  }),
  unjoin,
  async close({ db, scope: { patientId }, practiceId, now }): Promise<void> {
    // Access to a deleted record is only paused, since its patient can restore it.
    if (practiceId)
      await endAccess(db, guardiansAt({ patientId, practiceId }), { as: 'named' }, now);
  },
  read: ({ db, scope, now }) => readProxies(db, scope, now),
  omissions: () => [],
  toExport,
  toFhir: (people, { scope }) => people.map((person) => toRelatedPerson(scope.patientId, person)),
  changes: null,
  timeline: null,
} satisfies Kind<Proxy[]>;
