import type { Draw, DrawnResult, Random } from './panels';
import { at, paginate, type Run, type Sheets } from './sheets';

export type Layout = (draws: Draw[], random: Random) => Sheets;

const FICTIONAL = 'Fictional report. No laboratory issued it.';
const WORDS = { low: 'Low', high: 'High' };

function rangeOf({ lowText, highText }: DrawnResult, dash = '-') {
  if (lowText && highText) return `${lowText}${lowText.startsWith('-') ? ' - ' : dash}${highText}`;
  return lowText ? `>${lowText}` : highText && `<${highText}`;
}

function shifted(random: Random, edges: number[]) {
  const [by, scale] = [
    random.number.int({ min: -10, max: 10 }),
    random.number.float({ min: 0.97, max: 1.04 }),
  ];
  return (index: number, offset = 0) => edges[index]! * scale + by + offset;
}

const linesPerPage = (random: Random) => random.number.int({ min: 8, max: 40 });

/** Current and previous results side by side, with a title above each panel's own header. */
export const labcorp: Layout = (draws, random) => {
  const x = shifted(random, [44, 200, 320, 440, 505]);
  const header = at(
    [x(0), x(1), x(2), x(3), x(4)],
    'Test',
    'Current Result and Flag',
    'Previous Result and Date',
    'Units',
    'Reference Interval',
  );
  const edges = [x(1, 8), x(1, 60), x(2, 5), x(2, 50), x(3, -3), x(4, 10)];
  function linesOf(result: DrawnResult): Run[][] {
    const footnote = random.helpers.maybe(
      () => random.helpers.arrayElement(['01', '02', 'A, 01']),
      { probability: 0.85 },
    );
    const { nameLines, value, flag, previous, unit } = result;
    const word = WORDS[flag] && random.datatype.boolean(0.1) ? 'Alert' : WORDS[flag];
    return [
      ...nameLines.slice(0, -1).map((text) => [{ x: x(0), text }]),
      [
        { x: x(0), text: nameLines.at(-1)!, footnote },
        ...at(
          edges,
          value,
          word,
          previous,
          previous && '05/06/2020',
          unit,
          rangeOf(result) ?? 'Not Estab.',
        ),
      ],
      ...result.remarks.map((text) => [{ x: x(1, 8), text, size: 8 }]),
    ];
  }
  const pages = draws.flatMap(({ printedDate, accession, panels }) => {
    const top = () => [
      at([36, 260, 440], 'Quill, Ada', 'DOB: 05/07/1984', 'Patient Report'),
      at([36, 260, 440], 'Patient ID: 7710', 'Age: 41', 'Account Number: 90012345'),
      at([36, 260, 440], `Specimen ID: ${accession}`, 'Sex: Female', 'Ordering Physician: R ELM'),
      at(
        [36, 200, 360, 520],
        `Date Collected: ${printedDate}`,
        `Date Received: ${printedDate}`,
        'Date Reported: 12/15/2025',
        'Fasting: Yes',
      ),
      [],
    ];
    const body = panels.flatMap(({ title, results }) => {
      const [first = [], ...rest] = results.map(linesOf);
      return [[[{ x: 36, text: title, size: 11 }], header, ...first], ...rest];
    });
    const foot = (page: number, of: number) => [
      [
        {
          x: 330,
          text: `Date Created and Stored 12/15/25 0935 ET Final Report Page ${page} of ${of}`,
          size: 7,
        },
      ],
      [{ x: 36, text: `${FICTIONAL} If you have it in error, call 800-555-0142`, size: 7 }],
    ];
    // A panel that runs on has its header again.
    return paginate(body, linesPerPage(random), top, foot).map((lines) =>
      lines[6] === header ? lines : lines.toSpliced(5, 0, header),
    );
  });
  return { pages };
};

