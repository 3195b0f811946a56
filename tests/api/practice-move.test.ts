import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { and, eq, sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { appointments } from '@core/care/calendar/appointment-contract';
import { schedule } from '@core/care/calendar/hours-contract';
import { billing } from '@core/care/invoices/contract';
import { notes } from '@core/care/notes/contract';
import { audit } from '@core/chart/audit/contract';
import { patients } from '@core/chart/patients/contract';
import { careLinks } from '@core/chart/sharing/contract';
import { pathParameters } from '@core/contract/endpoint';
import { readCsv } from '@core/files/csv';
import { staffInvitations } from '@core/practice/staff/invitation-contract';
import { labs } from '@core/record/labs/contract';
import { problems } from '@core/record/problems/contract';
import { withoutTriggers } from '@server/backup/tables';
import { accounts } from '@server/db/schema/accounts';
import { proxies } from '@server/db/schema/family';
import { outbox } from '@server/db/schema/operations';
import { prescriptions } from '@server/db/schema/orders';
import { branches, membershipBranches, memberships, roles } from '@server/db/schema/practices';
import { offerFreedTimes } from '@server/modules/care/booking/offer-freed-times';
import { queueReminders } from '@server/modules/care/calendar/reminders';
import { alertOfAnswers } from '@server/modules/care/forms/alerts';
import { followUpForms } from '@server/modules/care/forms/follow-up';
import { queueDailyReminders } from '@server/modules/care/today/reminders';
import { tellOfComingOfAge } from '@server/modules/chart/family/coming-of-age';
import { CHART_TABLES } from '@server/modules/chart/move-out/archive/all-tables';
import { PRACTICE_TABLES } from '@server/modules/chart/move-out/archive/practice-tables';
import { alertOfCritical } from '@server/modules/record/labs/reviews/critical-alerts';
import { db, everythingStored, SERVED, services } from '../support/backend';
import { aDocument } from '../support/documents';
import { exportedFiles, unzip } from '../support/exported';
import { faultsIn } from '../support/fhir-validator';
import { aFullRecord } from '../support/full-record';
import { markRecord } from '../support/marked-record';
import { aDryRun, anImport, undoImport } from '../support/move-in';
import { aChart, aPatient, aPractice, aProvider, aStaffMember } from '../support/people';
import type { Person } from '../support/person';
import { addTheRest, exportedPractice, textOf } from '../support/practice-export';
import { anInvitation } from '../support/practice-rows';
import { answerTo, isRead } from '../support/practice-view';
import { withhold } from '../support/shared-record';
import { aZip } from '../support/wearable-files';

const UUIDS = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
const idsIn = (value: unknown) => new Set(JSON.stringify(value).match(UUIDS));
const WEEK = { startDate: '2026-03-16', endDate: '2026-03-22' };
const A_VISIT = { lines: [{ description: '-5', quantity: 1, unitAmount: 9000 }] };

const outcomesOf = ({ rows }: { rows: { outcome: string }[] }) => [
  ...new Set(rows.map(({ outcome }) => outcome)),
];

async function linkOf(patient: Person) {
  const { data } = await patient.call(careLinks.listCareLinks);
  return data.find(({ status }) => status !== 'ended')!.id;
}

async function chartsOf(owner: Person) {
  const { data } = await owner.call(patients.queryPatients, { body: {} });
  return Object.fromEntries(data.map(({ firstName, patientId }) => [firstName, patientId]));
}

/** Leaves a database as it is before anyone has signed up, and a store with no files. */
async function emptyInstallation() {
  const [stored] = (await everythingStored()) as Record<string, { id: string }[]>[];
  for (const { id } of stored!.files!) await services.files.remove(id);
  const tables = [...Object.keys(stored!), 'audit_entries'].join(', ');
  await withoutTriggers(db, async () => {
    await db.execute(sql.raw(`truncate ${tables}`));
  });
}

/** Logins and the history of merges stay behind. Files are compared apart, and a PDF bears the time. */
const NOT_COMPARED = /Merge|Login|Pdf$|File$|^getAttachment$|^exportRecord$/;

/** What follows from who has a login, or from the time of the call. */
const OF_THE_MOMENT =
  /"status":"(active|no-login)"|"(canBeAsked|isAuthor)":\w+|"(practices|providers)":\[.*?\]|"timestamp":"[^"]+"/g;

function uploadsIn(files: Record<string, Buffer>) {
  return Object.entries(files)
    .filter(([path]) => path.includes('/files/') && !path.endsWith('Agreement.pdf'))
    .map(
      ([path, content]) =>
        `${path.slice(0, 15)} ${path.slice(path.indexOf('/files/'))} ${content.toString('hex')}`,
    )
    .sort();
}

