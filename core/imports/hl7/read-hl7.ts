import { flagOfWord, gravestFlag } from '../../labs/lab-flag-words';
import type { ResultStatus } from '../../labs/result-status';
import { splitUnit } from '../../labs/value';
import { assemble, skip, toReadResult } from '../assemble';
import { reasonForNoValue } from '../no-value';
import type { Preview, ReadResult, Skip, Subject } from '../preview';
import { fluidNamedIn, fluidOfTest } from '../report/fluids';
import { loincOf, readRange, readTimestamp, readUnit, readValue, wordsOf } from './fields';
import { readSegments, type Segment } from './segments';

/** An order with its results. Its specimen comes after them in the message. */
interface Order {
  header: Segment | null;
  subject: string | null;
  request: Segment | null;
  /** The department. An order that names none is taken to share that of the one before it. */
  section: string;
  specimen: Segment | null;
  observations: Segment[];
}

// HL7 table 0085.
const STATUSES: Record<string, ResultStatus> = {
  F: 'final',
  U: 'final',
  C: 'corrected',
  A: 'corrected',
  B: 'corrected',
  P: 'preliminary',
  R: 'preliminary',
  S: 'preliminary',
};
const NO_RESULT: Record<string, string> = {
  X: 'cancelled',
  D: 'withdrawn by the lab',
  W: 'withdrawn as entered in error',
  I: 'still pending',
  O: 'only ordered',
  N: 'not asked for',
};

// Imaging, cardiology and other sections of HL7 table 0074 that are no laboratory.
const NOT_A_LAB = [
  'CT',
  'CTH',
  'CUS',
  'EC',
  'EN',
  'NMR',
  'NMS',
  'OUS',
  'RAD',
  'RUS',
  'RX',
  'VUS',
  'XRC',
];

/** What public-health messages ask at order entry: age, employment, pregnancy and the like. */
const ORDER_QUESTIONS = ['35659-2', '30525-0', '21612-7', '11294-6', '82810-3'];

function readSubject(pid: Segment): Subject {
  const name = [pid.get(5, 2), pid.get(5).split('&')[0]].filter(Boolean).join(' ') || null;
  const birthDate = readTimestamp(pid.get(7))?.date ?? null;
  // The same number under another name is another person.
  return {
    id:
      [pid.get(3) || pid.get(2), name, birthDate].filter(Boolean).join(', ') ||
      `segment ${pid.number}`,
    name,
    birthDate,
  };
}

function isShifted(obx: Segment): boolean {
  const status = obx.get(11);
  const isStatus = (text: string): boolean => text in STATUSES || text in NO_RESULT;
  return status === '' ? isStatus(obx.get(13)) || isStatus(obx.get(12)) : !isStatus(status);
}

function reasonToSkip(obx: Segment, { request, section }: Order): string | undefined {
  if (NOT_A_LAB.includes(section) || ORDER_QUESTIONS.includes(obx.get(3)) || obx.get(29) === 'QST')
    return 'not a lab result';
  if (['ED', 'RP'].includes(obx.get(2))) return 'an attachment or a link, which is not opened';
  if (request?.get(25) === 'X') return 'its order was cancelled';
  if (isShifted(obx)) return 'its fields are out of place';
  return NO_RESULT[obx.get(11)] ?? reasonForNoValue(readValue(obx));
}

function readObservation(obx: Segment, order: Order): ReadResult | Skip {
  const { header, request, specimen, subject } = order;
  const [code] = obx.repetitions(3);
  const name = wordsOf(code);
  const reason =
    reasonToSkip(obx, order) ?? (name ? undefined : 'the file does not say what was tested');
  if (reason) return skip(name || `segment ${obx.number}`, reason);

  // OBX-14 overrides the order's time. The message's own time is when it was sent, and is never used.
  const when = [obx.get(14), specimen?.get(17), request?.get(7)]
    .map((text) => readTimestamp(text ?? ''))
    .find(Boolean);
  const unit = readUnit(obx);
  const loinc = loincOf(code);
  // A LOINC code names its specimen. Without one, the order's title may be all that does.
  const ofPanel = loinc
    ? undefined
    : fluidOfTest(name, fluidNamedIn(wordsOf(request?.repetitions(4)[0])));
  return toReadResult({
    subject,
    name,
    loinc,
    ...(unit ? { value: readValue(obx), unit } : splitUnit(readValue(obx))),
    referenceRange: readRange(obx),
    labFlag: gravestFlag(obx.repetitions(8).flatMap(([flag = '']) => flagOfWord(flag) ?? [])),
    date: null,
    ...when,
    specimen:
      wordsOf(specimen?.repetitions(4)[0]) ||
      wordsOf(request?.get(15).split('&')) ||
      (ofPanel ?? null),
    lab: obx.get(23) || header?.get(4) || null,
    accession: request?.get(3) || null,
    status: STATUSES[obx.get(11) || (request?.get(25) ?? '')] ?? null,
  });
}

/** The lab results in HL7 version 2 ORU messages, alone or in a batch. */
export function readHl7(text: string): Preview {
  const people = new Map<string, Subject>();
  const strays: Skip[] = [];
  let order: Order = {
    header: null,
    subject: null,
    section: '',
    request: null,
    specimen: null,
    observations: [],
  };
  const orders = [order];
  function begin(changes: Partial<Order>): void {
    order = { ...order, request: null, specimen: null, observations: [], ...changes };
    orders.push(order);
  }

  for (const segment of readSegments(text)) {
    if (segment.type === 'MSH') begin({ header: segment, subject: null, section: '' });
    else if (segment.type === 'OBR')
      begin({ request: segment, section: segment.get(24) || order.section });
    else if (segment.type === 'SPM') order.specimen ??= segment;
    else if (segment.type === 'OBX') order.observations.push(segment);
    else if (segment.type === 'PID') {
      const subject = readSubject(segment);
      people.set(subject.id, subject);
      begin({ subject: subject.id });
    } else if (!/^[A-Z][A-Z\d]{2}$/.test(segment.type)) {
      strays.push(
        skip(`line ${segment.number}`, 'not a segment, so the line before it may be cut short'),
      );
    }
  }
  const found = orders.flatMap((each) =>
    each.observations.map((obx) => readObservation(obx, each)),
  );
  return assemble({ format: 'hl7v2', found: [...found, ...strays], people: [...people.values()] });
}
