import { Faker, en } from '@faker-js/faker';

/** Model-labelled and fictional: a name, a unit, a range, and the decimals that are printed. */
type Test = [name: string, unit: string, low: number | null, high: number | null, decimals: number];

const PANELS: Record<string, Test[]> = {
  'CBC With Differential/Platelet': [
    ['WBC', 'x10E3/uL', 3.4, 10.8, 1],
    ['Red Blood Cell Count', 'Million/uL', 3.77, 5.28, 2],
    ['Hemoglobin', 'g/dL', 11.1, 15.9, 1],
    ['Hematocrit', '%', 34, 46.6, 1],
    ['MCV', 'fL', 79, 97, 0],
    ['MCH', 'pg', 26.6, 33, 1],
    ['Platelet Count', 'Thousand/uL', 150, 450, 0],
    ['Neutrophils', '%', null, null, 0],
    ['Absolute Lymphocytes', 'cells/uL', 850, 3900, 0],
    ['Immature Grans (Abs)', 'x10E3/uL', 0, 0.1, 1],
  ],
  'Comprehensive Metabolic Panel': [
    ['Glucose', 'mg/dL', 70, 99, 0],
    ['Urea Nitrogen (BUN)', 'mg/dL', 6, 24, 0],
    ['Creatinine', 'mg/dL', 0.57, 1, 2],
    ['eGFR', 'mL/min/1.73', 59, null, 0],
    ['BUN/Creatinine Ratio', '', 9, 23, 0],
    ['Sodium', 'mmol/L', 134, 144, 0],
    ['Potassium', 'mmol/L', 3.5, 5.2, 1],
    ['Carbon Dioxide, Total', 'mmol/L', 20, 29, 0],
    ['Protein, Total', 'g/dL', 6, 8.5, 1],
    ['Albumin', 'g/dL', 3.9, 4.9, 1],
    ['Globulin', 'g/dL', 1.5, 4.5, 1],
    ['Alkaline Phosphatase', 'IU/L', 44, 121, 0],
    ['ALT (SGPT)', 'IU/L', 0, 32, 0],
  ],
  'Lipid Panel, Standard': [
    ['Cholesterol, Total', 'mg/dL', null, 200, 0],
    ['Triglycerides', 'mg/dL', null, 150, 0],
    ['HDL Cholesterol', 'mg/dL', 39, null, 0],
    ['Non HDL Cholesterol', 'mg/dL', null, 130, 0],
    ['Remnant Lipoprotein Cholesterol', 'mg/dL', null, 30, 0],
    ['Chol/HDLC Ratio', '', null, 5, 1],
    ['Apolipoprotein B', 'mg/dL', null, 90, 0],
    ['Lipoprotein (a)', 'nmol/L', null, 75, 1],
  ],
  'Fe+TIBC+Fer': [
    ['Iron Binding Capacity', 'ug/dL', 250, 450, 0],
    ['Iron', 'ug/dL', 27, 159, 0],
    ['% Saturation', '%', 15, 55, 0],
    ['Ferritin', 'ng/mL', 15, 150, 0],
    ['Soluble Transferrin Receptor', 'nmol/L', 12.2, 27.3, 1],
  ],
  Androgens: [
    ['Testosterone, Total, MS', 'ng/dL', 250, 1100, 0],
    ['Sex Hormone Binding Globulin', 'nmol/L', 10, 50, 0],
    ['Corticosteroid Binding Globulin', 'mg/dL', 1.7, 3.1, 1],
    ['DHEA Sulfate', 'mcg/dL', 41, 243, 0],
    ['17-OH Progesterone', 'ng/dL', 27, 199, 0],
    ['IGF 1, LC/MS', 'ng/mL', 52, 328, 0],
    ['Z Score (Male)', 'SD', -2, 2, 1],
  ],
  'Other Tests': [
    ['TSH', 'uIU/mL', 0.45, 4.5, 3],
    ['T4, Free (Direct)', 'ng/dL', 0.82, 1.77, 2],
    ['Thyroid Peroxidase (TPO) Ab', 'IU/mL', 0, 34, 0],
    ['Hemoglobin A1c', '%', 4.8, 5.6, 1],
    ['Vitamin D, 25-Hydroxy', 'ng/mL', 30, 100, 1],
    ['Vitamin B12', 'pg/mL', 232, 1245, 0],
    ['CA 125', 'U/mL', null, 35, 0],
    ['CA 19-9', 'U/mL', null, 34, 0],
    ['C-Reactive Protein, Cardiac', 'mg/L', 0, 3, 2],
    ['Methylmalonic Acid', 'nmol/L', 0, 378, 0],
    ['Lyme Total Antibody Index', 'index', 0, 0.9, 2],
  ],
};

