import { describe, expect, it } from 'vitest';
import { aPdf, linesOf, read, row } from '../../support/lab-files';

const EDGES = [40, 230, 300, 400, 540];
const HEADER = row(EDGES, 'Test Name', 'In Range', 'Out Of Range', 'Reference Range', 'Lab');

describe('a printed report', () => {
  it('joins a name that wraps, and a range on the line below', async () => {
    const preview = await read(
      await aPdf([
        [
          'Collected: 03/14/2026',
          HEADER,
          'SEX HORMONE BINDING',
          row([48, 230, 300, 400, 540], 'GLOBULIN', '', '61 H', '10-50 nmol/L', 'EN'),
          row(EDGES, 'GLOBULIN', '2.4', '', '1.9-3.7 g/dL (calc)', 'EN'),
          row(EDGES, 'LDL-CHOLESTEROL', '', '131 H', 'mg/dL (calc)', 'EN'),
          [[60, 'Reference range: <100']],
        ],
      ]),
    );
    expect(linesOf(preview)).toEqual([
      '2026-03-14 | SEX HORMONE BINDING GLOBULIN | 61 | nmol/L | 10-50 nmol/L | high',
      '2026-03-14 | GLOBULIN | 2.4 | g/dL | 1.9-3.7 g/dL | normal',
      '2026-03-14 | LDL-CHOLESTEROL | 131 | mg/dL | <100 | high',
    ]);
  });

  it('takes nothing from an address, a telephone number or a table of cut-offs, and shows what it left', async () => {
    const preview = await read(
      await aPdf([
        [
          'Elm Laboratory, 12 Elm Street, Fresno CA 93650',
          'Collected: 03/14/2026',
          HEADER,
          row(EDGES, 'FERRITIN', '64', '', '16-154 ng/mL', 'EN'),
          [[60, 'Deficiency <12 ng/mL']],
          'For inquiries contact Lab: 800-555-0143',
        ],
      ]),
    );
    expect(linesOf(preview)).toEqual([
      '2026-03-14 | FERRITIN | 64 | ng/mL | 16-154 ng/mL | normal',
    ]);
    expect(preview.skipped.map(({ reason }) => reason).join()).toContain('Lab: 800-555-0143');
  });

  it('gives each report in a file its own day and accession, in the order that any date proves', async () => {
    const report = (accession, date, value) => [
      row([40, 300], `Specimen: ${accession}`, `Collected: ${date}`),
      HEADER,
      row(EDGES, 'TSH', value, '', '0.40-4.50 mIU/L', 'EN'),
    ];
    const { results, questions } = await read(
      await aPdf([
        report('EN123456A', '03/04/2026', '1.20'),
        [...report('EN654321B', '05/06/2026', '2.10'), 'Printed 25/06/2026'],
      ]),
    );
    expect(questions).toEqual([]);
    expect(results).toMatchObject([
      { date: '2026-04-03', accession: 'EN123456A', value: '1.20', place: { page: 1 } },
      { date: '2026-06-05', accession: 'EN654321B', value: '2.10', place: { page: 2 } },
    ]);
  });

  it('leaves an unknown test outside any table for a person to check', async () => {
    const { results } = await read('Collected: 2026-03-14\nGlucose 95 mg/dL\nZonulin 41 ng/mL');
    expect(results.map(({ name, uncertain }) => [name, uncertain])).toEqual([
      ['Glucose', undefined],
      ['Zonulin', true],
    ]);
  });
});