const READS = SERVED.filter(
  (each) =>
    isRead(each) &&
    !NOT_COMPARED.test(each.name) &&
    (['record', 'chart'].includes(each.access.kind) ||
      /^\/(providers\/appointments|billing)/.test(each.path)),
);

describe('a practice that moves into an empty installation', async () => {
  const old = await aPractice();
  const record = await aFullRecord(old);
  await addTheRest(old, record);
  const { patient, inputFor } = record;
  const { patientId } = patient;
  await markRecord(patient, 'early');
  await old.owner.call(problems.addProblem, {
    patientId,
    body: { name: '=1+1', note: '-5,\n"five"' },
  });
  const critical = {
    date: '2026-03-01',
    name: 'Potassium',
    value: '7',
    labFlag: 'critical-high',
  } as const;
  await old.owner.call(labs.createBiomarker, { patientId, body: critical });

  const [reserved, gone] = [
    await aPatient({ of: [old], firstName: 'Rhea' }),
    await aPatient({ of: [old], firstName: 'Gus' }),
  ];
  for (const each of [reserved, gone]) await markRecord(each, 'early');
  await old.owner.call(billing.createInvoice, { patientId: gone.patientId, body: A_VISIT });
  await gone.call(careLinks.endCareLink, { linkId: await linkOf(gone) });

  // Withholding on their return leaves the practice an earlier copy, which shows more than the chart.
  await reserved.call(careLinks.endCareLink, { linkId: await linkOf(reserved) });
  await reserved.call(careLinks.requestCareLink, { body: { practiceId: old.code } });
  const [linkId, body] = [await linkOf(reserved), { approve: true }];
  await old.owner.call(careLinks.answerPatientRequest, { linkId, body });
  await withhold(old, reserved.patientId, ['labs', 'medical-history', 'wearables']);
  const { earlierCopies } = await old.owner.call(patients.getPatientDetail, {
    patientId: reserved.patientId,
  });

  const colleague = await aStaffMember(old, 'Clinician');
  await old.owner.call(appointments.createAppointment, {
    body: {
      patientId: await aChart(old, { firstName: 'Noor', email: 'noor@example.com' }),
      providerId: colleague.membershipId,
      appointmentDate: '2026-03-20',
      startTime: '10:00',
      endTime: '10:30',
    },
  });

  const charts = await chartsOf(old.owner);
  const asks = READS.flatMap((endpoint) => {
    const input = { ...inputFor(endpoint), ...(endpoint.name === 'listAppointments' && WEEK) };
    const isOfAnyChart =
      input.patientId && pathParameters(endpoint.path).every((name) => name === 'patientId');
    const others = isOfAnyChart ? [charts.Rhea, charts.Gus, earlierCopies[0]!.patientId] : [];
    return [input, ...others.map((id) => ({ ...input, patientId: id }))].map((each) => ({
      endpoint,
      input: each,
    }));
  });
  async function readAll(owner: Person, aim = (input: object) => input) {
    const bearer = owner.tokens.readSession()!.customToken;
    const answers: string[] = [];
    for (const { endpoint, input } of asks)
      answers.push(await answerTo(bearer, endpoint, { ...aim(input) }));
    return answers;
  }
  const before = await readAll(old.owner);
  const oldRows = JSON.stringify(await everythingStored());
  const oldIds = idsIn(oldRows);
  const { bytes, files } = await exportedPractice(old.owner);
  const { data: openings } = await patient.call(audit.listRecordOpenings);
  const ownExports = new Map<string, Record<string, Buffer>>();
  for (const id of Object.values(charts)) ownExports.set(id, await exportedFiles(old.owner, id));

  await emptyInstallation();
  const practice = await aPractice();
  const { owner } = practice;
  await db.update(accounts).set({ email: old.owner.email });
  await db.delete(outbox);
  const run = await anImport(owner, 'own-export', bytes);
  const newIds = idsIn(await everythingStored());

  it('has a row in every table that is carried, so that the move tries each', () => {
    const text = textOf(files);
    const names = [...PRACTICE_TABLES, ...CHART_TABLES].map(({ name }) => name);
    expect(names.filter((name) => !text.includes(`{"table":"${name}"`))).toEqual([]);
  });

  it('exports valid FHIR, one resource a line and one type a file', () => {
    const resources = Object.keys(files)
      .filter((path) => path.startsWith('fhir/'))
      .flatMap((path) =>
        files[path]!.toString()
          .trimEnd()
          .split('\n')
          .map((line) => ({ path, resource: JSON.parse(line) })),
      );
    expect(resources.map(({ path }) => path)).toEqual(
      resources.map(({ resource }) => `fhir/${resource.resourceType}.ndjson`),
    );
    expect(resources.flatMap(({ resource }) => faultsIn(resource))).toEqual([]);
    expect(files['fhir/Patient.ndjson']!.toString()).toContain(patientId);
  });

  it('names the patient in each row of a table, and runs no formula in a spreadsheet', () => {
    const csv = files['tables/problems.csv']!.toString();
    expect(csv).toContain(`${patientId},Ada Quill,1984-05-17,"'=1+1",,Active,,,"'-5,`);
    const table = readCsv(csv, (cells) => Number(cells[0] === 'Chart id'))!;
    expect(new Set(table.rows.map(({ cells }) => cells[1]))).toEqual(
      new Set(['Ada Quill', 'Gus Quill', 'Rhea Quill']),
    );
  });

  it("has every row of each chart's own export", () => {
    const rowsIn = (csv?: Buffer) => (csv && readCsv(csv.toString(), () => 1)?.rows) ?? [];
    const tables = [...ownExports].flatMap(([id, own]) =>
      Object.keys(own)
        .filter((path) => path.startsWith('tables/'))
        .map((path) => ({ id, path, length: rowsIn(own[path]).length })),
    );
    expect(tables.length).toBeGreaterThan(80);
    for (const { id, path, length } of tables)
      expect(
        rowsIn(files[path]).filter(({ cells }) => cells[0] === id),
        path,
      ).toHaveLength(length);
  });

  it('exports each file where its table says', () => {
    const table = readCsv(files['tables/documents.csv']!.toString(), () => 1)!;
    const [{ cells }] = table.rows;
    expect(files[`charts/${cells[0]}/${cells.at(-1)}`]!.length).toBeGreaterThan(0);
  });

  it('exports no secret that the database has', () => {
    const secrets = [...oldRows.matchAll(/"(?:\w*_hash|password|token|sealed\w*)":"([^"]+)"/g)];
    expect(secrets.length).toBeGreaterThan(5);
    const text = textOf(files);
    expect(secrets.filter(([, secret]) => text.includes(secret!))).toEqual([]);
  });

  it("shows in the patient's access log", () => {
    expect(openings[0]).toMatchObject({ who: 'Imani Okafor' });
    expect(openings[0]!.did[0]).toMatch(/^Exported your .*record/);
  });

  it('has the same charts, calendar and balances', async () => {
    expect(outcomesOf(run), JSON.stringify(run)).toEqual(['added']);
    // A new id starts as the old one did. Those of the practice, its Owner and its files do not.
    const renamed = new Map(
      [...newIds].filter((id) => !oldIds.has(id)).map((id) => [id.slice(0, 8), id]),
    );
    const carried = new Set(
      [...oldIds].map((id) => id.slice(0, 8)).filter((start) => renamed.has(start)),
    );
    const plain = (text: string) =>
      text
        .replace(UUIDS, (id) => (carried.has(id.slice(0, 8)) ? id.slice(0, 8) : 'id'))
        .replace(OF_THE_MOMENT, '');
    const after = await readAll(owner, (input) =>
      JSON.parse(JSON.stringify(input).replace(UUIDS, (id) => renamed.get(id.slice(0, 8)) ?? id)),
    );
    expect(before.filter((answer) => !answer.startsWith('200'))).toEqual([]);
    for (const [index, { endpoint }] of asks.entries())
      expect.soft(plain(after[index]!), endpoint.name).toBe(plain(before[index]!));
    expect(uploadsIn((await exportedPractice(owner)).files)).toEqual(uploadsIn(files));
  });

  it('has what was paid and refunded online, and the visits left in a package', async () => {
    const { Ada } = await chartsOf(owner);
    const { accounts: books } = await owner.call(billing.getPatientBilling, { patientId: Ada! });
    expect(books[0]!.packages).toMatchObject([{ visits: 6, used: [{ date: '2026-03-17' }] }]);
    // Of 600.00, 200.00 was paid in cash and 50.00 online, and 15.00 of that went back.
    expect(await owner.call(billing.getBalance, { patientId: Ada! })).toMatchObject({
      owed: 36_500,
    });
  });

  it('sends no email, and makes no login', async () => {
    const reminding = [queueReminders, queueDailyReminders, offerFreedTimes, followUpForms];
    for (const job of [...reminding, alertOfCritical, alertOfAnswers])
      await job({ db, services }, new Date());
    await tellOfComingOfAge(db, new Date());
    const [stored] = (await everythingStored()) as Record<string, unknown[] | null>[];
    expect(stored).toMatchObject({ outbox: null, patient_accounts: null, invitations: null });
    expect(stored!.identity_users).toHaveLength(1);
  });

  it('numbers the next invoice after the last that came', async () => {
    const { Noor } = await chartsOf(owner);
    const next = await owner.call(billing.createInvoice, { patientId: Noor!, body: A_VISIT });
    expect(next.number).toBe(3);
  });

  it('gives a provider their visits when they accept an invitation', async () => {
    const priya = await aProvider({ firstName: 'Priya', lastName: 'Raman' });
    await db
      .update(accounts)
      .set({ email: colleague.email })
      .where(sql`id = ${priya.uid}`);
    const { token } = await anInvitation(practice, 'Clinician', { email: colleague.email });
    const { contextId } = await priya.call(staffInvitations.acceptStaffInvitation, {
      body: { token },
    });
    const { data } = await owner.call(appointments.listAppointments, {
      ...WEEK,
      providerId: contextId,
    });
    expect(data).toMatchObject([{ appointmentDate: '2026-03-20' }]);
    const { providers } = await owner.call(schedule.getCalendarSetup);
    expect(providers).toMatchObject([{ isBookable: true }, { id: contextId, isBookable: true }]);
  });

  it('adds nothing the second time', async () => {
    const again = await anImport(owner, 'own-export', bytes);
    expect(outcomesOf(again)).toEqual(['known']);
  });

  it('is undone, apart from the charts with bills, and can then be imported again', async () => {
    await undoImport(owner, run);
    expect(Object.keys(await chartsOf(owner)).sort()).toEqual(['Ada', 'Gus', 'Noor']);
    const again = await anImport(owner, 'own-export', bytes);
    expect(outcomesOf(again).sort()).toEqual(['added', 'known']);
    expect(Object.keys(await chartsOf(owner)).sort()).toEqual(['Ada', 'Gus', 'Noor', 'Rhea']);
  });
});

