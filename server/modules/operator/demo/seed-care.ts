import { eq } from 'drizzle-orm';
import type { Soap } from '@core/care/notes/note';
import { BLANK_PLAN, type PlanContent } from '@core/care/plans/plan';
import type { TemplateBody } from '@core/care/plans/template-contract';
import { carePlans, notes, templates } from '@server/db/schema/care';
import { markRead } from '@server/modules/care/messages/handle-threads';
import { sendMessage, startThread } from '@server/modules/care/messages/write-threads';
import { addAddendum, signNote, startNote } from '@server/modules/care/notes/write-notes';
import { publishPlan, startPlan } from '@server/modules/care/plans/write-plans';
import { atChart, dateAgo, momentAgo, type Cast, type Stage } from './stage';

const TEMPLATES: TemplateBody[] = [
  {
    kind: 'note',
    name: 'Follow-up visit',
    content: {
      subjective: 'Since the last visit:\nTaking treatment as planned:\nSide effects:',
      objective: 'Blood pressure:\nExamination:',
      assessment: '',
      plan: 'Changes:\nNext visit:',
    },
  },
  {
    kind: 'plan',
    name: 'Low iron (fictional, not advice)',
    content: {
      ...BLANK_PLAN,
      goals: [{ text: 'Steady energy through the day' }],
      treatments: [
        {
          kind: 'supplement',
          name: 'Iron bisglycinate',
          dose: '25 mg',
          frequency: 'Every evening',
          purpose: 'Iron deficiency',
        },
      ],
      steps: [{ kind: 'diet', text: 'Keep tea and coffee an hour away from meals and from iron.' }],
      labs: [
        { name: 'Ferritin', due: '12' },
        { name: 'Hemoglobin', due: '12' },
      ],
      trials: [
        {
          title: 'Iron bisglycinate',
          measure: 'lab:ferritin',
          direction: 'up',
          target: '50',
          unit: 'ng/mL',
          weeks: '12',
          onsetDays: '0',
        },
      ],
    },
  },
];

/** On the days of her visits in seed-schedule.ts. */
const NOTES: [daysAgo: number, Soap][] = [
  [
    721,
    {
      subjective:
        'Tired for a year despite enough sleep. Cold, dry skin, thinning hair. Heavy periods.',
      objective:
        'TSH 9.84, free T4 0.74, TPO antibodies 412. Ferritin 7, hemoglobin 10.9. Vitamin D 17.2.',
      assessment: 'Hashimoto’s hypothyroidism, iron-deficiency anemia and vitamin D deficiency.',
      plan: 'Start levothyroxine 25 mcg, iron and vitamin D3. Repeat labs in eight weeks.',
    },
  ],
  [
    268,
    {
      subjective: 'Feels well. Running three times a week.',
      objective: 'TSH 2.26. Ferritin 68. Vitamin D 63.2.',
      assessment: 'Thyroid in range on 75 mcg. Iron and vitamin D replete.',
      plan: 'Lower iron to 25 mg every other evening, and vitamin D3 to 3,000 IU.',
    },
  ],
  [
    143,
    {
      subjective: 'Energy good. Periods still heavy.',
      objective: 'TSH 1.87. Ferritin 44, down from 68.',
      assessment: 'Thyroid steady. Ferritin is falling on the lower dose of iron.',
      plan: 'No change for now. Full panel in four months.',
    },
  ],
];

function norasPlan(stage: Stage): PlanContent {
  return {
    message:
      'Your thyroid is steady. We will keep an eye on your iron, and work on your cholesterol with food and exercise.',
    goals: [
      { text: 'Steady energy through the school day' },
      { text: 'LDL cholesterol under 100' },
    ],
    treatments: [
      {
        kind: 'medication',
        name: 'Levothyroxine',
        dose: '75 mcg',
        frequency: 'Every morning, fasting',
        purpose: 'Hypothyroidism',
      },
      {
        kind: 'supplement',
        name: 'Iron bisglycinate',
        dose: '25 mg',
        frequency: 'Every other evening',
        purpose: 'Iron deficiency',
      },
      {
        kind: 'supplement',
        name: 'Psyllium husk',
        dose: '5 g',
        frequency: 'With lunch',
        purpose: 'Cholesterol',
      },
    ],
    steps: [
      { kind: 'diet', text: 'Oats, beans or lentils on most days.' },
      { kind: 'lifestyle', text: 'Keep running three times a week.' },
    ],
    labs: [
      { name: 'Ferritin', due: dateAgo(stage, 10) },
      { name: 'TSH', due: dateAgo(stage, 10) },
      { name: 'Transferrin saturation', due: dateAgo(stage, 10) },
      { name: 'Apolipoprotein B', due: dateAgo(stage, -12) },
    ],
    trials: [],
  };
}

export async function seedCare(stage: Stage, { clinician, nora }: Cast): Promise<void> {
  const { db, now } = stage;
  const chart = atChart(clinician, nora.patientId);
  await db
    .insert(templates)
    .values(TEMPLATES.map((body) => ({ practiceId: clinician.practiceId, body, updatedAt: now })));

  for (const [daysAgo, soap] of NOTES) {
    const at = momentAgo(stage, daysAgo, 120);
    const { id, version } = await startNote(db, chart, { date: dateAgo(stage, daysAgo) }, at);
    await db.update(notes).set(soap).where(eq(notes.id, id));
    await signNote(stage, chart, id, { version, isShared: daysAgo < 200 }, at);
    if (daysAgo === 721)
      await addAddendum(
        stage,
        chart,
        id,
        { text: 'Constipated on ferrous sulfate. Changed to iron bisglycinate by phone.' },
        momentAgo(stage, 700),
      );
  }

  const plan = await startPlan(db, chart, momentAgo(stage, 143));
  await db
    .update(carePlans)
    .set({ content: norasPlan(stage) })
    .where(eq(carePlans.id, plan.id));
  await publishPlan(stage, chart, plan.id, { version: plan.version }, momentAgo(stage, 143, 130));

  const say = (text: string): { text: string; attachments: [] } => ({ text, attachments: [] });
  const question = say(
    'I saw that my ferritin is down to 27. Should I go back to taking iron every day?',
  );
  const { id } = await startThread(
    stage,
    nora,
    { subject: 'My iron', practiceId: clinician.practiceId, ...question },
    momentAgo(stage, 5),
  );
  await markRead(db, chart, id, 1);
  await sendMessage(
    stage,
    chart,
    id,
    say('Let us decide at your visit next week. Have your periods changed?'),
    momentAgo(stage, 4),
  );
  await markRead(db, nora, id, 2);
  await sendMessage(
    stage,
    nora,
    id,
    say('They are still heavy, about seven days. I am more tired in the week after.'),
    momentAgo(stage, 1),
  );
}
