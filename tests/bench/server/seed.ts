// One fictional practice, four years old. Written in SQL, since millions of rows through the API take hours.
import { faker } from '@faker-js/faker';
import { sql } from 'drizzle-orm';
import { SECTIONS } from '@core/record/intake/all-sections';
import { withoutReferences, withoutTriggers } from '@server/backup/tables';
import { only, rowsOf, type Database } from '@server/db/database';
import { accounts } from '@server/db/schema/accounts';
import { createPractice } from '@server/modules/practice/details/create-practice';
import { EMBEDDED_ISSUER } from '@server/services/identity/id-token';
import { ANSWERS } from '../../support/answers';
import { DAY } from './seed-day';
import { LISTS } from './seed-lists';

/** Multiples of 5,000 patients, 250,000 results, 1 million metric values and 50,000 visits. */
const SIZES = { usual: 1, large: 10 };

export type Size = keyof typeof SIZES;

const PROFILE = {
  practiceName: 'Fictional Benchmark Clinic',
  practiceEmail: 'desk@bench.example',
  address: 'Suite 4',
  street: '12 Elm Street',
  city: 'Madison',
  state: 'WI',
  zip: '53703',
  primaryPhoneNumber: '6085550100',
  faxNumber: null,
  timeZone: 'UTC',
};

export const TESTS = `values
  ('TSH', 'mIU/L', 0.4, 4.0), ('Free T4', 'ng/dL', 0.8, 1.8), ('Ferritin', 'ng/mL', 15, 150),
  ('Hemoglobin', 'g/dL', 12, 15.5), ('Glucose', 'mg/dL', 70, 99), ('Creatinine', 'mg/dL', 0.6, 1.1),
  ('Sodium', 'mmol/L', 135, 145), ('Potassium', 'mmol/L', 3.5, 5.1), ('ALT', 'U/L', 7, 35),
  ('Vitamin D', 'ng/mL', 30, 100)`;

const quoted = (value: unknown) => `'${JSON.stringify(value).replaceAll("'", "''")}'::jsonb`;

function namesFrom(make: () => string) {
  const names = [...new Set(Array.from({ length: 20_000 }, make))].filter((name) =>
    /^[a-z]+$/i.test(name),
  );
  return `(${quoted(names)} ->> floor(random() * ${names.length})::int)`;
}

/** Two branches and eight providers for each 5,000 patients, three in five of whom have a login. */
function people(times: number) {
  faker.seed(1);
  return [
    `insert into branches (practice_id, name, address, street, city, state, zip, primary_phone_number, time_zone, created_at)
     select practice_id, 'Branch ' || n, address, street, city, state, zip, primary_phone_number, time_zone, created_at
     from branches, generate_series(2, ${2 * times}) n`,
    `create temporary table provider on commit drop as
     select gen_random_uuid() id, gen_random_uuid() account_id, b.id branch_id, b.practice_id, (row_number() over ())::int n
     from branches b, generate_series(1, 4)`,
    `insert into accounts (id, issuer, subject, email, display_name, created_at)
     select account_id, '${EMBEDDED_ISSUER}', account_id, 'provider' || n || '@bench.example', 'Fictional Provider ' || n, now() from provider`,
    `insert into memberships (id, practice_id, account_id, role_id, status, created_at)
     select id, practice_id, account_id, (select id from roles where is_owner), 'active', now() from provider`,
    `insert into provider_profiles (account_id, first_name, last_name) select id, 'Fictional', 'Provider' from accounts`,
    'insert into membership_branches select id, branch_id from provider',
    `create temporary table person on commit drop as
     select gen_random_uuid() id, n, ${namesFrom(() => faker.person.firstName())} first_name,
       ${namesFrom(() => faker.person.lastName())} last_name, date '1940-01-01' + (random() * 24000)::int birth_date,
       (2000000000 + random() * 7999999999)::bigint::text phone, 'p' || n || '@bench.example' email,
       date_trunc('second', now() - (1 - n / ${5000 * times}.0) * interval '1460 days') since,
       case when n % 5 < 3 then gen_random_uuid() end account_id,
       (select id from practices) practice_id, (select account_id from provider where n = 1) author_id
     from generate_series(1, ${5000 * times}) n`,
    `insert into patients (id, first_name, last_name, birth_date, gender, email, phone, search_text, last_name_key, first_name_key, created_at)
     select id, first_name, last_name, birth_date, 'female', email, phone,
       lower(concat_ws(' ', first_name, last_name, email, phone)), lower(last_name), lower(first_name), since from person`,
    `insert into care_links (practice_id, patient_id, status, since) select practice_id, id, 'active', since from person`,
    `insert into accounts (id, issuer, subject, email, display_name, created_at)
     select account_id, '${EMBEDDED_ISSUER}', account_id, email, first_name || ' ' || last_name, since from person where account_id is not null`,
    `insert into patient_accounts select id, account_id, 'self', since from person where account_id is not null`,
  ];
}

/** Four in five have finished the intake. The others have saved three sections. */
function intakes() {
  const answers = Object.fromEntries(
    Object.values(SECTIONS).map(({ key, empty }) => [
      key,
      { ...empty, ...Object.entries(ANSWERS).find(([path]) => path.endsWith(key))?.[1] },
    ]),
  );
  return [
    `insert into sections (patient_id, key, version)
     select id, key, 1 from person, jsonb_object_keys(${quoted(answers)}) key
     where n % 5 <> 4 or key in ('general-information', 'medical-history', 'social-history') order by n`,
    `insert into section_revisions (section_id, version, schema_version, answers, is_onboarding, author_id, author_name, source_practice_id, saved_at)
     select s.id, 1, 1, ${quoted(answers)} -> s.key, false, author_id, 'Fictional Provider 1', practice_id, since
     from sections s join person p on p.id = s.patient_id order by n`,
  ];
}