/** Typewritten capitals, In Range and Out Of Range, and the unit after the range. */
export const quest =
  ({ isValueFirst }): Layout =>
  (draws, random) => {
    const x = shifted(random, [36, 245, 312, 400, 570]);
    const header = at(
      [x(0), x(1), x(2), x(3), x(4)],
      'Test Name',
      'In Range',
      'Out Of Range',
      'Reference Range',
      'Lab',
    );
    function linesOf(result: DrawnResult): Run[][] {
      const { value, flag, unit } = result;
      const range = rangeOf(result);
      const isBelow = range !== undefined && unit !== '' && random.datatype.boolean(0.15);
      const isWrapped =
        !isBelow && range !== undefined && unit !== '' && random.datatype.boolean(0.1);
      const calculated = random.datatype.boolean(0.2) && !isWrapped && '(calc)';
      const mark = WORDS[flag]?.[0];
      const cells = at(
        [x(1, 5), x(2, 5), x(3)],
        mark ? '' : value,
        mark && `${value} ${mark}`,
        [!isBelow && range, !isWrapped && unit, calculated].filter(Boolean).join(' '),
      );
      const lines = result.nameLines.map((text, index) => [
        { x: x(0, 12 + index * 8), text: text.toUpperCase() },
      ]);
      lines.at(isValueFirst ? 0 : -1)!.push(...cells);
      if (isWrapped && isValueFirst && lines.length > 1) lines[1]!.push({ x: x(3), text: unit });
      else if (isWrapped) lines.push([{ x: x(3), text: unit }]);
      const remarks = [...(isBelow ? [`Reference range: ${range}`] : []), ...result.remarks];
      return [...lines, ...remarks.map((text) => [{ x: x(0, 48), text }])];
    }
    const pages = draws.flatMap(({ printedDate, accession, panels }) => {
      const top = () => [
        at([420], 'Report Status: Final'),
        at([36, 230, 430], 'Patient Information', 'Specimen Information', 'Client Information'),
        at([36, 230, 430], 'QUILL, ADA', `Specimen: ${accession}`, 'Client #: 7700412'),
        at(
          [36, 230, 430],
          'DOB: 05/07/1984 AGE: 41',
          `Collected: ${printedDate} / 07:52 CST`,
          'ELM CLINIC',
        ),
        at([36, 230], 'Gender: F Fasting: Y', 'Reported: 12/18/2025 / 16:20 CST'),
        [],
        header,
      ];
      const body = panels.flatMap(({ title, results }) => [
        [at([x(0), x(4)], title.toUpperCase(), 'KS')],
        // A page may end between a result and the remarks below it.
        ...results
          .map(linesOf)
          .flatMap((lines) => [lines.slice(0, 2), ...lines.slice(2).map((line) => [line])]),
      ]);
      return paginate(body, linesPerPage(random), top, (page, of) => [
        at([36, 500], FICTIONAL, `PAGE ${page} OF ${of}`),
      ]);
    });
    return { pages, isTypewritten: true };
  };

/** A form with each label above its value, and headings centred over their columns. */
export const form: Layout = (draws, random) => {
  const x = shifted(random, [40, 250, 312, 385, 460, 570]);
  const small = (runs: Run[]) => runs.map((run) => ({ ...run, size: 7 }));
  const header = at(
    [x(0, 70), x(1), x(2), x(3), x(4), x(5)],
    'TESTS',
    'RESULT',
    'FLAG',
    'UNITS',
    'REFERENCE INTERVAL',
    'LAB',
  );
  function linesOf(result: DrawnResult): Run[][] {
    const { nameLines, value, flag, unit } = result;
    const lines = nameLines.map((text) => [{ x: x(0, 7), text }]);
    lines
      .at(-1)!
      .push(
        ...at(
          [x(1, 38 - value.length * 5.4), x(2), x(3, -8), x(4, 10), x(5)],
          value,
          WORDS[flag],
          unit,
          rangeOf(result, ' - '),
          '01',
        ),
      );
    return [...lines, ...result.remarks.map((text) => [{ x: x(0, 40), text }])];
  }
  const pages = draws.flatMap(({ printedDate, accession, panels }) => {
    const top = () => [
      at([36, 460], 'Elm Laboratory, 12 Elm Street', 'Phone: 800-555-0142'),
      small(at([65, 205, 386], 'Specimen Number', 'Patient Name', 'Account Number')),
      at([43, 190, 387], accession, 'QUILL, ADA', '90000999'),
      small(at([52, 130, 202], 'Age (Y/M/D)', 'Date of Birth', 'Sex')),
      at([43, 122, 205], '26/05/21', '05/07/84', 'F'),
      small(
        at([47, 165, 240], 'Date and Time Collected', 'Date Entered', 'Date and Time Reported'),
      ),
      at([45, 162], `${printedDate} 07:52`, '12/15/25'),
      header,
    ];
    const body = panels.flatMap(({ title, results }) => [
      [at([x(0)], title)],
      ...results.map(linesOf),
    ]);
    return paginate(body, linesPerPage(random), top, (page, of) => [
      at([40, 384], 'For inquiries contact Branch: 800-555-0142', 'Lab: 800-555-0143'),
      at([36, 218, 475], '12/15/25 11:44 ET', 'FINAL REPORT', `Page ${page} of ${of}`),
    ]);
  });
  return { pages, isTypewritten: true };
};

