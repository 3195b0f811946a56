import { visitCodingsKind } from '@server/modules/care/bills/kind';
import { waitsKind } from '@server/modules/care/booking/kind';
import { visitsKind } from '@server/modules/care/calendar/kind';
import { formResponsesKind } from '@server/modules/care/forms/kind';
import { formRequestsKind } from '@server/modules/care/forms/request-kind';
import { importedTextsKind } from '@server/modules/care/imported/kind';
import { invoicesKind, ledgerKind } from '@server/modules/care/invoices/kind';
import { messagesKind } from '@server/modules/care/messages/kind';
import { notesKind } from '@server/modules/care/notes/kind';
import { ordersKind } from '@server/modules/care/orders/kind';
import { plansKind } from '@server/modules/care/plans/kind';
import { readPlannedTreatments } from '@server/modules/care/plans/read-plans';
import { prescriptionsKind } from '@server/modules/care/prescriptions/kind';
import { resultCommentsKind } from '@server/modules/care/result-comments/kind';
import { tasksKind } from '@server/modules/care/tasks/kind';
import { trialsKind } from '@server/modules/care/trials/kind';
import { allergiesKind } from '@server/modules/record/allergies/kind';
import { checkInsKind } from '@server/modules/record/check-ins/kind';
import { documentsKind } from '@server/modules/record/documents/kind';
import { dosesKind } from '@server/modules/record/doses/kind';
import { familyKind } from '@server/modules/record/family/kind';
import { geneticsKind } from '@server/modules/record/genetics/kind';
import { intakeKind } from '@server/modules/record/intake/kind';
import { medicationsKind } from '@server/modules/record/intake/medications/kind';
import { practiceEntriesKind } from '@server/modules/record/intake/practice-entries-kind';
import type { Kind } from '@server/modules/record/kind/kind';
import { labsKind } from '@server/modules/record/labs/kind';
import { problemsKind } from '@server/modules/record/problems/kind';
import { vitalsKind } from '@server/modules/record/vitals/kind';
import { overridesKind } from '@server/modules/record/regimen/kind';
import { stopForAllergies } from '@server/modules/record/regimen/overrides';
import { wearablesKind } from '@server/modules/record/wearables/kind';

const LISTED = [
  allergiesKind,
  intakeKind,
  practiceEntriesKind,
  medicationsKind(stopForAllergies),
  dosesKind,
  overridesKind(readPlannedTreatments),
  problemsKind,
  labsKind,
  wearablesKind,
  vitalsKind,
  geneticsKind,
  documentsKind,
  checkInsKind,
  familyKind,
  visitsKind,
  waitsKind,
  notesKind,
  importedTextsKind,
  plansKind,
  ordersKind,
  prescriptionsKind,
  trialsKind,
  formResponsesKind,
  formRequestsKind,
  resultCommentsKind,
  messagesKind,
  tasksKind,
  // In this order, after the visits: an invoice follows its visit, and an entry its invoice.
  invoicesKind,
  ledgerKind,
  visitCodingsKind,
];

/** Every kind of data about a patient. Whatever spans the kinds walks this list, and names none. */
export const KINDS: Kind[] = LISTED;

type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** The fields that the kinds supply between them, which the contract's answer is checked against. */
export type Supplied<Duty extends 'changes' | 'timeline'> = Merged<
  Awaited<ReturnType<NonNullable<(typeof LISTED)[number][Duty]>>>
>;
