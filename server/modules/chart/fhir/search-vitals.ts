import { and, desc, eq, exists, inArray, isNull, lte, or, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { ADULT_AGE, BMI_FROM_AGE, GROWING_DAYS } from '@core/record/vitals/bmi';
import { VITAL_KEYS, VITALS } from '@core/record/vitals/vitals';
import type { Database } from '@server/db/database';
import { careLinks, patients } from '@server/db/schema/patients';
import { metricValues as values } from '@server/db/schema/wearables';
import { baseUrlOf } from '@server/http/fhir';
import type { SearchScope } from '@server/http/scope';
import { isShared } from '@server/http/visible-to';
import { OBSERVATION_CATEGORY } from '@server/modules/record/kind/fhir-elements';
import { LOINC } from '@server/modules/record/labs/fhir';
import { SIGNS, toVitalSigns } from '@server/modules/record/vitals/fhir';
import { isVital, readSetsAt } from '@server/modules/record/vitals/read-vitals';
import { readingsFor } from '@server/modules/record/wearables/visible';
import { OBSERVATION_STATUS, sortKeyOf, type ObservationSource } from './observation-source';
import { inReach, linkOf, type Filters, type SearchCall } from './search-call';
import {
  byDate,
  byId,
  byInstant,
  byPatient,
  byToken,
  conditionOf,
  isAlways,
} from './search-filters';
import { pagingOf } from './search-paging';
import { countMatches } from './search-total';

const CATEGORY = 'vital-signs';

// Any of the records may be a copy, which borrows its readings.
const readings = readingsFor({ isCopy: true });
const heights = alias(readings, 'heights');

/** As `derivedId(id, 'bmi')` gives it. */
const BMI_ID = sql<string>`overlay(overlay(
  left(encode(sha256(convert_to('["' || ${values.id} || '","bmi"]', 'UTF8')), 'hex'), 32)
  placing '8' from 13) placing '8' from 17)::uuid`;

/** What `readingsShownTo` selects, for a statement that joins the care link. */
function isShown(
  { practiceId }: SearchScope,
  table: typeof readings | typeof heights,
): SQL | undefined {
  const isFirst = eq(table.repeatNumber, 0);
  return and(
    isNull(table.enteredInErrorAt),
    practiceId
      ? sql`case when ${isShared('wearables')} then ${isFirst} else ${eq(table.sourcePracticeId, practiceId)} end`
      : isFirst,
  );
}

/** The weights from which `bmiOf` gives a figure. */
function hasBmi({ db, scope }: SearchCall): SQL | undefined {
  const dayAt = (age: number): SQL => sql`${patients.birthDate} + make_interval(years => ${age})`;
  const height = db
    .select({ id: heights.id })
    .from(heights)
    .innerJoin(patients, eq(patients.id, heights.patientId))
    .where(
      and(
        eq(heights.patientId, values.patientId),
        eq(heights.metric, 'height'),
        isShown(scope, heights),
        lte(heights.day, values.day),
        lte(dayAt(BMI_FROM_AGE), values.day),
        or(
          lte(dayAt(ADULT_AGE), heights.day),
          lte(sql`${values.day} - ${heights.day}`, GROWING_DAYS),
        ),
      ),
    );
  return and(eq(values.metric, 'weight'), exists(height));
}

function isMeasuredAs(code: string): SQL {
  const named = VITAL_KEYS.filter((vital) => SIGNS[vital].loinc.includes(code));
  return inArray(
    values.metric,
    named.map((vital) => VITALS[vital].metric),
  );
}

interface Signs {
  id: SQL<string>;
  which: SQL | undefined;
  hasCode: (code: string) => SQL;
}

async function findSigns(
  call: SearchCall,
  { id, which, hasCode }: Signs,
): ReturnType<ObservationSource['find']> {
  const { db, services, scope, query } = call;
  const { patientId, metric, day, startedAt, sourcePracticeId, createdAt } = values;
  const patient = byPatient(db, patientId, baseUrlOf(services));
  const filters: Filters<'Observation'> = {
    _id: byId(id),
    _lastUpdated: byInstant(createdAt),
    patient,
    subject: patient,
    category: byToken(OBSERVATION_CATEGORY, isAlways(CATEGORY)),
    code: byToken(LOINC, hasCode),
    date: byDate(day),
    status: byToken(OBSERVATION_STATUS, isAlways('final')),
  };
  // Of two values of one sign in a set, the later entry stands.
  const sign = [patientId, startedAt, sourcePracticeId, metric];
  const signs = db
    .selectDistinctOn(sign, {
      id: id.as('sign_id'),
      key: sortKeyOf(day, startedAt).as('key'),
      patientId,
      withheld: careLinks.withheld,
    })
    .from(readings)
    .leftJoin(careLinks, linkOf(scope, sql`${patientId}`))
    .where(
      and(
        inReach(scope, sql`${patientId}`),
        isShown(scope, readings),
        isVital,
        which,
        conditionOf(filters, query),
      ),
    )
    .orderBy(...sign, desc(createdAt), desc(values.id))
    .as('signs');
  const { after, order, limit } = pagingOf(query, signs.id, { key: sql`${signs.key}` });
  return {
    matches: await db
      .select()
      .from(signs)
      .where(after)
      .orderBy(...order)
      .limit(limit),
    total: await countMatches(call, db.select().from(signs)),
  };
}

async function momentsOf(db: Database, patientId: string, ids: string[]): Promise<Date[]> {
  const rows = await db
    .selectDistinct({ at: values.startedAt })
    .from(readings)
    .where(
      and(
        eq(values.patientId, patientId),
        isNull(values.enteredInErrorAt),
        isVital,
        or(inArray(values.id, ids), inArray(BMI_ID, ids)),
      ),
    );
  return rows.map(({ at }) => at);
}

/** What was entered by hand. A wearable's readings are no vital signs. */
export const vitalObservations: ObservationSource = {
  category: CATEGORY,
  part: 'wearables',
  omission:
    'A patient in this search withholds wearable data. Only the vital signs that this practice entered are included.',

  async find(call) {
    const taken = await findSigns(call, {
      id: sql`${values.id}`,
      which: undefined,
      hasCode: isMeasuredAs,
    });
    const bmi = await findSigns(call, {
      id: BMI_ID,
      which: hasBmi(call),
      hasCode: isAlways(...SIGNS.bmi.loinc),
    });
    return { total: taken.total + bmi.total, matches: [...taken.matches, ...bmi.matches] };
  },

  async read(db, scope, ids) {
    const moments = await momentsOf(db, scope.patientId, ids);
    return (await readSetsAt(db, { ...scope, isCopy: true }, moments)).flatMap(toVitalSigns);
  },
};
