import { describe, expect, it } from 'vitest';
import { writeCsv } from '@core/files/csv';
import { readPatientList as read } from '../../support/tables';

const people = async (file: string | Buffer) => (await read(file)).good.map(({ person }) => person);
const bornOn = (...dates: string[]) =>
  `First,Last,DOB\n${dates.map((date, index) => `Ann,${'Lee'.repeat(index + 1)},"${date}"`).join('\n')}`;

const CLEAN = `First name,Last name,Date of birth,Gender,Email,Phone
Zoë,Bélanger,1979-03-24,F,Zoe@Example.com,(608) 555-0142
Seán,O’Grady,2017-11-01,Male,,
`;

const EXPECTED = [
  {
    firstName: 'Zoë',
    middleName: null,
    lastName: 'Bélanger',
    birthDate: '1979-03-24',
    gender: 'female',
    genderOther: null,
    sex: null,
    email: 'zoe@example.com',
    phone: '6085550142',
    preferredName: null,
    pronouns: null,
  },
  {
    firstName: 'Seán',
    middleName: null,
    lastName: 'O’Grady',
    birthDate: '2017-11-01',
    gender: 'male',
    genderOther: null,
    sex: null,
    email: null,
    phone: null,
    preferredName: null,
    pronouns: null,
  },
];

const inWindows1252 = (text: string) => Buffer.from(text.replaceAll('’', '\x92'), 'latin1');

