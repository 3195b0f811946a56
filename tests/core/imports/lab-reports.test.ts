import { describe, expect, it } from 'vitest';
import { aPdf, linesOf, read, row } from '../../support/lab-files';

const ABOUT = row(
  [40, 230, 400],
  'Patient: QUILL, ADA',
  'DOB: 05/17/1984',
  'Collected: 03/04/2026 08:30',
);

describe('a PDF', () => {
  it('with a ruled table, right-aligned numbers, footnotes and a watermark', async () => {
    const [head, body] = [
      [40, 220, 300, 340, 440],
      [40, -285, 300, 340, 440],
    ];
    const preview = await read(
      await aPdf(
        [
          [
            ABOUT,
            'Reported: 03/20/2026',
            row(head, 'Test', 'Result', 'Flag', 'Units', 'Reference Interval'),
            'Blood count',
            row(body, 'Hemoglobin', '10.9', 'L', 'g/dL', '11.7 - 15.5'),
            [
              [40, 'Platelets'],
              [-285, '250'],
              [286, '1', { size: 5, rise: 3 }],
              [340, 'x10'],
              [355, '3', { size: 5, rise: 3 }],
              [358, '/uL'],
              [440, '150 - 450'],
            ],
            [
              ...row(body, 'Vitamin D, 25-Hydroxy', '32.0', '', 'ng/mL', '30.0 - 100.0'),
              [200, 'COPY 2', { size: 40, slant: 45 }],
            ],
            'Values under 20 ng/mL suggest a deficiency.',
            row(body, 'Insufficient', '20', '', '', ''),
            row(body, 'ANA screen', 'Positive', 'A', '', 'Negative'),
            row([40, 500], 'Elm Lab, 12 Elm Street', 'Page 1 of 1'),
          ],
        ],
        { ruled: true },
      ),
    );
    expect(linesOf(preview)).toEqual([
      '2026-03-04 | Hemoglobin | 10.9 | g/dL | 11.7 - 15.5 | low',
      '2026-03-04 | Platelets | 250 | x10^3/uL | 150 - 450 | normal',
      '2026-03-04 | Vitamin D, 25-Hydroxy | 32.0 | ng/mL | 30.0 - 100.0 | normal',
      '2026-03-04 | ANA screen | Positive | - | Negative | abnormal',
    ]);
    expect(preview).toMatchObject({
      format: 'pdf',
      questions: [],
      subjects: [{ name: 'QUILL, ADA', birthDate: '1984-05-17' }],
    });
  });

  it('with lines aligned by spaces, and values in or out of range', async () => {
    const lines = [
      'Name: Ada Quill          Collection date: 14 Mar 2026',
      'TEST NAME            IN RANGE   OUT OF RANGE   REFERENCE RANGE',
      '--------------------------------------------------------------',
      'GLUCOSE              88                        65-99 mg/dL',
      'CHOLESTEROL, TOTAL              231 H          <200 mg/dL',
      'EGFR                 >60                       > OR = 60',
    ];
    expect(linesOf(await read(await aPdf([lines], { typewriter: true })))).toEqual([
      '2026-03-14 | GLUCOSE | 88 | mg/dL | 65-99 mg/dL | normal',
      '2026-03-14 | CHOLESTEROL, TOTAL | 231 | mg/dL | <200 mg/dL | high',
      '2026-03-14 | EGFR | >60 | - | > OR = 60 | normal',
    ]);
  });

  it('of several pages, each with its own date, one with no header and one blank', async () => {
    const edges = [40, 200, 280, 360];
    const header = row(edges, 'Analyte', 'Value', 'Unit', 'Range');
    const preview = await read(
      await aPdf([
        [
          'Patient: Ada Quill',
          'Collected: 2025-01-15',
          header,
          row(edges, 'Ferritin', '9', 'ng/mL', '15-150'),
        ],
        ['Patient: Ada Quill', row(edges, 'TSH', '5,9', 'mIU/L', '0,4-4,0')],
        [],
        [
          'Patient: Ada Quill',
          'Collected: 2026-03-14',
          header,
          row(edges, 'Ferritin', '41', 'ng/mL', '15-150'),
        ],
      ]),
    );
    expect(linesOf(preview)).toEqual([
      '2025-01-15 | Ferritin | 9 | ng/mL | 15-150 | low',
      '2025-01-15 | TSH | 5.9 | mIU/L | 0.4-4.0 | high',
      '2026-03-14 | Ferritin | 41 | ng/mL | 15-150 | normal',
    ]);
  });

  it('with a previous-result column, which is never taken for today’s', async () => {
    const head = row(
      [40, 170, 300, 440, 490],
      'Test',
      'Current Result and Flag',
      'Previous Result and Date',
      'Units',
      'Reference Interval',
    );
    const edges = [40, 175, 230, 305, 350, 440, 490];
    const preview = await read(
      await aPdf([
        [
          ABOUT,
          head,
          row(edges, 'Ferritin', '9', 'Low', '41', '09/22/2025', 'ng/mL', '15-150'),
          row(edges, 'Iron', '', '', '88', '09/22/2025', 'ug/dL', '27-159'),
        ],
      ]),
    );
    expect(linesOf(preview)).toEqual(['2026-03-04 | Ferritin | 9 | ng/mL | 15-150 | low']);
    expect(preview.skipped).toMatchObject([{ where: 'page 1, line 4 (Iron)' }]);
  });

  it('of two patients asks whose results to take', async () => {
    const pages = ['Ada Quill', 'Bo Lee'].map((name) => [
      `Patient: ${name}`,
      'Collected: 2026-03-14',
      'TSH 2.1 mIU/L',
    ]);
    expect(await read(await aPdf(pages))).toMatchObject({
      results: [{ subject: 'Ada Quill' }, { subject: 'Bo Lee' }],
      holdsSeveralPeople: true,
      questions: [{ id: 'subject' }],
    });
  });

  it('is refused with its cause when cut short or locked', async () => {
    const whole = Buffer.from(await aPdf([['TSH 2.1 mIU/L']]));
    const key = `<${'ab'.repeat(32)}>`;
    const locked = `%PDF-1.4\n1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj\n2 0 obj <</Type /Pages /Kids [] /Count 0>> endobj\n3 0 obj <</Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key}>> endobj\ntrailer <</Root 1 0 R /Encrypt 3 0 R /ID [${key} ${key}]>>\n%%EOF`;
    await expect(read(whole.subarray(0, 300))).rejects.toThrow('damaged or cut short');
    await expect(read(locked)).rejects.toThrow('protected by a password');
  });
});

