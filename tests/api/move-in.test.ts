import { expect, it } from 'vitest';
import { documents } from '@core/record/documents/contract';
import { aDryRun, anImport, undoImport } from '../support/move-in';
import { aChart, aPractice } from '../support/people';
import { aZip } from '../support/wearable-files';

const pdf = (words: string) => `%PDF-1.4\n% ${words}\n%%EOF\n`;

it('files a zip of documents, once, and takes them back', async () => {
  const practice = await aPractice();
  const { owner } = practice;
  const patientId = await aChart(practice);
  const zip = await aZip({
    'Quill, Ada 1984-05-17/Referral 2025-02-03.pdf': pdf('a'),
    'Quill, Ada/Letter.pdf': pdf('b'),
    '__MACOSX/._Letter.pdf': 'x',
  });
  const listed = async () => (await owner.call(documents.listDocuments, { patientId })).data;

  const dry = await aDryRun(owner, 'documents', zip);
  expect(dry.counts).toEqual({ added: 1, waiting: 1, 'left-out': 1 });
  expect(await listed()).toEqual([]);
  const run = await anImport(owner, 'documents', zip);
  expect(run.counts).toEqual(dry.counts);
  expect(await listed()).toMatchObject([{ date: '2025-02-03', isShared: false }]);
  expect((await anImport(owner, 'documents', zip)).counts).toEqual({ known: 2, 'left-out': 1 });
  expect((await undoImport(owner, run)).counts).toEqual({ removed: 2, 'left-out': 1 });
  expect(await listed()).toEqual([]);
});
