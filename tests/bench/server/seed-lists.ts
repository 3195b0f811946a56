// The medications, problems and trials of the benchmarks' practice.
import { PRODUCT_NAMES } from '@core/record/drugs/catalogue';

const textArray = (items: string[]) =>
  `(array[${items.map((item) => `'${item.replaceAll("'", "''")}'`).join(', ')}])`;

const pick = (items: string[]) => `${textArray(items)}[1 + floor(random() * ${items.length})::int]`;

const THYROXINE = ['Levothyroxine', 'Synthroid', 'Levothyroxine sodium 50 mcg', 'Levoxyl'];
const OTHERS = PRODUCT_NAMES.filter(({ isOffered }) => isOffered).map(({ text }) => text);

const PROBLEMS = `values
  ('Essential hypertension', 'I10', 0.3), ('Hyperlipidemia', 'E78.5', 0.25), ('Obesity', 'E66.9', 0.2),
  ('Type 2 diabetes', 'E11.9', 0.1), ('Hypothyroidism', 'E03.9', 0.1), ('Prediabetes', 'R73.03', 0.1),
  ('Anxiety', 'F41.9', 0.15), ('Low back pain', 'M54.50', 0.15), ('Asthma', 'J45.909', 0.08)`;

const AUTHORED = `author_id, 'Fictional Provider 1', practice_id, now() - interval '5 years', now() - interval '5 years'`;

/** One in ten takes levothyroxine, and everyone three other things, of which one was stopped. It reads `person`. */
export const LISTS = [
  `insert into medications (patient_id, name, kind, stopped_on, doses, version, author_id, author_name, source_practice_id, created_at, updated_at)
   select id, case when k = 0 then ${pick(THYROXINE)} else ${pick(OTHERS)} end, 'medication', case when k = 3 then since::date end,
     '[{"dose": "1 tablet", "frequency": "Daily", "from": null}]', 1, ${AUTHORED}
   from person, generate_series(0, 3) k where k > 0 or n % 10 = 1 order by n`,
  `insert into problems (patient_id, name, code, status, author_id, author_name, source_practice_id, created_at, updated_at)
   select id, name, code, 'active', ${AUTHORED}
   from person, (${PROBLEMS}) problem(name, code, share) where abs(hashtext(n || code)) % 100 < share * 100 order by n`,
  // One in twenty is in a trial of their TSH, and as many, who wear a tracker, in one of their steps.
  `insert into trials (practice_id, patient_id, title, measure, direction, target_value, started_on, review_on, baseline_days, onset_days, is_shared, author_id, author_name, created_at, version)
   select practice_id, id, 'Levothyroxine', '{"kind": "lab", "code": "tsh", "name": "TSH", "unit": "mIU/L"}'::jsonb, 'down', 2.5, current_date - 400, current_date - 10, 365, 0, false,
     author_id, 'Fictional Provider 1', since, 1
   from person where n % 20 = 1
   union all
   select practice_id, id, 'A daily walk', '{"kind": "metric", "code": "steps", "name": "Steps", "unit": "count"}'::jsonb, 'up', null, current_date - 66, current_date - 10, 56, 0, false,
     author_id, 'Fictional Provider 1', since, 1
   from person where n % 20 = 0`,
];