describe('pasted text', () => {
  it.each([
    ['Ferritin: 9 ng/mL (15-150) L', 'Ferritin | 9 | ng/mL | 15-150 | low'],
    ['Glucose 105 H 70 - 99 mg/dL', 'Glucose | 105 | mg/dL | 70 - 99 mg/dL | high'],
    [
      '- Vitamin B12 512 pg/mL, ref range: 232-1245',
      'Vitamin B12 | 512 | pg/mL | 232-1245 | normal',
    ],
    ['WBC 5.4 x 10^9/L (4.0-11.0)', 'WBC | 5.4 | x10^9/L | 4.0-11.0 | normal'],
    ['CA 125 12 U/mL <35', 'CA 125 | 12 | U/mL | <35 | normal'],
    ['Vitamin D 25-OH 32 ng/mL', 'Vitamin D 25-OH | 32 | ng/mL | - | unknown'],
    ['Hemoglobin A1c 5.4% 4.8-5.6', 'Hemoglobin A1c | 5.4 | % | 4.8-5.6 | normal'],
    ['eGFR >59 mL/min/1.73', 'eGFR | >59 | mL/min/1.73 | - | unknown'],
    ['Nitrite Positive Negative', 'Nitrite | Positive | - | Negative | abnormal'],
    ['ANA titer: 1:160', 'ANA titer | 1:160 | - | - | unknown'],
  ])('%s', async (line, expected) => {
    expect(linesOf(await read(`Date: March 14, 2026\n${line}`))).toEqual([
      `2026-03-14 | ${expected}`,
    ]);
  });

  it('does not choose between two numbers, and says what it passed over', async () => {
    const preview = await read('TSH 2.1 mIU/L\nGlucose 95 101 mg/dL\nRoom 12');
    expect(preview.results).toMatchObject([{ name: 'TSH' }]);
    expect(preview.skipped).toMatchObject([
      { where: 'line 2', reason: expect.stringContaining('“Glucose 95 101 mg/dL”') },
      { where: 'line 3' },
    ]);
  });

  it('takes no lone number from under a previous-result header that has lost its columns', async () => {
    const preview = await read('TSH 2.1 mIU/L\nTest Result Previous Units\nIron 88 ug/dL');
    expect(preview).toMatchObject({ results: [{ name: 'TSH' }], skipped: [{ where: 'line 3' }] });
  });

  it('takes no result from a table of risks under the header', async () => {
    const preview = await read(
      'Test        Result   Flag\nLDL/HDL     2.9\n Avg.Risk   5.0      4.4',
    );
    expect(preview).toMatchObject({
      results: [{ name: 'LDL/HDL' }],
      skipped: [{ where: 'line 3' }],
    });
  });

  it('with no result is refused', async () => {
    await expect(read('Dear Ada\nSee you soon')).rejects.toThrow('No lab result was found');
  });
});

