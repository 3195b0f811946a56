import { SECTION_KEYS } from '@core/contract/parts';
import { parseSearch } from '@core/people/search';
import { allergyStatusOf } from '@core/record/intake/medical-history';
import { latestSections } from './record';
import { caller, page, pool, statement, type Handler } from './statements';

const SUMMARY = `
  p.id as "patientId", first_name as "firstName", middle_name as "middleName", last_name as "lastName",
  birth_date as "birthDate", gender, gender_other as "genderOther", sex, p.email, phone,
  preferred_name as "preferredName", pronouns, withheld, tags, since as "addedAt",
  case when archived_at is not null then 'archived' when copy_of is not null then 'ended' when deleted_at is not null then 'deleted'
    when (select true from patient_accounts where patient_id = p.id limit 1) then 'active'
    when exists (select from invitations where patient_id = p.id and status = 'open' and expires_at > now()) then 'invited'
    else 'no-login' end as status,
  (select count(*) from sections where patient_id = p.id and key <> all(withheld)) as "sectionsCompleted",
  ${SECTION_KEYS.length} as "sectionsAsked"`;

const LINKED = `from care_links l join patients p on p.id = l.patient_id where practice_id = $1 and l.status = 'active'`;

function searching(condition: string) {
  return statement(
    `select ${SUMMARY}, count(*) over () ${LINKED} and ${condition} order by count(*) over (), last_name_key, first_name_key, p.id::text limit 21`,
  );
}

const BY_WORD_COUNT = [
  searching('birth_date = $2'),
  searching('search_text like $2'),
  searching('search_text like $2 and search_text like $3'),
];

export const search: Handler = async ({ body }) => {
  const { words, birthDate } = parseSearch((body as { search: string }).search);
  const values = [
    caller.practiceId,
    ...(birthDate ? [birthDate] : words.map((word) => `%${word}%`)),
  ];
  const rows = await BY_WORD_COUNT[words.length]!(pool, values);
  const count = rows[0]?.count ?? 0;
  for (const row of rows) row.count = undefined;
  if (count <= 20) return page(rows, count, 20);

  const { lastName, firstName, patientId } = rows[19];
  const keys = [lastName.toLowerCase(), firstName.toLowerCase(), patientId];
  const token = Buffer.from(JSON.stringify({ order: 'lastName asc', page: 2, keys }));
  return { ...page(rows.slice(0, 20), count, 20), nextPageToken: token.toString('base64url') };
};

const detail = statement(
  `select ${SUMMARY}, deleted_at as "deletedAt", null as "sharingEndedAt",
     (select json_build_object('email', email) from invitations where patient_id = p.id and status = 'open') as invitation
   ${LINKED} and p.id = $2`,
);
const allergyRows = statement('select * from allergies where patient_id = $1');
const charted = statement(
  `select answer from disagreements where practice_id = $1 and patient_id = $2 and dismissed_at is null`,
);

export const chart: Handler = async ({ patientId }) => {
  const [[patient], [{ answers }], others] = await Promise.all([
    detail(pool, [caller.practiceId, patientId]),
    latestSections(pool, [patientId, ['medical-history']]),
    charted(pool, [caller.practiceId, patientId]),
    allergyRows(pool, [patientId]),
  ]);
  const allergies = [answers.allergies, ...others.map(({ answer }) => answer.allergies)].join('\n');
  const status = allergyStatusOf({ ...answers, allergies });
  return { ...patient, allergies: status, earlierCopies: [], replacedBy: null };
};
