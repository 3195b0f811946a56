import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { readCsv, writeCsv, writeCsvRows } from '@core/files/csv';
import { FORMULA_BUT_NO_NUMBER } from '@core/files/formulas';

const written = (cell: string, formula?: RegExp) =>
  Papa.parse(writeCsvRows([[cell]], formula), { delimiter: ',', newline: '\r\n' }).data[0]![0];

const GUARDED = [
  ['＝1+1', "'＝1+1"],
  ['＋1', "'＋1"],
  ['－1', "'－1"],
  ['＠SUM(A1)', "'＠SUM(A1)"],
  ['Ann;=1+1', "Ann;'=1+1"],
  ['Ann\t@SUM(A1)', "Ann\t'@SUM(A1)"],
  ['Ann; ＝1+1', "Ann; '＝1+1"],
  ['Ann;"=1+1', `Ann;"'=1+1`],
  ['Ann\n=1+1', "Ann\n'=1+1"],
  ['5;-3+SUM(A1)', "5;'-3+SUM(A1)"],
  ['5;+app|topic!A1', "5;'+app|topic!A1"],
  ['5;-3+', "5;'-3+"],
  ['=1;=2;=3', "'=1;'=2;'=3"],
];

describe('a CSV cell', () => {
  it.each(GUARDED)('%j is kept as text, however the file is split', (cell, guarded) => {
    expect([written(cell), written(cell, FORMULA_BUT_NO_NUMBER)]).toEqual([guarded, guarded]);
  });

  it.each(['5; -3', '5;-3.5;+2', 'BE; -3 mmol/L', 'Plan:\n- Rest.\n- Walk', 'a; b = c', 'a@b.org'])(
    '%j is left as it is',
    (cell) => expect(written(cell)).toBe(cell),
  );

  it('stays a number where it is a negative amount', () => {
    expect(writeCsvRows([['-12.50', '-1+1']], FORMULA_BUT_NO_NUMBER)).toBe(`-12.50,"'-1+1"\r\n`);
  });

  it('cannot begin a formula that the next cell ends', () => {
    expect(writeCsvRows([['a;-1', '1+SUM(A1)']])).toBe('"a;-1",1+SUM(A1)\r\n');
  });

  it('is read back without its apostrophes', () => {
    const cells = ['Ann;=1+1', 'a\t@b', '＝1', '=1;=2', '5; -3 (low)', "a; 'b'"];
    const file = writeCsv([['Name', 'Note'], ...cells.map((cell) => ['Ann', cell])]);
    const table = readCsv(file, (row) => Number(row.includes('Note')));
    expect(table?.rows.map((row) => row.cells[1])).toEqual([
      'Ann;=1+1',
      'a @b',
      '=1',
      '=1;=2',
      '5; -3 (low)',
      "a; 'b'",
    ]);
  });
});