describe('a list as spreadsheets save it', () => {
  it.each([
    ['clean', CLEAN],
    ['with abbreviations that end in a period', CLEAN.replace(',F,', ',f.,')],
    ['with semicolons', CLEAN.replaceAll(',', ';')],
    ['with tabs, in UTF-16', Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
    ['with a byte order mark and a sep= line', `\ufeffsep=,\n${CLEAN}`],
    ['under title rows', `Patient list, March\n,,,\n\n${CLEAN}`],
    [
      'with blank rows and its header repeated',
      CLEAN.replace('\nSeán', `\n,,,,,\n${CLEAN.split('\n')[0]}\nSeán`),
    ],
    ['in Windows encoding, with its line ends', inWindows1252(CLEAN.replaceAll('\n', '\r\n'))],
    [
      'with decomposed accents and padded cells',
      CLEAN.normalize('NFD').replaceAll(',', ' ,\u00a0'),
    ],
    [
      'with other headings',
      CLEAN.replace(/.*/, 'Patient First Name,SURNAME,D.O.B.,Sex,E-mail Address,Mobile'),
    ],
    [
      'with one name column',
      CLEAN.replace('First name,Last name', 'Name')
        .replace('Zoë,Bélanger', '"Bélanger, Zoë"')
        .replace('Seán,', 'Seán '),
    ],
  ])('reads the same %s', async (_, file) => {
    expect(await people(file)).toEqual(EXPECTED);
  });

  it.each([
    '3/24/1979',
    '24/03/1979',
    '24.3.1979',
    '03-24-79',
    '24-Mar-79',
    'March 24th, 1979',
    '24 March 1979',
    'Saturday, Mar 24, 1979',
    '1979/3/24',
    '19790324',
    '1979-03-24 00:00:00',
    '1979-03-24T00:00:00Z',
    '28938',
  ])('reads the date %s', async (date) => {
    expect(await people(bornOn(date))).toMatchObject([{ birthDate: '1979-03-24' }]);
  });
});

describe('day and month', () => {
  it('are told apart by any one date of the column', async () => {
    expect((await people(bornOn('03/04/1980', '24/03/1979')))[0]?.birthDate).toBe('1980-04-03');
    expect((await people(bornOn('03/04/1980', '03/24/1979')))[0]?.birthDate).toBe('1980-03-04');
  });

  it('are asked about, never guessed, when no date tells or two disagree', async () => {
    expect(await read(bornOn('03/04/1980'))).toMatchObject({
      patients: [],
      open: [expect.stringContaining('03/04/1980')],
    });
    expect((await read(bornOn('03/04/1980'), 'day-first')).patients).toMatchObject([
      { birthDate: '1980-04-03' },
    ]);
    expect(await read(bornOn('24/03/1979', '03/24/1979'), 'day-first')).toMatchObject({
      patients: [{ row: 2 }],
      badRows: [{ row: 3 }],
    });
  });
});

it('lists bad rows by their number in the spreadsheet, and reads the others', async () => {
  const list = await read(`My patients

First,Last,DOB,Email,Balance
Ann,Lee,1980-02-30,
,Lee,1980-01-01,nope
Bo,Lee,2999-01-01,
Cy,Lee,5-May-24,
Di,Lee,Jr,1980-01-01,di@example.com,Acme
Ed,Lee,1980-01-01,
ED,lée,1980-01-01,`);
  expect(list).toMatchObject({
    patients: [{ row: 9, firstName: 'Ed' }],
  });
  expect(list.badRows).toEqual([
    { row: 4, reason: 'Date of birth: “1980-02-30” is not a date' },
    { row: 5, reason: 'First name: Name is required' },
    { row: 6, reason: 'Date of birth: Date of birth cannot be in the future' },
    {
      row: 7,
      reason: 'Date of birth: “5-May-24” could be in 1924 or 2024. Write the year in full',
    },
    { row: 8, reason: 'It has more cells than the header, so its columns may have shifted' },
    { row: 10, reason: 'The same name and date of birth as row 9' },
  ]);
});

it.each([
  ['', 'This file is empty.'],
  ['PK\x03\x04', 'damaged or cut short'],
  [
    'First,Last,DOB\nAnn,"Lee,1980-01-01\nBo,Lee,1981-01-01',
    'Row 2 has a quotation mark that is not closed',
  ],
])('refuses an unreadable file with its cause (%#)', async (file, cause) => {
  await expect(read(file)).rejects.toThrow(cause);
});

it('writes a cell that looks like a formula as text, and a zip with its zero', () => {
  expect(writeCsv([['=1+1', '+1', '-1', '@a', '=a\nb', '02134', 'a-b']])).toBe(
    `\ufeff"'=1+1","'+1","'-1","'@a","'=a\nb",02134,a-b\r\n`,
  );
});

describe('a list as a front desk keeps it', () => {
  it('goes by most of the dates, and names the one that differs', async () => {
    const { patients, badRows } = await read(
      bornOn('03/22/1985', '04/05/1990', '11/30/1971', '13/04/1980'),
    );
    expect(patients.map(({ birthDate }) => birthDate)).toEqual([
      '1985-03-22',
      '1990-04-05',
      '1971-11-30',
    ]);
    expect(badRows).toMatchObject([{ row: 5, reason: expect.stringContaining('month first') }]);
  });

  it('asks when a single date would turn many others round', async () => {
    const file = bornOn('03/02/1985', '04/05/1990', '11/03/1971', '01/02/1960', '13/04/1980');
    expect(await read(file)).toMatchObject({
      open: [expect.stringContaining('03/02/1985')],
      patients: [],
    });
    expect((await read(file, 'month-first')).badRows).toMatchObject([{ row: 6 }]);
  });

  it('saves a row with its second number, and says that it lacks its nickname and extension', async () => {
    const { patients, remarks } = await read(
      'First,Last,DOB,Email,Mobile,Home phone\nWilliam (Bill),Quill,1980-04-13,none,617-555-0142 x12,617-555-0199',
    );
    expect(patients).toMatchObject([
      { firstName: 'William', email: null, phone: '6175550142', secondPhone: '6175550199' },
    ]);
    expect(remarks.map(({ reason }) => reason).join()).toMatch(/\(Bill\).*x12/);
  });
});

it.each([
  ['Sex', 'F', { gender: 'female', sex: null }],
  ['Birth sex', 'F', { gender: null, sex: 'female' }],
  ['Gender,Patient sex (at birth)', 'M,female', { gender: 'male', sex: 'female' }],
  ['Sex,Gender identity', 'F,M', { gender: 'male', sex: null }],
  ['Sex assigned at birth', '2', { gender: null, sex: null }],
])(
  'takes a sex at birth only from a heading that says so: %s',
  async (headings, cells, expected) => {
    expect(await people(`First,Last,DOB,${headings}\nAnn,Lee,1979-03-24,${cells}`)).toMatchObject([
      expected,
    ]);
  },
);
