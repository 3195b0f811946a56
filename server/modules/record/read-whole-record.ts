import { and, eq } from 'drizzle-orm';
import type { GeneticsReport } from '@core/contract/genetics';
import type { LabImport } from '@core/contract/lab-imports';
import type { ResultCopy } from '@core/contract/lab-versions';
import type { LabResult } from '@core/contract/labs';
import type { Medication } from '@core/contract/medications';
import type { Conversation } from '@core/contract/messages';
import type { MetricOverview } from '@core/contract/metrics';
import type { Note } from '@core/contract/notes';
import type { Page, PageRequest } from '@core/contract/paging';
import type { PatientDetail } from '@core/contract/patients';
import type { Plan } from '@core/contract/plans';
import { LIMITS } from '@core/limits';
import { titleOf } from '@core/record/part-titles';
import { isSectionKey, SECTION_KEYS, type Part } from '@core/record/parts';
import type { Database } from '../../db/database';
import { appointments } from '../../db/schema/schedule';
import { lacksRight, type RecordScope } from '../../http/scope';
import { readRatingHistory, type RatingHistory } from '../check-ins/read-check-ins';
import { readAllReports } from '../genetics/read-reports';
import { readSources } from '../labs/read-copies';
import { readImports } from '../labs/read-imports';
import { readAllResults } from '../labs/read-results';
import { readMedications } from '../medications/medication-list';
import { readConversation, readThreads } from '../messages/read-threads';
import { readOverview } from '../metrics/overview';
import { readNotes } from '../notes/read-notes';
import { readPatientDetail } from '../patients/patient-detail';
import { readPlans } from '../plans/read-plans';
import { patientTimeZone } from '../preferences/patient-time-zone';
import { readVisits, type FullVisit } from '../schedule/read-visits';
import { readPracticeEntries, type PracticeEntry } from '../sections/own-entries';
import { readSections, type SectionView } from '../sections/read-sections';
import { aboutPatient } from './practice-rows';

export type AnsweredSection = Extract<SectionView, { withheld: false }>;

/** All that one caller may see of a record, less drafts, file contents and single wearable readings. */
export interface WholeRecord {
  scope: RecordScope;
  patient: PatientDetail;
  timeZone: string;
  sections: AnsweredSection[];
  practiceEntries: PracticeEntry[];
  medications: Medication[];
  results: LabResult[];
  resultSources: ResultCopy[];
  labImports: LabImport[];
  metrics: MetricOverview[];
  ratings: RatingHistory[];
  genetics: GeneticsReport[];
  visits: FullVisit[];
  notes: Note[];
  plans: Plan[];
  conversations: Conversation[];
  /** In sentences, what the record has or may have that is not here. */
  omissions: string[];
}

function describeWithheld(part: Part, entries: PracticeEntry[]): string {
  return isSectionKey(part) && !entries.some(({ section }) => section === part)
    ? `${titleOf(part)}: withheld by the patient.`
    : `${titleOf(part)}: withheld by the patient, except what this practice added.`;
}

function describeEnding({ sharingEndedAt }: PatientDetail): string[] {
  return sharingEndedAt
    ? [`Anything after ${sharingEndedAt.slice(0, 10)} (UTC), when the patient stopped sharing.`]
    : [];
}

async function everyPage<Item>(
  read: (request: PageRequest) => Promise<Item[] | Page<Item>>,
): Promise<Item[]> {
  const [items, pageSize]: [Item[], number] = [[], LIMITS.maxPageSize];
  for (let page = 1; items.length === (page - 1) * pageSize; page++) {
    const found = await read({ page, pageSize });
    items.push(...('data' in found ? found.data : found));
  }
  return items;
}

function readAllVisits(db: Database, { patientId, practiceId }: RecordScope): Promise<FullVisit[]> {
  const where = and(
    aboutPatient(appointments.patientId, { patientId, practiceId }),
    practiceId ? eq(appointments.practiceId, practiceId) : undefined,
  );
  return everyPage((request) => readVisits(db, where, { ...request, orderBy: 'asc' }));
}

async function readAllConversations(db: Database, scope: RecordScope): Promise<Conversation[]> {
  const conversations: Conversation[] = [];
  for (const { id } of await everyPage((request) => readThreads(db, scope, request)))
    conversations.push(await readConversation(db, scope, id));
  return conversations;
}

export async function readWholeRecord(
  db: Database,
  scope: RecordScope,
  now: Date,
): Promise<WholeRecord> {
  const seesVisits = !lacksRight(scope.caller, 'view-appointments');
  const seesMessages = !lacksRight(scope.caller, 'messages');
  const timeZone = await patientTimeZone(db, scope.patientId);
  const medications = await readMedications(db, scope, now);
  const notes = await everyPage((request) => readNotes(db, scope, request));
  const plans = await everyPage((request) => readPlans(db, scope, request));
  const patient = await readPatientDetail(db, scope, now);
  const practiceEntries = await readPracticeEntries(db, scope);
  return {
    scope,
    timeZone,
    patient,
    sections: (await readSections(db, scope, SECTION_KEYS)).flatMap((view) =>
      !view.withheld && view.version > 0 ? view : [],
    ),
    practiceEntries,
    medications: medications.withheld ? [] : medications.data,
    results: await readAllResults(db, scope),
    resultSources: await readSources(db, scope),
    labImports: await everyPage((request) => readImports(db, scope, request)),
    metrics: await readOverview(db, scope),
    ratings: await readRatingHistory(db, scope, timeZone),
    genetics: await readAllReports(db, scope),
    visits: seesVisits ? await readAllVisits(db, scope) : [],
    notes: notes.filter(({ signedAt }) => signedAt !== null),
    plans: plans.filter(({ publishedAt }) => publishedAt !== null),
    conversations: seesMessages ? await readAllConversations(db, scope) : [],
    omissions: [
      ...describeEnding(patient),
      ...scope.withheld.map((part) => describeWithheld(part, practiceEntries)),
      ...(seesVisits ? [] : ['Visits: left out, for lack of the right to see them.']),
      ...(seesMessages ? [] : ['Messages: left out, for lack of the right to see them.']),
    ],
  };
}
