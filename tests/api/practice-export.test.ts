import { describe, expect, it, vi } from 'vitest';
import { auth } from '@core/account/sessions/contract';
import { billing } from '@core/care/invoices/contract';
import { practiceExport } from '@core/chart/move-out/contract';
import { careLinks } from '@core/chart/sharing/contract';
import { PARTS } from '@core/contract/parts';
import { RIGHTS } from '@core/contract/rights';
import { switchBilling } from '@server/modules/practice/subscription/standing';
import { Unavailable } from '@server/services/unavailable';
import { db, fetchApi, services } from '../support/backend';
import { careRows } from '../support/care-rows';
import { DAY, MINUTE, passTime } from '../support/clock';
import { isPostgres } from '../support/database';
import { aDocument } from '../support/documents';
import { markRecord, partsMarkedIn } from '../support/marked-record';
import { aChart, aPatient, aPractice, aStaffMember } from '../support/people';
import { PASSWORD, type Person } from '../support/person';
import { aDownload, exportedPractice, textOf } from '../support/practice-export';
import { withhold } from '../support/shared-record';

async function proofOf({ email, ports }: Person) {
  return { idToken: (await ports.identity.signIn({ email, password: PASSWORD }, false)).idToken };
}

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

  it('shows one moment on PostgreSQL, and elsewhere says that staff went on working', async () => {
    const patientId = await aChart(practice, { lastName: 'Zed' });
    const get = services.files.get.bind(services.files);
    // The first chart has a file, so this comes between the two charts.
    vi.spyOn(services.files, 'get').mockImplementationOnce(async (id) => {
      const lines = [{ description: 'Meanwhile', quantity: 1, unitAmount: 900 }];
      await owner.call(billing.createInvoice, { patientId, body: { lines } });
      return get(id);
    });
    const { files } = await exportedPractice(owner);
    const { changesMeanwhile } = JSON.parse(files['manifest.json']!.toString());
    expect([textOf(files).includes('"description":"Meanwhile"'), changesMeanwhile]).toEqual(
      isPostgres ? [false, 0] : [true, 1],
    );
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
