// What a working day reads, beside the charts: hours, notes in progress and bills. It reads `provider`.

const FEE = 12_000;
const LINES = JSON.stringify([
  {
    description: 'Follow-up visit',
    quantity: 1,
    unitAmount: FEE,
    discountPercent: 0,
    discountAmount: 0,
    taxPercent: 0,
    procedureCode: null,
    feeId: null,
    subtotal: FEE,
    discount: 0,
    tax: 0,
    total: FEE,
  },
]);

export const DAY = [
  `insert into working_hours (provider_id, branch_id, weekday, start_time, end_time)
   select id, branch_id, weekday, '09:00', '17:00' from provider, generate_series(1, 5) weekday`,
  // The visits of the last two days have a note that is not yet signed.
  `insert into notes (practice_id, patient_id, version, author_id, author_name, created_at, date, appointment_id, subjective, objective, assessment, plan)
   select practice_id, patient_id, 1, booked_by, 'Fictional Provider', starts_at, date, id, 'Feels better.', '', '', ''
   from appointments where status = 'completed' and date >= current_date - 2`,
  // Those of the last year were billed, and nine in ten were paid.
  `insert into patient_invoices (practice_id, patient_id, number, issued_on, lines, total, visit_id, provider_id, service_date, author_name, created_at)
   select practice_id, patient_id, row_number() over (order by starts_at), date, '${LINES}', ${FEE}, id, provider_id, date, 'Fictional Provider', ends_at
   from appointments where status = 'completed' and date > current_date - 365 order by starts_at`,
  `insert into ledger_entries (practice_id, patient_id, kind, amount, applied, invoice_id, method, date, recorded_at)
   select practice_id, patient_id, kind, sign * total, sign * total, id, method, issued_on, created_at
   from patient_invoices, (values ('charge', 1, null), ('payment', -1, 'card')) entry(kind, sign, method)
   where sign = 1 or number % 10 <> 0 order by number, kind`,
];