const REMARKS = [
  ['Prediabetes: 5.7 - 6.4', 'Diabetes: >6.4'],
  ['Deficiency: <20 ng/mL', 'Insufficiency: 20 - 29 ng/mL', 'Optimal: > or = 30 ng/mL'],
  ['A goal of <70 mg/dL applies with 2 or more risk factors.'],
  ['Fasting reference interval'],
  ['Verified by repeat analysis'],
  ['Low Risk <1.00', 'Average Risk 1.00 - 3.00', 'High Risk >3.00'],
  ['Follicular Phase 12.5 - 166.0', 'Postmenopausal <6.0 pg/mL'],
  ['Values above 126 mg/dL on two occasions', 'suggest diabetes, as does an A1c of 6.5 %'],
  ['Example et al. J Fict Med. 2013;310(19): 2061-2068'],
  ['For questions call 800-555-0142'],
  ['Therapeutic target 40 ng/mL'],
  ['Negative <1:80', 'Borderline 1:80'],
  ['Glucose 100-125 mg/dL is consistent with', 'prediabetes.'],
];

export function seeded(seed: number) {
  return new Faker({ locale: en, seed });
}

export type Random = ReturnType<typeof seeded>;

function aResult(random: Random, [name, unit, low, high, decimals]: Test) {
  const [from, to] = [low ?? (high ?? 20) / 3, high ?? (low ?? 30) * 2];
  const min = from < 0 ? from * 1.5 : from * 0.7;
  const printed = random.number
    .float({ min, max: to * 1.3 })
    .toFixed(decimals)
    .replace(/^-(?=[0.]+$)/, '');
  const isBelowAssay =
    low === 0 && Number(printed) > 0 && Number(printed) < to && random.datatype.boolean(0.3);
  const number = Number(printed);
  const isOpen = low === null || high === null;
  const isLow = low !== null && (isOpen ? number <= low : number < low);
  const isHigh = high !== null && (isOpen ? number >= high : number > high);
  const [lowText, highText] = [low?.toFixed(decimals), high?.toFixed(decimals)];
  const words = name.split(' ');
  const wrapAt =
    words.length > 1 && random.datatype.boolean(0.25)
      ? random.number.int({ min: 1, max: words.length - 1 })
      : 0;
  return {
    name,
    /** One line, or two. */
    nameLines:
      wrapAt > 0 && /^[a-z(]{2}/i.test(words[wrapAt]!) && words[0]!.length > 1
        ? [words.slice(0, wrapAt).join(' '), words.slice(wrapAt).join(' ')]
        : [name],
    value: isBelowAssay ? `<${printed}` : printed,
    unit,
    low,
    high,
    lowText,
    highText,
    flag: isLow ? 'low' : isHigh ? 'high' : low === null && high === null ? 'unknown' : 'normal',
    previous: random.helpers.maybe(() => (number * 1.1 + 1).toFixed(decimals)),
    remarks:
      random.helpers.maybe(() => random.helpers.arrayElement(REMARKS), { probability: 0.25 }) ?? [],
  };
}

export type DrawnResult = ReturnType<typeof aResult>;

/** One draw's panels. */
export function aDraw(random: Random) {
  const day = random.date
    .between({ from: '2021-01-01', to: '2025-12-01' })
    .toISOString()
    .slice(0, 10);
  const [year, month, date] = day.split('-');
  return {
    date: day,
    printedDate: `${month}/${date}/${year}`,
    accession: `ZZ${random.string.numeric(6)}T`,
    panels: random.helpers
      .arrayElements(Object.entries(PANELS), { min: 1, max: 4 })
      .map(([title, tests]) => ({
        title,
        results: random.helpers
          .arrayElements(tests, { min: 1, max: 8 })
          .map((test) => aResult(random, test)),
      })),
  };
}

export type Draw = ReturnType<typeof aDraw>;
