import {
  ALLERGY_STATES,
  REPORTERS,
  SEVERITIES,
  type AllergyFacts,
} from '@core/record/allergies/allergy';
import { compareAllergy } from '@core/record/allergies/progress';
import type { KnownAllergies } from '@core/record/allergies/together';
import { allergies } from '@server/db/schema/allergies';
import { visibleTo } from '@server/http/visible-to';
import { copyRows } from '@server/modules/record/kind/copy-rows';
import { csvTable, nameOf } from '@server/modules/record/kind/csv-table';
import type { Exported, Kind } from '@server/modules/record/kind/kind';
import { handOverUncopied, takeOutRows } from '@server/modules/record/kind/parting';
import { hasRows, moveRowsOnce } from '@server/modules/record/kind/patient-rows';
import { entriesIn, returnRows } from '@server/modules/record/kind/unjoining';
import { toAuthor } from '@server/modules/record/ownership/authorship';
import { allergyRoutes } from './allergy-routes';
import { toAllergyIntolerances } from './fhir';
import {
  ALLERGY_PART,
  readEveryAllergyRow,
  readKnownAllergies,
  type StoredAllergy,
} from './read-allergies';

function factsBefore(row: typeof allergies.$inferSelect, instant: Date): AllergyFacts | null {
  if (row.enteredInErrorAt && row.enteredInErrorAt < instant) return null;
  if (row.updatedAt < instant) return row;
  return row.earlier.findLast(({ savedAt }) => new Date(savedAt) < instant) ?? null;
}

/** The intake's free text is exported with its section. */
function toExport({ rows }: KnownAllergies<StoredAllergy>): Exported {
  return {
    tables: {
      'allergies.csv': csvTable(rows, {
        Substance: ({ substance }) => substance,
        Reaction: ({ reaction }) => reaction,
        Severity: ({ severity }) => severity && SEVERITIES[severity],
        'Who says so': ({ reportedBy }) => REPORTERS[reportedBy],
        Status: ({ status }) => ALLERGY_STATES[status],
        'Entered at': ({ createdAt }) => createdAt.toISOString(),
        'Entered by': (row) => nameOf(toAuthor(row, row.practiceName)),
        'Last saved at': ({ updatedAt }) => updatedAt.toISOString(),
        'Last saved by': ({ updatedByName }) => updatedByName,
      }),
    },
  };
}

export const allergiesKind = {
  owner: 'patient',
  parts: [ALLERGY_PART],
  tables: [allergies],
  routes: allergyRoutes,
  rowIds: {},
  isHeldBy: (patientId) => hasRows(patientId, [allergies]),
  copy: (copying) =>
    copyRows(copying, allergies, visibleTo(copying.scope, ALLERGY_PART, allergies)),
  resume: null,
  async detach(parting) {
    await handOverUncopied(parting, ALLERGY_PART, [allergies]);
    await takeOutRows(parting, [allergies]);
  },
  join: (joining) => moveRowsOnce(joining, allergies, allergies.updatedAt),
  entries: entriesIn(allergies, {
    what: 'Allergy',
    name: allergies.substance,
    date: allergies.createdAt,
  }),
  unjoin: (unjoining) => returnRows(unjoining, allergies),
  close: null,
  read: ({ db, scope }) => readKnownAllergies(db, scope),
  omissions: ({ rows, intake }) =>
    intake.status === 'withheld' && rows.length > 0
      ? ['Allergies: withheld by the patient, except what this practice added.']
      : [],
  toExport,
  toFhir: (known, { scope }) => toAllergyIntolerances(scope.patientId, known),
  async changes({ db, scope, sinceInstant }) {
    const rows = await readEveryAllergyRow(db, scope);
    return {
      allergies: rows.flatMap((row) =>
        compareAllergy(factsBefore(row, sinceInstant), row.enteredInErrorAt ? null : row),
      ),
    };
  },
  timeline: null,
} satisfies Kind<KnownAllergies<StoredAllergy>>;