// Made by the first release that had the export. Never make it anew: a later format gets a file of its own.
const FORMAT_1 = await readFile('tests/compatibility/exports/format-1.zip');

describe('an archive of format 1', async () => {
  const files = await unzip(FORMAT_1);
  const adasRows = Object.keys(files).find(
    (path) => path.endsWith('chart.ndjson') && files[path]!.includes('"firstName":"Ada"'),
  )!;
  const edited = (path: string, edit: (text: string) => string) =>
    aZip({ ...files, [path]: edit(files[path]!.toString()) });
  const withRow = (table: string, change: object) =>
    edited(adasRows, (text) =>
      text.replace(new RegExp(`^{"table":"${table}".*$`, 'm'), (line) =>
        JSON.stringify({ table, row: { ...JSON.parse(line).row, ...change } }),
      ),
    );

  it('imports whole, with its text exactly as it was', async () => {
    const { owner } = await aPractice();
    expect(outcomesOf(await anImport(owner, 'own-export', FORMAT_1))).toEqual(['added']);
    const { Ada, ...others } = await chartsOf(owner);
    expect(Object.keys(others).sort()).toEqual(['Gus', 'Noor', 'Rhea']);
    const patientId = Ada!;
    expect(await owner.call(billing.getBalance, { patientId })).toMatchObject({ owed: 40_000 });
    const { data } = await owner.call(problems.getProblems, { patientId });
    expect(data).toContainEqual(expect.objectContaining({ name: '=1+1', note: '-5,\n"five"' }));
    const { data: written } = await owner.call(notes.listNotes, { patientId });
    expect(written).toContainEqual(
      expect.objectContaining({ authorName: 'Imani Okafor', signedAt: expect.any(String) }),
    );
  });

  it('leaves out the whole chart if a row is not valid, or names what did not come with it', async () => {
    const [practice, other] = [await aPractice(), await aPractice('Other Clinic')];
    const patientId = await aChart(other);
    const { fileId } = await aDocument(other.owner, patientId);
    for (const [table, change, flaw] of [
      ['allergies', { status: 'cured' }, 'its status cannot be taken'],
      ['notes', { patientId }, 'a row of patients that did not come with it'],
      ['documents', { fileId }, 'its file is of no type'],
      ['patient_invoices', { total: 1 }, 'not the sum of its lines'],
    ] as const) {
      const { rows } = await aDryRun(practice.owner, 'own-export', await withRow(table, change));
      expect(rows[1], table).toMatchObject({
        outcome: 'left-out',
        summary: 'Ada Quill, born May 17, 1984',
        remarks: [expect.stringContaining(flaw)],
      });
    }
  });

  it('makes every row its own, whichever practice and login it names', async () => {
    const [practice, other] = [await aPractice(), await aPractice('Other Clinic')];
    const id = randomUUID();
    const named = { id, practiceId: other.id, authorId: other.owner.uid };
    await anImport(practice.owner, 'own-export', await withRow('prescriptions', named));
    const rows = await db
      .select()
      .from(prescriptions)
      .where(sql`id::text like ${`${id.slice(0, 8)}%`}`);
    expect(rows).toMatchObject([{ practiceId: practice.id }]);
    expect([rows[0]!.id, rows[0]!.authorId]).not.toContain(id);
    expect(rows[0]!.authorId).not.toBe(other.owner.uid);
  });

  it('gives nobody a login, a post or a right', async () => {
    const [practice, other] = [await aPractice(), await aPractice('Other Clinic')];
    const { uid: accountId, email } = other.owner;
    const claims: Record<string, object> = {
      staff: { email, status: 'active', role: 'Owner' },
      roles: { isOwner: true },
      proxies: { accountId, email, status: 'active' },
    };
    const claiming = (path: string) =>
      files[path]!.toString().replace(/^.+$/gm, (line) => {
        const { table, row } = JSON.parse(line);
        return JSON.stringify({ table, row: { ...row, ...claims[table] } });
      });
    const archive = await aZip({
      ...files,
      'practice.ndjson': claiming('practice.ndjson'),
      [adasRows]: claiming(adasRows),
    });
    expect(outcomesOf(await anImport(practice.owner, 'own-export', archive))).toEqual(['added']);
    const here = (table: typeof memberships | typeof roles | typeof proxies) =>
      eq(table.practiceId, practice.id);
    const posts = await db.select().from(memberships).where(here(memberships));
    expect(posts.filter(({ status, roleId }) => status !== 'removed' || roleId)).toMatchObject([
      { accountId: practice.owner.uid },
    ]);
    expect(await db.$count(roles, and(here(roles), eq(roles.isOwner, true)))).toBe(1);
    expect(await db.select().from(proxies).where(here(proxies))).toMatchObject([
      { accountId: null, status: 'named' },
    ]);
  });

  it('parses nothing that would fill the memory', async () => {
    const { owner } = await aPractice();
    const adasReadings = adasRows.replace('chart.ndjson', 'readings.ndjson');
    for (const archive of [
      await withRow('tasks', { padding: Array(4_000_000).fill(0) }),
      await edited(adasReadings, (text) => text.replace('{', `{${' '.repeat(20_000)}`)),
    ]) {
      const { rows } = await aDryRun(owner, 'own-export', archive);
      expect(rows.flatMap(({ remarks }) => remarks)).toContainEqual(
        expect.stringContaining('holds too much to import'),
      );
    }
  });

  it('leaves a branch that someone was given since, when it is undone', async () => {
    const practice = await aPractice();
    // Without its charts, which would keep the branch in use.
    const bare = await edited('manifest.json', (text) =>
      JSON.stringify({ ...JSON.parse(text), charts: [] }),
    );
    const isBoston = and(eq(branches.practiceId, practice.id), eq(branches.city, 'Boston'));
    await undoImport(practice.owner, await anImport(practice.owner, 'own-export', bare));
    expect(await db.$count(branches, isBoston)).toBe(0);

    const run = await anImport(practice.owner, 'own-export', bare);
    const { membershipId } = await aStaffMember(practice, 'Clinician');
    const [boston] = await db.select().from(branches).where(isBoston);
    await db.insert(membershipBranches).values({ membershipId, branchId: boston!.id });
    const { rows } = await undoImport(practice.owner, run);
    expect(rows[0]!.remarks).toContain('Some branches are in use, published or changed since');
    expect(await db.$count(branches, isBoston)).toBe(1);
  });

  it('is refused when it is cut off, newer, or would reuse invoice numbers', async () => {
    const practice = await aPractice();
    const problemOf = async (content: Uint8Array) =>
      (await aDryRun(practice.owner, 'own-export', content)).problem;
    expect(await problemOf(FORMAT_1.subarray(0, -2000))).toMatch(/damaged|broke off/);
    const newer = await edited('manifest.json', (text) =>
      text.replace('"format":1', '"format":99'),
    );
    expect(await problemOf(newer)).toContain('a newer version');
    const patientId = await aChart(practice);
    await practice.owner.call(billing.createInvoice, { patientId, body: A_VISIT });
    expect(await problemOf(FORMAT_1)).toContain('invoices of its own');
  });
});