/** A portal's cards, in this many columns. */
export const cards =
  (columns: number): Layout =>
  (draws, random) => {
    function linesOf(result: DrawnResult, left: number): Run[][] {
      const { value, flag, unit, lowText, highText } = result;
      const range = rangeOf(result, ' - ')?.replace(/^>/, 'above >').replace(/^</, 'below <');
      const hasGauge = lowText && highText && !value.startsWith('<');
      const mark = left + random.number.int({ min: 20, max: 170 });
      return [
        ...(columns > 1 ? result.nameLines : [result.name]).map((text) => [
          { x: left, text, size: 11 },
        ]),
        ...(range ? [at([left], `Normal range: ${range} ${unit}`.trim())] : []),
        ...(hasGauge
          ? [
              at([mark, mark + 40], value, WORDS[flag]),
              at([left + 50, left + 160], lowText, highText),
            ]
          : [
              at([left], 'Value'),
              at([left, left + 50], range ? value : `${value} ${unit}`, WORDS[flag]),
            ]),
        [],
      ];
    }
    const pages = draws.flatMap(({ printedDate, panels }) =>
      panels.flatMap(({ title, results }) => {
        const body = Array.from({ length: Math.ceil(results.length / columns) }, (_, row) => {
          const sides = results
            .slice(row * columns, (row + 1) * columns)
            .map((result, side) => linesOf(result, 44 + side * 290));
          return Array.from(
            { length: Math.max(...sides.map(({ length }) => length)) },
            (_line, line) => sides.flatMap((side) => side[line] ?? []),
          );
        });
        const top = (page: number) =>
          page > 1
            ? []
            : [
                at([36], 'Name: Ada Quill | DOB: 5/7/1984 | MRN: 7710'),
                [{ x: 36, text: title.toUpperCase(), size: 14 }],
                at([36], `Collected on ${printedDate} 8:14 AM`),
                [],
                [{ x: 36, text: 'Results', size: 12 }],
              ];
        return paginate(body, linesPerPage(random), top, (page, of) =>
          page < of ? [] : [at([36], 'Result date: 12/19/2025 1:05 PM'), at([36], FICTIONAL)],
        );
      }),
    );
    return { pages };
  };

/** A plain table, with each flag in brackets beside its value. */
export const brackets: Layout = (draws, random) => {
  const x = shifted(random, [40, 220, 330, 440, 510]);
  const edges = [x(0), x(1), x(2), x(3), x(4)];
  const headings = [
    random.helpers.arrayElement(['Test', 'Analyte', 'Component']),
    random.helpers.arrayElement(['Result', 'Your Value', 'Current Result & Flag']),
    'Previous Result & Date',
    random.helpers.arrayElement(['Unit', 'Units']),
    random.helpers.arrayElement(['Reference Interval', 'Standard Range', 'Ref. Range']),
  ];
  const pages = draws.flatMap(({ date, panels }) => {
    const body = panels
      .flatMap(({ results }) => results)
      .map((result) => {
        const { name, value, flag, previous, unit } = result;
        const marked = flag === 'unknown' ? value : `${value} (${WORDS[flag] ?? 'Normal'})`;
        return [
          at(
            edges,
            name,
            marked,
            previous && `${previous} (02/11/2020)`,
            unit,
            rangeOf(result, ' – '),
          ),
          ...result.remarks.map((text) => at([x(0, 30)], text)),
        ];
      });
    const top = (page: number) =>
      page > 1
        ? []
        : [at([40], 'Patient: Ada Quill'), at(edges, ...headings), at([40], `Collected: ${date}`)];
    return paginate(body, linesPerPage(random), top, (page, of) => [
      at([40, 500], FICTIONAL, `Page ${page} of ${of}`),
    ]);
  });
  return { pages };
};
