import { skip } from '../assemble';
import { reasonForNoValue } from '../no-value';
import type { Skip } from '../preview';
import { align, type Header } from './align';
import { isQualitative, startsWithValue } from './cell-kinds';
import { guessRoles, isReadable, scoreHeader, unreadResults } from './columns';
import type { Entry, Heading, Line } from './entry';
import { fluidBelow, fluidOfTest } from './fluids';
import { readLabels } from './labels';
import { readLooseLine } from './loose-line';
import { OUT_OF_LINE, readRow } from './read-row';

/** The rows of a table of cut-offs, which reports print under a result. */
const GUIDANCE =
  /^(?:(?:near |above )?optimal|desirable|borderline|(?:very )?(?:high|low)|normal|(?:pre-?)?diabet|(?:in)?sufficien|deficien|(?:low|average|moderate|high) risk|goal|target|reference|page|age|phone|fax|note|comment|(?:fe)?males?|adults?)(?:[a-z]{0,3}| high| range)[\s:]*$/i;

/** A header that lost its columns in being copied. */
const PREVIOUS_IN_HEADER =
  /^(?:tests?|analyte|component|marker)\b\D{0,80}\b(?:previous|prior)\b\D*$/i;

export interface Reading {
  found: (Entry | Skip)[];
  /** Every patient's details, as each part of the file gives them. */
  headings: Heading[];
}

/** In print, prose and footers stand among the rows, so a row has to look like a result. */
function isPrintedResult({ name = '', value = '', unit, range }: Entry): boolean {
  const isWorded =
    (Boolean(unit ?? range) || reasonForNoValue(value) !== undefined) && value !== '';
  return /\p{L}/u.test(name) && !GUIDANCE.test(name) && (startsWithValue(value) || isWorded);
}

function readUnderHeader(line: Line, header: Header): (Entry | Skip)[] {
  if (!line.spans) return readRow(line.where, line.cells, header);
  const cells = align(line, header);
  return cells
    ? readRow(line.where, cells, header).filter((each) => 'reason' in each || isPrintedResult(each))
    : [skip(line.where, OUT_OF_LINE)];
}

function readUnaligned({ where, cells }: Line, isUnderHeader: boolean): (Entry | Skip)[] {
  const entry = readLooseLine(where, cells.join(' '));
  if (!entry || 'reason' in entry) return entry ? [entry] : [];
  // With nothing but a number, "Room 12" would be a result too.
  const isVouchedFor =
    Boolean(entry.unit ?? entry.range) ||
    isQualitative(entry.value ?? '') ||
    (!isUnderHeader && /[:=]/.test(cells.join(' ')));
  return isVouchedFor && isPrintedResult(entry) ? [entry] : [];
}

function isAnotherPatient(before: Heading, next: Heading): boolean {
  return (['patientId', 'patientName', 'birthDate'] as const).some(
    (key) => before[key] && next[key] && before[key] !== next[key],
  );
}

/** Reads a report from top to bottom. A header holds until the next, and so does "Collected: …". */
export function readLines(lines: Line[], chosenHeader?: Header): Reading {
  const found: (Entry | Skip)[] = [];
  const parts: {
    heading: Heading;
    entries: Entry[];
    dates: Set<string>;
    otherDates: Set<string>;
  }[] = [];
  const newPart = (): (typeof parts)[number] => ({
    heading: {},
    entries: [],
    dates: new Set(),
    otherDates: new Set(),
  });
  let part = newPart();
  parts.push(part);
  let header: Header | null = null;
  let hasPrevious = false;
  let fluid: string | undefined;

  for (const line of lines) {
    const isChosen = chosenHeader?.cells.join() === line.cells.join();
    if (isChosen ? isReadable(chosenHeader.roles) : scoreHeader(line.cells) > 0) {
      header = { ...line, roles: isChosen ? chosenHeader.roles : guessRoles(line.cells) };
      found.push(...unreadResults(header).map((reason) => skip(line.where, reason)));
      continue;
    }
    const results = header ? readUnderHeader(line, header) : [];
    const isRow = results.some(
      (each) =>
        !('reason' in each) &&
        each.value &&
        !/:$|: /.test(each.name ?? '') &&
        !readLabels([each.name ?? '', each.value]),
    );
    const labels =
      isRow || (header && !line.spans && line.cells.filter(Boolean).length > 2)
        ? null
        : readLabels(line.cells);
    if (labels && (Object.keys(labels).length > 0 || line.spans)) {
      const { otherDate, ...heading } = labels;
      if (isAnotherPatient(part.heading, heading)) parts.push((part = newPart()));
      part.heading = { ...part.heading, ...heading };
      if (heading.specimen ?? heading.date) fluid = undefined;
      if (heading.date) part.dates.add(heading.date);
      if (otherDate) part.otherDates.add(otherDate);
      continue;
    }

    // Out of its column, a lone number might be the earlier result.
    hasPrevious ||= PREVIOUS_IN_HEADER.test(line.cells.join(' '));
    const mayBeLoose =
      line.spans &&
      results.length === 0 &&
      !hasPrevious &&
      !header?.roles.some((role) => role === 'previous' || role === 'onDate');
    const read = mayBeLoose ? readUnaligned(line, header !== null) : results;
    if (!read.some((each) => 'value' in each && each.value)) fluid = fluidBelow(line, fluid);
    if (read.length === 0 && /\d/.test(line.cells.join()) && (header || line.spans)) {
      found.push(
        skip(
          line.where,
          `not read as a result: “${line.cells.filter(Boolean).join(' ').slice(0, 60)}”`,
        ),
      );
    }
    for (const each of read) {
      const { date, accession } = part.heading;
      const ofPanel = 'reason' in each ? undefined : fluidOfTest(each.name ?? '', fluid);
      const specimen = ofPanel ?? part.heading.specimen;
      const dated = 'reason' in each ? each : { date, accession, specimen, ...each };
      if (!('reason' in dated)) part.entries.push(dated);
      found.push(dated);
    }
  }

  // The patient, and a date if there is just one, hold for the whole part, wherever they are printed.
  for (const {
    heading: { patientId, patientName, birthDate },
    entries,
    dates,
    otherDates,
  } of parts) {
    const [sole, another] = dates.size > 0 ? dates : otherDates;
    for (const entry of entries) {
      if (!entry.patientId && !entry.patientName)
        Object.assign(entry, { patientId, patientName, birthDate: entry.birthDate ?? birthDate });
      if (!another) entry.date ??= sole;
    }
  }
  return { found, headings: parts.map(({ heading }) => heading) };
}
