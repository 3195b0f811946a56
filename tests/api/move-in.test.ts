import { randomBytes } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { imported } from '@core/care/imported/contract';
import { billing } from '@core/care/invoices/contract';
import { notes } from '@core/care/notes/contract';
import { inbox } from '@core/chart/inbox/contract';
import { merging } from '@core/chart/merging/contract';
import { moveIn } from '@core/chart/move-in/contract';
import { patients } from '@core/chart/patients/contract';
import { careLinks } from '@core/chart/sharing/contract';
import { LIMITS } from '@core/limits';
import { allergies } from '@core/record/allergies/contract';
import { documents } from '@core/record/documents/contract';
import { medications } from '@core/record/intake/medications/contract';
import { problems } from '@core/record/problems/contract';
import { auditEntries } from '@server/db/schema/audit';
import { appointments } from '@server/db/schema/calendar';
import { notifications } from '@server/db/schema/notifications';
import { outbox } from '@server/db/schema/operations';
import { queueReminders } from '@server/modules/care/calendar/reminders';
import { readProposals } from '@server/modules/care/invoices/proposals';
import { workOffImports } from '@server/modules/chart/move-in/work-off';
import { switchBilling } from '@server/modules/practice/subscription/standing';
import { db, services } from '../support/backend';
import { aDocument, aSection } from '../support/ccda';
import { aClinic } from '../support/clinic';
import { aDryRun, afterWork, anImport, undoImport } from '../support/move-in';
import { aPractice, aStaffMember, type Practice } from '../support/people';
import { aZip } from '../support/wearable-files';

const PEOPLE = `Client ID,First name,Last name,DOB,Email,City,Referred by,Alerts
007,Zoë,Bélanger,1979-03-24,zoe@example.com,Madison,=HYPERLINK(1),Falls risk
7,Seán,O’Grady,2017-11-01,sean@example.com,,,
8,=Bad,Date,1980-02-30,,,,`;

const TABLES = {
  appointments: `Client ID,Date,Time,Provider,Status,Reason
007,2026-01-13,9:00 AM,Dr. Imani Okafor,Occurred,Fatigue
007,2026-01-20,9:00 AM,Dr. Imani Okafor,No Show,
7,2026-03-17,9:00 AM,Dr. Imani Okafor,,`,
  medications: `Client ID,Medication,Dose,Status,Start date,End date
007,Lisinopril,10 mg,Discontinued,2020-01-15,2021-06-30
007,Lisinopril,20 mg,Active,2020-01-15,
007,Warfarin,5 mg,Discontinued,,`,
  allergies: 'Client ID,Allergen,Reaction\n007,Penicillin,Hives\n7,No known allergies,\n07,Latex,',
  problems: 'Client ID,Problem,ICD-10,Onset\n007,Hypertension,I10,2019',
  notes: 'Client ID,Date,Author,Note\n007,2024-05-06,Dr. Old,Doing well.',
  balances: 'Client ID,Balance\n007,$120.00\n7,(25.50)',
};
const SOURCES = Object.keys(TABLES) as (keyof typeof TABLES)[];

const pdf = (words: string) => `%PDF-1.4\n% ${words}\n%%EOF\n`;
const remarksOf = ({ rows }: { rows: { remarks: string[] }[] }) =>
  rows.flatMap(({ remarks }) => remarks).join('\n');
const told = async () => [await db.$count(outbox), await db.$count(notifications)];

async function chartsOf({ owner }: Practice) {
  const { data } = await owner.call(patients.queryPatients, { body: {} });
  return Object.fromEntries(data.map(({ firstName, patientId }) => [firstName, { patientId }]));
}

async function owed({ owner }: Practice, { patientId }: { patientId: string }) {
  return (await owner.call(billing.getBalance, { patientId })).owed;
}

