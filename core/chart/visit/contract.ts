import * as z from 'zod/mini';
import { isShared, note } from '@core/care/notes/contract';
import { chartWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { baseVersion, isKeptFromGuardians } from '@core/contract/record-shapes';
import { despiteAllergy } from '@core/record/intake/medications/medication';
import { visitLine } from './lines';

const access = chartWith('edit-charts');
const lines = z.array(visitLine, 'Enter a list');

const topic: Topic = { chapter: 'Care', subject: 'visit notes' };

export const visits = endpoints(topic, {
  openVisit: {
    method: 'POST',
    path: '/charts/{patientId}/visits/{appointmentId}/note',
    summary: 'Get a booked visit’s note, started if there is none',
    access,
    response: note,
  },
  getVisitLines: {
    method: 'GET',
    path: '/charts/{patientId}/notes/{noteId}/lines',
    summary:
      'The vitals, allergies, diagnoses, medication changes, orders and prescriptions that signing would add to a draft',
    access,
    response: z.object({
      data: lines,
      /** False once a later note exists, whose plan this one's should not replace. */
      isLatest: z.boolean(),
    }),
  },
  finishVisit: {
    method: 'POST',
    path: '/charts/{patientId}/notes/{noteId}/finish',
    summary:
      'Sign a draft with its lines, publish the care plan and complete the visit, all or nothing. Each line must be in `included` or in `leftOut`.',
    access,
    body: z.strictObject({
      version: baseVersion,
      isShared,
      isKeptFromGuardians: z.optional(isKeptFromGuardians),
      publishesPlan: z.boolean('Say whether to publish the care plan'),
      included: lines,
      leftOut: lines,
      ...despiteAllergy,
    }),
    response: note,
  },
});
