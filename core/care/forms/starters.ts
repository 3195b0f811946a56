import type { Definition, Item } from './definition';

// Examples to start from. None is legal advice or a validated instrument, so each is marked as an example.

const BOTHER = ['No trouble', 'A little trouble', 'Real trouble', 'Severe trouble'].map(
  (label, weight) => ({
    code: String(weight),
    label,
    weight,
  }),
);

const BODY = {
  energy: 'Running out of energy',
  pain: 'Aches in muscles or joints',
  digestion: 'Stomach or bowel upset',
  headache: 'Headaches',
};

const MIND = {
  sleep: 'Waking unrested',
  mood: 'Low spirits',
  worry: 'Worry that is hard to put aside',
};

const SYMPTOM_REVIEW: Definition = {
  title: 'Symptom review',
  introduction: 'Your answers help us follow how you are doing from one visit to the next.',
  isExample: true,
  bands: [
    { from: 0, name: 'Light' },
    { from: 6, name: 'Moderate' },
    { from: 13, name: 'Heavy' },
  ],
  items: [
    {
      linkId: 'week',
      type: 'grid',
      text: 'In the past week, how much trouble has each of these given you?',
    },
    ...Object.entries({ ...BODY, ...MIND }).map(([linkId, text]): Item => ({
      linkId,
      parent: 'week',
      type: 'choice',
      text,
      options: BOTHER,
      isRequired: true,
    })),
    {
      linkId: 'where',
      type: 'text',
      text: 'Where do you ache?',
      showWhen: [{ linkId: 'pain', operator: '>=', value: '2' }],
    },
    {
      linkId: 'safety',
      type: 'yes-no',
      text: 'In the past week, have you thought about harming yourself or ending your life?',
      isRequired: true,
      alertsFrom: 1,
    },
    {
      linkId: 'overall',
      type: 'scale',
      text: 'How is your health overall?',
      min: 0,
      max: 10,
      minLabel: 'very poor',
      maxLabel: 'excellent',
    },
    {
      linkId: 'else',
      type: 'text',
      text: 'Is there anything else that you want us to know?',
      isLong: true,
    },
    { linkId: 'body', type: 'score', text: 'Body', sums: Object.keys(BODY) },
    { linkId: 'mind', type: 'score', text: 'Mood and sleep', sums: Object.keys(MIND) },
  ],
};

function consent(title: string, paragraphs: string[], validMonths?: number): Definition {
  return {
    title,
    isExample: true,
    validMonths,
    items: [
      ...paragraphs.map((text, index): Item => ({
        linkId: `text-${index + 1}`,
        type: 'note',
        text,
      })),
      { linkId: 'signature', type: 'signature', text: 'I have read this, and I agree' },
    ],
  };
}

export const STARTERS = {
  symptoms: SYMPTOM_REVIEW,
  treatment: consent('Consent to treat', [
    'I ask the clinicians of this practice to examine and treat the patient named on this form. This covers ordinary care, such as an examination, routine tests and advice.',
    'Before any treatment that carries a real risk, a clinician will explain its purpose, its risks and the other choices. I can ask questions, and I can refuse any test or treatment. Nobody has promised me a particular result.',
    'If I sign for someone else, I have the legal right to do so. I can withdraw this consent at any time, which does not undo care that was already given.',
  ]),
  payment: consent(
    'Financial policy',
    [
      'Payment is due on the day of the visit, unless the practice has agreed otherwise. I can ask for the price of a visit or a test beforehand.',
      'I am responsible for whatever my insurance does not pay. Laboratories and pharmacies send their own bills.',
      'If I cannot come to a visit, I will tell the practice as early as I can. The practice will tell me beforehand of any fee for a late cancellation or a missed visit.',
    ],
    12,
  ),
  telehealth: consent(
    'Consent to telehealth',
    [
      'I agree to visits by video or phone. The clinician cannot examine me by hand in such a visit, and may ask me to come in. I can ask to be seen in person instead.',
      'A connection can fail, and no technology is perfectly private. I will choose a private place, and say where I am when each visit starts. A visit is not recorded unless we both agree.',
      'A video visit is not for emergencies. In an emergency I will call 911.',
    ],
    12,
  ),
};
