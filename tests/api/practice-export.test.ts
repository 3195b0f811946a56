import { describe, expect, it, vi } from 'vitest';
import { auth } from '@core/account/sessions/contract';
import { audit } from '@core/chart/audit/contract';
import { practiceExport } from '@core/chart/move-out/contract';
import { careLinks } from '@core/chart/sharing/contract';
import { PARTS } from '@core/contract/parts';
import { RIGHTS } from '@core/contract/rights';
import { readCsv } from '@core/files/csv';
import { problems } from '@core/record/problems/contract';
import { switchBilling } from '@server/modules/practice/subscription/standing';
import { Unavailable } from '@server/services/unavailable';
import { db, everythingStored, fetchApi, services } from '../support/backend';
import { careRows } from '../support/care-rows';
import { DAY, MINUTE, passTime } from '../support/clock';
import { aDocument } from '../support/documents';
import { faultsIn } from '../support/fhir-validator';
import { aFullRecord } from '../support/full-record';
import { markRecord, partsMarkedIn } from '../support/marked-record';
import { aChart, aPatient, aPractice, aStaffMember } from '../support/people';
import { PASSWORD, type Person } from '../support/person';
import { aDownload, exportedPractice } from '../support/practice-export';
import { withhold } from '../support/shared-record';

const textOf = (files: Record<string, Buffer>) =>
  Object.entries(files)
    .map(([path, bytes]) => `${path}\n${bytes.toString()}`)
    .join('\n');

async function proofOf({ email, ports }: Person) {
  return { idToken: (await ports.identity.signIn({ email, password: PASSWORD }, false)).idToken };
}

describe('a practice with every kind of data', async () => {
  const practice = await aPractice();
  const { patient } = await aFullRecord(practice);
  const { patientId } = patient;
  await practice.owner.call(problems.addProblem, {
    patientId,
    body: { name: '=1+1', note: 'One,\r\n"two"' },
  });
  const { files } = await exportedPractice(practice.owner);

  it('has valid FHIR, one resource a line and one type a file', () => {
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
    expect(csv).toContain(`${patientId},Ada Quill,1984-05-17,"'=1+1",,Active,,,"One,`);
    const table = readCsv(csv, (cells) => Number(cells[0] === 'Chart id'))!;
    expect(table.rows.map(({ cells }) => cells[3]).sort()).toEqual(['=1+1', 'Prediabetes']);
  });

  it('has each file where its table says', () => {
    const table = readCsv(files['tables/documents.csv']!.toString(), () => 1)!;
    const [{ cells }] = table.rows;
    expect(files[`charts/${cells[0]}/${cells.at(-1)}`]!.length).toBeGreaterThan(0);
  });

  it('holds no secret that the database has', async () => {
    const stored = JSON.stringify(await everythingStored());
    const secrets = [...stored.matchAll(/"(?:\w*_hash|password|token|sealed\w*)":"([^"]+)"/g)];
    expect(secrets.length).toBeGreaterThan(5);
    const text = textOf(files);
    expect(secrets.filter(([, secret]) => text.includes(secret!))).toEqual([]);
  });

  it("shows in the patient's access log", async () => {
    const { data } = await patient.call(audit.listRecordOpenings);
    expect(data[0]).toMatchObject({ who: 'Imani Okafor' });
    expect(data[0]!.did).toContain('Exported your record');
  });
});

