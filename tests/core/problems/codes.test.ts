import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { describe, expect, it } from 'vitest';
import { createFileDecoder } from '@adapters/files/file-decoder';
import { openBlob } from '@core/files/open-blob';
import { looksLikeCode, withDot } from '@core/record/problems/code';
import { commonCodes, searchCommonCodes } from '@core/record/problems/code-search';
import { conditionsNotListed } from '@core/record/problems/intake-conditions';
import { NEW_PROBLEM, problemFacts } from '@core/record/problems/problem';
import { readCodeFile } from '@core/record/problems/read-code-file';
import { CODES_FILE, ORDER_FILE } from '../../support/code-files';

describe('the common codes', () => {
  it('are well formed, and none is a heading of another or is listed twice', () => {
    const codes = commonCodes.map(({ code }) => code);
    expect(codes.length).toBeGreaterThan(300);
    expect(codes.filter((code) => !looksLikeCode(code) || withDot(code) !== code)).toEqual([]);
    expect(codes.filter((a) => codes.filter((b) => b.startsWith(a)).length > 1)).toEqual([]);
  });

  it('have none that a release since 2020 has split', () => {
    const split = 'B37.3 E66.8 E78.01 E88.81 G35 K21.0 M54.5 M72.2 N18.3 R05 R10.2 R51 R74.0 R76.8';
    expect(commonCodes.filter(({ code }) => split.split(' ').includes(code))).toEqual([]);
  });

  it.each([
    ['E11.9', 'E11.9'],
    ['e119', 'E11.9'],
    ['hashimotos', 'E06.3'],
    ['Hashimoto’s', 'E06.3'],
    ['hypothy', 'E03.9'],
    ['vitamin d', 'E55.9'],
    ['high blood pressure', 'I10'],
    ['back pain low', 'M54.50'],
    ['type 1 diabetes', 'E10.9'],
    ['Sjögren', 'M35.00'],
    ['ibs-c', 'K58.1'],
    ['fatigue', 'R53.83'],
    ['depression', 'F32.A'],
    ['MDD', 'F32.9'],
    ['ADHD', 'F90.9'],
    ['afib', 'I48.91'],
    ['BPH', 'N40.0'],
    ['annual physical', 'Z00.00'],
    ['type 2 diabetes mellitus', 'E11.9'],
  ])('put first, for "%s", %s', (typed, code) => {
    expect(searchCommonCodes(typed)[0]?.code).toBe(code);
  });

  it('put the unspecified code first for a bare name', () => {
    const passedOver = commonCodes.filter(({ code, title }) => {
      const bare = /^(?:Unspecified ([^,]+)|([^,]+), unspecified)/.exec(title)?.slice(1).join('');
      return bare && searchCommonCodes(bare)[0]?.code !== code;
    });
    expect(passedOver).toEqual([]);
  });

  it('match the starts of words only, so that diabetes is not prediabetes', () => {
    expect(searchCommonCodes('diabetes').map(({ code }) => code)).not.toContain('R73.03');
    expect(searchCommonCodes('%')).toEqual([]);
  });
});

describe('a file of codes', () => {
  const read = (content) =>
    readCodeFile(createFileDecoder(), openBlob(new File([content], 'codes')));

  async function zipOf(files: Record<string, string>) {
    const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
    for (const [name, text] of Object.entries(files)) await zip.add(name, new TextReader(text));
    return zip.close();
  }

  it('gives its billable codes with their dots and whole titles', async () => {
    expect((await read(ORDER_FILE)).slice(0, 6)).toEqual([
      { code: 'A00.0', title: 'Cholera due to Vibrio cholerae 01, biovar cholerae' },
      { code: 'E28.2', title: 'Polycystic ovarian syndrome' },
      { code: 'E50.1', title: "Vitamin A deficiency with Bitot's spot and conjunctival xerosis" },
      { code: 'E55.9', title: 'Vitamin D deficiency, unspecified' },
      { code: 'M86.8X11', title: 'Other osteomyelitis, right shoulder' },
      { code: 'QA1.71', title: 'Lynch syndrome' },
    ]);
  });

  it('reads alike as the codes file, in UTF-16, and in the published archive', async () => {
    const archive = await zipOf({
      'Code Descriptions/icd10cm_codes_addenda_2027.txt': 'Add:         M043    VEXAS syndrome',
      'Code Descriptions/icd10cm_codes_2027.txt': CODES_FILE,
    });
    for (const content of [CODES_FILE, Buffer.from(`\uFEFF${CODES_FILE}`, 'utf16le'), archive])
      expect(await read(content)).toEqual(await read(ORDER_FILE));
  });

  it.each([
    ['', 'is empty'],
    ['Add:         M043    VEXAS syndrome', 'is the addenda'],
    ['0016070 Bypass Cerebral Ventricle to Nasopharynx', 'Line 1 is not'],
    [CODES_FILE.replace('E559    ', 'E559,'), 'Line 4 is not'],
    [ORDER_FILE.slice(0, -30), 'Line 29 is not'],
    [CODES_FILE + CODES_FILE, 'Line 28 repeats the code A00.0'],
    [CODES_FILE.slice(0, CODES_FILE.indexOf('Z99')), 'cut short'],
  ])('is refused with its cause (%#)', async (content, cause) => {
    await expect(read(content)).rejects.toThrow(cause);
  });
});

it.each([
  ['2019', '2019'],
  ['March 2019', '2019-03'],
  ['3/2019', '2019-03'],
  ['Mar 14, 2019', '2019-03-14'],
  ['3/14/2019', '2019-03-14'],
  ['3/4/2019', undefined],
  ['13/2019', undefined],
  ['2019-02-30', undefined],
  ['2999', undefined],
  ['childhood', undefined],
])('reads the onset "%s" as %s', (onset, read) => {
  expect(problemFacts.safeParse({ ...NEW_PROBLEM, name: 'Gout', onset }).data?.onset).toBe(read);
});

it('leaves out the intake’s ticks that a problem states, by its code or its name', () => {
  const ticks = { thyroidDisorder: true, autoimmuneDisease: true, diabetes: true, asthma: true };
  const listed = [
    { ...NEW_PROBLEM, name: 'Hashimoto’s', code: 'E06.3' },
    { ...NEW_PROBLEM, name: 'Prediabetes', code: 'R73.03' },
    { ...NEW_PROBLEM, name: 'asthma' },
  ];
  expect(conditionsNotListed(ticks, listed)).toEqual(['diabetes']);
});
