import { allowPracticeExport } from '@core/chart/move-out/use-cases';
import { visitCodings } from '@server/db/schema/bills';
import { doseLogs } from '@server/db/schema/doses';
import { geneticsEarlierFiles } from '@server/db/schema/genetics';
import { settlements } from '@server/db/schema/invoices';
import { importedTexts } from '@server/db/schema/move-in';
import { allergyOverrides } from '@server/db/schema/regimen';
import {
  recordOnlinePayment,
  recordOnlineRefund,
} from '@server/modules/care/invoices/outside-entries';
import { db, fetchApi, PUBLIC_URL, SERVED } from './backend';
import { unzip } from './exported';
import type { aFullRecord } from './full-record';
import type { Practice } from './people';
import { PASSWORD, type Person } from './person';

/** The path of a download, under /api. */
export async function aDownload(owner: Person) {
  const url = await owner.run(allowPracticeExport, { email: owner.email, password: PASSWORD });
  return url!.replace(`${PUBLIC_URL}/api`, '');
}

export async function exportedPractice(owner: Person) {
  const response = await fetchApi(await aDownload(owner));
  const bytes = new Uint8Array(await response.arrayBuffer());
  return { bytes, files: await unzip(bytes) };
}

export function textOf(files: Record<string, Buffer>) {
  return Object.entries(files)
    .map(([path, bytes]) => `${path}\n${bytes.toString()}`)
    .join('\n');
}

/** The rows that `aFullRecord` leaves for its walks to make, and the few that it has no call for. */
export async function addTheRest(
  { id: practiceId, owner }: Practice,
  { patient, ids, inputFor }: Awaited<ReturnType<typeof aFullRecord>>,
) {
  const call = (person: Person, name: string, body?: object) => {
    const endpoint = SERVED.find((each) => each.name === name)!;
    return person.call(endpoint, { ...inputFor(endpoint), ...(body && { body }) } as never);
  };
  const { version } = (await call(owner, 'editNote')) as { version: number };
  await call(owner, 'signNote', { version, isShared: false });
  for (const name of [
    'addAddendum',
    'closeTrial',
    'requestCheckIn',
    'updateFormSettings',
    'updateBillingDetails',
  ])
    await call(owner, name);
  await call(owner, 'createTask', {
    title: 'Order paper',
    assigneeId: null,
    dueOn: '2026-04-01',
    isClinical: false,
  });

  const online = { invoiceId: ids.invoiceId!, amount: 5000, reference: 'pi_fictional' };
  const { id: paymentId } = await recordOnlinePayment(db, online, new Date());
  await recordOnlineRefund(db, { paymentId, amount: 1500, reference: 're_fictional' }, new Date());

  const { patientId } = patient;
  const own = {
    practiceId,
    patientId,
    authorId: owner.uid,
    authorName: 'Imani Okafor',
    createdAt: new Date(),
  };
  await db
    .insert(importedTexts)
    .values({ ...own, oldId: '7', fields: [{ label: 'Pet', text: 'Cat' }] });
  await db.insert(allergyOverrides).values({
    ...own,
    name: 'Amoxicillin',
    occasion: 'medication',
    warning: 'Penicillin',
    reason: 'Tolerated',
  });
  await db
    .insert(settlements)
    .values({ practiceId, visitId: ids.appointmentId!, packageId: ids.packageId });
  await db.insert(geneticsEarlierFiles).values({
    ...own,
    reportId: ids.reportId!,
    fileId: ids.geneticsFileId!,
    replacedAt: new Date(),
    sourcePracticeId: practiceId,
  });
  await db.insert(doseLogs).values({
    ...own,
    medicationId: ids.medicationId!,
    date: '2026-03-16',
    slot: 'day',
    status: 'taken',
  });
  await db.insert(visitCodings).values({
    ...own,
    visitId: ids.appointmentId!,
    version: 1,
    diagnoses: [{ code: 'E03.9', text: 'Hypothyroidism' }],
    placeOfService: 'office',
  });
}
