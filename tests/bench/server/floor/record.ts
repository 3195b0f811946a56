import { caller, page, pool, statement, type Handler } from './statements';

export const RESULTS = `
  select r.id, patient_id as "patientId", date, r.name, value, unit, reference_range as "referenceRange", lab_flag as "labFlag", loinc,
    collected_at as "collectedAt", specimen, lab, accession, status, number, comparator, low, high, flag, critical, r.version,
    supersedes_id as "supersedesId", import_id as "importId", r.created_at as "createdAt", updated_at as "updatedAt",
    author_name as author, p.name as "isOwn", null as "outOfRange"
  from lab_results r left join practices p on p.id = source_practice_id where patient_id = $1 and retired_at is null`;

/** In place, which is the quickest. */
export function finishResults(rows: Awaited<ReturnType<typeof resultPage>>) {
  for (const row of rows) {
    row.author = { name: row.author, source: 'practice', practiceName: row.isOwn };
    row.isOwn = true;
    row.outOfRange = row.flag !== 'normal';
    row.createdAt = row.createdAt.toISOString();
    row.updatedAt = row.updatedAt.toISOString();
  }
  return rows;
}

const resultPage = statement(
  `${RESULTS} order by date desc, coalesce(collected_at, '-infinity') desc, lower(r.name), r.created_at desc, r.id desc limit 20`,
);
const resultCount = statement(
  'select count(*) from lab_results where patient_id = $1 and retired_at is null',
);

export const labs: Handler = async ({ patientId }) => {
  const rows = await resultPage(pool, [patientId]);
  const [{ count }] = await resultCount(pool, [patientId]);
  return { ...page(finishResults(rows), count, 20), withheld: false };
};

const days = statement(
  `select day, count(*), sum(coalesce(counted, value)) from metric_values
   where patient_id = $1 and metric = $2 and day between $3 and $4 and entered_in_error_at is null
   group by day order by day`,
);

export const steps: Handler = async ({ patientId, body }) => {
  const { metricCode, startDate, endDate } = body as Record<string, string>;
  const rows = await days(pool, [patientId, metricCode, startDate, endDate]);
  const data = rows.map(({ day, count, sum }) => ({
    patientId,
    metricId: 1,
    metricCode,
    unit: 'count',
    startDate: day,
    count,
    offScaleCount: 0,
    days: 1,
    valueIntData: { sum: Math.round(sum) },
    valueFloatData: { sum },
    valueTextData: null,
    valueJsonData: null,
    target: null,
  }));
  return { data, totalIntervals: data.length, withheld: false };
};

const insertValues = statement(
  `insert into metric_values (id, patient_id, metric, source, device, value, counted, day, local_start, started_at, ended_at,
     is_instant_known, fingerprint, author_id, author_name, source_practice_id, created_at)
   select id, $1, "metricCode", "healthProviderCode", device, "valueInt", "valueInt", "startDate"::date, "startDate", "startDate",
     "endDate", true, id, $2, $3, $4, now()
   from (select gen_random_uuid() id, * from json_to_recordset($5) as given(
     "metricCode" text, "healthProviderCode" text, device text, "valueInt" float8, "startDate" timestamptz, "endDate" timestamptz)) r`,
);

/** As one JSON parameter, which is quicker than an array for each column. */
export const ingest: Handler = async ({ patientId, body }) => {
  const { bulkData } = body as { bulkData: unknown[] };
  const { accountId, name, practiceId } = caller;
  await insertValues(pool, [patientId, accountId, name, practiceId, JSON.stringify(bulkData)]);
  return { added: bulkData.length, repeated: 0 };
};

export const latestSections = statement(
  `select s.id, key, s.version, answers, is_onboarding as "isOnboarding", p.name as "practiceName"
   from sections s join section_revisions r on section_id = s.id and r.version = s.version
   left join practices p on p.id = source_practice_id where patient_id = $1 and key = any((select $2::text[])::text[])`,
);
const lock = statement('select from patients where id = $1 for no key update');
const revise = statement(
  `with section as (update sections set version = $2 where id = $1)
   insert into section_revisions (section_id, version, schema_version, answers, is_onboarding, author_id, author_name, source_practice_id, saved_at)
   values ($1, $2, 1, $3, false, $4, $5, $6, $7)`,
);
const dropDraft = statement(
  `delete from section_drafts where patient_id = $1 and key = 'social-history' and author_id = $2`,
);

export const saveSection: Handler = async ({ patientId, body }) => {
  const client = await pool.connect();
  try {
    await client.query('begin');
    await lock(client, [patientId]);
    const [current] = await latestSections(client, [patientId, ['social-history']]);
    const { id, isOnboarding, practiceName } = current;
    const [answers, version, updatedAt] = [
      { ...current.answers, ...(body as object) },
      current.version + 1,
      new Date(),
    ];
    await revise(client, [
      id,
      version,
      answers,
      caller.accountId,
      caller.name,
      caller.practiceId,
      updatedAt,
    ]);
    await dropDraft(client, [patientId, caller.accountId]);
    await client.query('commit');
    const updatedBy = { name: caller.name, source: 'practice', practiceName };
    return {
      ...answers,
      patientId,
      withheld: false,
      id,
      version,
      isOnboarding,
      updatedAt,
      updatedBy,
    };
  } finally {
    client.release();
  }
};
