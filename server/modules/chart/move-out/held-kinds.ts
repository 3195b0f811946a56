import { getTableName } from 'drizzle-orm';
import { KINDS } from '@server/modules/chart/kinds/all-kinds';
import type { Kind } from '@server/modules/record/kind/kind';
import type { ChartRows } from './read-chart';

/** A kind exports nothing for a chart with no row in its table here. A kind that is not named is always read. */
const ROOTS = [
  'care_plans',
  'documents',
  'dose_logs',
  'form_responses',
  'genetics_reports',
  'imported_texts',
  'notes',
  'orders',
  'prescriptions',
  'problems',
  'result_comments',
  'tasks',
  'threads',
  'trials',
  'visit_codings',
  'waits',
];

/** Most charts have nothing of most kinds, and asking each kind again was a third of an export's statements. */
export function kindsHeldBy({ scope, rows }: ChartRows): Kind[] {
  // Even a kind with no rows must then say that it is withheld.
  if (scope.withheld.length > 0) return KINDS;
  const absent = ROOTS.filter((name) => rows.get(name)?.length === 0);
  return KINDS.filter(({ tables }) => !tables.some((each) => absent.includes(getTableName(each))));
}