describe('a patient of two practices', async () => {
  const [practice, other] = [await aPractice(), await aPractice('Other Clinic')];
  const patient = await aPatient({ of: [other] });
  const { patientId } = patient;
  await patient.call(careLinks.requestCareLink, { body: { practiceId: practice.code } });
  const { data: links } = await patient.call(careLinks.listCareLinks);
  const linkId = links.find(({ status }) => status === 'requested')!.id;
  await practice.owner.call(careLinks.answerPatientRequest, { linkId, body: { approve: true } });
  await markRecord(patient, 'early');
  const exported = async () => (await exportedPractice(practice.owner)).files;

  it("has nothing of the other practice's care", async () => {
    const { ids } = await careRows(other, patientId);
    const letter = await aDocument(other.owner, patientId, { isShared: true });
    const text = textOf(await exported());
    const theirs = [...Object.values(ids), letter.id, letter.fileId, other.id];
    expect(theirs.filter((id) => text.includes(String(id)))).toEqual([]);
    expect(partsMarkedIn(text, 'early')).toEqual(PARTS);
  });

  it.each([0, 1])('leaves out what is withheld, and says so: round %i', async (round) => {
    const withheld = PARTS.filter((_, index) => index % 2 === round);
    await withhold(practice, patientId, withheld);
    const files = await exported();
    expect(partsMarkedIn(textOf(files), 'early')).toEqual(
      PARTS.filter((part) => !withheld.includes(part)),
    );
    expect(JSON.parse(files['manifest.json']!.toString()).charts).toMatchObject([{ withheld }]);
    const title = round === 0 ? 'Wearable data' : 'Lab results';
    for (const path of ['README.txt', 'tables/patients.csv', 'fhir/OperationOutcome.ndjson'])
      expect(files[path]!.toString()).toContain(`${title}: withheld`);
  });

  it('has the copy that the practice kept once the link has ended, and nothing later', async () => {
    await withhold(practice, patientId, []);
    await patient.call(careLinks.endCareLink, { linkId });
    await markRecord(patient, 'later');
    const text = textOf(await exported());
    expect([partsMarkedIn(text, 'early'), partsMarkedIn(text, 'later')]).toEqual([PARTS, []]);
  });
});

describe('the download', async () => {
  const practice = await aPractice();
  const { owner } = practice;
  const letter = await aDocument(owner, await aChart(practice));
  const ask = async (person: Person, body: object) =>
    (await person.send(practiceExport.allowPracticeExport, { body })).status;

  it('is for an Owner alone, who has just proved their own login', async () => {
    const manager = await aStaffMember(practice, [...RIGHTS]);
    expect(await ask(manager, await proofOf(manager))).toBe(409);
    expect(await ask(owner, await proofOf(manager))).toBe(422);
    const proof = await proofOf(owner);
    expect(await ask(owner, proof)).toBe(200);
    passTime(6 * MINUTE);
    expect(await ask(owner, proof)).toBe(422);
  });

  it('works once, for a minute, and not after logging out', async () => {
    const used = await aDownload(owner);
    await (await fetchApi(used)).arrayBuffer();
    expect((await fetchApi(used)).status).toBe(404);
    const late = await aDownload(owner);
    passTime(2 * MINUTE);
    expect((await fetchApi(late)).status).toBe(404);
    const orphaned = await aDownload(owner);
    await owner.call(auth.logout, { body: {} });
    expect((await fetchApi(orphaned)).status).toBe(404);
    await owner.signIn();
  });

  it('can be started again after it was cancelled', async () => {
    const reader = (await fetchApi(await aDownload(owner))).body!.getReader();
    await reader.read();
    await expect(aDownload(owner)).rejects.toThrow('An export of this practice is running');
    await reader.cancel();
    await vi.waitFor(() => aDownload(owner));
  });

  it('breaks off if storage fails, and goes on without a file that is lost', async () => {
    vi.spyOn(services.files, 'get').mockRejectedValueOnce(new Unavailable('File storage'));
    await expect(exportedPractice(owner)).rejects.toThrow('File storage');
    await services.files.remove(letter.fileId);
    const { files } = await exportedPractice(owner);
    expect(files['tables/patients.csv']!.toString()).toContain('missing from storage');
  });

  it('works after the subscription has lapsed', async () => {
    await switchBilling(db, true, new Date());
    passTime(60 * DAY);
    await owner.signIn();
    await expect(aChart(practice)).rejects.toThrow('cannot take on new patients');
    expect((await exportedPractice(owner)).files).toHaveProperty(['manifest.json']);
  });
});