describe('a practice that moves in', async () => {
  const clinic = await aClinic();
  const { owner } = clinic;
  const runs: Awaited<ReturnType<typeof anImport>>[] = [];

  it('sees a dry run that changes no chart, and then gets what it showed', async () => {
    const dry = await aDryRun(owner, 'patients', PEOPLE);
    expect(dry).toMatchObject({ status: 'checked', counts: { added: 2, 'left-out': 1 } });
    expect(Object.keys(await chartsOf(clinic))).toEqual(['Ada']);

    const before = await told();
    runs.push(await anImport(owner, 'patients', PEOPLE));
    for (const source of SOURCES) runs.push(await anImport(owner, source, TABLES[source]));
    expect(runs.map(({ counts }) => [counts.added, counts['left-out'] ?? 0])).toEqual([
      [2, 1],
      [3, 0],
      [3, 0],
      [1, 2],
      [1, 0],
      [1, 0],
      [2, 0],
    ]);
    await queueReminders({ db, services }, new Date('2026-03-17T13:00Z'));
    expect(await told()).toEqual(before);
    expect((await owner.call(inbox.countInbox)).total).toBe(0);
    expect((await readProposals(db, clinic.id, undefined, { page: 1, pageSize: 9 })).total).toBe(0);
  });

  it('finds each row in its own chart', async () => {
    const { Zoë: zoe, Seán: sean } = await chartsOf(clinic);
    const { oldIds, texts } = await owner.call(imported.getImportedText, zoe);
    expect(oldIds).toEqual(['007']);
    expect(texts?.map(({ about }) => about)).toEqual([
      null,
      'Warfarin (stopped)',
      expect.stringContaining('Jan 13'),
    ]);
    expect(texts?.[0]?.fields).toContainEqual({ label: 'Alerts', text: 'Falls risk' });
    const { data: courses } = await owner.call(medications.getPatientMedicationStatements, zoe);
    expect(Object.fromEntries(courses.map(({ dose, stoppedOn }) => [dose, stoppedOn]))).toEqual({
      '10 mg': '2021-06-30',
      '20 mg': null,
    });
    expect((await owner.call(allergies.listAllergies, zoe)).data).toMatchObject([
      { substance: 'Penicillin' },
    ]);
    expect((await owner.call(allergies.listAllergies, sean)).data).toEqual([]);
    expect((await owner.call(problems.getProblems, zoe)).data).toMatchObject([
      { code: 'I10', onset: '2019' },
    ]);
    expect((await owner.call(notes.listNotes, zoe)).data).toMatchObject([
      { authorName: 'Dr. Old', isImported: true, isShared: false, content: { date: '2024-05-06' } },
    ]);
    expect(
      await db.select().from(appointments).where(eq(appointments.patientId, sean.patientId)),
    ).toMatchObject([{ status: 'booked', startsAt: new Date('2026-03-17T14:00Z') }]);
    expect([await owed(clinic, zoe), await owed(clinic, sean)]).toEqual([12_000, -2550]);
    const logged = await db
      .select()
      .from(auditEntries)
      .where(eq(auditEntries.patientId, sean.patientId));
    expect(logged).toContainEqual(
      expect.objectContaining({ action: 'startMoveIn', accountId: owner.uid }),
    );
  });

  it('adds nothing by running again, or by a file that says otherwise', async () => {
    for (const [source, file] of Object.entries({ patients: PEOPLE, ...TABLES })) {
      const again = await anImport(owner, source, file);
      expect(again.counts.added, source).toBeUndefined();
      expect(remarksOf(again), source).not.toContain('are not added');
    }
    for (const wider of [
      await anImport(owner, 'patients', 'ID,Name,DOB,Pet\n007,Zoë Bélanger,1979-03-24,Cat'),
      await anImport(owner, 'balances', 'Client ID,Balance,Payer\n007,120,Her aunt'),
    ])
      expect(wider.rows).toMatchObject([
        { outcome: 'known', remarks: [expect.any(String), expect.stringContaining('not added')] },
      ]);
    const later = await anImport(owner, 'balances', 'Client ID,Balance\n007,150');
    expect(remarksOf(later)).toContain('It differs from row 2');
    const other = await anImport(owner, 'patients', 'ID,Name,DOB\n7,Bo Other,1970-01-01');
    const misnamed = await anImport(
      owner,
      'allergies',
      'Client ID,Client name,Allergen\n7,Zoë Bélanger,Egg',
    );
    expect([other.counts, misnamed.counts]).toEqual([{ 'left-out': 1 }, { 'left-out': 1 }]);
  });

  it('gets a report that a spreadsheet will not run', async () => {
    const { bytes } = await owner.call(moveIn.getMoveInReport, { moveInId: runs[0].moveInId });
    expect(Buffer.from(bytes).toString()).toContain('Row 4,"8, =Bad, Date, 1980-02-30",Left out,');
    const { moveInId } = await aDryRun(owner, 'allergies', 'Client ID,Allergen\n=1+1,Egg');
    const report = await owner.call(moveIn.getMoveInReport, { moveInId });
    expect(Buffer.from(report.bytes).toString()).toContain(`Row 2,"'=1+1, Egg"`);
  });

  it('keeps clinical files, and imported text, from the front desk', async () => {
    const desk = await aStaffMember(clinic, 'Front desk');
    await expect(aDryRun(desk, 'notes', TABLES.notes)).rejects.toMatchObject({ status: 409 });
    expect((await desk.call(moveIn.listMoveIns)).total).toBe(0);
    expect((await desk.send(moveIn.listMoveInRows, { moveInId: runs[5].moveInId })).status).toBe(
      404,
    );
    const { Zoë: zoe } = await chartsOf(clinic);
    expect(await desk.call(imported.getImportedText, zoe)).toEqual({
      oldIds: ['007'],
      texts: null,
    });
  });

  it('undoes it all, apart from what was worked on since', async () => {
    const { Zoë: zoe, Seán: sean } = await chartsOf(clinic);
    const [{ id: allergyId }] = (await owner.call(allergies.listAllergies, zoe)).data;
    await owner.call(allergies.changeAllergy, { ...zoe, allergyId, body: { severity: 'severe' } });
    expect((await undoImport(owner, runs[0])).counts.kept).toBe(2);

    const undone = [];
    for (const run of runs.toReversed()) undone.unshift(await undoImport(owner, run));
    expect(undone.map(({ counts }) => counts.kept ?? 0)).toEqual([1, 0, 0, 1, 0, 0, 0]);
    expect(remarksOf(undone[3])).toContain('The allergy has been changed');
    expect(Object.keys(await chartsOf(clinic))).toEqual(['Zoë', 'Ada']);
    expect((await owner.send(patients.getPatientDetail, sean)).status).toBe(404);
    expect((await owner.call(medications.getPatientMedicationStatements, zoe)).data).toEqual([]);
    expect((await owner.call(notes.listNotes, zoe)).data).toEqual([]);
    expect(await owed(clinic, zoe)).toBe(0);
    expect((await anImport(owner, 'patients', PEOPLE)).counts).toMatchObject({
      added: 1,
      known: 1,
    });
  });

  it('gives an id to a chart that it has, and writes nothing that the patient withholds', async () => {
    const { patient } = clinic;
    await anImport(owner, 'patients', 'ID,Name,DOB\nA1,Ada Quill,1984-05-17');
    const [{ id: linkId }] = (await patient.call(careLinks.listCareLinks)).data;
    await patient.call(careLinks.setWithheldParts, {
      linkId,
      body: { withheld: ['medical-history'] },
    });
    expect(remarksOf(await anImport(owner, 'allergies', 'Client ID,Allergen\nA1,Egg'))).toContain(
      'withholds',
    );
  });
});

