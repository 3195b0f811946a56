import { describe, expect, it } from 'vitest';
import { read } from '../../support/lab-files';
import { brackets, cards, form, labcorp, quest } from '../../support/printed/layouts';
import { aDraw, seeded } from '../../support/printed/panels';
import { toAlignedText, toCopiedText, toPdf } from '../../support/printed/sheets';

const REPORTS = 40;
const FORMS = {
  'a PDF': toPdf,
  'copied text': toCopiedText,
  'text copied with tabs': (sheets) => toCopiedText(sheets, '\t'),
  'aligned text': toAlignedText,
};

function described({ name, date, value, unit, low, high, flag }) {
  return [name.toLowerCase(), date, value, unit || null, low, high, flag].join(' | ');
}

describe.each([
  ['current and previous columns', labcorp, Object.keys(FORMS)],
  ['In Range and Out Of Range columns', quest({ isValueFirst: false }), Object.keys(FORMS)],
  ['names that wrap below their values', quest({ isValueFirst: true }), ['a PDF', 'aligned text']],
  ['labels above values', form, Object.keys(FORMS)],
  ['flags in brackets', brackets, Object.keys(FORMS)],
  ['cards side by side', cards(2), ['a PDF']],
  ['cards one below another', cards(1), Object.keys(FORMS)],
])('random reports with %s', (_, layout, forms) => {
  it.each(forms)(
    'as %s give no wrong row, and at least 98 in 100 of the right ones',
    async (as) => {
      const [wrong, missed] = [[], []] as string[][];
      let [total, waiting] = [0, 0];
      for (let seed = 1; seed <= REPORTS; seed++) {
        const random = seeded(seed);
        const draws = random.helpers.multiple(() => aDraw(random), { count: { min: 1, max: 3 } });
        const printed = draws.flatMap(({ date, panels }) =>
          panels.flatMap(({ results }) => results.map((result) => described({ ...result, date }))),
        );
        total += printed.length;
        const preview = await read(await FORMS[as](layout(draws, random)));
        expect(preview, `seed ${seed}`).toMatchObject({ questions: [], holdsSeveralPeople: false });
        for (const result of preview.results) {
          const index = printed.indexOf(described(result));
          if (index !== -1) printed.splice(index, 1);
          if (result.uncertain) waiting++;
          // Where copying has lost the layout, a row that waits for a person may have its name off.
          const mayWait =
            result.uncertain &&
            printed.some((row) => row.endsWith(described({ ...result, name: '' })));
          if (index === -1 && !mayWait) wrong!.push(`seed ${seed}: ${described(result)}`);
        }
        missed!.push(...printed.map((row) => `seed ${seed}: ${row}`));
      }
      expect(wrong).toEqual([]);
      expect(missed!.length / total, missed!.join('\n')).toBeLessThanOrEqual(0.02);
      expect(waiting / total).toBeLessThanOrEqual(as.includes('copied') ? 0.05 : 0.02);
    },
    300_000,
  );
});