describe('a report with panels of blood and of urine', () => {
  const REPORT = `Collected: 03/14/2026
Test Name                In Range    Out Of Range   Reference Range       Lab
METABOLIC PANEL                                                           EN
  CREATININE             0.82                       0.50-1.05 mg/dL
  LDL-CHOLESTEROL                    131 H          mg/dL (calc)
  NON HDL CHOLESTEROL                150 H          <130 mg/dL (calc)
  CHOL/HDLC RATIO        3.1                        <5.0 (calc)
  HEMOGLOBIN A1c         5.4                        <5.7 % of total Hgb
MICROALBUMIN, URINE                                                       EN
  CREATININE             120                        20-275 mg/dL
TSH                      2.1                        0.4-4.5 mIU/L
VITAMIN B12 AND MINERALS                                                  EN
  CALCIUM                9.4                        8.6-10.2 mg/dL`;

  it('tells the two creatinines apart, and leaves other tests alone', async () => {
    const { results } = await read(REPORT);
    expect(results).toHaveLength(8);
    expect(results.filter(({ specimen }) => specimen)).toMatchObject([
      { value: '120', specimen: 'Urine' },
    ]);
  });

  it.each(['Comp. Metabolic Panel (14)', 'Chem 7', 'A urine test is advised.'])(
    'takes what follows “%s” for no urine',
    async (line) => {
      const { results } = await read(REPORT.replace(/VITAMIN.*/, line));
      expect(results.at(-1)).toMatchObject({ name: 'CALCIUM', specimen: null });
    },
  );

  it('finds the unit and the range before a remark', async () => {
    expect((await read(REPORT)).results.slice(1, 5)).toMatchObject([
      { unit: 'mg/dL', high: null },
      { unit: 'mg/dL', high: 130 },
      { unit: null, high: 5 },
      { unit: '% of total Hgb', high: 5.7, flag: 'normal' },
    ]);
  });

  it('reads a specimen that is named above its results', async () => {
    const { results } = await read(`Collected: 03/14/2026
Specimen: Urine
Creatinine   120   mg/dL   20-275
Specimen: Serum
Creatinine   0.9   mg/dL   0.6-1.2`);
    expect(results.map(({ specimen }) => specimen)).toEqual(['Urine', 'Serum']);
  });
});
