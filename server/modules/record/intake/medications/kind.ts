import type { Resource } from '@medplum/fhirtypes';
import { and, eq, isNull } from 'drizzle-orm';
import type { Medication } from '@core/record/intake/medications/contract';
import { MEDICATION_KINDS, medicationFacts } from '@core/record/intake/medications/medication';
import { isSameItem } from '@core/record/intake/replay';
import { wallClockAt } from '@core/time/wall-clock';
import { medications } from '@server/db/schema/intake';
import { isWithheld } from '@server/http/visible-to';
import { copyRows } from '@server/modules/record/kind/copy-rows';
import { csvTable } from '@server/modules/record/kind/csv-table';
import type {
  Copying,
  Exported,
  Joining,
  Kind,
  Parting,
  Unjoining,
  Viewing,
} from '@server/modules/record/kind/kind';
import { destinationOf, isCharts } from '@server/modules/record/kind/parting';
import { hasRows, moveRowsOnce } from '@server/modules/record/kind/patient-rows';
import { entriesIn, returnRows } from '@server/modules/record/kind/unjoining';
import { loadHistory } from '../history';
import { loadSection } from '../revisions';
import { toMedicationStatement } from './fhir';
import { isListOutdated, readMedications, recordMedicationList } from './medication-list';
import { medicationRoutes } from './medication-routes';
import type { AllergyStop } from './save-medication';

const PART = 'medication-statements';

async function readAll({ db, scope, now }: Viewing): Promise<Medication[]> {
  const list = await readMedications(db, scope, now);
  return list.withheld ? [] : list.data;
}

async function copy(copying: Copying): Promise<void> {
  const { scope } = copying;
  if (isWithheld(scope, PART)) return;
  const { patientId, enteredInErrorAt } = medications;
  await copyRows(
    copying,
    medications,
    and(eq(patientId, scope.patientId), isNull(enteredInErrorAt)),
  );
}

async function join(joining: Joining): Promise<void> {
  const { db, chart, record, now } = joining;
  await moveRowsOnce(joining, medications, medications.updatedAt);
  // The chart's "takes none" holds only if the record lists nothing current.
  const { answers, authorship } = await loadSection(db, chart.patientId, PART);
  if (authorship)
    await recordMedicationList(db, record, now, {
      saysNone: answers.takesNone === true,
      authorship,
    });
}

/** The intake has taken the join out of the list's history. What was changed or moved since is a new revision. */
async function unjoin(unjoining: Unjoining): Promise<void> {
  const { db, record, chart, now } = unjoining;
  await returnRows(unjoining, medications);
  for (const scope of [record, chart])
    if (await isListOutdated(db, scope.patientId, now)) await recordMedicationList(db, scope, now);
}

/** A row names its last editor, so the list's history tells who added it. The intake has shelved that by now. */
async function detach(parting: Parting): Promise<void> {
  const { db, recordId, shelfId } = parting;
  const history = await loadHistory(db, shelfId, PART);
  const patientId = destinationOf(parting, PART);
  for (const row of await db
    .select()
    .from(medications)
    .where(eq(medications.patientId, recordId))) {
    const first = history.find(
      ({ answers: { medications: list } }) =>
        Array.isArray(list) && list.some((item) => isSameItem(item, row)),
    );
    if (isCharts(parting, first ?? row))
      await db.update(medications).set({ patientId }).where(eq(medications.id, row.id));
  }
}

function toExport(list: Medication[]): Exported {
  const doses = list.flatMap((medication) =>
    medication.doses.map((period) => ({ ...medication, ...period })),
  );
  return {
    tables: {
      'medications.csv': csvTable(doses, {
        Name: ({ name }) => name,
        Kind: ({ kind }) => MEDICATION_KINDS[kind],
        Dose: ({ dose }) => dose,
        'How often': ({ frequency }) => frequency,
        'This dose from': ({ from, startedOn }) => from ?? startedOn,
        Started: ({ startedOn }) => startedOn,
        Stopped: ({ stoppedOn }) => stoppedOn,
        Purpose: ({ purpose }) => purpose,
      }),
    },
  };
}

const DUTIES = {
  owner: 'patient',
  parts: [PART],
  tables: [medications],
  rowIds: { medicationId: medications },
  isHeldBy: (patientId) => hasRows(patientId, [medications]),
  copy,
  resume: null,
  detach,
  join,
  entries: entriesIn(medications, {
    what: 'Medication',
    name: medications.name,
    date: medications.createdAt,
  }),
  unjoin,
  close: null,
  read: readAll,
  omissions: () => [],
  toExport,
  toFhir(list, { now, timeZone }): Resource[] {
    const today = wallClockAt(now, timeZone).date;
    return list.map((medication) => toMedicationStatement(medication, today));
  },
  changes: null,
  timeline: async (viewing) => ({
    courses: (await readAll(viewing)).map((each) => ({
      id: each.id,
      ...medicationFacts.parse(each),
    })),
  }),
} satisfies Partial<Kind<Medication[]>>;

export function medicationsKind(stop: AllergyStop): typeof DUTIES & Pick<Kind, 'routes'> {
  return { ...DUTIES, routes: medicationRoutes(stop) };
}
