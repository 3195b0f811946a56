import { expect, it } from 'vitest';
import { readClues } from '@core/chart/move-in/archive/clues';
import { matchFile, type Subject } from '@core/chart/move-in/archive/match-file';
import { createRoster } from '@core/chart/move-in/roster';

const roster = createRoster(
  [
    ['007', 'Zoë', 'Bélanger', '1979-03-24'],
    ['7', 'Seán', 'O’Grady', '2017-11-01'],
    ['2024', 'Ann', 'Lee', '1980-01-02'],
    ['12', 'Mary Ann', 'Lee', '1950-06-07'],
    ['P-1042', 'John', 'Smith', '1960-05-06'],
    ['31', 'Maria', 'Ruiz', '1990-09-19'],
    ['32', 'Maria', 'Ruiz', '1990-09-19'],
    ['40', 'John', 'Smith', '1988-08-18'],
  ].map(([id, firstName, lastName, birthDate]) => ({
    patientId: id,
    oldIds: [id],
    firstName,
    lastName,
    birthDate,
  })),
);

/** A person has said that the top folders are ids, and so are the numbers after three labels. */
function whose(path: string, subject?: Subject) {
  const isVouched = ({ place }: { place: string | null }) =>
    ['0', 'mrn', 'patient', 'id'].includes(place ?? '');
  const match = matchFile({ clues: readClues(path, roster), isVouched, subject }, roster);
  return 'chart' in match ? match.chart.patientId : 'waits';
}

it.each([
  ['007/scan.pdf', '007'],
  ['7/scan.pdf', '7'],
  ['007/2024/Lab Results 12.pdf', '007'],
  ['007/Letter from Dr John Brown.pdf', '007'],
  ['31/Maria Ruiz.pdf', '31'],
  ['all/MRN 7 intake.pdf', '7'],
  ['all/patient_007_labs.pdf', '007'],
  ['P-1042_labs.pdf', 'P-1042'],
  ['all/Belanger_Zoe_007.pdf', '007'],
  ['OGrady, Sean 2017-11-01/x.pdf', '7'],
  ['all\\BelangerZoe_24.03.1979.pdf', '007'],
  ['Mary Ann Lee 19500607.pdf', '12'],
  ['Smith, John (Aug 18, 1988)/x.pdf', '40'],
])('files %s', (path, id) => {
  expect(whose(path)).toBe(id);
});

it.each([
  ['a number that only looks like an id', 'Labs 2024.pdf'],
  ['a number at the start that nobody has vouched for', '12 step handout.pdf'],
  ['a year among the folders of ids', '2024/Receipts.pdf'],
  ['another sort of id', 'Insurance ID 7.jpg'],
  ['a date', '2024-12-07 scan.pdf'],
  ['a camera’s count', 'IMG_007.jpg'],
  ['an id that has lost a zero', '07/scan.pdf'],
  ['a name alone', 'Ann Lee/scan.pdf'],
  ['a name with another date', 'Ann Lee 1981-01-02.pdf'],
  ['two patients of one name and birth date', 'Maria Ruiz 1990-09-19.pdf'],
  ['an id and another patient’s name', '007/Ann Lee labs.pdf'],
  ['an id and a stranger’s name', 'P-1042_Greta_Holm.pdf'],
  ['an id and a relative’s name', 'P-1042/Bobby Smith.pdf'],
  ['an id and a namesake’s birth date', '40/John Smith 1960-05-06.pdf'],
  ['an id and another birth date', '007/intake DOB 1970-01-01.pdf'],
  ['two ids', '007/MRN 7.pdf'],
  ['a name and birth date under an unknown id', '999/Ann Lee 1980-01-02.pdf'],
])('lets %s wait', (_, path) => {
  expect(whose(path)).toBe('waits');
});

it('goes by a C-CDA document’s own patient, and never against them', () => {
  const zoe = { name: 'Zoe Marie Belanger', birthDate: '1979-03-24', numbers: [] };
  const maria = { name: 'Maria Ruiz', birthDate: '1990-09-19', numbers: [] };
  expect(whose('summary 12.xml', zoe)).toBe('007');
  expect(whose('7/summary.xml', zoe)).toBe('waits');
  expect(whose('007/summary.xml', { ...zoe, birthDate: '1979-03-25' })).toBe('waits');
  expect(whose('007/summary.xml', { name: null, birthDate: null, numbers: ['007'] })).toBe('waits');
  expect(whose('summary.xml', maria)).toBe('waits');
  expect(whose('summary.xml', { ...maria, numbers: ['32'] })).toBe('32');
  expect(whose('31/summary.xml', { ...maria, numbers: ['32'] })).toBe('waits');
});
