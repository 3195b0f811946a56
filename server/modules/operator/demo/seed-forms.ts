import { STARTERS } from '@core/care/forms/starters';
import type { Answers } from '@core/care/forms/lay-out';
import { fillerOf } from '@server/modules/care/forms/filler';
import { sendForms } from '@server/modules/care/forms/send-forms';
import { submit } from '@server/modules/care/forms/submit';
import { createForm } from '@server/modules/care/forms/write-forms';
import { momentAgo, type Cast, type Stage } from './stage';

const ROWS = ['energy', 'pain', 'digestion', 'headache', 'sleep', 'mood', 'worry'];

/** Days ago, and the code of each row's answer. */
const NORAS_REVIEWS = {
  420: '3221321',
  300: '3121221',
  145: '2110211',
  70: '2010110',
  6: '1010110',
};

function reviewOf(codes: string): Answers {
  return { ...Object.fromEntries(ROWS.map((row, at) => [row, codes[at]])), safety: false };
}

/** The examples, with Nora's consent and falling scores, and a consent that she and two others still owe. */
export async function seedForms(stage: Stage, { clinician, nora, panel }: Cast): Promise<void> {
  const { db } = stage;
  const publish = async (starter: keyof typeof STARTERS): Promise<string> => {
    const form = { definition: STARTERS[starter], publish: true };
    return (await createForm(db, { ...clinician, rights: [] }, form, momentAgo(stage, 450))).id;
  };
  const answer = async (formId: string, answers: Answers, daysAgo: number): Promise<unknown> =>
    submit(stage, await fillerOf(db, nora, formId), { formId, answers }, momentAgo(stage, daysAgo));

  const [review, treatment, payment] = [
    await publish('symptoms'),
    await publish('treatment'),
    await publish('payment'),
  ];
  await createForm(
    db,
    { ...clinician, rights: [] },
    { definition: STARTERS.telehealth },
    stage.now,
  );
  const signature = { name: nora.caller.displayName, relation: 'self' };
  await answer(treatment, { signature }, 421);
  await answer(payment, { signature }, 421);
  for (const [daysAgo, codes] of Object.entries(NORAS_REVIEWS))
    await answer(review, reviewOf(codes), Number(daysAgo));
  for (const patientId of [nora.patientId, ...panel.slice(0, 2)])
    await sendForms(
      db,
      { practiceId: clinician.practiceId, patientId, formIds: [payment], isTold: true },
      stage.now,
    );
}
