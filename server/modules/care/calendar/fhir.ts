import type { Appointment } from '@medplum/fhirtypes';
import type { VisitStatus } from '@core/care/calendar/visit-status';
import { fullName } from '@core/people/name';
import type { RecordScope } from '@server/http/scope';
import { ofPatient } from '@server/modules/record/kind/fhir-elements';
import type { FullVisit } from './read-visits';

export const APPOINTMENT_STATUSES: Record<VisitStatus, Appointment['status']> = {
  requested: 'pending',
  booked: 'booked',
  arrived: 'arrived',
  completed: 'fulfilled',
  cancelled: 'cancelled',
  'no-show': 'noshow',
};

export function toAppointment(
  { practiceId: viewer }: Pick<RecordScope, 'practiceId'>,
  { visit, patient, branch, practice, providerName, visitTypeName }: FullVisit,
): Appointment {
  // To its patient, a visit in a practice's copy is still one of their own record.
  const patientId = viewer ? patient.id : (patient.copyOf ?? patient.id);
  const status = visit.status === 'requested' ? 'needs-action' : 'accepted';
  return {
    resourceType: 'Appointment',
    id: visit.id,
    meta: { lastUpdated: visit.updatedAt.toISOString() },
    status: APPOINTMENT_STATUSES[visit.status],
    appointmentType: visitTypeName ? { text: visitTypeName } : undefined,
    start: visit.startsAt.toISOString(),
    end: visit.endsAt.toISOString(),
    created: visit.createdAt.toISOString(),
    participant: [
      { actor: { ...ofPatient(patientId), display: fullName(patient) }, status: 'accepted' },
      { actor: { type: 'Practitioner', display: providerName }, status },
      { actor: { type: 'Location', display: `${practice.name}, ${branch.name}` }, status },
    ],
  };
}
