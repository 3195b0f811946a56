import { caller, page, pool, statement, type Handler } from './statements';

const IN_WEEK = `v.practice_id = $1 and branch_id = $2 and date between $3 and $4 and v.status <> 'cancelled'`;

const visits = statement(
  `select v.id, date as "appointmentDate", start_time as "startTime", end_time as "endTime", time_zone as "timeZone",
     starts_at as "startsAt", ends_at as "endsAt", v.status, provider_id as "providerId", display_name as "providerName",
     branch_id as "branchId", b.name as "branchName", v.version, patient_id as "patientId", copy_of is not null as "isReadOnly",
     visit_type_id, t.name as type_name, colour, v.price_cents, currency, v.buffer_minutes, v.is_video, series_id, online_booking_id,
     first_name, middle_name, last_name, gender, birth_date
   from appointments v join patients p on p.id = patient_id join branches b on b.id = branch_id
   join memberships m on m.id = provider_id join accounts a on a.id = m.account_id
   join practices c on c.id = v.practice_id left join visit_types t on t.id = visit_type_id
   where ${IN_WEEK} order by starts_at, provider_id, v.id limit 100`,
);
const total = statement(`select count(*) from appointments v where ${IN_WEEK}`);
const relationships = statement(
  `select patient_id, answers ->> 'relationship' as relationship
   from sections s join section_revisions r on section_id = s.id and r.version = s.version
   where key = 'social-history' and patient_id = any((select $1::uuid[])::uuid[])`,
);
const owed = statement(
  `select patient_id from form_requests
   where practice_id = $1 and patient_id = any((select $2::uuid[])::uuid[]) and sent_at is not null and closed_at is null`,
);

export const week: Handler = async ({ query }) => {
  const values = [
    caller.practiceId,
    ...['branchId', 'startDate', 'endDate'].map((name) => query.get(name)),
  ];
  const rows = await visits(pool, values);
  const found = await relationships(pool, [rows.map(({ patientId }) => patientId)]);
  const statuses = new Map(found.map((row) => [row.patient_id, row.relationship]));
  const open = rows.filter(({ status }) => status === 'booked').map(({ patientId }) => patientId);
  const requests = open.length > 0 ? await owed(pool, [caller.practiceId, open]) : [];
  const data = rows.map((row) => ({
    id: row.id,
    appointmentDate: row.appointmentDate,
    startTime: row.startTime,
    endTime: row.endTime,
    timeZone: row.timeZone,
    startsAt: row.startsAt.toISOString(),
    endsAt: row.endsAt.toISOString(),
    status: row.status,
    providerId: row.providerId,
    providerName: row.providerName,
    branchId: row.branchId,
    branchName: row.branchName,
    visitTypeId: row.visit_type_id,
    visitTypeName: row.type_name,
    colour: row.colour,
    priceCents: row.price_cents,
    currency: row.currency,
    bufferMinutes: row.buffer_minutes,
    isVideo: row.is_video,
    meetingUrl: null,
    seriesId: row.series_id,
    formsOwed: requests.filter((each) => each.patient_id === row.patientId).length,
    isBookedOnline: row.online_booking_id !== null,
    cancellation: null,
    version: row.version,
    patientId: row.patientId,
    isReadOnly: row.isReadOnly,
    patientInfo: {
      firstName: row.first_name,
      middleName: row.middle_name,
      lastName: row.last_name,
      gender: row.gender,
      dob: row.birth_date,
      maritalStatus: statuses.get(row.patientId) ?? null,
    },
  }));
  return page(data, rows.length < 100 ? rows.length : (await total(pool, values))[0].count, 100);
};