/** Five draws of ten tests each, stored in order of time. All but the last three days' are reviewed. */
const LABS = [
  `create temporary table draw on commit drop as
   select person.*, date_trunc('second', now() - (k + random()) * interval '292 days') as at from person, generate_series(0, 4) k`,
  `insert into lab_results (patient_id, date, name, value, unit, reference_range, number, low, high, flag, critical, author_id, author_name, source_practice_id, created_at, updated_at)
   select id, at::date, name, number, unit, low || '-' || high, number, low, high,
     case when number > high then 'high' when number < low then 'low' else 'normal' end,
     number > high and hashtext(id || name || at) % 100 = 0,
     author_id, 'Fictional Provider 1', practice_id, at, at
   from (select *, round((low + (high - low) * (random() * 1.2 - 0.1))::numeric, 1) number
         from draw, (${TESTS}) test(name, unit, low, high)) drawn order by drawn.at`,
  `insert into lab_reviews (practice_id, result_id, result_version, result, reviewer_id, reviewer_name, reviewed_at)
   select source_practice_id, id, 1, jsonb_build_object('date', date, 'name', name, 'value', value, 'flag', flag), author_id, author_name, created_at
   from lab_results where created_at < now() - interval '3 days'`,
];

/** One patient in ten has imported 500 days of four metrics. */
const METRICS = `
  insert into metric_values (id, patient_id, metric, source, value, counted, day, started_at, ended_at, is_instant_known, fingerprint, author_id, author_name, source_practice_id, created_at)
  select gen_random_uuid(), id, metric, 'fitbit', value, case when is_amount then value end, day, day, day, false, gen_random_uuid(), author_id, 'Fictional Provider 1', practice_id, now()
  from (select * from person where n % 10 = 0) wearer, lateral (
    select metric, is_amount, current_date - back as day, round(typical * (0.8 + 0.4 * random())) as value
    from (values ('steps', 8000, true), ('sleep', 420, true), ('resting-heart-rate', 62, false), ('hrv', 45, false)) m(metric, typical, is_amount),
      generate_series(1, 500) back where wearer.n > 0 order by 1, 3
  ) reading`;

/** Each provider's 6,250 visits run from four years ago to four weeks ahead. */
function visits(times: number) {
  return `
    insert into appointments (practice_id, branch_id, provider_id, patient_id, date, start_time, end_time, starts_at, ends_at, status, booked_by, reminded_at, created_at, updated_at)
    select slot.practice_id, branch_id, slot.id, person.id, at::date, to_char(at, 'HH24:MI'), to_char(at + interval '30 minutes', 'HH24:MI'), at, at + interval '30 minutes',
      case when k % 20 = 0 then 'cancelled' when at > now() then 'booked' when k % 20 = 1 then 'no-show' else 'completed' end,
      slot.account_id, now(), at - interval '30 days', case when at > now() then at - interval '30 days' else at end
    from (select provider.*, k, (current_date - 1460 + k * 1488 / 6250 + (9 + k % 8) * interval '1 hour')::timestamptz as at,
            1 + floor(random() * ${5000 * times})::int patient from provider, generate_series(1, 6250) k) slot
    join person on person.n = slot.patient order by slot.at`;
}

/** Building an index afterwards is several times quicker than keeping it up row by row. */
async function withoutIndexes(db: Database, load: () => Promise<void>) {
  const indexes = await rowsOf<{ name: string; definition: string }>(
    db,
    sql`select indexname as name, indexdef as definition from pg_indexes
        where schemaname = 'public' and indexname not in (select conname from pg_constraint)`,
  );
  for (const { name } of indexes) await db.execute(sql`drop index ${sql.identifier(name)}`);
  await load();
  for (const { definition } of indexes) await db.execute(sql.raw(definition));
}

/** Into a migrated database that is empty. */
export function seed(outer: Database, size: Size): Promise<void> {
  const times = SIZES[size];
  const steps = [...people(times), ...intakes(), ...LABS, METRICS, visits(times), ...LISTS, ...DAY];
  return outer.transaction(async (db) => {
    const createdAt = new Date();
    const owner = {
      issuer: EMBEDDED_ISSUER,
      subject: 'owner',
      email: 'owner@bench.example',
      createdAt,
    };
    const created = await db
      .insert(accounts)
      .values({ ...owner, displayName: 'Fictional Owner' })
      .returning();
    await createPractice(db, only(created).id, PROFILE, createdAt);
    await db.execute(sql`select setseed(0.5)`);
    const load = async () => {
      for (const step of steps) await db.execute(sql.raw(step));
    };
    await withoutReferences(db, () => withoutTriggers(db, () => withoutIndexes(db, load)));
    // Last, because without indexes and statistics the view compares each result with every other.
    await db.execute(sql`analyze`);
    await db.execute(
      sql`insert into unreviewed_results select practice_id, result_id, patient_id from results_to_review`,
    );
    await db.execute(sql`insert into latest_results select * from latest_of_results`);
    await db.execute(sql`insert into metric_days select * from days_of_readings order by 1, 2, 3`);
  });
}
