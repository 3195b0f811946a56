import writeExcelFile from 'write-excel-file/node';
import { describe, expect, it } from 'vitest';
import { allergiesTable } from '@core/chart/move-in/tables/allergies';
import { appointmentsTable } from '@core/chart/move-in/tables/appointments';
import { balancesTable } from '@core/chart/move-in/tables/balances';
import { medicationsTable } from '@core/chart/move-in/tables/medications';
import { notesTable } from '@core/chart/move-in/tables/notes';
import { problemsTable } from '@core/chart/move-in/tables/problems';
import { readPatientList, readRows, TODAY } from '../../support/tables';

const CALENDAR = {
  providers: [
    { id: 'imani', name: 'Imani Okafor' },
    { id: 'sam', name: 'Sam Okafor' },
  ],
  branches: [{ id: 'main', name: 'Main', timeZone: 'America/Chicago' }],
  types: [],
  today: TODAY,
};
const visits = (file: string, choices = {}) =>
  readRows('appointments', appointmentsTable(CALENDAR), file, { choices });
const medications = (file: string) => readRows('medications', medicationsTable(TODAY), file);
const allergies = (file: string) => readRows('allergies', allergiesTable(TODAY), file);
const problems = (file: string) => readRows('problems', problemsTable(TODAY), file);
const balances = (file: string) => readRows('balances', balancesTable('USD', TODAY), file);

describe('patients', () => {
  it('keep each cell that has no home, and their id as text', async () => {
    const { good } = await readPatientList(
      'Client ID,MRN,First,Last,DOB,Email,Phone,Notes,\n007,A9,Ann,Lee,1980-01-02,nope,608-555-0142 x3,"Two\nlines",loose',
    );
    expect(good).toMatchObject([{ oldId: '007', person: { email: null, phone: '6085550142' } }]);
    expect(good[0]?.fields).toEqual([
      { label: 'MRN', text: 'A9' },
      { label: 'Email', text: 'nope' },
      { label: 'Phone', text: '608-555-0142 x3' },
      { label: 'Notes', text: 'Two\nlines' },
      { label: 'Column 9', text: 'loose' },
    ]);
  });

  it('are read from a workbook', async () => {
    const rows = [['Our clients'], ['ID', 'Name', 'DOB'], ['007', 'Ann Lee', '1980-01-02']];
    const file = await writeExcelFile(
      rows.map((row) => row.map((value) => ({ value }))),
    ).toBuffer();
    expect((await readPatientList(file)).good).toMatchObject([{ oldId: '007', row: 3 }]);
  });
});

it('never takes a bare ID for the patient’s, until a person says so', async () => {
  const file = 'ID,Allergen\n7,Latex';
  expect((await allergies(file)).lacks).toHaveLength(1);
  const chosen = await readRows('allergies', allergiesTable(TODAY), file, {
    columns: { 0: 'oldId' },
  });
  expect(chosen.good).toMatchObject([{ who: { oldId: '7' } }]);
});

describe('appointments', () => {
  it.each([
    ['2026-01-15,9:30 AM,', '2026-01-15 09:30 10:00'],
    ['1/15/27,14:00,3 pm', '2027-01-15 14:00 15:00'],
    ['2026-07-15T14:00:00Z,,', '2026-07-15 09:00 09:30'],
    ['2026-01-15T00:30:00-05:00,,2026-01-15T00:45:00-05:00', '2026-01-14 23:30 23:45'],
    ['2026-07-15,10:00 AM EST,11:00 AM EST', '2026-07-15 09:00 10:00'],
    ['2026-01-15 00:00:00,09:00:00,09:20:00', '2026-01-15 09:00 09:20'],
  ])('puts %s on the branch’s clock', async (cells, expected) => {
    const { good } = await visits(
      `Patient ID,Date,Start,End,Provider\n7,${cells},"Okafor, Imani, M.D."`,
    );
    const { date, startTime, endTime, providerId } = good[0]!.entry!;
    expect([`${date} ${startTime} ${endTime}`, providerId]).toEqual([expected, 'imani']);
  });

  it.each(['2026-03-08,2:30,', '2026-01-15,,', '2026-01-15,10:00,9:00', '2026-01-15,10:00 XYZ,'])(
    'leaves out %s',
    async (cells) => {
      const { badRows } = await visits(`Patient ID,Date,Start,End,Provider\n7,${cells},Sam Okafor`);
      expect(badRows).toHaveLength(1);
    },
  );

  it('asks about the order of a date, a provider and a status, and guesses none', async () => {
    const file = 'Patient ID,Date,Time,Provider,Status\n7,03/02/2026,9:00,Dr. Okafor,Parked';
    expect((await visits(file)).open).toHaveLength(3);
    const choices = {
      'order:date': 'day-first',
      'provider:Dr. Okafor': 'text',
      'status:Parked': 'cancelled',
    };
    expect((await visits(file, choices)).good).toMatchObject([
      { entry: null, summary: 'Appointment of Feb 3, 2026, 9:00 AM' },
    ]);
  });
});

it.each([
  ['Status,Stop date', 'Active,', null],
  ['Status,Stop date', 'Active,2025-04-01', '2025-04-01'],
  ['Status,Stop date', 'Discontinued,2025-04-01', '2025-04-01'],
  ['Discontinued', '2025-04-01', '2025-04-01'],
  ['Discontinued', 'No', null],
  ['Status,Stop date', 'Discontinued,', 'text'],
  ['Status,Stop date', 'Stopped,2027-01-01', 'text'],
  ['Active', '0', 'text'],
  ['Discontinued', 'Yes', 'text'],
  ['Reason for stopping', 'Cough', 'text'],
  ['End date', 'last spring', 'text'],
  ['Comment', 'Stopped by cardiology', 'text'],
])('takes a medication with %s of %s as stopped on %s', async (headings, cells, expected) => {
  const { good } = await medications(`Patient ID,Medication,${headings}\n7,Lisinopril,${cells}`);
  expect(good.map(({ entry }) => entry ?? 'text')).toMatchObject([
    expected === 'text' ? expected : { medication: { stoppedOn: expected } },
  ]);
});

