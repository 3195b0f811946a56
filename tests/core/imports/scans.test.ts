import { readFile } from 'node:fs/promises';
import { MagickFormat } from '@imagemagick/magick-wasm';
import { PDFDocument, setTextRenderingMode, TextRenderingMode } from 'pdf-lib';
import { describe, expect, it } from 'vitest';
import { aPdf, linesOf, read } from '../../support/lab-files';
import { aPicture, aScannedPdf, aShortReport, PHOTOGRAPHED } from '../../support/scans';

const RESULTS = [
  '2023-03-14 | HEMOGLOBIN A1c | 5.9 | % | 4.8-5.6 % | high',
  '2023-03-14 | FERRITIN | 64 | ng/mL | 16-154 ng/mL | normal',
  '2023-03-14 | POTASSIUM | 4.1 | mmol/L | 3.5-5.3 mmol/L | normal',
  '2023-03-14 | MAGNESIUM | 21 | mg/dL | 1.5-2.5 mg/dL | high',
];

const toCheck = ({ results }) => results.filter((each) => each.uncertain).map(({ name }) => name);

describe('a report that is only a picture', { timeout: 300_000 }, () => {
  it.each([
    [
      'a photo taken at a slant, in a shadow',
      async () => aPicture(await aShortReport(), PHOTOGRAPHED),
    ],
    [
      'a PNG on its side',
      async () => aPicture(await aShortReport(), { degrees: 90, format: MagickFormat.Png }),
    ],
    // `aShortReport`, drawn at 200 dots to the inch and saved by heif-enc.
    ['a HEIC photo', () => readFile(new URL('../../support/short-report.heic', import.meta.url))],
  ])('is read from %s', async (_, file) => {
    const preview = await read(await file());
    expect(linesOf(preview)).toEqual(RESULTS);
    expect(preview).toMatchObject({
      format: 'image',
      questions: [],
      subjects: [{ name: 'QUILL, ADA' }],
    });
    expect(toCheck(preview)).toContain('MAGNESIUM');
    expect(toCheck(preview).length).toBeLessThan(3);
  });

  it('is read beside a PDF’s pages of text, and another program’s hidden reading of it is not trusted', async () => {
    const pdf = await PDFDocument.load(await aScannedPdf(await aShortReport()));
    const scan = pdf.getPage(0);
    scan.pushOperators(setTextRenderingMode(TextRenderingMode.Invisible));
    for (let line = 0; line < 8; line++)
      scan.drawText('Potassium 41 mmol/L 3.5-5.3', { x: 40, y: 500 - line * 14, size: 9 });
    const typed = await aPdf([['Collected: 03/15/2023', 'TSH 2.1 mIU/L 0.4-4.5']]);
    pdf.addPage((await pdf.copyPages(await PDFDocument.load(typed), [0]))[0]);

    const preview = await read(await pdf.save());
    expect(linesOf(preview)).toEqual([
      ...RESULTS,
      '2023-03-15 | TSH | 2.1 | mIU/L | 0.4-4.5 | normal',
    ]);
    expect(preview.results.map(({ place }) => place?.page)).toEqual([1, 1, 1, 1, 2]);
  });

  it('is refused with advice when it is blank or cut short', async () => {
    const blank = await aPicture(await aPdf([[]]), { width: 300, format: MagickFormat.Png });
    await expect(read(blank)).rejects.toThrow('No lab result could be made out in this picture');
    await expect(read(blank.subarray(0, 70))).rejects.toThrow('damaged or cut short');
  });
});
