import { allergiesTable } from '@core/chart/move-in/tables/allergies';
import type { ChartRow } from '@core/chart/move-in/tables/chart-row';
import { medicationsTable } from '@core/chart/move-in/tables/medications';
import { notesTable } from '@core/chart/move-in/tables/notes';
import { problemsTable } from '@core/chart/move-in/tables/problems';
import type { TableKind } from '@core/chart/move-in/tables/table-kind';
import type { SourceKey } from '@core/chart/move-in/sources';
import type { OfferedItem } from '@core/record/imports/preview';
import type { CalendarDate } from '@core/time/calendar-date';
import { only } from '@server/db/database';
import { notes } from '@server/db/schema/care';
import { practiceToday } from '@server/modules/care/calendar/providers';
import { addEntry } from './add-entry';
import type { Source } from './source';
import { tableSource } from './table-source';

function listSource<Field extends string>(
  source: SourceKey,
  kindOn: (today: CalendarDate) => TableKind<Field, ChartRow<OfferedItem>>,
): Source {
  return tableSource({
    source,
    kind: async ({ db, scope }) => kindOn(await practiceToday(db, scope, new Date())),
    write: ({ db, chart, now }, item) => addEntry(db, chart, item, now),
  });
}

export const medicationsSource = listSource('medications', medicationsTable);
export const allergiesSource = listSource('allergies', allergiesTable);
export const problemsSource = listSource('problems', problemsTable);

export const notesSource = tableSource({
  source: 'notes',
  kind: async () => notesTable,
  // Closed as a signed note is, so that it never changes and waits in nobody's inbox.
  async write({ db, chart: { practiceId, patientId, caller }, now }, note) {
    const values = { ...note, practiceId, patientId, authorId: caller.accountId, version: 1 };
    const added = await db
      .insert(notes)
      .values({ ...values, isImported: true, signedAt: now, createdAt: now })
      .returning({ id: notes.id });
    return [{ what: 'note', id: only(added).id }];
  },
});
