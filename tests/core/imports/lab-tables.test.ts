import { describe, expect, it } from 'vitest';
import { aWorkbook, linesOf, read } from '../../support/lab-files';

const CLEAN = `Test,Result,Unit,Reference range,Flag,Date
Glucose,5.4,mmol/L,3.6-10.0,,2026-03-14
CRP,<10,mg/L,Up to 200,,2026-03-14
Neutrophils,80,%,34-75,H,2026-03-14
Protein,Trace,,Negative,,2026-03-14
`;

const EXPECTED = [
  '2026-03-14 | Glucose | 5.4 | mmol/L | 3.6-10.0 | normal',
  '2026-03-14 | CRP | <10 | mg/L | Up to 200 | normal',
  '2026-03-14 | Neutrophils | 80 | % | 34-75 | high',
  '2026-03-14 | Protein | Trace | - | Negative | unknown',
];

const table = (...rows: string[]) => ['Test;Result;Unit;Range;Date', ...rows].join('\n');

describe('a table as people save it', () => {
  it.each([
    ['clean', CLEAN],
    ['with a total under it', `${CLEAN}Total,95.4,,,,`],
    [
      'with full-width digits and control characters',
      CLEAN.replace('5.4', '５．４').replace('CRP', '\x1b[32mCRP\0'),
    ],
    [
      'with semicolons and decimal commas',
      CLEAN.replaceAll(',', ';').replace(/(\d)\.(\d)/g, '$1,$2'),
    ],
    ['with tabs, in UTF-16', Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
    [
      'as a Markdown table',
      CLEAN.replace(/^(.+)$/gm, '| $1 |')
        .replaceAll(',', ' | ')
        .replace('\n', '\n|---|---|---|---|---|---|\n'),
    ],
    [
      'under a title, with blank rows',
      `Elm Lab results\n,,,,,\n${CLEAN.replace('\nCRP', '\n\n,,,,,\nCRP')}`,
    ],
    [
      'with other headings',
      CLEAN.replace(/.*/, 'ANALYTE,Your Value,UoM,Ref. Interval,abnormal_flag,Collection Date'),
    ],
    [
      'with other dates',
      CLEAN.replace('2026-03-14', '3/14/26')
        .replace('2026-03-14', '14-Mar-2026 08:30')
        .replace('2026-03-14', '46095'),
    ],
    [
      'with its date above it',
      `Collected:,14 March 2026\nPrinted:,20 March 2026\n${CLEAN.replace(/,(Date|2026-03-14)/g, '')}`,
    ],
    [
      'with the day of reporting too',
      CLEAN.replace('Flag,Date', 'Flag,Result date,Date drawn').replaceAll(
        ',2026-03-14',
        ',2026-03-20,2026-03-14',
      ),
    ],
    [
      'with units and flags beside the values',
      CLEAN.replace('5.4,mmol/L', '5.4 mmol/L,').replace('80,%,34-75,H', '80 H,%,34-75,'),
    ],
  ])('reads the same %s', async (_, file) => {
    const preview = await read(file);
    expect(linesOf(preview)).toEqual(EXPECTED);
    expect(preview.questions).toEqual([]);
  });

  it('reads dates across the top, and passes over the blanks', async () => {
    expect(
      linesOf(
        await read(
          ',Range,1/15/2025,"Mar 14, 2026"\nFerritin (ng/mL),15-150,9,41\nTSH (mIU/L),0.4-4.0,,2.1',
        ),
      ),
    ).toEqual([
      '2025-01-15 | Ferritin | 9 | ng/mL | 15-150 | low',
      '2026-03-14 | Ferritin | 41 | ng/mL | 15-150 | normal',
      '2026-03-14 | TSH | 2.1 | mIU/L | 0.4-4.0 | normal',
    ]);
  });

  it('reads dates across the top when the tests’ heading is unknown', async () => {
    expect(linesOf(await read('Prüfung,Unit,2026-03-14\nFerritin,ng/mL,9\nTSH,mIU/L,2.1'))).toEqual(
      [
        '2026-03-14 | Ferritin | 9 | ng/mL | - | unknown',
        '2026-03-14 | TSH | 2.1 | mIU/L | - | unknown',
      ],
    );
  });

  it('asks about dates across the top that have lost their format', async () => {
    const file = 'Marker,Unit,46095\nFerritin,ng/mL,9';
    expect((await read(file)).questions).toMatchObject([{ id: 'columns' }]);
    expect(linesOf(await read(file, { columns: { 2: 'onDate' } }))).toEqual([
      '2026-03-14 | Ferritin | 9 | ng/mL | - | unknown',
    ]);
  });

  it('gives each date its own unit and flag where those columns repeat', async () => {
    expect(
      linesOf(
        await read(
          'Test,2025-01-15,Unit,Flag,2026-03-14,Unit,Flag\nCalcium,11.2,mg/dL,H,2.42,mmol/L,',
        ),
      ),
    ).toEqual([
      '2025-01-15 | Calcium | 11.2 | mg/dL | - | high',
      '2026-03-14 | Calcium | 2.42 | mmol/L | - | unknown',
    ]);
  });

  it('never pairs a second set of columns with the first, and says that it is not read', async () => {
    const preview = await read(
      'Test,Result,Unit,Result (SI),Unit (SI)\nCalcium,9.7,,2.42,mmol/L\nIron,,ug/dL,15,umol/L',
    );
    expect(linesOf(preview)).toEqual(['- | Calcium | 9.7 | - | - | unknown']);
    expect(preview.skipped).toMatchObject([
      { reason: 'a second column of results, “Result (SI)”, is not read' },
      { where: 'row 3 (Iron)' },
    ]);
  });

  it('makes a range of its two ends', async () => {
    const { results } = await read(
      'Test,Value,Ref low,Ref high\nBase excess,-3,-2,2\neGFR,>59,60,\nLDL,90,,100',
    );
    expect(results.map(({ referenceRange, flag }) => [referenceRange, flag])).toEqual([
      ['-2 - 2', 'low'],
      ['>=60', 'unknown'],
      ['<=100', 'normal'],
    ]);
  });
});

describe('awkward values', () => {
  it.each([
    ['<10 IU/mL', '', { value: '<10', number: 10, comparator: '<', unit: 'IU/mL' }],
    ['Negative', 'Negative', { number: null, flag: 'normal' }],
    ['1:160', '<1:40', { value: '1:160', number: null, flag: 'unknown' }],
    ['+2', 'Negative', { value: '+2', number: null }],
    ['+2', '-2 - 2', { number: 2, flag: 'normal' }],
    ['<5', '2-10', { flag: 'unknown' }],
    ['1,000.0', '4.3 to 6.2', { number: 1000, low: 4.3, high: 6.2 }],
    ['250 000', '150 000 - 400 000', { number: 250_000, low: 150_000, high: 400_000 }],
    ['250 000', '150 000-400 000', { low: 150_000, high: 400_000, flag: 'normal' }],
    ['2 L', '', { number: 2, unit: 'L', flag: 'unknown' }],
    ['6.8 (critical high)', '', { number: 6.8, flag: 'high', critical: true }],
  ])('%s against "%s"', async (value, range, expected) => {
    expect((await read(table(`X;${value};;${range};2026-03-14`))).results).toMatchObject([
      expected,
    ]);
  });

  it.each(['Cancelled', 'QNS', 'pending', 'N/A', '-', '#VALUE!', '(3.5)', '3.5-', ''])(
    '"%s" is no result',
    async (value) => {
      expect(await read(table(`X;${value};mg/dL;1-2;2026-03-14`))).toMatchObject({
        results: [],
        skipped: [{ where: 'row 2 (X)' }],
      });
    },
  );
});

describe('what could be read two ways', () => {
  const LONE = 'B12;1,250;pg/mL;;03/04/2026';

  it('is settled by the rest of the file', async () => {
    expect((await read(table(LONE, 'K;4,1;;;24/03/2026'))).results[0]).toMatchObject({
      number: 1.25,
      date: '2026-04-03',
    });
    expect((await read(table(LONE, 'K;4.1;;;03/24/2026'))).results[0]).toMatchObject({
      number: 1250,
      date: '2026-03-04',
    });
    expect((await read(table('B12;1.250;;;', 'K;4,1;;;'))).results[0]).toMatchObject({
      number: 1250,
    });
  });

  it('is otherwise asked, and has no number or date until it is answered', async () => {
    expect(await read(table(LONE))).toMatchObject({
      results: [{ number: null, date: null }],
      questions: [{ id: 'date-order' }, { id: 'decimal-mark' }],
    });
    expect(await read(table(LONE), { dateOrder: 'day-first', decimalMark: 'point' })).toMatchObject(
      { results: [{ number: 1250, date: '2026-04-03' }], questions: [] },
    );
  });

  it('is asked when the file contradicts itself', async () => {
    expect(
      (await read(table('B12;1.250;;;2026-03-14', 'K;4,1;;;2026-03-14', 'Na;140.5;;;2026-03-14')))
        .questions,
    ).toMatchObject([{ id: 'decimal-mark' }]);
  });
});

it('asks for a missing date, and never takes a birth date or the day of printing for it', async () => {
  expect(await read('Printed: 2026-03-20\nTest,Result,DOB\nTSH,2.1,1984-05-17')).toMatchObject({
    results: [{ date: null }],
    questions: [{ id: 'missing-date' }],
  });
});

it.each([
  ['an unquoted decimal comma', 'Glucose,5,4,mmol/L,3.6-6.0,,2026-03-14'],
  ['an unquoted comma in the name', 'Cholesterol, Total,190,mg/dL,<200,'],
  ['a missing value', 'Glucose,mmol/L,3.6-6.0,,2026-03-14'],
  ['a missing unit', 'Glucose,5.4,3.6-6.0,,2026-03-14'],
  ['a missing flag', 'Glucose,5.4,mmol/L,3.6-6.0,2026-03-14'],
])('flags a row with %s, and does not shift it', async (_, row) => {
  const preview = await read(CLEAN + row);
  expect(linesOf(preview)).toEqual(EXPECTED);
  expect(preview.skipped).toEqual([
    { where: 'row 6', reason: 'it does not line up with the header', count: 1 },
  ]);
});

it('refuses more lines or results than fit in memory, and names the limit', async () => {
  await expect(read(`Test,Result\n${'K,4\n'.repeat(500_000)}`)).rejects.toThrow('500,000 lines');
  const wide = `Test${',2026-03-14'.repeat(100)}\n${`K${',4'.repeat(100)}\n`.repeat(5001)}`;
  await expect(read(wide)).rejects.toThrow('500,000 results');
});

it('asks whose results to take, and knows of a patient who has none', async () => {
  expect((await read('MRN,Test,Value\n1,TSH,2\n2,TSH,3')).questions[0]).toMatchObject({
    id: 'subject',
  });
  expect(await read('Patient,Test,Value\nAda Quill,TSH,2\nBo Lee,TSH,cancelled')).toMatchObject({
    subjects: [{ name: 'Ada Quill' }],
    holdsSeveralPeople: true,
  });
  expect(await read('Patient,Test,Value\nAda Quill,TSH,2')).toMatchObject({
    holdsSeveralPeople: false,
  });
});

it('asks about headings that it does not know, and reads them once mapped', async () => {
  const file = 'Analys;Svar;Enhet\nHb;135;g/L';
  expect(await read(file)).toMatchObject({
    results: [],
    questions: [{ id: 'columns' }],
    columns: [{ heading: 'Analys', example: 'Hb' }, {}, {}],
  });
  expect(linesOf(await read(file, { columns: { 0: 'name', 1: 'value', 2: 'unit' } }))).toEqual([
    '- | Hb | 135 | g/L | - | unknown',
  ]);
  expect(
    linesOf(await read('Date,Ferritin (ng/mL)\n2026-03-14,9', { columns: { 1: 'ofTest' } })),
  ).toEqual(['2026-03-14 | Ferritin | 9 | ng/mL | - | unknown']);
});

describe('a column of numbers that is not read', () => {
  const FILE = `Test,Result,Wert 2,Prior,Time,Doctor,Date
Calcium,9.7,2.42 mmol/L,9.1,08:30,Lee,2026-03-14
CRP,0.4,<4,,08:30,Lee,2026-03-14
`;
  const unread = ({ skipped }) => skipped.map(({ where, count }) => `${where}: ${count}`);

  it('is listed with its count, unlike a column of times or words', async () => {
    expect(unread(await read(FILE))).toEqual(['column “Wert 2”: 2', 'column “Prior”: 1']);
  });

  it('can be mapped, and the column that it displaces is listed in turn', async () => {
    const preview = await read(FILE, { columns: { 1: 'ignored', 2: 'value' } });
    expect(preview.results.map(({ value }) => value)).toEqual(['2.42', '<4']);
    expect(preview.skipped[0]?.reason).toBe('a second column of results, “Result”, is not read');
  });

  it('stays listed when it is mapped as a second result of one row', async () => {
    const preview = await read(FILE, { columns: { 2: 'value' } });
    expect(preview.results.map(({ value }) => value)).toEqual(['9.7', '0.4']);
    expect(unread(preview)).toContain('column “Wert 2”: 2');
  });

  it('can be mapped in a later table with other headings', async () => {
    const file = 'Test,Result\nTSH,2.1\nAnalyte,Value,Obergrenze\nLDL,130,100';
    const before = await read(file);
    expect(unread(before)).toEqual(['column “Obergrenze”: 1']);
    expect(before.columns[4]).toEqual({ heading: 'Obergrenze', example: '100', role: 'ignored' });
    expect(await read(file, { columns: { 4: 'high' } })).toMatchObject({
      results: [{ flag: 'unknown' }, { high: 100, flag: 'high' }],
      skipped: [],
    });
  });
});

describe('a workbook', () => {
  const day = { value: new Date('2026-03-14T00:00:00Z'), format: 'dd/mm/yyyy' };

  it('is read as its cells show, on every sheet', async () => {
    const header = ['Test', 'Result', 'Unit', 'Range', 'Date'];
    const file = await aWorkbook(
      [
        ['Elm Lab'],
        [null],
        header,
        ['HbA1c', { value: 0.054, format: '0.0%' }, null, '4.0-5.6', day],
        ['Creatinine', { value: 0.8, format: '0.00' }, 'mg/dL', null, day],
      ],
      [['Notes for myself']],
      [
        header,
        ['Sum', 0.1 + 0.2, 'g', null, day],
        ['Rounded', { value: 1.2345, format: '0.0' }, 'g', null, day],
      ],
    );
    expect(linesOf(await read(file))).toEqual([
      '2026-03-14 | HbA1c | 5.4 | % | 4.0-5.6 | normal',
      '2026-03-14 | Creatinine | 0.80 | mg/dL | - | unknown',
      '2026-03-14 | Sum | 0.3 | g | - | unknown',
      '2026-03-14 | Rounded | 1.2345 | g | - | unknown',
    ]);
  });

  it('may have dates across the top', async () => {
    expect(
      linesOf(
        await read(
          await aWorkbook([
            ['Marker', 'Unit', day],
            ['TSH', 'mIU/L', 2.125],
          ]),
        ),
      ),
    ).toEqual(['2026-03-14 | TSH | 2.125 | mIU/L | - | unknown']);
  });

  it('is refused when cut short', async () => {
    await expect(read((await aWorkbook([['Test']])).subarray(0, 900))).rejects.toThrow(
      'damaged or cut short',
    );
  });
});

describe('a column that changes what a row means', () => {
  it.each([
    'NHS Number',
    'Chart #',
    'Pt #',
    'Pt Name',
    'Member Name',
    "Patient's name",
    'User ID',
    'ID',
  ])('asks whose rows to take when “%s” tells people apart', async (heading) => {
    const rows = ['A7', 'B9'].flatMap((person) =>
      ['Glucose', 'Urea'].map((test) => `${person},${test},5.1,mmol/L,2026-03-14`),
    );
    const { questions } = await read([`${heading},Test,Result,Unit,Date`, ...rows].join('\n'));
    expect(questions.map(({ id }) => id)).toEqual(['subject']);
  });

  it('takes PT for a test, not a patient', async () => {
    const { results, questions } = await read('Date,PT,INR\n2026-03-14,12,1\n2026-03-15,13,1.1');
    expect([results.length, questions]).toEqual([4, []]);
  });

  it('takes no row’s number for a person', async () => {
    const { questions } = await read(
      'ID,Test,Result,Date\n1,Glucose,5.1,2026-03-14\n2,Urea,4,2026-03-14',
    );
    expect(questions).toEqual([]);
  });

  it.each([
    'Test,Op,Result,Date\nCRP,<,0.5,2026-03-14\nSodium,=,140,2026-03-14',
    'Test,Result,Date,Qualifier\nCRP,0.5,2026-03-14,<\nSodium,140,2026-03-14,',
    'Test,,2026-03-14\nCRP,<,0.5\nSodium,,140',
    "Test,Result,Date\nCRP,'<0.5,2026-03-14\nSodium,'140,2026-03-14",
  ])('keeps a comparator with its number in %j', async (file) => {
    expect((await read(file)).results.map(({ value }) => value)).toEqual(['<0.5', '140']);
  });

  it('takes the specimen from a panel that names one', async () => {
    const { results } = await read(`Date,Panel,Test,Result
2026-03-14,Basic metabolic,Sodium,140
2026-03-14,Urine chemistry,Sodium,40
2026-03-14,Blood and urine screen,Sodium,139
2026-03-14,CSF,Glucose,60`);
    expect(results.map(({ specimen }) => specimen)).toEqual([null, 'Urine', null, 'Spinal fluid']);
  });

  it('takes it from a title row too, but not from a test that was left blank', async () => {
    const { results } = await read(
      'Test,2026-03-14\nUrine protein,\nGlucose,90\nUrinalysis,\nGlucose,15\nChemistry,\nSodium,140',
    );
    expect(results.map(({ specimen }) => specimen)).toEqual([null, 'Urine', null]);
  });

  it.each([
    'Member Birth Date',
    'Date born',
    'Due date',
    'Next test date',
    'Validated by',
    'Collected by',
  ])('does not take “%s” for the day of the test', async (heading) => {
    const { results } = await read(
      `Test,Result,${heading},Result date\nGlucose,90,1980-01-22,2026-03-14`,
    );
    expect(results).toMatchObject([{ date: '2026-03-14' }]);
  });

  it('flags a number whose comma spilled into the notes', async () => {
    const { results, skipped } = await read(
      'Date,Test,Result,Notes\n2026-03-14,Glucose,5,4\n2026-03-14,Sodium,140,2nd draw',
    );
    expect(results).toMatchObject([{ name: 'Sodium' }]);
    expect(skipped).toMatchObject([{ reason: 'it does not line up with the header' }]);
  });

  it('owns up to a column of results under half a date', async () => {
    const { results, skipped } = await read('Marker,Unit,Jan 2025,3/14/2026\nLDL,mg/dL,130,110');
    expect(results).toMatchObject([{ value: '110' }]);
    expect(skipped).toMatchObject([{ reason: expect.stringContaining('“Jan 2025” is not read') }]);
  });
});
