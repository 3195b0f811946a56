// Years of one fictional patient's results, in each format that can hold that many.
import { aDocument, anObservation, aPanel, loinc, pq, results } from '../support/ccda';

const TESTS = [
  ['2345-7', 'Glucose', 'mg/dL', 70, 99],
  ['2160-0', 'Creatinine', 'mg/dL', 0.6, 1.3],
  ['2951-2', 'Sodium', 'mmol/L', 135, 145],
  ['2823-3', 'Potassium', 'mmol/L', 3.5, 5.2],
  ['718-7', 'Hemoglobin', 'g/dL', 12, 16],
  ['777-3', 'Platelets', '10*3/uL', 150, 450],
  ['2276-4', 'Ferritin', 'ng/mL', 15, 150],
  ['3016-3', 'TSH', 'mIU/L', 0.45, 4.5],
  ['2093-3', 'Cholesterol, Total', 'mg/dL', 100, 199],
  ['1742-6', 'ALT', 'U/L', 7, 35],
] as const;

/** One draw a day, going back from 2026. */
function drawOf(index: number) {
  const date = new Date(Date.UTC(2026, 0, -index)).toISOString().slice(0, 10);
  const rows = TESTS.map(([code, name, unit, low, high], place) => {
    const value = (low + ((high - low) * ((index * 7 + place) % 120)) / 100).toFixed(2);
    return { id: `${index}-${place}`, code, name, unit, low, high, value };
  });
  return { index, date, stamp: `${date.replaceAll('-', '')}0830-0500`, rows };
}

type Draw = ReturnType<typeof drawOf>;

function toCsv({ date, rows }: Draw): string {
  return rows
    .map(
      ({ name, value, unit, low, high }) => `${date},"${name}",${value},${unit},${low}-${high}\n`,
    )
    .join('');
}

function toHl7({ index, stamp, rows }: Draw): string {
  return [
    `MSH|^~\\&|LIS|Elm Lab|||${stamp}||ORU^R01|${index}|P|2.5.1`,
    'PID|1||77||Quill^Ada||19840517',
    `OBR|1||A${index}|24323-8^Panel^LN|||${stamp}`,
    ...rows.map(
      ({ code, name, value, unit, low, high }, place) =>
        `OBX|${place + 1}|NM|${code}^${name}^LN||${value}|${unit}|${low}-${high}||||F`,
    ),
    '',
  ].join('\r');
}

function toFhir({ index, date, rows }: Draw): string {
  const shared = {
    status: 'final',
    subject: { reference: 'Patient/77' },
    effectiveDateTime: `${date}T08:30:00-05:00`,
  };
  const system = 'http://terminology.hl7.org/CodeSystem/observation-category';
  const observations = rows.map(({ id, code, name, value, unit, low, high }) => ({
    resourceType: 'Observation',
    id,
    ...shared,
    category: [{ coding: [{ system, code: 'laboratory' }] }],
    code: { coding: [{ system: 'http://loinc.org', code, display: name }], text: name },
    valueQuantity: { value: Number(value), unit, system: 'http://unitsofmeasure.org', code: unit },
    referenceRange: [{ low: { value: low, unit }, high: { value: high, unit } }],
  }));
  const report = {
    resourceType: 'DiagnosticReport',
    id: `${index}`,
    ...shared,
    code: { text: 'Panel' },
    result: rows.map(({ id }) => ({ reference: `Observation/${id}` })),
  };
  return [report, ...observations]
    .map((resource) => {
      const fullUrl = `https://lab.example/fhir/${resource.resourceType}/${resource.id}`;
      return `,${JSON.stringify({ fullUrl, resource })}`;
    })
    .join('');
}

function toCcda({ stamp, rows }: Draw): string {
  return aPanel(
    rows.map(({ code, name, value, unit, low, high }) => {
      const bounds = `<low value="${low}" unit="${unit}"/><high value="${high}" unit="${unit}"/>`;
      const range = `<referenceRange><observationRange><value xsi:type="IVL_PQ">${bounds}</value></observationRange></referenceRange>`;
      return anObservation(loinc(code, name), pq(value, unit) + range, { time: stamp });
    }),
  );
}

const PATIENT = '{"resource":{"resourceType":"Patient","id":"77","birthDate":"1984-05-17"}}';

interface Format {
  write: (draw: Draw) => string;
  wrap: (draws: string[]) => string;
}

export const FORMATS = {
  CSV: { write: toCsv, wrap: (draws) => `Date,Test,Result,Unit,Range\n${draws.join('')}` },
  HL7: { write: toHl7, wrap: (draws) => draws.join('') },
  FHIR: {
    write: toFhir,
    wrap: (draws) =>
      `{"resourceType":"Bundle","type":"collection","entry":[${PATIENT}${draws.join('')}]}`,
  },
  'C-CDA': { write: toCcda, wrap: (draws) => aDocument([results(draws)]) },
} satisfies Record<string, Format>;

/** A file of about this size, and how many results it holds. */
export function aLabExport({ write, wrap }: Format, bytes: number) {
  const draws: string[] = [];
  for (let size = 0; size < bytes; size += draws.at(-1)!.length)
    draws.push(write(drawOf(draws.length)));
  return { text: wrap(draws), count: draws.length * TESTS.length };
}