it('takes no denial for an allergy, and loses no allergy beside one', async () => {
  const names = ['No known allergies', 'NKDA', 'None', 'Unknown', 'NKDA; shellfish', 'Penicillin'];
  const { good, badRows } = await allergies(
    `Patient ID,Allergy\n${names.map((name) => `7,${name}`).join('\n')}`,
  );
  expect(good.map(({ summary }) => summary)).toEqual(['shellfish', 'Penicillin']);
  expect(badRows).toHaveLength(4);
});

it.each([
  ['120', 12_000],
  ['"$1,234.50"', 123_450],
  ['"1.234,50"', 123_450],
  ['12.5000', 1250],
  ['-25.00', -2500],
  ['($25.00)', -2500],
  ['$(25.00)', -2500],
  ['-$25', -2500],
  ['25.00 CR', -2500],
  ['25.00-', -2500],
  ['1.234', undefined],
  ['€25', undefined],
  ['(-25)', undefined],
  ['0.00', undefined],
])('reads a balance of %s', async (cell, amount) => {
  expect((await balances(`Patient ID,Balance\n7,${cell}`)).good[0]?.entry?.amount).toBe(amount);
});

describe('an id on several rows', () => {
  it('makes no chart if they are different people, and one if they are the same', async () => {
    const { good, badRows } = await readPatientList(
      `Account number,Name,DOB,Insurance
7,Ann Lee,1980-01-02,
8,Cy Ray,1970-01-01,First Mutual
7,Bo Lee,2015-03-04,
8,CY RAY,1970-01-01,Second Mutual`,
    );
    expect(good).toMatchObject([{ row: 3 }]);
    expect(badRows).toEqual([
      { row: 2, reason: expect.stringContaining('Row 4 has the id 7 too. That is someone else') },
      { row: 4, reason: expect.stringContaining('Row 2 has the id 7 too. That is someone else') },
      { row: 5, reason: 'Row 3 has the id 8 too, and only that row is taken' },
    ]);
  });

  it('gives no opening balance, since one open invoice is not what is owed', async () => {
    const { good, badRows } = await balances('Patient ID,Amount\n7,90\n8,20\n7,90');
    expect(good).toMatchObject([{ who: { oldId: '8' } }]);
    expect(badRows.map(({ row }) => row)).toEqual([2, 4]);
  });
});

it('reads an id without the decimals that a program gave it', async () => {
  const { good } = await allergies('Patient ID,Allergen\n1042.0,Egg\n1042.1,Egg\n007,Egg');
  expect(good.map(({ who }) => who.oldId)).toEqual(['1042', '1042.1', '007']);
});

it('takes no dose that a spreadsheet has damaged, and keeps it with its unit as text', async () => {
  const { good } = await medications('Patient ID,Medication,Dose,Unit\n7,Vitamin D,5.00E+04,IU');
  expect(good).toMatchObject([
    { entry: { medication: { dose: null } }, fields: [{ text: '5.00E+04' }, { text: 'IU' }] },
  ]);
});

it('keeps a note’s lines, date and author', async () => {
  const file =
    'Patient ID,Date,Author,Note\r\n7,2024-05-06,"Dr. Old, MD","Doing well.\r\n\r\n- Recheck"';
  expect((await readRows('notes', notesTable, file)).good[0]?.entry).toMatchObject({
    date: '2024-05-06',
    authorName: 'Dr. Old, MD',
    subjective: 'Doing well.\n\n- Recheck',
  });
});

describe('OpenEMR’s export', () => {
  it('has its patients known by pid, and not by id', async () => {
    const { layout, good } = await readPatientList(
      'id,title,fname,lname,DOB,phone_home,status,sex,pubpid,pid\n1,Ms.,Ann,Lee,1980-01-02,,single,Female,A1,42',
    );
    expect(layout).toContain('OpenEMR');
    expect(good).toMatchObject([{ oldId: '42', person: { lastName: 'Lee', sex: 'female' } }]);
  });

  it('has one list for three sorts of entry', async () => {
    const file = `id,type,title,begdate,enddate,diagnosis,activity,pid,reaction,severity_al
1,allergy,penicillin,,,,1,42,hives,moderate_to_severe
2,medical_problem,Diabetes,2019-03-14 00:00:00,0000-00-00 00:00:00,ICD10:E11.9,1,42,,
3,medication,Metformin,2019-03-14 00:00:00,2020-01-05 00:00:00,,1,42,,`;
    const read = await Promise.all([allergies(file), problems(file), medications(file)]);
    expect(read.map(({ good }) => good.map(({ summary }) => summary))).toEqual([
      ['penicillin (hives, severe)'],
      ['Diabetes (E11.9), active'],
      ['Metformin (stopped)'],
    ]);
  });

  it('has signs for an appointment’s status, and numbers for providers', async () => {
    const file =
      'pc_eid,pc_aid,pc_pid,pc_eventDate,pc_startTime,pc_endTime,pc_apptstatus\n1,5,42,2025-06-02,09:00:00,09:15:00,?';
    expect((await visits(file, { 'provider:5': 'sam' })).good).toMatchObject([
      { entry: { status: 'no-show', providerId: 'sam', endTime: '09:15' } },
    ]);
  });
});