describe('another practice', async () => {
  const practice = await aPractice();
  const { owner } = practice;

  it('has the released route keep an id and unknown fields, and the id follow a merge', async () => {
    const ann = { firstName: 'Ann', lastName: 'Lee', birthDate: '1980-01-02' };
    const body = {
      patients: [
        { ...ann, oldId: '007', 'Referred by': 'A friend', visits: 3 },
        { ...ann, lastName: 'Li', oldId: '7' },
        { ...ann, firstName: 'Bo', oldId: '7' },
      ],
    };
    expect(await owner.call(patients.importPatients, { body })).toEqual({ added: 2, repeated: 1 });
    const [kept, folded] = (await owner.call(patients.queryPatients, { body: {} })).data;
    const { patientId } = kept;
    await owner.call(merging.mergeCharts, { patientId, body: { chartId: folded.patientId } });
    await anImport(owner, 'allergies', 'Patient ID,Allergen\n7,Egg');

    expect((await owner.call(allergies.listAllergies, { patientId })).data).toHaveLength(1);
    const { oldIds, texts } = await owner.call(imported.getImportedText, { patientId });
    expect(oldIds.toSorted()).toEqual(['007', '7']);
    expect(texts?.[0]?.fields).toEqual([
      { label: 'Referred by', text: 'A friend' },
      { label: 'visits', text: '3' },
    ]);
  });

  it('keeps the other columns of a row whose entry the chart has, and only once', async () => {
    const { Ann: ann } = await chartsOf(practice);
    await owner.call(allergies.addAllergy, { ...ann, body: { substance: 'Peanut' } });
    const file = `Patient ID,Allergen,Comment
7,Peanut,Carries adrenaline
7,Wasp,Stung in 2019
7,Wasp,Anaphylaxis in 2021
7,Wasp,Anaphylaxis in 2021`;
    const run = await anImport(owner, 'allergies', file);
    expect(run.counts).toEqual({ added: 3, known: 1 });
    expect((await anImport(owner, 'allergies', file)).counts).toEqual({ known: 4 });
    const comments = async () =>
      (await owner.call(imported.getImportedText, ann)).texts
        ?.flatMap(({ about, fields }) => (about ? fields.map(({ text }) => text) : []))
        .sort();
    expect(await comments()).toEqual([
      'Anaphylaxis in 2021',
      'Carries adrenaline',
      'Stung in 2019',
    ]);
    expect((await owner.call(allergies.listAllergies, ann)).data).toHaveLength(3);

    await undoImport(owner, run);
    expect(await comments()).toEqual([]);
    expect((await owner.call(allergies.listAllergies, ann)).data).toHaveLength(2);
  });

  it('files a zip of several parts, lets the doubtful wait, and reports the rest', async () => {
    const { Ann: ann } = await chartsOf(practice);
    const drug = (name: string) =>
      aSection('10160-0', 'Medications', [
        `<substanceAdministration><statusCode code="active"/><consumable><manufacturedProduct><manufacturedMaterial><name>${name}</name></manufacturedMaterial></manufacturedProduct></consumable></substanceAdministration>`,
      ]);
    const own = { given: 'Ann', family: 'Lee', born: '19800102' };
    const zip = await aZip({
      '007/Scan 2025-02-03.pdf': Buffer.concat([
        Buffer.from('%PDF-1.4\n'),
        randomBytes(LIMITS.importPartBytes),
        Buffer.from('%%EOF'),
      ]),
      '007/old.xml': aDocument([drug('Warfarin')], own).replace('20260320', '20200320'),
      '007/new.xml': aDocument([drug('Apixaban')], own),
      '007/misfiled.xml': aDocument([drug('Insulin')]),
      'Ann Lee/Letter.pdf': pdf('letter'),
      '007/bomb.pdf': Buffer.alloc(4_000_000),
      '007/sheet.csv': 'a,b',
      '__MACOSX/007/._Letter.pdf': 'x',
    });
    const asked = await aDryRun(owner, 'documents', zip);
    expect(asked).toMatchObject({ status: 'asking', reading: { questions: [{ id: 'ids:0' }] } });
    const { moveInId } = asked;
    await owner.call(moveIn.checkMoveIn, { moveInId, body: { choices: { 'ids:0': 'yes' } } });
    const dry = await afterWork(owner, moveInId);
    await owner.call(moveIn.startMoveIn, { moveInId, body: { version: dry.version } });
    const run = await afterWork(owner, moveInId);
    expect([dry.counts, run.counts]).toEqual(
      Array(2).fill({ added: 3, waiting: 2, 'left-out': 3 }),
    );
    expect((await owner.call(medications.getPatientMedicationStatements, ann)).data).toMatchObject([
      { name: 'Apixaban' },
    ]);

    const [misfiled, letter] = run.rows.filter(({ outcome }) => outcome === 'waiting');
    expect(misfiled.remarks).toEqual([expect.stringContaining('about Ada Quill')]);
    const settle = ({ id }: { id: string }, chartId: string | null) =>
      owner.send(moveIn.settleMoveInRow, { moveInId, moveInRowId: id, body: { chartId } });
    const shown = await owner.call(moveIn.getMoveInFile, { moveInId, moveInRowId: letter.id });
    expect(Buffer.from(shown.bytes).toString()).toBe(pdf('letter'));
    await settle(misfiled, null);
    expect([
      (await settle(letter, ann.patientId)).status,
      (await settle(letter, ann.patientId)).status,
    ]).toEqual([200, 409]);
    const listed = async () => (await owner.call(documents.listDocuments, ann)).data;
    expect(await listed()).toHaveLength(4);
    expect((await listed()).at(-1)).toMatchObject({ date: '2025-02-03', isShared: false });

    const again = await aZip({
      'Ann Lee/Letter.pdf': pdf('letter'),
      'Ann Lee 007.pdf': pdf('letter'),
    });
    expect((await anImport(owner, 'documents', again)).counts).toEqual({ known: 2 });
    await undoImport(owner, run);
    expect(await listed()).toEqual([]);
    expect((await owner.call(medications.getPatientMedicationStatements, ann)).data).toEqual([]);
  });

  it('goes on after a restart, without the rows that were unticked', async () => {
    const file = 'Name,DOB\nAl One,1970-01-01\nBea Two,1970-01-02\nCy Three,1970-01-03';
    const { moveInId } = await aDryRun(owner, 'patients', file);
    await owner.call(moveIn.startMoveIn, { moveInId, body: { skip: [1] } });
    let looks = 0;
    await workOffImports({ db, services }, {
      get aborted() {
        return looks++ > 0;
      },
    } as AbortSignal);
    expect(await owner.call(moveIn.getMoveIn, { moveInId })).toMatchObject({
      status: 'importing',
      progress: { done: 1, total: 3 },
    });
    expect((await afterWork(owner, moveInId)).counts).toEqual({ added: 2, 'left-out': 1 });
  });

  it('takes on no patients once its subscription has lapsed', async () => {
    await db.execute(`update practices set created_at = '2020-01-01'`);
    await switchBilling(db, true, new Date('2020-01-01'));
    const run = await aDryRun(owner, 'patients', PEOPLE.replaceAll('7,', '9,'));
    expect(run.problem).toContain('cannot take on new patients');
  });
});
