import { appointments } from '@core/contract/appointments';
import type { Endpoint } from '@core/contract/endpoint';
import { intake } from '@core/contract/intake';
import { labs } from '@core/contract/labs';
import { medications } from '@core/contract/medications';
import { recordExport } from '@core/contract/record-export';
import type { Part } from '@core/record/parts';
import { actorOf, kindOf, writeAudit } from '../../http/audit';
import { momentAgo, type Cast, type Stage, type StaffCast } from './stage';

// From the range that is reserved for documentation.
const ADDRESS = '203.0.113.24';

const OPENINGS: [daysAgo: number, keyof StaffCast, Endpoint, Part | null][] = [
  [21, 'owner', recordExport.exportRecord, null],
  [9, 'frontDesk', appointments.createAppointment, null],
  [2, 'clinician', intake.getIntake, null],
  [2, 'clinician', labs.getLatestResults, 'labs'],
  [2, 'clinician', medications.getPatientMedicationStatements, 'medication-statements'],
];

/** The seed passes no gate, so the log would start empty. */
export async function seedAudit(stage: Stage, cast: Cast): Promise<void> {
  for (const [index, [days, who, endpoint, part]] of OPENINGS.entries()) {
    await writeAudit(stage.db, {
      ...actorOf(cast[who].caller),
      at: momentAgo(stage, days, 4 * index),
      action: endpoint.name,
      kind: kindOf(endpoint),
      outcome: 'allowed',
      patientId: cast.nora.patientId,
      part,
      address: ADDRESS,
    });
  }
}
