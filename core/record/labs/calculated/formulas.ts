import type { Sex } from '@core/people/sex';

export type KnownSex = Sex | 'withheld' | null;

interface Person {
  /** In whole years, on the day of the draw. */
  age: number;
  sex: KnownSex;
}

/** The number, with anything that it rests on besides the results, or why there is none. */
export type Outcome = { number: number; given?: string } | { obstacle: string };

export interface Method {
  /** Markers of the catalogue. Each is taken in its US unit. */
  from: readonly string[];
  work: (numbers: number[], person: Person | null) => Outcome;
}

export interface Formula {
  name: string;
  /** The catalogue's marker for a lab's own figure, where it has one. */
  marker: string | null;
  /** How labs name their own figure, in any unit and by any equation. */
  labsName: RegExp;
  unit: string | null;
  decimals: number;
  formula: string;
  caveat: string | null;
  needsFasting?: true;
  /** The first for which a day has the results is used. */
  methods: readonly Method[];
}

// Inker et al., N Engl J Med 2021;385:1737.
const CKD_EPI = {
  female: { kappa: 0.7, alpha: -0.241, factor: 1.012 },
  male: { kappa: 0.9, alpha: -0.302, factor: 1 },
};

export const SEX_IS_MISSING = 'The equation needs the sex at birth, which is not recorded.';

function egfr([creatinine = NaN]: number[], person: Person | null): Outcome {
  if (!person) return { obstacle: 'The equation needs the age and the sex at birth.' };
  const { age, sex } = person;
  if (age < 18) return { obstacle: 'The equation holds only from the age of 18.' };
  if (sex === null) return { obstacle: SEX_IS_MISSING };
  if (sex === 'withheld')
    return {
      obstacle: 'The equation needs the sex at birth, which is withheld with General information.',
    };
  if (sex !== 'female' && sex !== 'male')
    return {
      obstacle:
        'The equation needs a sex at birth of female or male, and the record gives neither.',
    };
  const { kappa, alpha, factor } = CKD_EPI[sex];
  const ratio = creatinine / kappa;
  return {
    number: 142 * ratio ** (ratio <= 1 ? alpha : -1.2) * 0.9938 ** age * factor,
    given: `${sex}, age ${age}`,
  };
}

function saturation(iron: number, capacity: number): Outcome {
  return iron > capacity
    ? { obstacle: 'The iron is above its binding capacity.' }
    : { number: (iron / capacity) * 100 };
}

export const FORMULAS = {
  'non-hdl': {
    name: 'Non-HDL cholesterol',
    marker: 'non-hdl',
    labsName: /non[\s_-]*hdl/i,
    unit: 'mg/dL',
    decimals: 0,
    formula: 'Total cholesterol − HDL cholesterol',
    caveat: null,
    methods: [
      {
        from: ['cholesterol-total', 'hdl'],
        work: ([total = NaN, hdl = NaN]) =>
          total > hdl
            ? { number: total - hdl }
            : { obstacle: 'The HDL is not below the total cholesterol.' },
      },
    ],
  },
  'triglyceride-hdl-ratio': {
    name: 'Triglyceride/HDL ratio',
    marker: null,
    labsName: /\b(?:tg|trig\w*)\s*(?:[/:-]|to)\s*hdl/i,
    unit: null,
    decimals: 1,
    formula: 'Triglycerides ÷ HDL cholesterol, both in mg/dL',
    caveat:
      'Triglycerides rise after a meal, and the draw may not have been fasting. A ratio of mmol/L values would be 2.3 times smaller.',
    methods: [
      {
        from: ['triglycerides', 'hdl'],
        work: ([triglycerides = NaN, hdl = NaN]) => ({ number: triglycerides / hdl }),
      },
    ],
  },
  // Matthews et al., Diabetologia 1985;28:412.
  'homa-ir': {
    name: 'HOMA-IR',
    marker: null,
    labsName: /\bhoma/i,
    unit: null,
    decimals: 1,
    formula: 'Fasting glucose (mg/dL) × fasting insulin (µIU/mL) ÷ 405',
    caveat: 'It does not hold for someone who takes insulin.',
    needsFasting: true,
    methods: ['glucose-fasting', 'glucose'].flatMap((glucose): Method[] => [
      {
        from: [glucose, 'insulin'],
        work: ([sugar = NaN, insulin = NaN]) => ({ number: (sugar * insulin) / 405 }),
      },
      {
        from: [glucose, 'insulin-molar'],
        work: () => ({ obstacle: 'The insulin is in pmol/L, and labs convert that differently.' }),
      },
    ]),
  },
  egfr: {
    name: 'eGFR (CKD-EPI 2021)',
    marker: 'egfr',
    labsName: /gfr|glomerular/i,
    unit: 'mL/min/1.73m2',
    decimals: 0,
    formula:
      '142 × min(Cr/κ, 1)^α × max(Cr/κ, 1)^−1.2 × 0.9938^age, × 1.012 if female. Cr is creatinine in mg/dL. κ is 0.7 and α −0.241 if female, 0.9 and −0.302 if male.',
    caveat:
      'It goes by the sex at birth, and may be off during gender-affirming hormone therapy. It does not hold in pregnancy, with unusual muscle mass, or while kidney function is changing fast.',
    methods: [{ from: ['creatinine'], work: egfr }],
  },
  'transferrin-saturation': {
    name: 'Transferrin saturation',
    marker: 'iron-saturation',
    labsName: /\b(?:iron|fe|transferrin)\b.*\bsat|\bsat.*\b(?:iron|transferrin)\b|\btsat\b/i,
    unit: '%',
    decimals: 0,
    formula: 'Iron ÷ TIBC × 100. Without a TIBC, that is iron + UIBC.',
    caveat: null,
    methods: [
      { from: ['iron', 'tibc'], work: ([iron = NaN, tibc = NaN]) => saturation(iron, tibc) },
      { from: ['iron', 'uibc'], work: ([iron = NaN, uibc = NaN]) => saturation(iron, iron + uibc) },
    ],
  },
} as const satisfies Record<string, Formula>;

export type FormulaKey = keyof typeof FORMULAS;

export const FORMULA_KEYS = Object.keys(FORMULAS).filter(
  (key): key is FormulaKey => key in FORMULAS,
);
