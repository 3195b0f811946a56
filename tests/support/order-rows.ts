import { orders, savedPanels } from '@core/care/orders/contract';
import { prescriptions } from '@core/care/prescriptions/contract';
import { resultComments } from '@core/care/result-comments/contract';
import { tasks } from '@core/care/tasks/contract';
import { trials } from '@core/care/trials/contract';
import type { Practice } from './people';

const ORDER = {
  tests: ['Lipid panel'],
  diagnoses: [{ code: 'E78.5', text: 'Hyperlipidemia' }],
  dueOn: '2036-03-30',
  instructions: 'Fasting',
};

const TRIAL = {
  title: 'Evening walks',
  target: { direction: 'down', value: 70, unit: 'kg' },
  startedOn: '2026-01-10',
  reviewOn: '2026-03-10',
  baselineDays: 30,
  onsetDays: 3,
  isShared: true,
};

export const SUPPLY = {
  strength: '50 mg tablet',
  directions: 'One daily',
  quantity: '90',
  refills: 1,
  isDispensedAsWritten: false,
};

/** An order, a saved panel, a prescription, a comment, a trial and a task, for `aFullRecord`. */
export async function orderRows(
  { owner }: Practice,
  patientId: string,
  medicationId: string,
  { id, version }: { id: string; version: number },
) {
  const bodies = {
    placeOrder: ORDER,
    updateOrder: { dueOn: ORDER.dueOn, isCancelled: false },
    markOrderedTests: { tests: ORDER.tests, isDone: true },
    createSavedPanel: { name: 'Thyroid', tests: ['TSH'] },
    updateSavedPanel: { name: `Iron ${patientId.slice(0, 8)}`, tests: ['Ferritin'] },
    writePrescription: { ...SUPPLY, medicationId },
    commentOnResults: { text: 'A little low', results: [{ id, version }] },
    startTrial: { ...TRIAL, measure: { kind: 'metric', code: 'weight' } },
    updateTrial: TRIAL,
    closeTrial: { decision: 'continue', comment: 'Going well' },
    createTask: { title: 'Call back', dueOn: ORDER.dueOn },
    updateTask: { title: 'Call again', dueOn: ORDER.dueOn, isDone: false },
  };
  const idOf = async (endpoint, body) => (await owner.call(endpoint, { patientId, body })).id;
  const clinicalTask = { ...bodies.createTask, title: 'Ask about the Penicillin rash', patientId };
  return {
    bodies,
    ids: {
      orderId: await idOf(orders.placeOrder, ORDER),
      savedPanelId: (
        await owner.call(savedPanels.createSavedPanel, { body: bodies.updateSavedPanel })
      ).id,
      prescriptionId: await idOf(prescriptions.writePrescription, bodies.writePrescription),
      resultCommentId: await idOf(resultComments.commentOnResults, bodies.commentOnResults),
      trialId: await idOf(trials.startTrial, { ...bodies.startTrial, medicationId }),
      taskId: (await owner.call(tasks.createTask, { body: clinicalTask })).id,
    },
  };
}
